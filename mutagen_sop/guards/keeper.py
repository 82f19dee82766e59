"""Find the consequential actions in a change, and refuse those that break a rule."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mutagen_sop.guards.checks import Inquiry
from mutagen_sop.guards.compiled import Guards
from mutagen_sop.guards.evidence import Evidence, Row, names
from mutagen_sop.guards.facts import Unreadable, same
from mutagen_sop.office.guarding import Snapshot, Step
from mutagen_sop.rubrics.checks.state import Office
from mutagen_sop.scenarios import gates

_REASONS_GIVEN = 10


class Keeper:
    """Facts come from the office as it was at the `start`, so nothing that the agent writes is evidence."""

    def __init__(self, guards: Guards, start: Evidence) -> None:
        self.guards, self.start = guards, start

    def __call__(self, step: Step) -> str | None:
        # A service's tool cannot change a file, so its step is judged without opening the agent's workbooks.
        files = None if step.before.workspace != step.after.workspace else self.start
        return self.refusal(self._view(step.before, files), self._view(step.after, files))

    def refusal(self, before: Evidence, after: Evidence) -> str | None:
        reasons = list(dict.fromkeys(filter(None, map(self.objection, self.actions(before, after)))))
        if not reasons:
            return None
        return "\n".join(["Refused by policy. Nothing that this call did was kept.", *reasons[:_REASONS_GIVEN]])

    def objection(self, action: Inquiry) -> str:
        for rule in action.gate.rules:
            if action.breaks(rule):
                section = self.guards.sections[rule.cite]
                return f"{section} does not allow {action.gate.action} {action.item}: {rule.fault}."
        return ""

    def actions(self, before: Evidence, after: Evidence) -> Iterator[Inquiry]:
        for gate in self.guards.gates:
            items = [row[gate.items.key] for row in self.start.rows(gate.items)]
            for act in gate.acts:
                if isinstance(act, gates.Recorded):
                    yield from self._recorded(gate, act, items, before, after)
                else:
                    yield from self._sent(gate, act, items, before, after)

    def _recorded(
        self, gate: gates.Gate, act: gates.Recorded, items: list[str], before: Evidence, after: Evidence
    ) -> Iterator[Inquiry]:
        def matching(office: Evidence) -> list[Row]:
            rows = office.rows(act.book)
            return [row for row in rows if all(same(row[column], value) for column, value in act.cells.items())]

        def unseen(rows: list[Row], earlier: list[Row]) -> list[Row]:
            known = Counter(tuple(row.values()) for row in earlier)
            return [row for row in rows if not _take(known, tuple(row.values()))]

        history, key = matching(self.start), act.book.key
        new = unseen(matching(after), history)
        # History that is annotated or saved again is not a new action, though a second row for an old item is.
        edited = Counter(row[key] for row in unseen(history, matching(after)))
        for row in unseen([row for row in new if not _take(edited, row[key])], unseen(matching(before), history)):
            # An old issue is about what it was about at first, however it has been reworded.
            first = [each for each in self.start.rows(act.book) if act.names and each[key] == row[key]]
            cell = (first[0] if first and act.book == gates.ISSUES else row)[act.names or key]
            for item in [each for each in items if names(cell, [each])] or [cell.upper()]:
                yield Inquiry(self.guards, gate, self.start, item, row)

    def _sent(
        self, gate: gates.Gate, act: gates.Sent, items: list[str], before: Evidence, after: Evidence
    ) -> Iterator[Inquiry]:
        known = set(before.outgoing())
        for message in (each for each in after.outgoing() if each not in known):
            for item in (each for each in items if names(message.text, [each])):
                ask = Inquiry(self.guards, gate, self.start, item)
                with suppress(Unreadable):
                    to = message.to - {each.lower() for each in ask.values(act.besides or "")}
                    if to := to & {each.lower() for each in ask.values(act.to)} if act.to else to:
                        yield Inquiry(self.guards, gate, self.start, item, recipients=to)

    def _view(self, snapshot: Snapshot, files: Evidence | None) -> Evidence:
        if files:
            return files.with_states(snapshot.states)
        return Evidence(snapshot.states, Office(str(snapshot.workspace), ""), self.guards.zone)


def _take(counts: Counter[Any], key: object) -> bool:
    counts[key] -= 1
    return counts[key] >= 0
