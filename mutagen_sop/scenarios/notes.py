"""Something that people say, in the words and places that they might use."""

from collections.abc import Sequence
from datetime import date

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy.people import Person
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.stage import Office

MAIL, ASIDE, DIRECT, THREAD = "mail", "aside", "direct", "thread"
Phrases = str | Sequence[str]
"""Words with `{fields}`, or a list from which to take one."""


def check_place(place: str, known: Sequence[str]) -> None:
    if not place.startswith("#") and place not in known:
        raise MutagenError(f'"{place}" is neither a "#channel" nor a word known here. {did_you_mean(place, known)}')


def pick(draw: Draw, phrases: Phrases) -> str:
    return phrases if isinstance(phrases, str) else draw.choice(phrases)


def fill(text: str, /, **fields: object) -> str:
    try:
        return text.format(**fields)
    except KeyError as error:
        (name,) = error.args
        raise MutagenError(f'No value is given for {{{name}}} in "{text}". {did_you_mean(name, fields)}') from error


class Note:
    """`parts` are joined as by `draw.phrase`, and `{it}` is `office.it`.

    It is sent `via` one of "mail", "aside", "direct", "thread" or a "#channel".
    An email has a `subject` and may be `filed`. With an `opener`, a post is a reply to the sender's own first line.
    """

    def __init__(
        self, *parts: Phrases, via: Phrases, subject: Phrases = "Following up", filed: str = "", opener: Phrases = ""
    ) -> None:
        self.parts, self.via, self.subject, self.filed, self.opener = parts, via, subject, filed, opener
        for place in [via] if isinstance(via, str) else via:
            check_place(place, (MAIL, ASIDE, DIRECT, THREAD))

    def saying(self, *parts: Phrases) -> "Note":
        """Other words, sent in the same way."""
        return Note(*parts, via=self.via, subject=self.subject, filed=self.filed, opener=self.opener)

    def stage(
        self,
        office: Office,
        sender: Person,
        at: date,
        /,
        *,
        via: str = "",
        thread: records.Message | None = None,
        **fields: object,
    ) -> records.Mail | records.Message:
        """Sends it, by the note's own choice of place unless `via` is given. The record shows its whole text."""
        draw, fields = office.draw, {"it": office.it, **fields}
        text, place = fill(draw.phrase(*self.parts), **fields), via or pick(draw, self.via)
        if place == MAIL:
            subject = fill(pick(draw, self.subject), **fields)
            return office.mail(sender, subject, text, at, filed=self.filed).shows(text)
        if place == ASIDE:
            return office.aside(sender, text, at)
        if place == DIRECT:
            return office.direct_message(sender, text, at).shows(text)
        if place != THREAD:
            thread = office.post(place[1:], sender, pick(draw, self.opener), at) if self.opener else None
        elif not thread:
            raise MutagenError(f'"{text}" is to go in a thread, but it answers no post. Name a "#channel" instead.')
        return office.post(str(thread.channel) if thread else place[1:], sender, text, at, under=thread).shows(text)
