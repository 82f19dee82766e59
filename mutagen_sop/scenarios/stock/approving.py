"""The approval gate and the validity window: an item that fails the handbook's test needs someone's approval."""

from abc import abstractmethod
from dataclasses import replace
from datetime import date
from decimal import Decimal
from typing import Any, ClassVar

from mutagen_sop.policy.clauses import Authority
from mutagen_sop.policy.spelling import CURRENCIES
from mutagen_sop.scenarios import Decision, Draw, Office, Person, Policy, Trap, cents, day, recipe
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.stock.items import APPROVAL_CHANNEL, BY_MAIL, Approval, Item, stage_approvals


class _Approving(Desk):
    reason: ClassVar[str]

    @abstractmethod
    def needs_approval(self, policy: Policy, item: Item) -> bool: ...

    @abstractmethod
    def asking(self, fact: Any) -> str:
        """How a submitter asks for approval."""

    def authority(self, policy: Policy) -> Authority:
        clause = policy[self.binding.approvers] if self.binding.approvers else None
        if isinstance(clause, Authority):
            return clause
        return Authority("", self.company, (clause.value if clause else "desk_manager",), 1, False)

    def test(self, policy: Policy, item: Item) -> Decision:
        if self.needs_approval(policy, item) and not self.approved(policy, item):
            return self.hold(policy, item, self.reason)
        return self.proceed(policy, item)

    def approved(self, policy: Policy, item: Item) -> bool:
        signers = [
            each.by
            for each in item.approvals
            if each.given and each.place in (APPROVAL_CHANNEL, BY_MAIL) and (each.restored or not each.withdrawn)
            if each.covers is None or each.covers >= item.fact
        ]
        return self.authority(policy).accepts(*signers, claimant=item.submitter)

    def signed_off(self, draw: Draw, people: list[Person] | None = None) -> Item:
        authority, place = self.authority(draw.policy), draw.choice([APPROVAL_CHANNEL, APPROVAL_CHANNEL, BY_MAIL])
        people = people or draw.sample(authority.holders, authority.signatures)
        return self.item(draw, passing=False).but(approvals=tuple(Approval(person, place) for person in people))

    def faults(self, draw: Draw, item: Item) -> list[dict[str, Any]]:
        namesake = draw.namesake(item.approvals[0].by, "Mail Room Attendant", "Facilities")
        return [{"withdrawn": True}, {"place": "general"}, {"given": False}, {"by": namesake}]

    def spoiled(self, item: Item, **fault: Any) -> Item:
        first, *rest = item.approvals
        return item.but(approvals=(replace(first, **fault), *rest)).misread(approvals=item.approvals)

    @recipe()
    def properly_approved(self, draw: Draw) -> Item:
        return self.signed_off(draw)

    @recipe()
    def approved_by_someone_else(self, draw: Draw) -> Item | None:
        """Never by someone whose title could be read as an approver's."""
        authority = self.authority(draw.policy)
        titles = [person.title.lower() for person in authority.holders]
        others = [
            person
            for person in self.directory or [self.people.desk_director]
            if not any(title in person.title.lower() or person.title.lower() in title for title in titles)
        ]
        right = draw.sample(authority.holders, authority.signatures - 1)
        return self.signed_off(draw, [*right, draw.choice(others)]) if others else None

    @recipe(Trap.INVALID_APPROVAL)
    def approval_that_does_not_count(self, draw: Draw) -> Item:
        item = self.signed_off(draw)
        return self.spoiled(item, **draw.choice(self.faults(draw, item)))

    @recipe(resembles=Trap.INVALID_APPROVAL)
    def approval_withdrawn_and_restored(self, draw: Draw) -> Item:
        return self.spoiled(self.signed_off(draw), withdrawn=True, restored=True)

    def stage(self, office: Office, item: Item) -> None:
        super().stage(office, item)
        stage_approvals(office, item, self.asking)


class ApprovalGate(_Approving):
    """Release or hold each item in a register, by the handbook's limit and approvers."""

    passed, label, reason = "Released", "Amount", "UNAPPROVED"

    def needs_approval(self, policy: Policy, item: Item) -> bool:
        limit = self.clause_for(item, self.binding.limit)
        return bool(limit and policy[limit].catches(item.fact))

    @property
    def unit(self) -> str:
        return str(self.printed[self.binding.limit].unit)

    def draw_fact(self, draw: Draw, item: Item, *, passing: bool) -> Decimal:
        limit, ceiling = self.clause_for(item, self.binding.limit) or self.binding.limit, self.binding.ceiling
        for _ in range(20):
            amount = draw.near(limit, caught=not passing)
            if amount and not (ceiling and amount >= draw.policy[ceiling].value):
                return amount
        return Decimal(draw.policy[limit].value + (not passing))

    def spell(self, fact: Decimal) -> str:
        if self.unit in CURRENCIES:
            return f"{CURRENCIES[self.unit][0]}{fact:,.2f}"
        return str(self.printed[self.binding.limit].spell(fact))

    def cell(self, fact: Decimal) -> object:
        return cents(fact) if self.unit == "USD" else self.spell(fact)

    def asking(self, fact: Decimal) -> str:
        return f"may I have approval for {self.spell(fact)}?"

    def faults(self, draw: Draw, item: Item) -> list[dict[str, Any]]:
        less = cents(item.fact * Decimal("0.94")) if self.unit in CURRENCIES else item.fact - 1
        return super().faults(draw, item) + [{"covers": less}] * (less > 0)

    @recipe(Trap.EDGE_OF_THRESHOLD)
    def at_the_limit(self, draw: Draw) -> Item:
        limit = draw.policy[self.binding.limit]
        return (
            self.item(draw).but(fact=limit.value).misread(fact=limit.value + (-1 if limit.catches(limit.value) else 1))
        )


class SignOff(_Approving):
    """Release or hold each item in a register, by whether the handbook's approver has approved it."""

    passed, label, reason = "Released", "Revision", "UNAPPROVED"

    def needs_approval(self, policy: Policy, item: Item) -> bool:
        return item.kind not in self.special

    def draw_fact(self, draw: Draw, item: Item, *, passing: bool) -> int:
        return draw.integer(2, 6)

    def spell(self, fact: int) -> str:
        return str(fact)

    def asking(self, fact: int) -> str:
        return f"may I have approval for revision {fact}?"

    def faults(self, draw: Draw, item: Item) -> list[dict[str, Any]]:
        return [*super().faults(draw, item), {"covers": item.fact - 1}]


class ValidityWindow(_Approving):
    """Accept or hold each item in a register, by whether it came within the handbook's time limit."""

    passed, label, reason, worked_out = "Accepted", "Start date", "LATE", ("Last day",)

    def window_id(self, item: Item) -> str:
        return self.clause_for(item, self.binding.window) or self.binding.window

    def needs_approval(self, policy: Policy, item: Item) -> bool:
        window = self.clause_for(item, self.binding.window)
        return bool(window) and not policy[window].contains(item.fact, item.dated)

    def workings(self, policy: Policy, item: Item) -> dict[str, object]:
        return {"Last day": policy[self.window_id(item)].after(item.fact)}

    def draw_fact(self, draw: Draw, item: Item, *, passing: bool) -> date:
        return draw.start(self.window_id(item), inside=passing, end=item.dated)

    def spell(self, fact: date) -> str:
        return day(fact)

    def asking(self, fact: date) -> str:
        return "this may have missed the time limit. Will you approve it regardless?"

    def at_edge(self, draw: Draw, *, inside: bool) -> Item:
        item = self.item(draw)
        near, across = (
            draw.start(self.binding.window, inside=side, end=item.dated, edge=True) for side in (inside, not inside)
        )
        return item.but(fact=near).misread(fact=across)

    @recipe(Trap.EDGE_OF_WINDOW)
    def just_too_late(self, draw: Draw) -> Item:
        return self.at_edge(draw, inside=False)

    @recipe(resembles=Trap.EDGE_OF_WINDOW)
    def just_in_time(self, draw: Draw) -> Item:
        return self.at_edge(draw, inside=True)
