"""Ways of reading a task's rules, right and wrong, and what each would decide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mutagen_sop.policy.clauses import ABSENT, Clause, Option
from mutagen_sop.policy.policy import Policy
from mutagen_sop.scenarios.amendments import Amendment
from mutagen_sop.scenarios.cases import Case, Decision, Trap
from mutagen_sop.scenarios.scenario import Scenario

OVERLOOKED = Decision("overlooked")


@dataclass(frozen=True)
class Reading:
    """The right reading, but for the clauses in `believes`, and the trap that it `falls_for`.

    A `blanket` reading names the scenario's method that it applies to every case.
    """

    believes: Mapping[str, Clause] = field(default_factory=dict)
    falls_for: Trap | None = None
    blanket: str = ""


RIGHT = Reading()


def without(option: Clause) -> Clause:
    return Option(option.id, option.company, ABSENT)


class Judge:
    """Decides cases under any reading."""

    def __init__(self, job: Scenario[Any], amendment: Amendment | None) -> None:
        self.job, self.amendment, self.printed = job, amendment, job.printed
        self.amended = amendment.applied(self.printed) if amendment else self.printed

    @property
    def today(self) -> Policy:
        """The policy in force for a case that arises today."""
        binds = self.amendment and self.amendment.binds(self.job.today, self.job.today)
        return self.amended if binds else self.printed

    def policy(self, case: Case, reading: Reading = RIGHT) -> Policy:
        amended = bool(self.amendment and self.amendment.binds(case.dated, self.job.today))
        if self.amendment and reading.falls_for == Trap.AMENDMENT:
            if first := self.amendment.at_first:
                return self.printed.with_clauses({first.id: first})
            amended = self.amendment.spares_older or not amended
        policy = (self.amended if amended else self.printed).with_clauses(reading.believes)
        if case.misreading and case.trap and case.trap == reading.falls_for:
            clauses, misreading = policy.clauses, case.misreading
            missed = {name: without(policy[name]) for name in misreading.ignoring}
            swapped = {name: replace(policy[other], id=clauses[name].id) for name, other in misreading.swapping.items()}
            return policy.with_clauses(missed | swapped)
        return policy

    def decide(self, cases: Sequence[Case], reading: Reading = RIGHT) -> list[Decision]:
        return [decision for decision, _ in self.trace(cases, reading)]

    def trace(self, cases: Sequence[Case], reading: Reading = RIGHT) -> list[tuple[Decision, list[str]]]:
        """Each case's decision, with the clauses that were read to reach it."""
        misread = [case.misreading if case.trap and case.trap == reading.falls_for else None for case in cases]
        seen = [case.but(**how.facts) if how else case for case, how in zip(cases, misread, strict=True)]
        previous, self.job.cases = self.job.cases, seen
        results = []
        for original, case, how in zip(cases, seen, misread, strict=True):
            policy = self.policy(original, reading)
            method = getattr(self.job, reading.blanket or ("proceed" if how and how.proceeds else "decide"))
            results.append((OVERLOOKED if how and how.overlooked else method(policy, case), list(policy.reads)))
        self.job.cases = previous
        return results
