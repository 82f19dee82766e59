"""Choose the clauses of a base that best suit a stock scenario."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.spelling import CURRENCIES
from mutagen_sop.policy.statements import BLANK, Statement, Value
from mutagen_sop.scenarios.stock.binding import Binding, Stock, can_change, can_play

Proposal = tuple[float, Statement, dict[str, Any]]
MOST_ROUTES = 5
_FLOOR_BEFORE = re.compile(
    r"(?i)(?<!no )(?<!not )(?:over|above|exceed\w*|(?:more|greater) than|in excess of|at least|[>≥]=?) ?$"
)
_FLOOR_AFTER = re.compile(r"(?i) ?(?:(?:or|and) (?:more|greater|above|over|higher)|[-–—] ?[$€£]?\d|to [$€£]\d)")
_APPROVAL = re.compile(r"(?i)approv|authori[sz]|sign[- ]?off")
_DEADLINE = re.compile(r"(?i)(?:within|no later than|no more than|valid for|ha(?:s|ve)|expires? (?:in|after)) $")
_HANDED_IN = re.compile(r"(?i)\b(?:submi|fil(?:e|ed|ing)\b|receiv|valid|expir|claim|request|enrol|arriv|return)")
_COUNTS_BACK = re.compile(
    r"(?i)\b(?:before|prior|in advance|ahead|notice|every|day 1|e\.g|example|typically"
    r"|of (?:\w+ ){0,3}(?:limit|deadline|expiry))\b"
)
_NOT_RULES = re.compile(r"(?i)^(?:template|purpose|overview|scope|glossary|definitions|revision|front matter)")
_SENDS = re.compile(r"(?i)\b(?:forward|rout|escalat|refer|send|sent)")
_NEEDS = {
    "approval-gate": "threshold or authority",
    "validity-window": "window in days, weeks, months or years",
    "routing-triage": "pair of routing clauses to people, mailboxes or channels",
}


def propose(stock: Stock, base: Base, statements: Sequence[Statement], clause_id: str | None = None) -> Binding:
    """The best binding, or the best that includes `clause_id`."""
    proposer = _Proposer(base, statements)
    ways = {"approval-gate": proposer.gates, "validity-window": proposer.windows, "routing-triage": proposer.triages}
    ranked = sorted(ways[stock](), key=lambda each: 5 * bool(_NOT_RULES.match(each[1].section.title)) - each[0])
    for _, statement, fields in ranked:
        binding = Binding.model_validate(
            {"from": stock, "subject": statement.section.title[:120] or "General", **fields}
        )
        if clause_id in (None, *binding.clauses) and any(can_change(proposer.clauses[n]) for n in binding.clauses):
            return binding
    if clause_id:
        raise MutagenError(f"{clause_id} does not suit {stock}, which needs a {_NEEDS[stock]} that can change.")
    message = f"{stock} needs a {_NEEDS[stock]} with a range or a from list. Add one, or try another --from."
    raise MutagenError(message, base.folder / "base.yaml", "nothing-to-bind")


class _Proposer:
    def __init__(self, base: Base, statements: Sequence[Statement]) -> None:
        self.clauses: dict[str, Any] = base.details.clauses
        self.statements = [each for each in statements if each.values]
        self.sections: dict[object, list[Statement]] = defaultdict(list)
        for each in self.statements:
            self.sections[each.section].append(each)

    def playing(self, part: str, statement: Statement) -> list[Value]:
        return [value for value in statement.values if can_play(part, self.clauses[value.clause_id])]

    def gates(self) -> Iterator[Proposal]:
        for each in self.statements:
            limits, approvers = self.playing("limit", each), self.playing("approvers", each)
            floors = [value.clause_id for value in limits if _is_floor(each, value)]
            plainness = -0.5 * max(0, len(limits) + len(approvers) - 2) - len(each.text) / 400
            plainness += 2 * bool(_APPROVAL.search(f"{each.text} {each.section.title}"))
            for name in floors:
                yield plainness + self._worth(name), each, self._gate(each, name)
            # "May approve up to $500" starts where the tier below it stops.
            floors = floors or [
                name for value in limits for name in self._tiers(each, value.clause_id, above=False)[-1:]
            ]
            for value in approvers:
                authority = self.clauses[value.clause_id].kind == "authority"
                joined = re.match(r"(?i)(?: \([^)]*\))?,? (?:and|or) ", each.text[value.end :])
                score, who = plainness + 3 * authority - 3 * bool(joined), {"approvers": value.clause_id}
                if authority:
                    yield score + 1 - 3 * bool(limits), each, who
                for name in floors:
                    yield score + 3 + self._worth(name), each, self._gate(each, name) | who

    def _worth(self, name: str) -> float:
        amount, unit, _ = self.clauses[name].setting
        timed = bool(re.search("minute|hour|day|week|month|year|°", unit))
        return float(3 * (unit in CURRENCIES and amount >= 50) - 4 * timed + can_change(self.clauses[name]) - 1)

    def _gate(self, statement: Statement, limit: str) -> dict[str, Any]:
        return {"limit": limit, "ceiling": next(iter(self._tiers(statement, limit, above=True)), "")}

    def _tiers(self, statement: Statement, name: str, *, above: bool) -> list[str]:
        """The section's thresholds in the same unit that are above or below this one, lowest first."""
        amount, unit, _ = self.clauses[name].setting
        near = [value.clause_id for each in self.sections[statement.section] for value in self.playing("limit", each)]
        levels = sorted((self.clauses[each].setting[0], each) for each in near if self.clauses[each].setting[1] == unit)
        return [each for level, each in levels if (level > amount if above else level < amount)]

    def windows(self) -> Iterator[Proposal]:
        for each in self.statements:
            for value in self.playing("window", each):
                before, after = each.text[: value.start], each.text[value.end :]
                length, unit = self.clauses[value.clause_id].setting[:2]
                score = 3 * bool(_DEADLINE.search(before)) + 2 * bool(_HANDED_IN.search(before[-80:]))
                score += 2 * bool(re.match(" (?:of|from|after) ", after)) + (length >= 5 and unit.endswith("days"))
                score -= 5 * bool(_COUNTS_BACK.search(each.text)) + len(each.values) + bool(each.row)
                yield score - len(each.text) / 400, each, {"window": value.clause_id}

    def triages(self) -> Iterator[Proposal]:
        """A routing table if there is one, or else the plainest routing sentence of each of several sections."""
        groups: dict[object, dict[str, tuple[str, Statement]]] = defaultdict(dict)
        single = [each for each in self.statements if len(self.playing("routes", each)) == 1]
        for each in sorted(single, key=lambda each: not each.row and not _SENDS.search(each.text)):
            name = self.playing("routes", each)[0].clause_id
            cell = each.blanked().split(" | ")[0]
            matter = cell if each.row and BLANK not in cell and len(cell) > 3 else ""
            group = groups[each.block if matter else None]
            matter = matter or each.section.title
            if (
                len(matter) <= 120
                and not _NOT_RULES.match(matter)
                and name not in (other for other, _ in group.values())
            ):
                group.setdefault(matter, (name, each))
        for table, group in groups.items():
            seen: list[str] = []
            ranks = {}
            for matter, (name, _) in group.items():  # Matters with different destinations come first.
                ranks[matter] = seen.count(self.clauses[name].value)
                seen.append(self.clauses[name].value)
            matters = sorted(group, key=ranks.__getitem__)[:MOST_ROUTES]
            if len(matters) > 1:
                first = group[matters[0]][1]
                score = min(len(set(seen)), 4) + 2 * bool(re.search("(?i)rout|triage|request", first.section.title))
                fields = {"routes": {matter: group[matter][0] for matter in matters}}
                yield (score, first, fields) if table is not None else (2, first, fields | {"subject": "Referrals"})


def _is_floor(statement: Statement, value: Value) -> bool:
    """Whether the statement is about what lies above this figure."""
    start = _FLOOR_BEFORE.search(statement.text[: value.end - len(_figure(statement, value))])
    return bool(start or _FLOOR_AFTER.match(statement.text[value.end :]))


def _figure(statement: Statement, value: Value) -> str:
    """A printed value without the comparator that `.phrase` puts before it."""
    return re.sub(r"(?i)^(?:no )?(?:more than|at least|less than) ", "", statement.text[value.start : value.end])
