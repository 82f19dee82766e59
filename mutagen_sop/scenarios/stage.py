"""The office as a scenario furnishes it."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import takewhile
from pathlib import PurePosixPath
from typing import TypeVar

from mutagen_sop.documents.markdown import parse_markdown
from mutagen_sop.documents.tree import Block, Document, Paragraph, Table, literal
from mutagen_sop.documents.workbooks import Cell
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.clauses import Routing, spell_value
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.people import Person
from mutagen_sop.policy.spelling import cents, money, number
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.effects import Parties, Party, addresses, name_of, parties

R = TypeVar("R", bound=records.Record)


class Office:
    """Each method stages one record and returns it, so that `.shows(...)` can follow.

    `at` is a time, or a day on which the kit picks a working hour. A `key` lets effects name the record.
    `draw` is for incidental wording and times.
    """

    def __init__(self, company: Company, me: Person, now: datetime, hops: int, draw: Draw) -> None:
        self.company, self.me, self.now, self.hops, self.draw = company, me, now, hops, draw
        self.records: list[records.Record] = []
        self.keyed: dict[tuple[type, str], records.Record] = {}
        self.people: dict[str, Person] = {person.email: person for person in company.people}
        self.books: dict[tuple[str, str], Book] = {}
        self.addresses: list[str] = []
        self.case_ref = ""
        self.it = ""
        """How someone might refer to the case being staged. At three hops it is one of the scenario's allusions."""
        self.asides: list[records.Mail] = []

    def know(self, *people: object) -> None:
        """Put people in the contacts and, if staff, in Slack and Jira. Those in cases and records are there already."""
        self.people.update({person.email: person for person in people if isinstance(person, Person)})

    def profile(self, person: Person, *, status: str = "", active: bool = True) -> records.Profile:
        """A Slack profile, which shows the name, title and address, and this status."""
        self.know(person)
        return self._add(records.Profile(person, status, active))

    def mail(
        self,
        sender: Party,
        subject: str,
        body: str,
        at: date,
        *,
        to: Parties = (),
        cc: Parties = (),
        key: str = "",
        answers: records.Mail | None = None,
        unread: bool | None = None,
        filed: str = "",
        attachments: Mapping[str, str] | None = None,
    ) -> records.Mail:
        """An email, to the agent unless `to` is given, signed by its sender. Attachments are text files.

        It is unread if it came since the last business day. `filed` is the folder it sits in when hops is over 1.
        """
        self.know(sender, *parties(to), *parties(cc))
        sent = self._time(at, after=answers.at if answers else None)
        if isinstance(sender, Person):
            organisation = self.company.name if sender.slack_id else sender.team
            body = f"{body.strip()}\n\n{sender.name}\n{', '.join(filter(None, (sender.title, organisation)))}"
        (origin,) = addresses(sender)
        mine = origin == self.me.email
        folder = "Sent" if mine else filed if filed and self.hops > 1 else "INBOX"
        fresh = folder == "INBOX" and sent.date() >= self.company.workdays.add(self.now.date(), -1)
        recipients = addresses(to) or [self.me.email]
        unread = fresh if unread is None else unread
        mail = records.Mail(
            origin, recipients, addresses(cc), subject, body.strip(), sent, folder, unread, answers, attachments or {}
        )
        return self._add(mail, key)

    def aside(self, sender: Person, text: str, at: date) -> records.Mail:
        """A colleague's word on a case, by email. At three hops it is one paragraph of a note about other things."""
        self.asides.append(self.mail(sender, f"About {self.case_ref}" if self.case_ref else "One thing", text, at))
        return self.asides[-1].shows(text)

    def post(
        self,
        channel: Routing | str,
        sender: Person,
        text: str,
        at: date,
        *,
        under: records.Message | None = None,
        key: str = "",
    ) -> records.Message:
        """A Slack message, or a reply in the thread `under` another. It shows its sender only as a user id.

        A channel's history leaves replies out. When hops is 1, each is echoed to the channel.
        """
        self.know(sender)
        since = takewhile(lambda record: record is not under, reversed(self.records)) if under else ()
        replies = [each for each in since if isinstance(each, records.Message) and each.parent is under]
        thread = [under, *replies] if under else []
        same_day = [each.at for each in thread if each.at.date() == at or each is under]
        sent = self._time(at, after=max(same_day, default=None))
        if under and self.hops == 1:
            echo = f'{text} (in the thread "{under.text}")'
            self._add(records.Message(name_of(channel), sender, echo, sent + timedelta(seconds=1), None))
        return self._add(records.Message(name_of(channel), sender, text, sent, under), key)

    def direct_message(self, person: Person, text: str, at: date, *, mine: bool = False) -> records.Message:
        """From this person to the agent, or with `mine` the other way."""
        self.know(person)
        return self._add(records.Message(person, self.me if mine else person, text, self._time(at), None))

    def issue(
        self,
        key: str,
        summary: str,
        description: str,
        reporter: Person,
        at: date,
        *,
        status: object = "To Do",
        assignee: Person | None = None,
        priority: str = "Medium",
        labels: Sequence[object] = (),
        due: date | None = None,
    ) -> records.Issue:
        """A Jira issue. Its key, such as `draw.ref("APX-", 3)`, names its project."""
        self.know(reporter, assignee)
        created, tags = self._time(at), [str(label) for label in labels]
        issue = records.Issue(key, summary, description, str(status), reporter, assignee, created, priority, tags, due)
        return self._add(issue, key)

    def comment(self, issue: records.Issue, author: Person, text: str, at: date) -> records.IssueComment:
        self.know(author)
        earlier = [each.at for each in self.of_type(records.IssueComment) if each.issue == issue.key]
        after = max([issue.at, *(moment for moment in earlier if moment.date() == at)])
        return self._add(records.IssueComment(issue.key, author, text, self._time(at, after=after)))

    def event(
        self,
        title: str,
        start: date,
        attendees: Sequence[Person] = (),
        *,
        minutes: int = 30,
        until: date | None = None,
        description: str = "",
        location: str = "",
        status: str = "confirmed",
        key: str = "",
    ) -> records.Event:
        """A meeting if `start` is a time. If it is a day, an all-day event that runs through `until`."""
        self.know(*attendees)
        timed = isinstance(start, datetime)
        end = start + timedelta(minutes=minutes) if timed else (until or start) + timedelta(days=1)
        people = list(dict.fromkeys(attendees))
        return self._add(records.Event(title, start, end, people, description, location, status), key)

    def order(
        self,
        name: str,
        customer: Person,
        at: date,
        items: Sequence[tuple[str, int, Decimal]],
        *,
        payment: str = "PAID",
        fulfilment: str = "FULFILLED",
        note: str = "",
        tags: Sequence[str] = (),
    ) -> records.Order:
        """A shop order, such as `#1042`, of (title, quantity, unit price) items."""
        self.know(customer)
        return self._add(records.Order(name, customer, self._time(at), items, payment, fulfilment, note, tags), name)

    def book(self, book: Book) -> None:
        """Make sure that a book is in the workspace, even with no rows."""
        _check_path(book.path)
        self.books.setdefault((book.path, book.sheet), book)

    def row(self, book: Book, values: Mapping[str, object] | Sequence[object]) -> records.Row:
        """A row, by column name or in column order. Rows are sorted, so the order of staging gives nothing away."""
        self.book(book)
        named = values if isinstance(values, Mapping) else dict(zip(book.columns, values, strict=False))
        book.check_columns(named)
        return self._add(records.Row(book, {column: as_cell(value) for column, value in named.items()}))

    def rows(self, book: Book) -> list[Mapping[str, Cell]]:
        """What has been staged in a book so far."""
        return [row.values for row in self.of_type(records.Row) if row.book == book]

    def document(
        self,
        path: str,
        title: str,
        body: str | Sequence[Block],
        dated: date,
        *,
        fields: Mapping[str, object] | None = None,
        issuer: str = "",
        address: str = "",
    ) -> records.File:
        """A letter, form or report (.pdf, .docx or .html) with a Markdown body, on the issuer's letterhead or ours."""
        blocks = parse_markdown(body) if isinstance(body, str) else tuple(body)
        control = tuple((label, spell_value(value)) for label, value in (fields or {}).items())
        letterhead = (issuer, address) if issuer else (self.company.name, self.company.address)
        return self.file(path, Document(title, blocks, *letterhead, control, dated=dated, layout="sheet"))

    def invoice(
        self,
        path: str,
        issuer: str,
        fields: Mapping[str, object],
        items: Sequence[tuple[str, int | Decimal, Decimal]],
        dated: date,
        *,
        charges: Mapping[str, Decimal] | None = None,
        note: str = "",
        title: str = "Invoice",
        address: str = "",
    ) -> records.File:
        """A bill of (description, quantity, unit price) items and `charges` such as tax. The kit adds it up."""
        rows = [(name, number(count), money(price), money(count * price)) for name, count, price in items]
        total = sum((cents(count * price) for _, count, price in items), Decimal(0))
        extras = {"Subtotal": total, **charges} if charges else {}
        rows += [(label, "", "", money(amount)) for label, amount in extras.items()]
        last = tuple(
            literal(text, bold=True) for text in ("Total", "", "", money(sum((charges or {}).values(), total)))
        )
        header = tuple(map(literal, ("Description", "Quantity", "Unit price", "Amount")))
        table = Table(header, (*(tuple(map(literal, row)) for row in rows), last))
        blocks: list[Block] = [table, *(Paragraph(literal(line)) for line in note.splitlines() if line)]
        return self.document(path, title, blocks, dated, fields=fields, issuer=issuer, address=address)

    def file(self, path: str, content: Document | str) -> records.File:
        """A text file such as a CSV export, or a ready-made document."""
        _check_path(path)
        return self._add(records.File(path, content), path.lower())

    def of_type(self, kind: type[R]) -> list[R]:
        return [record for record in self.records if isinstance(record, kind)]

    def find(self, kind: type[R], key: str) -> R:
        record = self.keyed.get((kind, key))
        if not isinstance(record, kind):
            raise MutagenError(
                f'An effect names the {kind.__name__.lower()} "{key}", but none was staged with that key.'
            )
        return record

    def _add(self, record: R, key: str = "") -> R:
        if key and self.keyed.setdefault((type(record), key), record) is not record:
            raise MutagenError(f'The {type(record).__name__.lower()} "{key}" is staged twice.')
        record.case_ref = self.case_ref
        self.records.append(record)
        return record

    def _time(self, at: date, after: datetime | None = None) -> datetime:
        moment = at if isinstance(at, datetime) else self.draw.moment(at)
        if moment > self.now:
            raise MutagenError(f"A record is dated {at}, after the task's own date of {self.now.date()}.")
        if after and moment <= after:
            if moment.date() < after.date():
                raise MutagenError(f"A reply dated {moment.date()} comes before what it answers, of {after.date()}.")
            moment = after + min(timedelta(seconds=self.draw.integer(60, 1500)), (self.now - after) / 2)
        return moment.replace(microsecond=0)


def as_cell(value: object) -> Cell:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, datetime):
        return value.replace(tzinfo=None, microsecond=0)
    if value is None or isinstance(value, int | Decimal | date):
        return value
    return str(value) or None


def _check_path(path: str) -> None:
    parts = PurePosixPath(path).parts
    if not parts or path.startswith("/") or ".." in parts or any(mark in path for mark in '\\:*?"<>|\0\n'):
        raise MutagenError(f'"{path}" is not a plain path inside the workspace, such as Invoices/A-17.pdf.')
