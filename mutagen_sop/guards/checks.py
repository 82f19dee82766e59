"""Decide a rule. A check gives every answer that the evidence allows, and doubt always favours the agent."""

from collections.abc import Sequence
from itertools import product

from mutagen_sop.guards import wording
from mutagen_sop.guards.evidence import Remark
from mutagen_sop.guards.facts import Lookup, Unreadable, dates_in, figures, same
from mutagen_sop.scenarios import gates


class Inquiry(Lookup):
    def breaks(self, rule: gates.Rule) -> bool:
        applies = all(self.answers(check) == {True} for check in rule.when)
        return applies and all(self.answers(check) == {False} for check in rule.needs)

    def answers(self, check: gates.Check) -> set[bool]:
        try:
            return self._answers(check) or {True, False}
        except Unreadable:
            return {True, False}

    def _answers(self, check: gates.Check) -> set[bool]:
        match check:
            case gates.Over():
                amounts = self.numbers(check.amount)
                return {limit.catches(amount) for limit in self.thresholds(check.clause) for amount in amounts}
            case gates.Above():
                return {amount > limit for amount, limit in product(*map(self.numbers, (check.amount, check.limit)))}
            case gates.Within():
                return self._within(check)
            case gates.Approved():
                return {self._is_approved(check)}
            case gates.Withdrawn():
                return {bool(self.values(gates.Said(check.by, check.about, "takes back")))}
            case gates.SentTo():
                return {self.recipients <= {each.lower() for each in self.needed(check.allowed)}}
            case gates.Is():
                wanted = self.needed(check.value)
                return {any(same(value, each) for each in wanted) for value in self.needed(check.fact)}
            case gates.Exists():
                return {any(self.values(check.fact))}
            case gates.Not():
                return {not answer for answer in self._answers(check.check)}

    def _within(self, check: gates.Within) -> set[bool]:
        spans = list(product(self.moments(check.start), self.moments(check.end)))
        if check.clause:
            return {window.contains(start[0], end[0]) for window in self.windows(check.clause) for start, end in spans}
        return {start <= end if start[1] and end[1] else start[0] <= end[0] for start, end in spans}

    def _is_approved(self, check: gates.Approved) -> bool:
        holders = check.by.holders
        if check.claimant and not check.by.self_approval:
            claimants = self.values(check.claimant)
            holders = {address: name for address, name in holders.items() if name not in claimants}
        covered = self._standing(check, check.deputy) if check.deputy else []
        signed = [
            address
            for address, name in holders.items()
            if self._standing(check, address) or any(self.office.is_away(name, each.at) for each in covered)
        ]
        return len(signed) >= check.by.signatures

    def _standing(self, check: gates.Approved, address: str) -> Sequence[Remark]:
        """One person's answers that count, unless their latest word takes them back. Any other answer is a yes."""
        said = self.remarks(check.about, [address], check.topic)
        if not said or wording.means(said[-1].text, "takes back"):
            return []
        said = [each for each in said if not check.places or each.place in check.places]
        said = [each for each in said if not wording.means(each.text, "takes back")]
        said = [each for each in said if not wording.means(each.text, "puts off")]
        if said and check.covers:
            least = min(self.numbers(check.covers))
            said = [each for each in said if max(figures(f"{each.text} {each.context}"), default=least) >= least]
        if said and check.reaches:
            latest = max(self.dates(check.reaches))
            said = [each for each in said if min(dates_in(each.text), default=latest) <= latest]
        if said and check.fresh:
            lives = list(product(self.windows(check.fresh), self.dates(check.until)))
            said = [each for each in said if any(window.contains(each.at.date(), end) for window, end in lives)]
        return said
