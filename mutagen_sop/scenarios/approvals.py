"""Approvals: drawing them, spoiling them, judging them and staging them, by one company's rules."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any, Self

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.clauses import Authority
from mutagen_sop.policy.people import Person
from mutagen_sop.policy.spelling import money
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.notes import DIRECT, MAIL, Note, Phrases, check_place, fill, pick
from mutagen_sop.scenarios.stage import Office

WITHDRAWN, NAMESAKE, SHORT, MAYBE, HEARSAY = "withdrawn", "namesake", "short", "maybe", "hearsay"


@dataclass(frozen=True)
class Approval:
    """One person's answer to a request, and what became of it.

    It was given `on` the day it was asked for, unless that is set. `place` is empty if it was given where the handbook
    says, and otherwise "mail", "direct", "hearsay" or another "#channel". One that is not `firm` only promises to look.
    """

    by: Person
    on: date | None = None
    up_to: Decimal | None = None
    place: str = ""
    firm: bool = True
    withdrawn: bool = False
    restored: bool = False


Approvals = tuple[Approval, ...]


@dataclass(frozen=True, kw_only=True)
class ApprovalRules:
    """What a handbook says about approvals, and how its people word them.

    Phrases take the fields given to `stage`, the approver as `{by}`, and the words for any figure as `{limit}`.
    """

    channel: str = ""
    """The "#channel" in which approvals are asked for and count. With none, nobody asks and `unasked` says where."""
    faults: Mapping[str, int]
    """How `spoil` spoils, with weights: "withdrawn", "namesake", "short", "maybe", or a place that does not count."""
    namesake: tuple[str, str] = ("Trainee", "")
    """The title and team of a colleague who shares an approver's name."""
    desk: Collection[str] = ()
    """The roles that do the job or ask for it, and so would never claim to approve."""
    limit: Callable[[Decimal], str] = lambda figure: f", up to {money(figure)}"
    ask: Phrases = "{ask}"
    yes: Phrases = "Approved."
    maybe: Phrases = "Let me read it first."
    hearsay: Phrases = "{by} told me in passing that this is fine."
    unasked: Note | None = None
    """A yes that has no request above it, and so must name the matter."""
    withdrawal: Note
    restoration: Note
    harmless: Note | None = None
    """An afterthought that changes nothing. It follows a quarter of the answers that stand."""
    ask_chance: float = 1
    """How often a request is posted."""
    silence_chance: float = 0
    """How often `draw` gives no answers at all in place of invalid ones."""
    waver_chance: float = 0
    """How often `draw` has one answer taken back and restored."""

    def __post_init__(self) -> None:
        for fault in self.faults:
            check_place(fault, (WITHDRAWN, NAMESAKE, SHORT, MAYBE, HEARSAY, MAIL, DIRECT))
        if self.channel and not self.channel.startswith("#"):
            raise MutagenError(f'Write the channel for approvals as "#{self.channel}".')
        if self.channel in self.faults:
            raise MutagenError(f"Approvals count in {self.channel}, so it is no fault. Take it out of `faults`.")

    def but(self, **changes: Any) -> Self:
        """The same rules, as one job words them."""
        return replace(self, **changes)

    def standing(
        self, approvals: Iterable[Approval], amount: Decimal | int = 0, *, also: Collection[str] = ()
    ) -> list[Approval]:
        """The firm answers that cover the amount, are in force, and were given in the right place or one in `also`."""
        return [
            each
            for each in approvals
            if each.firm and (not each.place or each.place in also)
            if each.up_to is None or amount <= each.up_to
            if each.restored or not each.withdrawn
        ]

    def satisfy(
        self,
        authority: Authority,
        approvals: Iterable[Approval],
        amount: Decimal | int = 0,
        *,
        claimant: Person | None = None,
        also: Collection[str] = (),
    ) -> bool:
        """Whether the answers that stand come from enough of the right people."""
        return authority.accepts(*(each.by for each in self.standing(approvals, amount, also=also)), claimant=claimant)

    def draw(
        self, draw: Draw, authority_id: str, up_to: Decimal | None = None, *, valid: bool = True, on: date | None = None
    ) -> Approvals:
        """A yes from each of the right people or, if not `valid`, from plausible ones who fall short."""
        if not valid and draw.chance(self.silence_chance):
            return ()
        people = draw.approvers(authority_id, valid=valid, never=self.desk)
        approvals = tuple(Approval(person, on, up_to) for person in people)
        return self.waver(approvals) if draw.chance(self.waver_chance) else approvals

    def waver(self, approvals: Approvals) -> Approvals:
        """The same approvals, with one taken back and then restored."""
        return (replace(approvals[0], withdrawn=True, restored=True), *approvals[1:])

    def spoil(self, draw: Draw, approvals: Approvals, too_little: Decimal | None = None) -> Approvals:
        """The same approvals with one fault, so that they only look good. It may be "short" only given `too_little`."""
        faults = [name for name, weight in self.faults.items() if name != SHORT or too_little for _ in range(weight)]
        if not faults:
            raise MutagenError(
                'No fault can spoil this approval. Add one to `faults`, or give `too_little` for "short".'
            )
        fault, first, others = draw.choice(faults), approvals[0], approvals[1:]
        first = replace(first, withdrawn=fault == WITHDRAWN, restored=False, firm=fault != MAYBE)
        if fault == SHORT:
            # A figure in the request limits everyone who answers it.
            shared = "{limit}" in "".join(self.ask)
            first = replace(first, up_to=too_little)
            others = tuple(replace(each, up_to=too_little) for each in others) if shared else others
        elif fault == NAMESAKE:
            first = replace(first, by=draw.namesake(first.by, *self.namesake))
        elif fault not in (WITHDRAWN, MAYBE):
            first = replace(first, place=fault)
        return (first, *others)

    def stage(
        self,
        office: Office,
        approvals: Approvals,
        asker: Person | None = None,
        asked: date | None = None,
        /,
        **fields: object,
    ) -> None:
        """The request, the answers and any second thoughts, which follow within days and before today.

        By default it was `asked` on the day of the first answer, or three business days ago.
        """
        if not approvals:
            return
        draw, threads = office.draw, dict[str, records.Message]()
        asked = asked or min(filter(None, (each.on for each in approvals)), default=draw.days_ago(3))
        asking = not self.unasked or draw.chance(self.ask_chance)
        for each in approvals:
            words = {**fields, "by": each.by, "limit": "" if each.up_to is None else self.limit(each.up_to)}
            place = self.channel if each.place in ("", HEARSAY) else each.place
            if asker and asking and place.startswith("#") and place not in threads:
                request = fill(pick(draw, self.ask), **words)
                threads[place] = office.post(place[1:], asker, request, asked).shows(request)
            on, thread = each.on or _day(asked), threads.get(place)
            answer = self._stage_answer(office, each, asker, on, place, thread, words)
            self._stage_afterthoughts(office, each, answer.at, thread, words)

    def _stage_answer(
        self,
        office: Office,
        approval: Approval,
        asker: Person | None,
        on: date,
        place: str,
        thread: records.Message | None,
        words: Mapping[str, Any],
    ) -> records.Mail | records.Message:
        if approval.place == HEARSAY and asker:
            text = fill(pick(office.draw, self.hearsay), **words)
            return office.post(place[1:], asker, text, on, under=thread).shows(text)
        if thread:
            text = fill(pick(office.draw, self.yes if approval.firm else self.maybe), **words)
            return office.post(place[1:], approval.by, text, on, under=thread).shows(text)
        if not self.unasked or approval.place == HEARSAY:
            raise MutagenError("This answer follows no request. Name who asked, or give the rules an `unasked` note.")
        note = self.unasked if approval.firm else self.unasked.saying(self.maybe)
        return note.stage(office, approval.by, on, via=place, **words)

    def _stage_afterthoughts(
        self, office: Office, approval: Approval, at: datetime, thread: records.Message | None, words: Mapping[str, Any]
    ) -> None:
        sender = approval.by
        if approval.withdrawn:
            at = self.withdrawal.stage(office, sender, _later(office, at, 2), thread=thread, **words).at
            if approval.restored:
                self.restoration.stage(office, sender, _later(office, at, 1), thread=thread, **words)
        # After an answer in the wrong place, "that still stands" could be taken for a yes in a right one.
        elif self.harmless and approval.firm and not approval.place and office.draw.chance(0.25):
            self.harmless.stage(office, sender, _later(office, at, 2), thread=thread, **words)


def _day(at: date) -> date:
    return at.date() if isinstance(at, datetime) else at


def _later(office: Office, previous: datetime, days_ago: int) -> datetime:
    """A day or two on, but at least that many business days ago. Where that leaves no room, later the same day."""
    draw = office.draw
    day = min(office.company.workdays.add(previous.date(), draw.integer(1, 2)), draw.days_ago(days_ago))
    if day > previous.date():
        return draw.moment(day)
    return previous + min(timedelta(seconds=draw.integer(600, 2400)), (office.now - previous) / 2)
