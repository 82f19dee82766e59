"""guards.json: a task's gates, with the values that its policy gives them. It holds nothing about any case."""

from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Literal

from mutagen_sop.policy.clauses import ThresholdEdge, WindowEdge, WindowUnit
from mutagen_sop.scenarios.gates import Gate
from mutagen_sop.stored import Stored, read_json_as

GUARDS_PATH = "guards.json"


class Limit(Stored):
    value: Decimal
    edge: ThresholdEdge


class Span(Stored):
    value: int
    unit: WindowUnit
    edge: WindowEdge


class Spared(Stored):
    """An amendment left the items dated before `before` under a clause's old value."""

    clause: str
    before: date
    value: Limit | Span


class Guards(Stored):
    """`sections` gives the label of each anchor that a rule cites."""

    format: Literal[1] = 1
    today: date
    zone: str
    holidays: tuple[str, ...]
    clauses: dict[str, Limit | Span]
    spared: Spared | None = None
    sections: dict[str, str]
    gates: tuple[Gate, ...]


def has_guards(task: Path) -> bool:
    return (task / GUARDS_PATH).is_file()


def read_guards(path: Path) -> Guards:
    return read_json_as(Guards, path, "These guards cannot be read: generate the task again.")
