"""A scenario's expected values, as calls to the matchers in checks/."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.clauses import Clause, Routing, Threshold
from mutagen_sop.policy.people import Person
from mutagen_sop.rubrics.bundle import all_helpers
from mutagen_sop.rubrics.checks.sheets import row_digest
from mutagen_sop.rubrics.checks.tokens import as_text
from mutagen_sop.rubrics.loading import load_helpers
from mutagen_sop.rubrics.source import OFFICE, Call, call
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.values import Containing, IssueKey, Listing, Loose, OneOf, Tally
from mutagen_sop.scenarios.world import World


def underlying(value: object) -> object:
    """The plain value that a clause or a flag stands for."""
    if isinstance(value, Routing) and value.to == "person":
        return value.person
    if isinstance(value, Threshold):
        return value.value
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return Loose.BLANK if value is None or value == "" else value.text if isinstance(value, Clause) else value


class Expectations:
    def __init__(self, world: World) -> None:
        self.world = world
        self._rows: dict[Book, list[dict[str, str]]] = {}
        self.issues = call("Issues", OFFICE, after=world.states["jira"]["counters"]["issueId"])

    def of(self, given: object) -> object:
        """Text stays text; anything else becomes a call."""
        match value := underlying(given):
            case str():
                return value
            case datetime():
                return call("instant", value.astimezone(self.world.office.company.zone).isoformat())
            case date():
                return call("day", value.isoformat())
            case int() | Decimal():
                return call("amount", f"{Decimal(value):f}")
            case Person():
                return call("person", value.name, value.email, value.slack_id, value.title)
            case Loose():
                return call(value.value)
            case OneOf() | Listing() | Containing():
                name = {OneOf: "one_of", Listing: "listing", Containing: "containing"}[type(value)]
                return call(name, *map(self.of, value.values))
            case IssueKey():
                return self.issues.then("key_about", value.about)
            case Tally():
                sheet, where, free = self.tallied(value)
                return sheet.then("tally", value.kind, value.column, where=where, free=free)
        raise MutagenError(f"{given!r} cannot be an expected value. Use text, an int, a Decimal, a date or a Person.")

    def pattern(self, values: Mapping[str, object]) -> dict[str, object]:
        return {name: self.of(value) for name, value in values.items()}

    def tallied(self, tally: Tally) -> tuple[Call, dict[str, object], Sequence[str]]:
        book, where = tally.rows.book, self.pattern(tally.rows.where)
        tests = {column: self.matcher(value) for column, value in tally.rows.where.items()}
        already = [row for row in self.rows(book) if all(test.whole(row[name]) for name, test in tests.items())]
        return self.sheet(book, [row_digest(row, book.free) for row in already]), where, book.free

    def sheet(self, book: Book, seeded: Sequence[str] = ()) -> Call:
        options = {"seeded": " ".join(seeded)} if seeded else {}
        return call("Sheet", OFFICE, book.path, "" if book.new else book.sheet, book.columns, **options)

    def rows(self, book: Book) -> list[dict[str, str]]:
        """The seeded rows, as the checks will read them."""
        if book not in self._rows:
            table = [] if book.new else self.world.tables[book.path][book.sheet][1:]
            rows = (dict(zip(book.columns, map(as_text, row), strict=True)) for row in table)
            self._rows[book] = [row for row in rows if any(row.values())]
        return self._rows[book]

    def matcher(self, value: object) -> Any:
        """The live matcher of a value that does not depend on what the agent did."""
        expected = self.of(value)
        return evaluate(expected, None) if isinstance(expected, Call) else _namespace()["matcher"](expected)


def evaluate(expression: Call, office: object) -> Any:
    return eval(_compiled(expression.flat), _namespace(), {"office": office})


@lru_cache(maxsize=512)
def _compiled(source: str) -> Any:
    return compile(source, "<expected value>", "eval")


@cache
def _namespace() -> dict[str, Any]:
    return load_helpers(all_helpers())
