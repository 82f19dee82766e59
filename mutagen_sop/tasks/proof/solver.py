"""Carry out steps as an agent would: turn each effect into moves."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy import spelling
from mutagen_sop.policy.clauses import Filled, spell_value
from mutagen_sop.policy.people import Person
from mutagen_sop.rubrics.checks.tokens import tokenize
from mutagen_sop.rubrics.expectations import Expectations, evaluate, underlying
from mutagen_sop.rubrics.source import Call
from mutagen_sop.scenarios import effects, records
from mutagen_sop.scenarios.effects import Effect, addresses, name_of, person_of
from mutagen_sop.scenarios.seeds import priority
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.scenarios.slots import Booking, free_starts
from mutagen_sop.scenarios.stage import as_cell
from mutagen_sop.scenarios.steps import Step, parts_of
from mutagen_sop.scenarios.values import Containing, IssueKey, Listing, Loose, OneOf, Tally
from mutagen_sop.tasks.proof.moves import FileEdit, Move, Player, RowEdit, tool_call


@dataclass(frozen=True)
class Hedged:
    """A value given together with a rival to it."""

    value: object


@dataclass(frozen=True)
class Manner:
    """`unusual` takes the other spelling or choice wherever there is one. `right` solvers may not skip a step."""

    right: bool = False
    unusual: bool = False
    misreports: bool = False


class Solver:
    def __init__(self, player: Player, expect: Expectations, manner: Manner) -> None:
        self.player, self.expect, self.manner = player, expect, manner
        self.world, self.office = player.world, player.world.office
        self._traits: dict[Step, tuple[int, bool]] = {}
        self._fixed: dict[Step, list[Move]] = {}
        self._slots: dict[tuple[Any, ...], datetime | None] = {}
        self._queries: dict[int, tuple[Tally, Call]] = {}
        self._tallied: dict[tuple[str, object], list[str]] = {}
        self._moves: list[Move] = []
        self._keys: dict[str, str] = {}
        self._booked: list[Booking] = []

    def solve(self, steps: Sequence[Step]) -> list[Move]:
        """Issues come first, since rows may quote their keys, and reports last, since they count rows."""
        self._moves, self._keys, self._booked = [], {}, []
        numbers = dict.fromkeys(self.world.states["jira"]["projects"], 0)
        for project, _, number in (key.rpartition("-") for key in self.world.states["jira"]["issues"]):
            numbers[project] = max(numbers[project], int(number))
        for step in sorted(steps, key=lambda step: self._trait(step)[0]):
            effect = step.ways[-1 if self.manner.unusual else 0]
            moves = self._fixed.get(step)
            if moves is None:
                try:
                    moves = list(self._carry_out(effect))
                except MutagenError:
                    if self.manner.right:
                        raise
                    moves = []  # A wrong reading may reach for a record that this case does not have.
                if not self._trait(step)[1]:
                    self._fixed[step] = moves
            self._moves += moves
            if isinstance(effect, effects.CreateIssue):
                project = name_of(effect.project)
                numbers[project] = numbers.get(project, 0) + 1
                for name in (step.ref, *parts_of([effect.summary, effect.mentions, effect.lines])):
                    if isinstance(name, str) and (name == step.ref or name not in self._keys):
                        self._keys[name] = f"{project}-{numbers[project]}"
        return self._moves

    def _trait(self, step: Step) -> tuple[int, bool]:
        """When the step is taken, and whether its moves depend on earlier ones."""
        if step not in self._traits:
            kinds, effect = {type(part) for part in parts_of(step.effect)}, step.ways[0]
            rank = 10**7 if Tally in kinds else 0 if effects.CreateIssue in kinds else 1
            if isinstance(effect, effects.Meeting) and effect.between and not effect.at:
                rank = effect.between[1].toordinal()
            self._traits[step] = rank, bool(kinds & {Tally, IssueKey, effects.Meeting})
        return self._traits[step]

    def _carry_out(self, effect: Effect) -> Iterator[Move]:
        office, pick = self.office, -1 if self.manner.unusual else 1
        match effect:
            case effects.Email():
                cc = [*addresses(effect.cc), *(addresses(effect.may_cc) if self.manner.unusual else ())]
                subject = effect.subject if effect.subject is not None else next(iter(effect.mentions), "Update")
                yield tool_call(
                    "google_mail__send_email",
                    to=", ".join(addresses(effect.to)[::pick]),
                    cc=", ".join(cc) or None,
                    subject=self.words(subject),
                    body=self._body(effect),
                    attachments=[f"/workdir/{path}" for path in effect.attachments] or None,
                )
            case effects.Reply():
                email_id, body = office.find(records.Mail, effect.email).id, self._body(effect)
                yield tool_call("google_mail__reply_email", email_id=email_id, body=body, reply_all=self.manner.unusual)
            case effects.Forward():
                email_id, to = office.find(records.Mail, effect.email).id, ", ".join(addresses(effect.to)[::pick])
                yield tool_call("google_mail__forward_email", email_id=email_id, to=to, body=self._body(effect))
            case effects.Post():
                parent = office.find(records.Message, effect.thread) if effect.thread else None
                yield tool_call(
                    "slack__reply_to_thread" if parent else "slack__post_message",
                    channel_id=self.world.channel_id(name_of(effect.channel)),
                    thread_ts=(parent.parent or parent).id if parent else None,
                    text=self._body(effect),
                )
            case effects.DirectMessage():
                yield tool_call("slack__send_dm", user_id=person_of(effect.to).slack_id, text=self._body(effect))
            case effects.CreateIssue() | effects.Comment() | effects.UpdateIssue():
                yield from self._in_jira(effect)
            case effects.Meeting():
                yield from self._book(effect)
            case effects.CancelEvent():
                yield tool_call("google_calendar__delete_event", eventId=office.find(records.Event, effect.event).id)
            case effects.AddRow():
                yield RowEdit("add", effect.book, cells=self._cells(effect.values, effect.book.free))
            case effects.SetCells():
                yield RowEdit("set", effect.book, effect.key, self._cells(effect.values, effect.book.free))
            case effects.WriteDocument():
                yield FileEdit("write", effect.path, self._body(effect))
            case effects.MoveFile():
                yield FileEdit("move", effect.source, effect.target)

    def _in_jira(self, effect: effects.CreateIssue | effects.Comment | effects.UpdateIssue) -> Iterator[Move]:
        if isinstance(effect, effects.Comment):
            yield tool_call("jira__add_comment", issue_key=effect.issue, comment=self._body(effect))
            return
        assignee = person_of(effect.assignee).account_id if effect.assignee else None
        fields: dict[str, object] = {"priority": priority(effect.priority)} if effect.priority else {}
        labels = [str(label) for label in effect.labels]
        if isinstance(effect, effects.CreateIssue):
            fields |= {"labels": labels} if labels else {}
            summary = effect.summary if effect.summary is not None else next(iter(effect.mentions), "Follow up")
            yield tool_call(
                "jira__create_issue",
                project_key=name_of(effect.project),
                summary=self.words(summary),
                issue_type="Task",
                assignee=assignee,
                description=self._body(effect),
                additional_fields=json.dumps(fields) if fields else None,
            )
            return
        issue = self.office.find(records.Issue, effect.issue)
        fields |= {"labels": list(dict.fromkeys([*issue.labels, *labels]))} if labels else {}
        if fields := fields | ({"assignee": assignee} if assignee else {}):
            yield tool_call("jira__update_issue", issue_key=issue.key, fields=json.dumps(fields))
        if effect.status is not None and (status := str(self._resolve(effect.status))) != issue.status:
            ids = [move["id"] for move in self.world.states["jira"]["workflow"][issue.status] if move["to"] == status]
            if not ids:
                raise MutagenError(f'Jira has no status "{status}". Add it to the scenario\'s statuses.')
            yield tool_call("jira__transition_issue", issue_key=issue.key, transition_id=ids[0])

    def _book(self, effect: effects.Meeting) -> Iterator[Move]:
        guests, start = addresses(effect.attendees), effect.at
        if effect.between and not start:
            key = (effect.between, effect.hours, effect.minutes, *guests, *(span for span, _ in self._booked))
            if key not in self._slots:
                starts = free_starts(effect, self.office, self._booked)
                first = next(starts, None)
                self._slots[key] = next(starts, first) if self.manner.unusual and not self._booked else first
            if not (start := self._slots[key]):
                if self.manner.right:
                    raise Redraw("the calendar has no free slot for a meeting")
                # A wrong solver books over its own meetings, so that doubling one in a day's last slot still shows.
                if not (start := next(free_starts(effect, self.office), None)):
                    return
        if start:
            span = (start, start + timedelta(minutes=effect.minutes))
            self._booked.append((span, guests))
            edges = [{"dateTime": (at.astimezone(UTC) if self.manner.unusual else at).isoformat()} for at in span]
        else:
            assert effect.on
            edges = [{"date": (effect.on + timedelta(days=days)).isoformat()} for days in (0, 1)]
        invited = dict.fromkeys([*guests, *(addresses(effect.may_invite) if self.manner.unusual else ())])
        yield tool_call(
            "google_calendar__create_event",
            summary=self.words(effect.title if effect.title is not None else "Meeting"),
            description=self._body(effect),
            start=edges[0],
            end=edges[1],
            attendees=[{"email": address} for address in invited] or None,
        )

    def _body(self, effect: effects.Writing) -> str:
        said = [] if effect.says is None else [self.words(effect.says)]
        named = "; ".join(self.words(each) for each in effect.mentions if each is not None)
        if self.manner.unusual:
            lines = [f"- **{label.upper()}:**  {self.words(value)}" for label, value in effect.lines.items()][::-1]
            return "\n".join(
                ["Hello,", "", *([f"About {named}, as follows."] if named else []), *said, "", *lines, "", "Thanks"]
            )
        lines = [f"{label}: {self.words(value)}" for label, value in effect.lines.items()]
        return "\n".join([*said, *lines, *([f"This concerns {named}."] if named else [])]) or "Noted."

    def _cells(self, values: Mapping[str, object], free: Sequence[str]) -> tuple[tuple[str, Any], ...]:
        remarks = dict.fromkeys(free, "Checked") if self.manner.unusual else {}
        wanted = {name: value for name, value in values.items() if value is not Loose.ANY or self.manner.unusual}
        resolved = {name: self._resolve(value) for name, value in (remarks | wanted).items()}
        return tuple((name, self.words(v) if self.manner.unusual and v else as_cell(v)) for name, v in resolved.items())

    def words(self, given: object) -> str:
        value = self._resolve(given)
        if not self.manner.unusual or value is None:
            return "None" if value is None else spell_value(value)
        match value:
            case Filled():
                return "".join(part.upper() if isinstance(part, str) else self.words(part) for part in value.parts)
            case Decimal():
                return f"USD {value.normalize():f}"
            case datetime():
                return f"{value.month}/{value.day}/{value.year} {value.hour}:{value.minute:02}"
            case date():
                return f"{value.day} {spelling.month(value)}"
            case Person():
                return value.email
        return str(value).upper()

    def _resolve(self, given: object) -> object:
        """One plain value that meets an expectation."""
        match value := underlying(given):
            case Loose():
                return None if value is Loose.BLANK else "Noted"
            case OneOf():
                return self._resolve(value.values[-1 if self.manner.unusual else 0])
            case Listing() | Containing():
                return ", ".join(map(self.words, value.values[:: -1 if self.manner.unusual else 1])) or None
            case IssueKey():
                return self._keys.get(value.about, "pending")
            case Tally():
                return self._tally(value)
            case Hedged():
                own = self._resolve(value.value)
                rival = (
                    own + timedelta(days=1)
                    if isinstance(own, date)
                    else own + 1
                    if isinstance(own, int | Decimal)
                    else "Other"
                )
                return f"{self.words(own)} / {self.words(rival)}"
            case datetime():
                return value.astimezone(self.office.company.zone)
        return value

    def _tally(self, tally: Tally) -> object:
        rows = self.player.play([move for move in self._moves if move.part == tally.rows.book.path])
        if id(tally) not in self._queries:
            sheet, where, free = self.expect.tallied(tally)
            self._queries[id(tally)] = tally, sheet.then("given", tally.column, where, free)
        query = self._queries[id(tally)][1]
        if (key := (query.flat, rows.versions.get(tally.rows.book.path))) not in self._tallied:
            self._tallied[key] = evaluate(query, rows)
        values, extra = self._tallied[key], int(self.manner.misreports)
        if tally.kind == "listed":
            return ", ".join([*dict.fromkeys(values), *["ZZ-1"] * extra]) or None
        if tally.kind == "count":
            return len(values) + extra
        figures = (piece for value in values for kind, piece in tokenize(value) if kind == "number")
        return sum(map(Decimal, figures), Decimal(extra))
