"""Starting a run of a task, calling its tools, serving them and grading the result."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.office.formats import refuse_later_format
from mutagen_sop.office.guarding import Guard
from mutagen_sop.office.run import Reply, Run
from mutagen_sop.office.run_folder import RunFolder, RunRecord, load_seeds
from mutagen_sop.office.text_files import parse_json, read_json
from mutagen_sop.office.toolbox import Json
from mutagen_sop.tasks.briefing import Briefing, parse_instant
from mutagen_sop.tasks.manifest import MANIFEST_PATH

if TYPE_CHECKING:
    from mutagen_sop.rubrics.grading import Grade

PathLike = str | os.PathLike[str]
_GUARDS = "guards"


def start(
    task: PathLike,
    run: PathLike,
    *,
    now: datetime | None = None,
    unsafe: bool = False,
    guards: bool = False,
) -> Run:
    """Make a fresh copy of the task's office in `run`, a new or empty folder, and open it.

    `now` overrides the task's clock. `unsafe` lets shell and Python run unconfined where bubblewrap is missing, in
    the returned run only. `guards` enforces the task's own gates in every later call and server.
    """
    briefing, root = Briefing(Path(task)), Path(run).resolve()
    _refuse_later_task(briefing.task)
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise MutagenError("This exists already. Choose a new or empty folder for the run.", run, "run-exists")
    if root.is_relative_to(briefing.task.resolve()):
        raise MutagenError("A run inside its task would change the task. Choose another folder.", run, "run-in-task")
    states = load_seeds(briefing.seeds)
    record = RunRecord(
        task=str(briefing.task.resolve()),
        digest=briefing.digest(),
        request=briefing.request(),
        system_prompt=briefing.system_prompt(),
        now=parse_instant(now.isoformat(), "now") if now else briefing.now(states),
    )
    root.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".starting-", dir=root.parent) as scratch:
        draft = RunFolder(Path(scratch, "run"))
        draft.create(record, states)
        _copy_files(briefing.workspace, draft.workspace, record.now)
        if guards:
            from mutagen_sop.guards.installing import install

            install(briefing.task, draft, draft.root / _GUARDS)
        if root == Path.cwd():  # Replacing the folder would strand the user's shell in the old one.
            for path in sorted(draft.root.iterdir(), key=lambda path: path == draft.record_file):
                path.rename(root / path.name)
        else:
            draft.root.rename(root)
    return open_run(root, unsafe=unsafe)


def open_run(run: Run | PathLike, *, unsafe: bool = False) -> Run:
    """A run that is already open keeps its own settings."""
    if isinstance(run, Run):
        return run
    folder = RunFolder(Path(run))
    if not (folder.root / _GUARDS).exists():
        return Run(folder, unsafe=unsafe)

    @cache
    def keeper() -> Guard:  # Reading and grading never need it.
        from mutagen_sop.guards.installing import keeper_of

        return keeper_of(folder, folder.root / _GUARDS)

    return Run(folder, unsafe=unsafe, guard=lambda step: keeper()(step))


@contextmanager
def temporary_run(task: PathLike, *, unsafe: bool = False, guards: bool = False) -> Iterator[Run]:
    """An episode in this process, whose folder is removed afterwards."""
    with TemporaryDirectory(prefix="mutagen-run-") as scratch:
        yield start(task, Path(scratch, "run"), unsafe=unsafe, guards=guards)


def call(run: Run | PathLike, tool: str, arguments: Mapping[str, Any] | None = None, *, unsafe: bool = False) -> Reply:
    """Call one tool. A bad call gives a reply with `is_error` set; it does not raise."""
    return open_run(run, unsafe=unsafe).call(tool, arguments)


def serve(
    run: Run | PathLike,
    *,
    port: int | None = None,
    host: str = "127.0.0.1",
    allowed_hosts: Sequence[str] = (),
    unsafe: bool = False,
) -> None:
    """Serve the run's tools over MCP until stopped: streamable HTTP if given a port, else stdio."""
    opened = open_run(run, unsafe=unsafe)
    from mutagen_sop.office.mcp_server import serve_http, serve_stdio  # The SDK is slow to import.

    if port is None:
        serve_stdio(opened)
    else:
        serve_http(opened, port, host, tuple(allowed_hosts))


def grade(run: Run | PathLike, *, task: PathLike | None = None, timeout_sec: float = 60.0) -> "Grade":
    """Run the task's rubric, which is code, on the run as it stands.

    `task` says where the task is, if it has moved. `timeout_sec` is for each criterion.
    """
    from mutagen_sop.rubrics.grading import grade_files

    opened = open_run(run)
    folder, source = opened.folder, Path(opened.record.task if task is None else task)
    if task is None and not source.is_dir():
        raise MutagenError("The run's task is no longer here. Say where it is with --task.", source, "task-moved")
    _refuse_later_task(source)
    if Briefing(source).digest() != opened.record.digest:
        message = "The request, files or seeds differ from those that the run began with. Give that task with --task."
        raise MutagenError(message, source, "task-changed")
    with folder.locked():
        return grade_files(
            source / "tests" / "rubrics.json", folder.workspace, folder.services, timeout_sec=timeout_sec
        )


def parse_calls(text: str, source: object) -> list[tuple[str, Json]]:
    """A list of calls in the form of solution/calls.json or a run's calls.jsonl, all checked before any is made."""
    lines = [line.strip() for line in text.split("\n")]
    if any(lines) and all(line.startswith("{") and line.endswith("}") for line in lines if line):
        last = max(number for number, line in enumerate(lines) if line)
        text = "[" + "\n".join(line + "," * bool(line and number < last) for number, line in enumerate(lines)) + "]"
    calls, shape = parse_json(text, source), '{"tool": "...", "arguments": {...}}'
    if not isinstance(calls, list):
        raise MutagenError(f"Expected a list of calls, each {shape}.", source, "bad-calls")
    for number, entry in enumerate(calls, 1):
        named = isinstance(entry, dict) and isinstance(entry.get("tool"), str)
        # Other keys may ride along, as in a transcript, but not in place of a misspelt "arguments".
        if not named or not isinstance(entry.get("arguments", {} if len(entry) == 1 else None), dict):
            raise MutagenError(f"Call {number} must be {shape}.", source, "bad-calls")
    return [(entry["tool"], entry.get("arguments", {})) for entry in calls]


def _refuse_later_task(task: Path) -> None:
    """The manifest's format is the whole task's. HANDBOOK.md's own tasks have no manifest."""
    if (path := task / MANIFEST_PATH).is_file():
        refuse_later_format(read_json(path), path)


def _copy_files(source: Path, target: Path, now: datetime) -> None:
    """Copy content only, so that the copy is writable and dated by the task's clock. Links stay links."""
    for path in sorted(source.rglob("*")):
        copy = target / path.relative_to(source)
        if path.is_symlink():
            copy.symlink_to(path.readlink())
        elif path.is_dir():
            copy.mkdir()
        else:
            shutil.copyfile(path, copy)
            os.utime(copy, (now.timestamp(), now.timestamp()))
