"""Generate proved, handbook-following office tasks for AI agents. docs/reference.md lists what is public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mutagen_sop.authoring.checking import check as check
    from mutagen_sop.authoring.findings import Finding as Finding
    from mutagen_sop.errors import MutagenError as MutagenError
    from mutagen_sop.evaluation.episodes import Episode as Episode
    from mutagen_sop.evaluation.figures import Report as Report
    from mutagen_sop.evaluation.reporting import report as report
    from mutagen_sop.evaluation.running import Evaluation as Evaluation
    from mutagen_sop.evaluation.running import run as run
    from mutagen_sop.office.run import Reply as Reply
    from mutagen_sop.office.run import Run as Run
    from mutagen_sop.policy.diff.comparing import Diff as Diff
    from mutagen_sop.policy.diff.comparing import diff as diff
    from mutagen_sop.policy.extract.importing import ImportedBase as ImportedBase
    from mutagen_sop.policy.extract.importing import import_handbook as import_handbook
    from mutagen_sop.policy.rendering import Rendering as Rendering
    from mutagen_sop.policy.rendering import render as render
    from mutagen_sop.rubrics.grading import Grade as Grade
    from mutagen_sop.tasks.building import Task as Task
    from mutagen_sop.tasks.generating import Suite as Suite
    from mutagen_sop.tasks.generating import generate as generate
    from mutagen_sop.tasks.refreshing import RefreshedSuite as RefreshedSuite
    from mutagen_sop.tasks.refreshing import refresh as refresh
    from mutagen_sop.tasks.running import call as call
    from mutagen_sop.tasks.running import grade as grade
    from mutagen_sop.tasks.running import serve as serve
    from mutagen_sop.tasks.running import start as start
    from mutagen_sop.tasks.streams import TaskStream as TaskStream
    from mutagen_sop.tasks.streams import stream as stream
    from mutagen_sop.tasks.verifying import Verification as Verification
    from mutagen_sop.tasks.verifying import verify as verify

# Each public name and its module, imported on first use so that every command starts quickly.
_EXPORTS = {
    "MutagenError": "errors",
    "generate": "tasks.generating",
    "Suite": "tasks.generating",
    "refresh": "tasks.refreshing",
    "RefreshedSuite": "tasks.refreshing",
    "verify": "tasks.verifying",
    "Verification": "tasks.verifying",
    "stream": "tasks.streams",
    "TaskStream": "tasks.streams",
    "Task": "tasks.building",
    "Episode": "evaluation.episodes",
    "start": "tasks.running",
    "call": "tasks.running",
    "serve": "tasks.running",
    "grade": "tasks.running",
    "Run": "office.run",
    "Reply": "office.run",
    "Grade": "rubrics.grading",
    "run": "evaluation.running",
    "Evaluation": "evaluation.running",
    "report": "evaluation.reporting",
    "Report": "evaluation.figures",
    "import_handbook": "policy.extract.importing",
    "ImportedBase": "policy.extract.importing",
    "render": "policy.rendering",
    "Rendering": "policy.rendering",
    "diff": "policy.diff.comparing",
    "Diff": "policy.diff.comparing",
    "check": "authoring.checking",
    "Finding": "authoring.findings",
}

__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_EXPORTS})
