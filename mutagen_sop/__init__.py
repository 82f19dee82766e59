"""Generate proved, handbook-following office tasks for AI agents."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mutagen_sop.authoring.checking import check as check
    from mutagen_sop.errors import MutagenError as MutagenError
    from mutagen_sop.evaluation.episodes import Episode as Episode
    from mutagen_sop.evaluation.reporting import report as report
    from mutagen_sop.evaluation.running import run as run
    from mutagen_sop.office.errors import OfficeError as OfficeError
    from mutagen_sop.policy.diff.comparing import diff as diff
    from mutagen_sop.policy.extract.importing import import_handbook as import_handbook
    from mutagen_sop.policy.rendering import render as render
    from mutagen_sop.tasks.generating import generate as generate
    from mutagen_sop.tasks.refreshing import refresh as refresh
    from mutagen_sop.tasks.running import call as call
    from mutagen_sop.tasks.running import grade as grade
    from mutagen_sop.tasks.running import serve as serve
    from mutagen_sop.tasks.running import start as start
    from mutagen_sop.tasks.streams import stream as stream
    from mutagen_sop.tasks.verifying import verify as verify

# Each public name and its module, imported on first use so that every command starts quickly.
_EXPORTS = {
    "MutagenError": "errors",
    "OfficeError": "office.errors",
    "generate": "tasks.generating",
    "refresh": "tasks.refreshing",
    "verify": "tasks.verifying",
    "stream": "tasks.streams",
    "Episode": "evaluation.episodes",
    "start": "tasks.running",
    "call": "tasks.running",
    "serve": "tasks.running",
    "grade": "tasks.running",
    "run": "evaluation.running",
    "report": "evaluation.reporting",
    "import_handbook": "policy.extract.importing",
    "render": "policy.rendering",
    "diff": "policy.diff.comparing",
    "check": "authoring.checking",
}

__all__ = list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_EXPORTS[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_EXPORTS})
