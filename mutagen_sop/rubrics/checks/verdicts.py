"""Comparing the records that the agent made with those that the handbook calls for."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from .matchers import matcher
from .state import Office
from .tokens import as_text

Record = dict[str, Any]
Pattern = Mapping[str, object]
Verdict = dict[str, Any]
Arguments = ParamSpec("Arguments")


def verdict(find_fault: Callable[Arguments, str]) -> Callable[Arguments, Verdict]:
    """Turns a function that names a fault, or returns "", into a criterion's result."""

    @wraps(find_fault)
    def check(*arguments: Arguments.args, **options: Arguments.kwargs) -> Verdict:
        try:
            fault = find_fault(*arguments, **options)
        except (OSError, LookupError, TypeError, ValueError, AttributeError) as error:
            fault = f"The final state cannot be read: {error}."
        return {"pass": not fault, "score": float(not fault), "feedback": fault[:2000] or "As expected."}

    return check


def either(first: Verdict, second: Verdict) -> Verdict:
    if first["pass"] or second["pass"]:
        return first if first["pass"] else second
    return {**first, "feedback": f"{first['feedback']} Or else: {second['feedback']}"}


@lru_cache(maxsize=16384)
def digest(*values: object) -> str:
    return hashlib.sha256("\x1f".join(map(as_text, values)).encode(errors="replace")).hexdigest()[:8]


def mismatches(pattern: Pattern, record: Record) -> list[str]:
    return [field for field, wanted in pattern.items() if not matcher(wanted).whole(record.get(field))]


def fits(pattern: Pattern, record: Record) -> bool:
    return all(matcher(wanted).whole(record.get(field)) for field, wanted in pattern.items())


def shown(record: Record, fields: Sequence[str] = ()) -> str:
    names = fields or [name for name in record if not name.startswith("_")]
    return ", ".join(f"{name} {as_text(record.get(name))[:300]!r}" for name in names)


def lacking(noun: str, pattern: Pattern, records: Sequence[Record]) -> str:
    if any(fits(pattern, record) for record in records):
        return ""
    wanted = f"Expected {noun} with " + ", ".join(f"{field} {value!r}" for field, value in pattern.items())
    nearest = min(records, key=lambda record: len(mismatches(pattern, record)), default=None)
    return f"{wanted}. " + (f"The nearest has {shown(nearest, list(pattern))}." if nearest else "Found none.")


def unexplained(noun: str, allowed: Sequence[Pattern], records: Sequence[Record]) -> str:
    """Each allowed pattern explains one record at most."""
    owner: dict[int, int] = {}

    def place(record: int, tried: set[int]) -> bool:
        for slot in sorted(range(len(allowed)), key=lambda slot: slot in owner):
            if slot not in tried and fits(allowed[slot], records[record]):
                tried.add(slot)
                if slot not in owner or place(owner[slot], tried):
                    owner[slot] = record
                    return True
        return False

    extra = next((record for index, record in enumerate(records) if not place(index, set())), None)
    return "" if extra is None else f"Found {noun} that nothing calls for, or one too many: {shown(extra)}."


class NewRecords:
    """What the agent made in one service. Records are new by their ids, never by their dates."""

    noun = "a record"

    def __init__(self, office: Office, after: Any = None) -> None:
        self.office, self.after = office, after

    def records(self) -> list[Record]:
        raise NotImplementedError

    @verdict
    def include(self, pattern: Pattern) -> str:
        return lacking(self.noun, pattern, self.records())


@verdict
def withheld(detail: object, *sources: NewRecords, except_to: Sequence[str] = ()) -> str:
    for source in sources:
        for record in source.records():
            exempt = "_everyone" in record and record["_everyone"] <= set(except_to)
            if not exempt and matcher(detail).within(record.get("_all") or record["text"]):
                return f"Expected {detail!r} to be left out, but it is in {source.noun}: {shown(record)}."
    return ""
