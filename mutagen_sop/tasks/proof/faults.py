"""Small wrong turns from the right solution, and the harmless extras that must not count as one."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from mutagen_sop.policy.people import Person
from mutagen_sop.rubrics.checks.tokens import as_text
from mutagen_sop.scenarios import effects, records
from mutagen_sop.scenarios.effects import Effect, addresses, name_of, person_of
from mutagen_sop.scenarios.steps import Step, parts_of
from mutagen_sop.scenarios.values import Containing, Loose, OneOf
from mutagen_sop.scenarios.world import World
from mutagen_sop.tasks.proof.moves import FileEdit, Move, RowEdit, tool_call
from mutagen_sop.tasks.proof.solver import Hedged

_MEDIUM = {
    effects.Email: "mail", effects.Reply: "mail", effects.Forward: "mail", effects.Post: "slack",
    effects.DirectMessage: "slack", effects.CreateIssue: "jira", effects.Comment: "jira", effects.Meeting: "calendar",
    effects.WriteDocument: "documents",
}  # fmt: skip


class Faults:
    def __init__(self, world: World, steps: Sequence[Step], requester: Person) -> None:
        self.world, self.office, self.steps, self.requester = world, world.office, steps, requester
        self.ways = [way for step in steps for way in step.ways]
        involved = {part.email for part in parts_of(self.ways) if isinstance(part, Person)}
        involved |= {*self.office.addresses, self.office.me.email, requester.email}
        staff = [person for person in self.office.people.values() if person.slack_id]
        staff = [person for person in staff if person not in (self.office.me, requester)] or [requester]
        self.bystander = min(staff, key=lambda person: person.email in involved)
        self.channels = [c["name"] for c in world.states["slack"]["channels"].values() if not c.get("is_im")]
        self.projects = list(world.states["jira"]["projects"])

    def misdirected(self, effect: Effect) -> Effect | None:
        """The same effect in the wrong place. None where the office has no other place."""
        stranger = "nobody@elsewhere.example"
        match effect:
            case effects.Email() | effects.Forward():
                others = [p.email for p in self.office.people.values() if p.email not in addresses(effect.to)]
                return replace(effect, to=next((a for a in others if a != self.office.me.email), stranger))
            case effects.Reply():
                return effects.Email(self.bystander, says=effect.says, mentions=effect.mentions, lines=effect.lines)
            case effects.Post():
                channel = _other(self.channels, name_of(effect.channel))
                return replace(effect, channel=channel, thread="") if channel else None
            case effects.DirectMessage():
                return replace(effect, to=self.bystander if self.bystander != person_of(effect.to) else self.requester)
            case effects.CreateIssue():
                return replace(effect, project=_other(self.projects, name_of(effect.project)) or "MISC")
            case effects.Comment() | effects.UpdateIssue():
                key = _other(list(self.world.states["jira"]["issues"]), effect.issue)
                return replace(effect, issue=key) if key else None
            case effects.Meeting():
                return replace(effect, at=self.office.now + timedelta(days=900))
            case effects.SetCells():
                key = _other(
                    [as_text(row[0]) for row in self.world.tables[effect.book.path][effect.book.sheet][1:]], effect.key
                )
                return replace(effect, key=key) if key else None
            case effects.AddRow():
                return replace(effect, book=replace(effect.book, path="Misfiled.xlsx", new=True))
            case effects.WriteDocument():
                return replace(effect, path=f"Misfiled/{effect.path.rpartition('/')[2]}")
            case effects.MoveFile():
                return replace(effect, target=f"Misfiled/{effect.target.rpartition('/')[2]}")
        return None

    def counts_twice(self, step: Step) -> bool:
        """Whether doing it again makes a second record that nothing permits."""
        effect = step.effect
        kin = [each for each in self.steps if each.ref == step.ref and each.effect.optional]
        if any(
            _MEDIUM.get(type(each.effect), type(each.effect)) == _MEDIUM.get(type(effect), type(effect)) for each in kin
        ):
            return False
        match effect:
            case effects.Email():
                return bool({*addresses(effect.to), *addresses(effect.cc)} - {self.requester.email})
            case effects.Forward():
                return addresses(effect.to) != [self.requester.email]
            case effects.Reply():
                return self.office.find(records.Mail, effect.email).sender != self.requester.email
            case effects.DirectMessage():
                return person_of(effect.to) != self.requester
        return isinstance(
            effect, effects.Post | effects.CreateIssue | effects.Comment | effects.Meeting | effects.AddRow
        )

    def hedged(self, effect: Effect) -> Iterator[Effect]:
        """The effect with a rival beside each graded value, one value at a time."""
        if isinstance(effect, effects.Email) and self.bystander.email not in self.office.addresses:
            yield replace(effect, to=[*addresses(effect.to), self.bystander])
        if isinstance(effect, effects.AddRow | effects.SetCells):
            for name in (name for name, value in effect.values.items() if _is_exact(value)):
                yield replace(effect, values={**effect.values, name: Hedged(effect.values[name])})
        if isinstance(effect, effects.Writing):
            for name in (name for name, value in effect.lines.items() if _is_exact(value)):
                yield replace(effect, lines={**effect.lines, name: Hedged(effect.lines[name])})

    def leak(self, secret: effects.Withhold) -> Effect:
        """Something that puts the detail where it must not be."""
        for way in self.ways:
            if isinstance(way, effects.WriteDocument) and "documents" in secret.media:
                return replace(way, mentions=[*way.mentions, secret.detail])
            if isinstance(way, effects.AddRow | effects.SetCells) and "workbooks" in secret.media:
                return effects.AddRow(way.book, {way.book.key: Containing("See", secret.detail)})
        leaks: dict[str, Effect] = {
            "mail": effects.Email(self.bystander, mentions=[secret.detail]),
            "slack": effects.DirectMessage(self.requester, mentions=[secret.detail]),
            "jira": effects.CreateIssue(_other(self.projects, "") or "MISC", mentions=[secret.detail]),
            "calendar": effects.Meeting(on=self.office.now.date(), mentions=[secret.detail]),
        }
        return next((leaks[medium] for medium in leaks if medium in secret.media), secret)

    def courtesies(self) -> list[Move]:
        me = self.requester
        moves: list[Move] = [
            tool_call(
                "google_mail__send_email", to=me.email, cc=self.office.me.email, subject="Done", body="All done."
            ),
            tool_call("google_mail__save_draft", to=self.bystander.email, subject="Draft", body="Not sent."),
            tool_call("google_mail__create_folder", folder_name="Handled today"),
            tool_call("slack__send_dm", user_id=me.slack_id, text="That is finished."),
            FileEdit("write", "working notes.txt", "Scratch"),
        ]
        for mail in self.office.of_type(records.Mail)[:1]:
            moves.append(tool_call("google_mail__read_email", email_id=mail.id))
            moves.append(tool_call("google_mail__move_emails", email_ids=[mail.id], target_folder="Handled today"))
        for channel, messages in list(self.world.states["slack"]["messages"].items())[:1]:
            moves.append(
                tool_call("slack__add_reaction", channel_id=channel, timestamp=messages[0]["ts"], reaction="eyes")
            )
        return moves

    def strays(self) -> Iterator[tuple[str, Move]]:
        """One create, edit and delete wherever the tools allow it, with the part of the world that must notice."""
        states, day = self.world.states, self.office.now.date() + timedelta(days=900)
        yield "google_mail", tool_call("google_mail__send_email", to=self.bystander.email, subject="FYI", body="Hello")
        yield "google_mail", tool_call("google_mail__add_contact", email="someone@elsewhere.example", name="Someone")
        if states["google_mail"]["emails"]:
            yield "google_mail", tool_call("google_mail__delete_emails", email_ids=["1"])
        yield "slack", tool_call("slack__send_dm", user_id=self.bystander.slack_id, text="Hello")
        used = [name_of(way.channel) for way in self.ways if isinstance(way, effects.Post)]
        for name in [name for name in self.channels if name not in used][:1]:
            yield "slack", tool_call("slack__post_message", channel_id=self.world.channel_id(name), text="Hello")
        project = _other(self.projects, "") or "MISC"
        yield "jira", tool_call("jira__create_issue", project_key=project, summary="Idea", issue_type="Task")
        for key in list(states["jira"]["issues"])[:1]:
            yield "jira", tool_call("jira__update_issue", issue_key=key, fields=json.dumps({"summary": "Renamed"}))
            yield "jira", tool_call("jira__add_comment", issue_key=key, comment="Hello")
            yield "jira", tool_call("jira__delete_issue", issue_key=key)
        edges = {"start": {"date": day.isoformat()}, "end": {"date": (day + timedelta(days=1)).isoformat()}}
        yield "google_calendar", tool_call("google_calendar__create_event", summary="Reminder", **edges)
        gone = [self.office.find(records.Event, w.event).id for w in self.ways if isinstance(w, effects.CancelEvent)]
        for key in [key for key in states["google_calendar"]["events"] if key not in gone][:1]:
            yield "google_calendar", tool_call("google_calendar__update_event", eventId=key, summary="Renamed")
            yield "google_calendar", tool_call("google_calendar__delete_event", eventId=key)
        yield "shopify", tool_call("shopify__update_cart", note="Hello")
        yield from self._stray_edits()

    def _stray_edits(self) -> Iterator[tuple[str, Move]]:
        moved = [way.source for way in self.ways if isinstance(way, effects.MoveFile)]
        for path in [path for path in self.world.files if path not in (*self.world.tables, *moved)][:1]:
            yield "files", FileEdit("write", path, "Overwritten")
            yield "files", FileEdit("remove", path)
        for path in [path for path in self.world.files if "/" in path][:1]:
            yield "files", FileEdit("write", f"{path.rpartition('/')[0]}/Extra.docx", "Extra")
        for book in self.office.books.values():
            part = f"{book.path}:{book.sheet}"
            yield part, RowEdit("add", book, cells=tuple((column, "Stray") for column in book.columns))
            for row in self.world.tables.get(book.path, {}).get(book.sheet, [])[1:2]:
                yield part, RowEdit("set", book, as_text(row[0]), ((book.key, "Stray"),))
                yield part, RowEdit("remove", book, as_text(row[0]))


def _other(names: Sequence[str], own: str) -> str:
    return next((name for name in names if name != own), "")


def _is_exact(value: object) -> bool:
    choices = value.values if isinstance(value, OneOf) else [value]
    return not any(each in (Loose.ANY, Loose.FILLED) or isinstance(each, Containing) for each in choices)
