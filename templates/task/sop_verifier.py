"""Grade a workspace and the services' final state against rubrics.json. It stands alone, on the standard library.

Each criterion runs in a process of its own, under time and memory limits, on a copy of what the agent left.
"""

import argparse
import contextlib
import importlib
import json
import math
import multiprocessing
import os
import resource
import shutil
import stat
import sys
import tempfile
import traceback
import zipfile
from collections.abc import Iterator
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The names under which criteria look for each service's state.
STATE_NAMES = {
    "google_mail": ("mailbox.json", "inbox.json"),
    "slack": ("slack_data.json", "slack.json"),
    "google_calendar": ("calendar_data.json", "calendar.json"),
    "jira": ("jira_state.json", "jira_data.json"),
    "shopify": ("shopify_data.json",),
}
MEMORY_BYTES = 2 * 2**30
FILE_BYTES = 50 * 2**20
WORKSPACE_BYTES = 2**30
WORKSPACE_ENTRIES = 20_000
WORKSPACE_DEPTH = 40


class WorkspaceTooLarge(Exception):
    """The workspace is past a limit, which fails every criterion."""


def entries(folder: Path, depth: int = 0) -> Iterator[Path]:
    """Everything under a folder, parents first, never through a link."""
    if depth > WORKSPACE_DEPTH:
        raise WorkspaceTooLarge(f"folders nested at most {WORKSPACE_DEPTH} deep")
    with contextlib.suppress(OSError):
        for path in sorted(folder.iterdir()):
            yield path
            if not path.is_symlink() and path.is_dir():
                yield from entries(path, depth + 1)


def is_oversized(path: Path) -> bool:
    """Whether a file is past the limit, on disk or, for a workbook or other zip, once unpacked."""
    if path.stat().st_size > FILE_BYTES:
        return True
    try:
        with zipfile.ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist()) > FILE_BYTES
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return False


def link_target(link: Path, workspace: Path) -> Path | None:
    """Where a link leads, relative to the workspace; None if that is outside it."""
    written = link.readlink()
    # The agent knew the workspace as /workdir, wherever it is now.
    target = workspace / written.relative_to("/workdir") if written.is_relative_to("/workdir") else link
    resolved = Path(os.path.realpath(target))
    return resolved.relative_to(workspace) if resolved.is_relative_to(workspace) else None


def copy_workspace(workspace: Path, copy: Path) -> list[str]:
    """Copy what is safe to read, and return a note on each thing that was not."""
    copy.mkdir()
    if workspace.is_symlink():
        return ["The workspace is a link, so it was graded as empty."]
    workspace, notes, total_bytes = workspace.resolve(), [], 0
    for count, path in enumerate(entries(workspace), 1):
        if count > WORKSPACE_ENTRIES or total_bytes > WORKSPACE_BYTES:
            raise WorkspaceTooLarge(f"at most {WORKSPACE_ENTRIES} files and {WORKSPACE_BYTES >> 20} MiB")
        name = path.relative_to(workspace)
        try:
            mode = path.lstat().st_mode
            if stat.S_ISDIR(mode):
                (copy / name).mkdir()
            elif stat.S_ISLNK(mode) and (target := link_target(path, workspace)):
                (copy / name).symlink_to(copy / target)
            elif not stat.S_ISREG(mode):
                notes.append(f"{name} is a special file or a link out of the workspace, so it was graded as missing.")
            elif is_oversized(path):
                (copy / name).touch()
                notes.append(f"{name} holds more than {FILE_BYTES >> 20} MiB, so it was graded as an empty file.")
            else:
                shutil.copy2(path, copy / name)
                total_bytes += path.stat().st_size
        except OSError as error:
            notes.append(f"{name} could not be read ({error.strerror}), so it was graded as missing.")
    return notes


def copy_states(roots: list[Path], copy: Path) -> None:
    """Lay out each service's final state, or failing that its seed, in one flat folder."""
    copy.mkdir()
    for service, names in STATE_NAMES.items():
        candidates = [root / service / name for root in roots for name in ("final.json", *reversed(names))]
        if source := next((path for path in candidates if path.is_file()), None):
            for name in names:
                shutil.copyfile(source, copy / name)


def verdict(passed: bool, feedback: str, score: float | None = None, *, error: bool = False) -> Json:
    score = float(passed) if score is None else 0.0 if math.isnan(score) else min(1.0, max(0.0, score))
    return {"pass": passed, "score": score, "feedback": feedback, "error": error}


def evaluate(criterion: Json, workspace: Path, states: Path, parent: Connection) -> None:
    """In the child: run one criterion and send back its verdict."""
    os.dup2(2, 1)
    with contextlib.suppress(ValueError, OSError):  # Not every system lets a process set this.
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        namespace: Json = {"__name__": "criterion"}
        exec(compile(criterion["verifier_code"], f"<criterion {criterion['id']}>", "exec"), namespace)
        answer = namespace["verify"](str(workspace), str(states))
        if isinstance(answer, dict):
            passed, score = bool(answer.get("pass", answer.get("passed"))), answer.get("score")
            result = verdict(passed, str(answer.get("feedback", "")), None if score is None else float(score))
        else:
            result = verdict(bool(answer), str(answer))
    except BaseException:  # Even sys.exit must cost only this criterion.
        result = verdict(False, traceback.format_exc(), error=True)
    parent.send(result)


def run_criterion(criterion: Json, workspace: Path, states: Path, timeout_sec: float) -> Json:
    # Importing before the fork pays for each library once.
    for library in ("openpyxl", "docx", "pdfplumber"):
        if library in criterion["verifier_code"]:
            with contextlib.suppress(ImportError):
                importlib.import_module(library)
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)
    child = context.Process(target=evaluate, args=(criterion, workspace, states, writer))
    child.start()
    writer.close()
    try:
        if not reader.poll(timeout_sec):
            return verdict(False, f"The criterion was stopped after {timeout_sec:g} seconds.", error=True)
        return dict(reader.recv())
    except EOFError:
        return verdict(False, "The criterion's process ended without a verdict.", error=True)
    finally:
        child.kill()
        child.join()
        reader.close()


def grade(criteria: list[Json], workspace: Path, state_roots: list[Path], timeout_sec: float) -> Json:
    with tempfile.TemporaryDirectory() as scratch:
        files, states = Path(scratch, "workspace"), Path(scratch, "services")
        copy_states(state_roots, states)
        try:
            notes = copy_workspace(workspace, files)
            verdicts = [run_criterion(criterion, files, states, timeout_sec) for criterion in criteria]
        except WorkspaceTooLarge as limit:
            notes = [f"The workspace is too large to grade: expected {limit}."]
            verdicts = [verdict(False, notes[0]) for _ in criteria]
    passes = sum(result["pass"] for result in verdicts)
    return {
        "format": 1,
        "passed": 0 < passes == len(criteria),
        "rubrics_passed": passes,
        "rubrics_total": len(criteria),
        "rubrics_errored": sum(result["error"] for result in verdicts),
        "score": round(sum(result["score"] for result in verdicts) / max(1, len(criteria)), 4),
        "rubric_results": [
            {"id": str(criterion["id"]), "rubric_text": str(criterion.get("rubric_text", "")), **result}
            for criterion, result in zip(criteria, verdicts, strict=True)
        ],
        "notes": [note.encode(errors="replace").decode() for note in notes],
    }


def main() -> None:
    here = Path(__file__).resolve().parent
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rubrics", type=Path, default=here / "rubrics.json")
    parser.add_argument("--workspace", type=Path, default=Path("/workdir"))
    parser.add_argument("--services", type=Path, nargs="+", default=[Path("/data"), Path("/initial_data")])
    parser.add_argument("--results", type=Path, default=here / "results.json")
    parser.add_argument("--logs", type=Path, default=Path("/logs/verifier"))
    parser.add_argument("--timeout-sec", type=float, default=60, help="for each criterion")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # numpy's threads would use up the memory limit on a large machine.
    results = grade(json.loads(options.rubrics.read_bytes()), options.workspace, options.services, options.timeout_sec)
    report = json.dumps(results, indent=2) + "\n"
    options.logs.mkdir(parents=True, exist_ok=True)
    (options.logs / "results.json").write_text(report)
    (options.logs / "reward.txt").write_text(f"{int(results['passed'])}\n")
    with contextlib.suppress(OSError):  # /tests may be read-only, and the logs have the same report.
        options.results.write_text(report)
    sys.stdout.write(f"{results['rubrics_passed']} of {results['rubrics_total']} criteria passed.\n")


if __name__ == "__main__":
    main()
