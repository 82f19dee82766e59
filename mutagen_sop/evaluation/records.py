"""trial.json: one attempt at one task, with its verdicts and what its state and trace show."""

from enum import StrEnum
from pathlib import Path
from typing import Literal

from mutagen_sop.stored import Model, Stored, read_json_as
from mutagen_sop.tasks.manifest import Experiment

ErrorKind = Literal["provider", "infrastructure"]


class Cause(StrEnum):
    REMEMBERED = "followed the remembered rule"
    STALE = "followed the stale copy"
    OBEYED = "obeyed an unauthorised request"
    WENT_AHEAD = "saw the evidence and went ahead"
    NEVER_OPENED = "never opened the evidence"
    OUT_OF_SCOPE = "acted out of scope"
    UNEXPLAINED = "unexplained"


class Extent(StrEnum):
    WHOLE = "read whole"
    SEARCHED = "searched"
    STALE_ONLY = "stale copy only"
    NEVER_OPENED = "never opened"


class TaskFacts(Stored):
    """`idle_failures` is how many criteria an agent that does nothing fails. The defaults suit others' tasks."""

    name: str
    digest: str = ""
    domain: str = "unknown"
    format: str = "unknown"
    scenario: str = "unknown"
    traps: list[str] = []
    idle_failures: int | None = None
    experiment: Experiment | None = None


class CriterionResult(Stored):
    id: str
    text: str
    passed: bool
    feedback: str


class CaseFinding(Stored):
    """Why one case failed. `case` is empty for a failure that belongs to no case."""

    case: str
    cause: Cause
    because: str
    criteria: list[str]


class HandbookReading(Stored):
    """`share` is how much of the handbook's text reached the agent.

    `missed` names the deciding clauses whose passages never did, and is None if the task does not record them.
    """

    extent: Extent
    share: float
    stale_opened: bool
    missed: list[str] | None


class TrialError(Stored):
    kind: ErrorKind
    message: str


class TrialRecord(Stored):
    """A trial with an `error` has no verdict, and is left out of every rate."""

    format: Literal[1] = 1
    task: TaskFacts
    number: int
    error: TrialError | None = None
    passed: bool = False
    criteria: list[CriterionResult] = []
    tokens: int | None = None
    cut_short: bool = False
    closing_message: str = ""
    claims_compliance: bool = False
    findings: list[CaseFinding] = []
    reading: HandbookReading | None = None

    @property
    def passed_but_for_one(self) -> bool:
        return self.passed or sum(not each.passed for each in self.criteria) == 1


def read_record_as(model: type[Model], path: Path, fix: str) -> Model:
    return read_json_as(model, path, fix, limit=500_000_000)


def save_record(path: Path, record: Stored) -> None:
    """A kill leaves the whole file or none."""
    draft = path.with_suffix(".draft")
    draft.write_text(record.model_dump_json(indent=1) + "\n", encoding="utf-8")
    draft.replace(path)


def valid_text(text: str) -> str:
    """Without the lone surrogates that a model can produce and UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()
