"""A company's everyday traffic, from its background.yaml: what makes an office look lived in."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from typing import Literal, TypeVar

from jinja2 import Template, TemplateError
from pydantic import Field

from mutagen_sop.errors import MutagenError
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.handbook import template_context
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.templating import ENVIRONMENT
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.scenarios.traffic import post_conversation
from mutagen_sop.stored import Stored, YamlFile

T = TypeVar("T")


class Conversation(Stored):
    channel: str
    messages: tuple[Mapping[str, str], ...] = Field(description="Each is `role: text`.")
    threaded: bool = False


class Letter(Stored):
    sender: str = Field(alias="from", description="A role, or the name of an outside organisation.")
    subject: str
    body: str
    filed: str = ""


class Paper(Stored):
    path: str
    title: str
    body: str


class Listing(Stored):
    path: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str | int, ...], ...]


class Appointment(Stored):
    title: str
    attendees: tuple[str, ...]
    minutes: int = 30
    description: str = ""


class Ticket(Stored):
    project: str
    summary: str
    description: str
    reporter: str
    assignee: str
    status: Literal["To Do", "In Progress", "In Review", "Done"] = "Done"


class Background(Stored):
    """background.yaml. Its text may use the handbook's template names, and `me`."""

    format: Literal[1] = 1
    talk: tuple[str, ...] = Field((), description="The channels where any subject comes up. By default, the first.")
    slack: tuple[Conversation, ...] = ()
    mail: tuple[Letter, ...] = ()
    documents: tuple[Paper, ...] = ()
    workbooks: tuple[Listing, ...] = ()
    events: tuple[Appointment, ...] = ()
    issues: tuple[Ticket, ...] = ()


@lru_cache(maxsize=64)
def load_background(base: Base, stock: bool = False) -> Background:
    path = base.folder / "background.yaml"
    if stock and not path.exists():
        path = TEMPLATES / "stock" / "background.yaml"
    return YamlFile(path).parse(Background) if path.exists() else Background()


@lru_cache(maxsize=8192)
def _template(source: str) -> Template:
    return ENVIRONMENT.from_string(source)


def add_background(office: Office, base: Base, printed: Policy, clutter: float, *, stock: bool = False) -> None:
    """Stage a share of the company's background, spread over recent weeks. A stock desk brings its own if need be."""
    background = load_background(base, stock)
    try:
        _Furnisher(office, printed, clutter).add(background)
    except (TemplateError, MutagenError) as error:
        raise MutagenError(f"{error}", base.folder / "background.yaml", "bad-background") from None


class _Furnisher:
    def __init__(self, office: Office, printed: Policy, clutter: float) -> None:
        self.office, self.draw, self.clutter, self.people = office, office.draw, clutter, office.company.people
        self.context = template_context(office.company, printed) | {"me": office.me}

    def add(self, background: Background) -> None:
        office, draw, people, text = self.office, self.draw, self.people, self._text
        for conversation in self._some(background.slack):
            self._converse(conversation)
        for letter in self._some(background.mail):
            sender = people.by_role.get(letter.sender) or draw.outsider(letter.sender)
            if sender != office.me:
                office.mail(sender, text(letter.subject), text(letter.body), self._recently(), filed=letter.filed)
        for paper in self._some(background.documents):
            office.document(paper.path, text(paper.title), text(paper.body), draw.days_ago(15, 150))
        for listing in self._some(background.workbooks):
            for row in listing.rows:
                office.row(Book(listing.path, listing.columns), [text(c) if isinstance(c, str) else c for c in row])
        for event in self._some(background.events):
            day = office.company.workdays.add(draw.today, draw.integer(-10, 10))
            start = office.company.at(day, draw.integer(9, 15), draw.choice([0, 30]))
            guests = [people[role] for role in event.attendees]
            office.event(text(event.title), start, guests, minutes=event.minutes, description=text(event.description))
        for ticket in self._some(background.issues):
            key, reporter = draw.ref(f"{ticket.project}-", 3), people[ticket.reporter]
            summary, description, raised = text(ticket.summary), text(ticket.description), draw.days_ago(5, 60)
            office.issue(
                key, summary, description, reporter, raised, status=ticket.status, assignee=people[ticket.assignee]
            )

    def _converse(self, conversation: Conversation) -> None:
        moment = self.draw.moment(self._recently())
        lines = [(self.people[role], self._text(said)) for each in conversation.messages for role, said in each.items()]
        post_conversation(self.office, conversation.channel, lines, moment, threaded=conversation.threaded)

    def _some(self, items: tuple[T, ...]) -> list[T]:
        return self.draw.sample(items, round(len(items) * self.clutter))

    def _recently(self) -> date:
        return self.draw.days_ago(1, 30)

    def _text(self, source: str) -> str:
        return _template(source).render(self.context) if "{" in source else source
