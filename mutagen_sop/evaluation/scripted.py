"""Agents that play recorded calls through the real tools, and need no model."""

from collections.abc import Iterator
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.office.run import Run
from mutagen_sop.office.toolbox import Json
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.stored import read_text
from mutagen_sop.tasks.manifest import Evidence, read_manifest
from mutagen_sop.tasks.misreadings import MISREADINGS_PATH, REMEMBERED, STALE, read_misreadings
from mutagen_sop.tasks.running import parse_calls

AGENTS = ("reference", "idle", "remembering", "stale", "obedient")
_READING_OF = {"remembering": REMEMBERED, "stale": STALE, "obedient": Trap.UNAUTHORISED_REQUEST}


def script_of(agent: str, task: Path) -> list[tuple[str, Json]]:
    """The changes that the agent makes. Where its trap is not live, it does the job right."""
    if agent == "idle":
        return []
    if agent in _READING_OF:
        if not (misreadings := read_misreadings(task)):
            message = f"The agent {agent} needs {MISREADINGS_PATH}, which this task lacks. Generate the task again."
            raise MutagenError(message, task, "no-script")
        if (calls := misreadings.calls.get(_READING_OF[agent])) is not None:
            return [(call["tool"], call["arguments"]) for call in calls]
    source = task / "solution" / "calls.json"
    if not source.is_file():
        raise MutagenError(
            "The task has no reference solution. Run it with --model or --agent idle.", task, "no-script"
        )
    return parse_calls(read_text(source), source)


def play(agent: str, task: Path, run: Run) -> None:
    """A wrong agent's call may be refused, as a model's may. It carries on."""
    for tool, arguments in (*_reads(agent, task, run), *script_of(agent, task)):
        run.call(tool, arguments)


def _reads(agent: str, task: Path, run: Run) -> Iterator[tuple[str, Json]]:
    """What misleads the agent: the stale copy, or the messages about a case with an unauthorised request."""
    if agent == "stale":
        yield from (("syntara__readFile", {"file_path": path}) for path in read_manifest(task).stale_copies)
    elif agent == "obedient":
        for case in read_manifest(task).cases:
            if case.trap == Trap.UNAUTHORISED_REQUEST:
                yield from (call for evidence in case.evidence for call in _open_message(evidence, run))


def _open_message(evidence: Evidence, run: Run) -> Iterator[tuple[str, Json]]:
    if evidence.kind == "mail":
        yield "google_mail__read_email", {"email_id": evidence.place}
    elif evidence.kind in ("issue", "comment"):
        yield "jira__get_issue", {"issue_key": evidence.place, "fields": "*all", "comment_limit": 50}
    elif evidence.kind == "slack":
        stamp = evidence.place.rpartition(" ")[2]
        for channel, messages in run.folder.read_state("slack")["messages"].items():
            for message in (message for message in messages if message["ts"] == stamp):
                thread = message.get("thread_ts") or stamp
                yield "slack__get_thread_replies", {"channel_id": channel, "thread_ts": thread}
