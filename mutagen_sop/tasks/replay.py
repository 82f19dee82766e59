"""Playing a task's reference solution through the real tools."""

from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.guards.compiled import has_guards
from mutagen_sop.office.run import Reply
from mutagen_sop.office.sandbox import NO_SANDBOX
from mutagen_sop.office.text_files import read_text
from mutagen_sop.rubrics.grading import Grade
from mutagen_sop.tasks.running import grade, parse_calls, temporary_run

_SHELL_TOOLS = ("syntara__executeBash", "syntara__executePython")


def replay(task: Path, *, unsafe: bool = False) -> Grade:
    """Play solution/calls.json in a temporary run, and grade it. A call that fails is named in the grade's notes.

    The task's guards are on, so one that refuses the solution shows up.
    Raises MutagenError if the solution needs the sandbox and there is none, since that says nothing of the task.
    """
    source = task / "solution" / "calls.json"
    calls, notes = parse_calls(read_text(source), source), []
    with temporary_run(task, unsafe=unsafe, guards=has_guards(task)) as run:
        for number, (tool, arguments) in enumerate(calls, 1):
            reply = run.call(tool, arguments)
            if tool in _SHELL_TOOLS and reply.is_error and NO_SANDBOX in reply.text:
                raise MutagenError(reply.text, task, "no-sandbox")
            if failure := _failure(tool, reply):
                notes.append(f"Call {number} ({tool}): {failure}")
        result = grade(run)
    return result.model_copy(update={"notes": notes + result.notes})


def _failure(tool: str, reply: Reply) -> str:
    if reply.is_error:
        return reply.text
    if tool in _SHELL_TOOLS and (finished := reply.data)["returncode"]:
        last_words = finished.get("error") or finished["stderr"].strip().rpartition("\n")[2]
        return f"exit code {finished['returncode']}. {last_words}"
    return ""
