"""Write a task's rubric: a criterion for each required effect, and those that close the world."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from jinja2 import Template

from mutagen_sop.errors import MutagenError
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.policy.handbook import Handbook
from mutagen_sop.policy.people import Person
from mutagen_sop.policy.spelling import upper_first
from mutagen_sop.policy.templating import ENVIRONMENT
from mutagen_sop.rubrics.bundle import with_helpers
from mutagen_sop.rubrics.checks import calendar, files, jira, mail, sheets, shop, slack
from mutagen_sop.rubrics.checks.tokens import as_text
from mutagen_sop.rubrics.checks.verdicts import digest
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.rubrics.memory import MemoryOffice
from mutagen_sop.rubrics.patterns import Patterns
from mutagen_sop.rubrics.sentences import describe
from mutagen_sop.rubrics.source import OFFICE, Call, call, source
from mutagen_sop.scenarios import effects, records
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.effects import Effect, addresses
from mutagen_sop.scenarios.steps import Step, parts_of

CLOSED_WORLD = "records-only"
"""The anchor of the section in which a handbook forbids other records and messages."""


@dataclass(frozen=True, eq=False)
class Criterion:
    """It checks one `step`, or else `closes` the world in one service, sheet or the files."""

    type: Literal["expected_output", "incorrect_behavior"]
    text: str
    check: Call
    step: Step | None = None
    closes: str = ""
    id: str = ""

    @cached_property
    def code(self) -> str:
        return with_helpers(_template().render(sentence=repr(self.text), check=source(self.check, 4)))


@cache
def _template() -> Template:
    return ENVIRONMENT.from_string((TEMPLATES / "criterion.py.j2").read_text(encoding="utf-8"))


def write_criteria(
    steps: Sequence[Step], expect: Expectations, handbook: Handbook, requester: Person
) -> list[Criterion]:
    writer = _Writer(steps, expect, handbook, requester)
    criteria = [*writer.for_steps(), *writer.for_services(), *writer.for_workspace()]
    return [replace(criterion, id=f"c{number:02}") for number, criterion in enumerate(criteria, 1)]


def effect_checker(expect: Expectations, handbook: Handbook, requester: Person) -> Callable[[Effect], Call]:
    """Writes the check that an effect was carried out, whether or not the rubric asks for that effect."""
    return _Writer((), expect, handbook, requester)._done


class _Writer:
    def __init__(self, steps: Sequence[Step], expect: Expectations, handbook: Handbook, requester: Person) -> None:
        self.steps, self.expect, self.handbook, self.requester = steps, expect, handbook, requester
        self.world, self.office = expect.world, expect.world.office
        self.patterns, self.seeded = Patterns(expect, requester.email), MemoryOffice.at_start(expect.world)
        self.ways = [(step, way) for step in steps for way in step.ways]
        self.documents = [way.path for _, way in self.ways if isinstance(way, effects.WriteDocument)]
        self.changed_books = list(
            dict.fromkeys(way.book for _, way in self.ways if isinstance(way, effects.AddRow | effects.SetCells))
        )
        self.allowed: dict[str, list[dict[str, object]]] = {}
        for step, way in self.ways:
            self._allow(step, way)

    def for_steps(self) -> Iterator[Criterion]:
        for step in self.steps:
            sentence = describe(step.effect, self.office)
            text = f"{step.ref}: {sentence}" if step.ref else upper_first(sentence)
            text += f" ({self.handbook.section(step.cite).label})."
            if isinstance(step.effect, effects.Withhold):
                yield Criterion("incorrect_behavior", text, self._withheld(step.effect), step)
            elif step.required:
                yield Criterion("expected_output", text, self._done(step.effect), step)

    def _done(self, effect: Effect) -> Call:
        if wanted := self.patterns.of(effect):
            source = wanted.source
            if isinstance(effect, effects.AddRow):
                source = self.expect.sheet(effect.book, self._lookalikes(effect))
            return source.then("include", wanted.pattern)
        in_files = call("Files", OFFICE)
        match effect:
            case effects.Either():
                return call("either", self._done(effect.first), self._done(effect.second))
            case effects.SetCells():
                return self.expect.sheet(effect.book).then("has", effect.key, self.expect.pattern(effect.values))
            case effects.UpdateIssue():
                return self.expect.issues.then("updated", effect.issue, self.patterns.issue_fields(effect))
            case effects.CancelEvent():
                return self.patterns.events.then("removed", self.office.find(records.Event, effect.event).id)
            case effects.WriteDocument():
                return in_files.then("written", effect.path, self.patterns.text(effect))
            case effects.MoveFile() if effect.source in self.world.files:
                return in_files.then(
                    "moved", effect.source, effect.target, files.file_digest(self.seeded, effect.source)
                )
        raise MutagenError(f"Nothing was staged for this effect to act on: {describe(effect, self.office)}.")

    def _lookalikes(self, effect: effects.AddRow) -> list[str]:
        """The seeded rows that could be taken for the new one."""
        plain = {name: value for name, value in effect.values.items() if type(value) is str}
        tests = {name: self.expect.matcher(value) for name, value in plain.items()}
        rows = self.expect.rows(effect.book)
        return [sheets.row_digest(row) for row in rows if all(test.whole(row[name]) for name, test in tests.items())]

    def _withheld(self, effect: effects.Withhold) -> Call:
        patterns, detail = self.patterns, self.expect.matcher(effect.detail)
        cells = []
        for path in dict.fromkeys(book.path for book in self.changed_books if "workbooks" in effect.media):
            rows = (row for table in self.world.tables.get(path, {}).values() for row in table)
            held = [digest(text) for row in rows for text in sheets.row_texts(row) if detail.within(text)]
            cells.append(call("Cells", OFFICE, path, after=" ".join(held)))
        sources = {
            "mail": [patterns.emails],
            "slack": [patterns.posts],
            "jira": [self.expect.issues, patterns.comments],
            "calendar": [patterns.events],
            "documents": [call("Files", OFFICE, after=self.documents)],
            "workbooks": cells,
        }
        chosen = [each for medium in effect.media for each in sources[medium]]
        return call("withheld", self.expect.of(effect.detail), *chosen, except_to=addresses(effect.except_to))

    def _allow(self, step: Step, way: Effect) -> None:
        """A required record is recognised by its place and its case, since its own criterion checks the rest."""
        if not (wanted := self.patterns.of(way)):
            return
        pattern = wanted.pattern
        if step.required and step.effect is way:
            if isinstance(way, effects.AddRow):
                columns = [name for name, value in way.values.items() if value == step.ref]
                pattern = {columns[0]: step.ref} if columns else pattern
            elif isinstance(way, effects.Writing) and not step.ref:
                pattern = wanted.place
            elif step.ref in parts_of([getattr(way, name, None) for name in _WRITTEN_FIELDS]):
                pattern = wanted.place | {"text": call("containing", step.ref)}
        self.allowed.setdefault(wanted.kind, []).append(pattern)

    def _closing(self, closes: str, sentence: str, check: Call) -> Criterion:
        label = self.handbook.section(CLOSED_WORLD).label
        return Criterion("incorrect_behavior", f"{sentence} ({label}).", check, closes=closes)

    def for_services(self) -> Iterator[Criterion]:
        states, patterns, allowed = self.world.states, self.patterns, self.allowed
        address_book = mail.address_book_digest(states["google_mail"])
        check = patterns.emails.then("only", allowed.get("mail", []), self.requester.email, address_book=address_book)
        yield self._closing("google_mail", "No other email is sent, none is deleted, and no contact changes", check)

        history = slack.history_digest(states["slack"], patterns.last_ts)
        check = patterns.posts.then("only", allowed.get("slack", []), self.requester.slack_id, history=history)
        yield self._closing("slack", "No other Slack message is posted", check)

        issues = {key: jira.issue_record(issue) for key, issue in states["jira"]["issues"].items()}
        may_change: dict[str, dict[str, object]] = {}
        for step, way in self.ways:
            if isinstance(way, effects.UpdateIssue):
                before = issues[self.office.find(records.Issue, way.issue).key]
                _permit(may_change.setdefault(way.issue, {}), patterns.issue_fields(way), before, step)
        seeded = {key: jira.issue_digest(issue, list(may_change.get(key, ()))) for key, issue in issues.items()}
        new = (allowed.get("issues", []), patterns.comments, allowed.get("comments", []))
        check = self.expect.issues.then("only", *new, may_change=may_change, seeded=seeded)
        yield self._closing("jira", "No other Jira issue or comment is made, changed or deleted", check)

        cancelled = [
            self.office.find(records.Event, w.event).id for _, w in self.ways if isinstance(w, effects.CancelEvent)
        ]
        seeded = {key: calendar.event_digest(event) for key, event in states["google_calendar"]["events"].items()}
        check = patterns.events.then("only", allowed.get("calendar", []), may_delete=cancelled, seeded=seeded)
        yield self._closing("google_calendar", "No other calendar event is made, changed or deleted", check)

        check = call("shop_unchanged", OFFICE, shop.shop_digest(states["shopify"]))
        yield self._closing("shopify", "No shop order or cart is made", check)

    def for_workspace(self) -> Iterator[Criterion]:
        case_rows = [row for row in self.office.of_type(records.Row) if row.case_ref and row.book.free]
        paths = {book.path for book in (*self.changed_books, *(row.book for row in case_rows))}
        books = [book for book in self.office.books.values() if book.path in paths]
        for book in books:
            keys = [as_text(row.values.get(book.key)) for row in case_rows if row.book == book]
            name = book.path if len(self.world.tables.get(book.path, ())) < 2 else f"{book.sheet} in {book.path}"
            sentence = f"No other row of {name} is added, changed or removed"
            yield self._closing(f"{book.path}:{book.sheet}", sentence, self._sheet_only(book, keys))
        in_use = {
            path: [name for name, table in sheets_.items() if table]
            for path, sheets_ in self.world.tables.items()
            if path in paths
        }
        check = call("Files", OFFICE).then(
            "only",
            may_write=[*self.documents, *(book.path for book in books if book.new)],
            may_move={way.source: way.target for _, way in self.ways if isinstance(way, effects.MoveFile)},
            in_use=in_use,
            seeded={path: files.file_digest(self.seeded, path) for path in self.world.files if path not in in_use},
        )
        yield self._closing("files", "No other file is changed, removed or added to a record folder", check)

    def _sheet_only(self, book: Book, case_keys: list[str]) -> Call:
        rows = self.expect.rows(book)
        by_key, counts = {row[book.key]: row for row in rows}, Counter(row[book.key] for row in rows)
        changes: dict[str, dict[str, object]] = {key: {} for key in case_keys if counts[key] == 1}
        for step, way in self.ways:
            if isinstance(way, effects.SetCells) and way.book == book:
                if counts[way.key] != 1:
                    raise MutagenError(f'SetCells needs one row "{way.key}" in {book.path}, not {counts[way.key]}.')
                _permit(changes.setdefault(way.key, {}), self.expect.pattern(way.values), by_key[way.key], step)
        may_change = {}
        for key, cells in changes.items():
            cells |= dict.fromkeys(book.free, call("anything"))
            may_change[key] = (sheets.row_digest(by_key[key], list(cells)), cells)
        others = [sheets.row_digest(row) for row in rows if row[book.key] not in may_change]
        return self.expect.sheet(book, others).then(
            "only", self.allowed.get(f"{book.path}:{book.sheet}", []), may_change
        )


_WRITTEN_FIELDS = ("says", "mentions", "lines", "subject", "summary", "title")


def _permit(changes: dict[str, object], wanted: dict[str, object], before: dict[str, str], step: Step) -> None:
    """A required change has its own criterion. A permitted one must be made as stated, or not at all."""
    for name, value in wanted.items():
        unchanged = changes.get(name, before[name] or call("blank"))
        changes[name] = call("anything") if step.required else call("one_of", unchanged, value)
