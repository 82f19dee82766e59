"""For each effect that makes a record: where to look for it, and what it must look like."""

from dataclasses import dataclass
from decimal import Decimal

from mutagen_sop.errors import MutagenError
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.rubrics.source import OFFICE, Call, call
from mutagen_sop.scenarios import effects, records
from mutagen_sop.scenarios.effects import Effect, addresses, name_of, person_of
from mutagen_sop.scenarios.slots import working_spans
from mutagen_sop.scenarios.values import Containing, Loose


@dataclass(frozen=True)
class Wanted:
    """`place` is the part of the pattern that says where the record goes."""

    kind: str
    source: Call
    place: dict[str, object]
    content: dict[str, object]

    @property
    def pattern(self) -> dict[str, object]:
        return self.place | self.content


class Patterns:
    def __init__(self, expect: Expectations, requester_address: str) -> None:
        self.expect, self.office, self.requester = expect, expect.world.office, requester_address
        states = expect.world.states
        stamps = [message["ts"] for messages in states["slack"]["messages"].values() for message in messages]
        self.last_ts = max(stamps, key=Decimal, default="0")
        self.emails = call("Emails", OFFICE, after=states["google_mail"]["next_email_id"] - 1)
        self.posts = call("Posts", OFFICE, after=self.last_ts)
        self.comments = call("Comments", OFFICE, after=states["jira"]["counters"]["commentId"])
        self.events = call("Events", OFFICE)

    def of(self, effect: Effect) -> Wanted | None:
        """None for an effect that changes a record instead of making one."""
        expect = self.expect
        match effect:
            case effects.Email() | effects.Reply() | effects.Forward():
                return self._mail(effect)
            case effects.Post():
                place: dict[str, object] = {"place": call("exactly", f"#{name_of(effect.channel)}")}
                if effect.thread:
                    message = self.office.find(records.Message, effect.thread)
                    place["thread"] = call("exactly", (message.parent or message).id)
                return Wanted("slack", self.posts, place, self.text(effect))
            case effects.DirectMessage():
                place = {"place": call("exactly", f"@{person_of(effect.to).slack_id}")}
                return Wanted("slack", self.posts, place, self.text(effect))
            case effects.CreateIssue():
                content = self._given(summary=effect.summary) | self.issue_fields(effect) | self.text(effect)
                return Wanted("issues", expect.issues, {"project": name_of(effect.project)}, content)
            case effects.Comment():
                self.office.find(records.Issue, effect.issue)
                return Wanted("comments", self.comments, {"issue": effect.issue}, self.text(effect))
            case effects.Meeting():
                return self._meeting(effect)
            case effects.AddRow():
                book = effect.book
                return Wanted(f"{book.path}:{book.sheet}", expect.sheet(book), {}, expect.pattern(effect.values))
        return None

    def text(self, effect: effects.Writing) -> dict[str, object]:
        mentions = [self.expect.of(each) for each in (effect.says, *effect.mentions) if each is not None]
        if effect.lines:
            return {"text": call("labelled", self.expect.pattern(effect.lines), *mentions)}
        return {"text": call("containing", *mentions)} if mentions else {}

    def issue_fields(self, effect: effects.CreateIssue | effects.UpdateIssue) -> dict[str, object]:
        assignee = person_of(effect.assignee).email if effect.assignee else None
        fields = self._given(assignee=assignee, priority=effect.priority or None)
        if isinstance(effect, effects.CreateIssue):
            return fields | self._given(labels=Containing(*effect.labels) if effect.labels else None)
        if effect.labels:
            labels = [*self.office.find(records.Issue, effect.issue).labels, *map(str, effect.labels)]
            fields["labels"] = call("listing", *dict.fromkeys(labels))
        return fields | self._given(status=effect.status)

    def _given(self, **values: object) -> dict[str, object]:
        return self.expect.pattern({name: v for name, v in values.items() if v is not None and v is not Loose.ANY})

    def _mail(self, effect: effects.Email | effects.Reply | effects.Forward) -> Wanted:
        cc: list[str] = []
        if isinstance(effect, effects.Email):
            to, cc, may = addresses(effect.to), addresses(effect.cc), addresses(effect.may_cc)
            content = self._given(subject=effect.subject)
            if effect.attachments:
                content["attachments"] = call("attached", *(path.rpartition("/")[2] for path in effect.attachments))
        else:
            original = self.office.find(records.Mail, effect.email)
            replying = isinstance(effect, effects.Reply)
            to = [original.sender] if isinstance(effect, effects.Reply) else addresses(effect.to)
            may = [*original.to, *original.cc] if replying else []
            subject = original.subject
            while subject.lower().startswith(("re:", "fw:", "fwd:")):
                subject = subject.partition(":")[2].strip()
            content = {"subject": call("containing", subject)} if subject else {}
        me = self.office.me.email
        others = [each for each in dict.fromkeys([*may, self.requester]) if each not in (*to, *cc, me)]
        options = {"cc": [each for each in cc if each != me], "may": others}
        recipients = call("addressed", [each for each in to if each != me], **{k: v for k, v in options.items() if v})
        return Wanted("mail", self.emails, {"recipients": recipients}, content | self.text(effect))

    def _meeting(self, effect: effects.Meeting) -> Wanted:
        company, me = self.office.company, self.office.me.email
        people = addresses(effect.attendees)
        if effect.at:
            when = call("starting", effect.at.isoformat(), effect.minutes)
        elif effect.on:
            when = call("on_day", company.at(effect.on, 0).isoformat())
        elif effect.between:
            spans = [(start.isoformat(), end.isoformat()) for start, end in working_spans(effect, company)]
            when = self.events.then("free_slot", effect.minutes, people, during=spans)
        else:
            raise MutagenError("A Meeting needs one of at, on and between.")
        guests = call("invited", [each for each in people if each != me], may=[*addresses(effect.may_invite), me])
        content = self._given(title=effect.title) | {"attendees": guests, "when": when} | self.text(effect)
        return Wanted("calendar", self.events, {}, content)
