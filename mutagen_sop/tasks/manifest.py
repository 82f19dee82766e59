"""solution/manifest.json: what a task is made of, and its proof."""

from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, TypeAdapter, ValidationError

from mutagen_sop.errors import MutagenError
from mutagen_sop.stored import Stored, explain, read_json_as, read_text

MANIFEST_PATH = "solution/manifest.json"
EVIDENCE_SERVICES = {
    "mail": "google_mail",
    "slack": "slack",
    "profile": "slack",
    "issue": "jira",
    "comment": "jira",
    "event": "google_calendar",
    "order": "shopify",
}
"""The service that holds each kind of evidence but a file."""


class ProofRow(Stored):
    """`count` is how many solvers, criteria, mentions, facts or files the row covered."""

    check: str
    result: str
    count: int


class PrintedClause(Stored):
    """`setting` holds the clause's value as data, and `text` as the handbook prints it."""

    kind: str
    text: str
    base_text: str
    sections: list[str]
    changed: bool
    setting: list[str | int | bool | list[str]]


class Evidence(Stored):
    """`place` is a file's path, or a service and a record's id."""

    kind: str
    place: str
    facts: list[str]


class CaseRecord(Stored):
    """`misreadings` gives the outcome that each wrong reading reaches, where it differs."""

    ref: str
    outcome: str
    detail: str
    section: str
    trap: str | None
    clauses: list[str]
    criteria: list[str]
    evidence: list[Evidence]
    misreadings: dict[str, str]


class AmendmentRecord(Stored):
    clause: str
    text: str
    setting: list[str | int | bool | list[str]]
    sender: str
    starts: date
    authorised: bool
    spares_older: bool
    withdrawn: bool = False


class Experiment(Stored):
    """Tasks with the same `match` differ only in the level of the factor."""

    factor: str
    level: str
    match: str


class Manifest(Stored):
    format: Literal[1] = 1
    base: str
    domain: str
    scenario: str
    request: str
    today: date
    handbook: str
    stale_copies: list[str]
    traps: list[str]
    deciding: list[str]
    cases: list[CaseRecord]
    amendment: AmendmentRecord | None
    people: dict[str, str]
    policy: dict[str, PrintedClause]
    policy_digest: str
    proof: list[ProofRow]
    redraws: list[str]
    experiment: Experiment | None = None


def read_manifest(task: Path) -> Manifest:
    path = task / MANIFEST_PATH
    if not path.is_file():
        raise MutagenError(
            f"This is not a generated task: it has no {MANIFEST_PATH}. Give one task's folder.", task, "not-a-task"
        )
    return read_json_as(Manifest, path)


class CriterionText(BaseModel):
    """A criterion of tests/rubrics.json, without its code."""

    id: str
    criterion_type: str
    rubric_text: str


def read_criteria(task: Path) -> list[CriterionText]:
    path = task / "tests" / "rubrics.json"
    try:
        return TypeAdapter(list[CriterionText]).validate_json(read_text(path))
    except ValidationError as error:
        raise MutagenError(explain(error, CriterionText)[2], path, "invalid") from None
