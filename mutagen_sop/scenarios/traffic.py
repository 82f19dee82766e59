"""The mail and chat that any office has, from templates/traffic: decisions made and unmade about other things."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cache
from typing import TypeVar

from mutagen_sop.locations import TEMPLATES
from mutagen_sop.policy.people import Person
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.stored import Stored, YamlFile

T = TypeVar("T")

_SUBJECTS = (
    "Following the review", "From the leadership meeting", "For your files", "Where we landed", "Thank you",
    "A note for the desk", "Several things", "Catching up", "Before I forget", "Next quarter", "Odds and ends",
    "While I think of it", "Back at my desk", "This week", "Loose ends", "From this morning", "A few lines",
    "Clearing my inbox", "Between meetings", "Housekeeping", "Since we spoke", "In no particular order",
    "Weekly note", "Round-up", "Notes", "Where things stand", "Bits and pieces", "Updates", "From my list",
)  # fmt: skip
_CLOSINGS = ("See you around.", "Talk soon.", "More when I have it.", "Thanks again.", "That's all from me.")
_FOLDERS = ("", "", "Reference", "Internal")
_LONGEST_ROUND_UP = 5
_BUSINESS_DAYS = 35


class _Letter(Stored):
    subject: str
    body: str


class _Pool(Stored):
    """Each message of a conversation is `speaker: text`, and the speakers are a, b and c."""

    conversations: tuple[tuple[Mapping[str, str], ...], ...] = ()
    direct: tuple[str, ...] = ()
    letters: tuple[_Letter, ...] = ()
    paragraphs: tuple[str, ...] = ()


@cache
def _pools() -> list[_Pool]:
    return [YamlFile(path).parse(_Pool) for path in sorted((TEMPLATES / "traffic").glob("*.yaml"))]


@cache
def common_paragraphs() -> frozenset[str]:
    """Everything that the common traffic says. No task may depend on it."""
    said = [text for pool in _pools() for text in (*pool.direct, *pool.paragraphs)]
    said += [text for pool in _pools() for each in pool.letters for text in (each.subject, each.body)]
    said += [text for pool in _pools() for each in pool.conversations for line in each for text in line.values()]
    return frozenset(paragraph for text in said for paragraph in text.split("\n\n"))


def post_conversation(
    office: Office, channel: str, lines: Sequence[tuple[Person, str]], moment: datetime, *, threaded: bool
) -> None:
    """Each line follows the last within minutes, in the channel or in a thread under the first."""
    first = None
    for sender, said in lines:
        posted = office.post(channel, sender, said, moment, under=first if threaded else None)
        first, moment = first or posted, moment + timedelta(seconds=office.draw.integer(25, 600))


class Traffic:
    """Deals a `share` of the common traffic to one office. Nothing is said twice."""

    def __init__(self, office: Office, share: float) -> None:
        self.office, self._draw, self._share = office, office.draw, share
        paragraphs = [each for pool in _pools() for each in pool.paragraphs]
        self._paragraphs = self._draw.sample(paragraphs, len(paragraphs))
        self._unwanted = round(len(paragraphs) * (1 - share))
        gone = [profile.person for profile in office.of_type(records.Profile) if not profile.active]
        writers = dict.fromkeys([*office.company.people, *(office.people[mail.sender] for mail in office.asides)])
        self.colleagues = [person for person in writers if person.slack_id and person not in (office.me, *gone)]
        """Those who write round-ups: the handbook's roles, and anyone who has sent an aside."""
        self._absences = [each for each in office.of_type(records.Event) if not isinstance(each.start, datetime)]

    def round_up(self, news: str = "") -> tuple[str, str]:
        """The subject and body of a note about several things, with the news somewhere after the first."""
        count = self._draw.integer(2, max(2, round(_LONGEST_ROUND_UP * self._share)))
        paragraphs, self._paragraphs[:count] = self._paragraphs[:count], []
        paragraphs.insert(self._draw.integer(1, count), news)
        body = [f"{self.office.me.first},", *filter(None, paragraphs), self._draw.choice(_CLOSINGS)]
        return self._draw.choice(_SUBJECTS), "\n\n".join(body)

    def folder(self) -> str:
        return self._draw.choice(_FOLDERS)

    def fill(self, channels: Sequence[str]) -> None:
        """Stage the share, after the notes that carry news have had their paragraphs."""
        office, pools = self.office, _pools()
        if not self.colleagues:
            return
        for conversation in self._some([each for pool in pools for each in pool.conversations] if channels else []):
            self._converse(conversation, self._draw.choice(channels))
        for text in self._some([each for pool in pools for each in pool.direct]):
            day, (sender, *_) = self._day_and_people()
            office.direct_message(sender, text, day)
        notes = [(each.subject, each.body) for each in self._some([each for pool in pools for each in pool.letters])]
        while len(self._paragraphs) >= self._unwanted + _LONGEST_ROUND_UP:
            notes.append(self.round_up())
        # People name an earlier note by its date, so nobody writes twice in a day.
        written = {(mail.sender, mail.at.date()) for mail in office.of_type(records.Mail)}
        for subject, body in notes:
            day, people = self._day_and_people()
            if writer := next((each for each in people if (each.email, day) not in written), None):
                written.add((writer.email, day))
                office.mail(writer, subject, body, day, filed=self.folder())

    def _converse(self, conversation: Sequence[Mapping[str, str]], channel: str) -> None:
        day, people = self._day_and_people()
        turns = (pair for message in conversation for pair in message.items())
        lines = [(people["abc".index(speaker) % len(people)], said) for speaker, said in turns]
        post_conversation(self.office, channel, lines, self._draw.moment(day), threaded=self._draw.chance(0.6))

    def _day_and_people(self) -> tuple[date, list[Person]]:
        """A recent day, and three of the colleagues who were in."""
        day = self._draw.days_ago(1, _BUSINESS_DAYS)
        away = [person for each in self._absences if each.start <= day < each.end for person in each.attendees]
        present = [person for person in self.colleagues if person not in away] or self.colleagues
        return day, self._draw.sample(present, min(3, len(present)))

    def _some(self, items: Sequence[T]) -> list[T]:
        return self._draw.sample(items, round(len(items) * self._share))
