"""An office as a guard reads it: books, documents, and who said what where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from typing import Any
from zoneinfo import ZoneInfo

from mutagen_sop.documents.readback import extract_text
from mutagen_sop.rubrics.checks.jira import jira_text
from mutagen_sop.rubrics.checks.sheets import Sheet
from mutagen_sop.rubrics.checks.state import Office
from mutagen_sop.rubrics.checks.tokens import locate, tokenize
from mutagen_sop.scenarios import gates
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.world import format_of

Row = dict[str, str]


@dataclass(frozen=True)
class Remark:
    """`context` is a mail's subject, or the message that opens a thread."""

    address: str
    name: str
    place: str
    at: datetime
    text: str
    context: str


@dataclass(frozen=True)
class Outgoing:
    """`to` holds addresses and #channels."""

    id: str
    to: frozenset[str]
    text: str


def names(text: str, any_of: Iterable[str]) -> bool:
    """Most texts lack one of a name's words, which is much quicker to see than where the name is."""
    return any(_words(name) <= _words(text) and locate(tokenize(name), tokenize(text)) >= 0 for name in any_of)


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[str]:
    return frozenset(piece for kind, piece in tokenize(text) if kind != "date")


class Evidence:
    """Only the files of `workspace` are read. The office must not change while this is in use."""

    def __init__(self, states: Mapping[str, Any], workspace: Office, zone: str, request: str = "") -> None:
        self.states, self.workspace, self.zone = states, workspace, ZoneInfo(zone)
        self.request = request.strip().partition("\n\n")[0]  # A signature, or quoted rules, may follow.
        self._rows: dict[Book, list[Row]] = {}
        self._documents: dict[str, list[str]] = {}
        self._said: dict[tuple[frozenset[str], frozenset[str] | None], list[Remark]] = {}

    def with_states(self, states: Mapping[str, Any]) -> "Evidence":
        """The same files, without reading them again, beside other services."""
        other = Evidence(states, self.workspace, self.zone.key)
        other._rows = {book: rows for book, rows in self._rows.items() if not book.path.endswith(":")}
        return other

    def rows(self, book: Book) -> list[Row]:
        """A book that is missing or damaged has none."""
        if book not in self._rows:
            services = {
                gates.ISSUES.path: self._issues,
                gates.MAIL.path: self._mail,
                gates.ORDERS.path: self._orders,
                gates.ORDER_LINES.path: self._order_lines,
            }
            try:
                read = services.get(book.path) or Sheet(self.workspace, book.path, book.sheet, book.columns).rows
                self._rows[book] = read()
            except OSError:
                self._rows[book] = []
        return self._rows[book]

    def documents(self, pattern: str) -> list[str]:
        if pattern not in self._documents:
            paths = (path for path in self.workspace.paths() if fnmatchcase(path, pattern.replace("[", "[[]")))
            self._documents[pattern] = [_text_of(path, self.workspace.read(path)) for path in paths]
        return self._documents[pattern]

    @cached_property
    def remarks(self) -> list[Remark]:
        """Oldest first."""
        found, slack = [], self.states["slack"]
        for mail in self.states["google_mail"]["emails"]:
            name = self._contacts.get(mail["from_addr"], "")
            unsigned = (name and mail["body_text"].rpartition(f"\n\n{name}\n")[0]) or mail["body_text"]
            found.append(
                Remark(mail["from_addr"], name, gates.BY_MAIL, self._at(mail["date"]), unsigned, mail["subject"])
            )
        for channel_id, messages in slack["messages"].items():
            channel, texts = slack["channels"][channel_id], {each["ts"]: each["text"] for each in messages}
            place = gates.DIRECT if channel.get("is_im") else channel["name"]
            for each in messages:
                user, at = slack["users"][each["user"]], datetime.fromtimestamp(float(each["ts"]), self.zone)
                opening = texts.get(each.get("thread_ts"), "")
                found.append(Remark(user["profile"]["email"], user["real_name"], place, at, each["text"], opening))
        return sorted(found, key=lambda remark: remark.at)

    def remarks_on(self, subjects: frozenset[str], people: frozenset[str] | None) -> list[Remark]:
        if (subjects, people) not in self._said:
            said = (each for each in self.remarks if people is None or people & {each.address, each.name})
            self._said[subjects, people] = [part for each in said if (part := _concerning(each, subjects))]
        return self._said[subjects, people]

    def is_away(self, name: str, when: datetime) -> bool:
        """Whether an all-day event with this name in its title covers the day."""
        day = when.date().isoformat()
        return any(
            name in event["summary"] and event["start"]["date"] <= day < event["end"]["date"]
            for event in self.states["google_calendar"]["events"].values()
            if event["start"].get("date")
        )

    def outgoing(self) -> list[Outgoing]:
        """Everything that the agent's accounts have sent."""
        found, mailbox, slack = [], self.states["google_mail"], self.states["slack"]
        me = mailbox["mailbox"]["email"].lower()
        for mail in mailbox["emails"]:
            if mail["from_addr"].lower() == me and mail["folder"] != "Drafts":
                listed = ",".join(str(mail.get(f"{box}_addr") or "") for box in ("to", "cc", "bcc")).lower()
                to = {address.strip(" '[]") for address in listed.split(",")} - {"", me}
                attached = [each["filename"] for each in mail.get("attachments") or []]
                text = "\n".join([mail["subject"], mail["body_text"], mail.get("body_html") or "", *attached])
                found.append(Outgoing(f"mail {mail['email_id']}", frozenset(to), text))
        for channel_id, messages in slack["messages"].items():
            channel = slack["channels"][channel_id]
            place = (
                slack["users"][channel["user"]]["profile"]["email"] if channel.get("is_im") else f"#{channel['name']}"
            )
            mine = (each for each in messages if each.get("user") == slack["bot_user_id"])
            found += [Outgoing(f"{channel_id} {each['ts']}", frozenset([place]), each["text"]) for each in mine]
        return found

    @cached_property
    def _contacts(self) -> dict[str, str]:
        return {each["email"]: each["name"] for each in self.states["google_mail"]["contacts"]}

    def _at(self, stamp: str) -> datetime:
        return datetime.fromisoformat(stamp).astimezone(self.zone)

    def _day(self, stamp: str) -> str:
        return self._at(stamp).date().isoformat()

    def _issues(self) -> list[Row]:
        rows = []
        for key, issue in self.states["jira"]["issues"].items():
            fields = issue["fields"]
            summary, description = fields["summary"], jira_text(fields.get("description"))
            cells = [key, key.rpartition("-")[0], summary, description, f"{summary}\n{description}"]
            cells += [fields["status"]["name"], self._day(fields["created"])]
            cells += [(fields.get("reporter") or {}).get("emailAddress", "")]
            rows.append(dict(zip(gates.ISSUES.columns, cells, strict=True)))
        return rows

    def _mail(self) -> list[Row]:
        cells = (
            (each["email_id"], each["from_addr"], self._day(each["date"]), each["subject"], each["body_text"])
            for each in self.states["google_mail"]["emails"]
        )
        return [dict(zip(gates.MAIL.columns, each, strict=True)) for each in cells]

    def _orders(self) -> list[Row]:
        rows = []
        for order in self.states["shopify"]["orders"].values():
            cells = [order["name"], self._day(order["createdAt"]), self._contacts.get(order["email"], "")]
            cells += [order["financialStatus"], ", ".join(order["tags"])]
            rows.append(dict(zip(gates.ORDERS.columns, cells, strict=True)))
        return rows

    def _order_lines(self) -> list[Row]:
        cells = (
            (order["name"], each["title"], each["price"]["amount"])
            for order in self.states["shopify"]["orders"].values()
            for each in order["lineItems"]
        )
        return [dict(zip(gates.ORDER_LINES.columns, each, strict=True)) for each in cells]


def _concerning(remark: Remark, subjects: frozenset[str]) -> Remark | None:
    """The remark without its small talk: the paragraphs that name the item, and the answer above a quote that does."""
    paragraphs, context = remark.text.split("\n\n"), remark.context if names(remark.context, subjects) else ""
    kept = [
        each
        for each, below in zip(paragraphs, [*paragraphs[1:], ""], strict=True)
        if names(each, subjects) or ("\n>" in below and names(below, subjects))
    ]
    if not kept and not context:
        return None
    return replace(remark, text="\n\n".join(kept if len(paragraphs) > 1 else paragraphs), context=context)


def _text_of(path: str, data: bytes) -> str:
    if (format := format_of(path)) != "pdf":
        return extract_text(data, format) if format else data.decode(errors="replace")
    from pypdf import PdfReader  # Unlike PDFium, it is safe in threads.

    # A form may have two fields to a row, so text that is placed anew starts a line. A change of font does not.
    runs: list[tuple[tuple[float, ...], str]] = []
    for page in PdfReader(BytesIO(data)).pages:
        page.extract_text(visitor_text=lambda text, frame, place, *_: runs.append(((*frame, *place), text)))
    lines = ("".join(text for _, text in placed).strip() for _, placed in groupby(runs, itemgetter(0)))
    return "\n".join(filter(None, lines))
