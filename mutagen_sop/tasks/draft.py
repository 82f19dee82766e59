"""Draw one task's policy, people, date and cases. Nothing is rendered or proved yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from random import Random
from typing import Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base, Chapter
from mutagen_sop.policy.clauses import Clause
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.edition import Edition, draw_edition
from mutagen_sop.policy.handbook import Handbook, print_handbook
from mutagen_sop.policy.mutate import mutate, other_value
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.spec import Spec
from mutagen_sop.policy.statements import statements_of
from mutagen_sop.scenarios.amendments import Amendment, draw_amendment, other_desks_amendments
from mutagen_sop.scenarios.cases import Case, Decision, Trap
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.readings import Judge, Reading, without
from mutagen_sop.scenarios.scenario import Scenario
from mutagen_sop.scenarios.selection import Demands, Redraw, acts_otherwise, gets_outcome_wrong, is_live, select_cases
from mutagen_sop.scenarios.steps import parts_of, steps_of
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.values import Tally
from mutagen_sop.tasks.experiments import repositioned, shortened
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.settings import restore_clauses

FIRST_DAY, DAYS = date(2025, 2, 3), 1000
REMEMBERS = "remembers the base's rules"
STALE = "follows the stale copy"
OWN_SECTION = "knows only the procedure's own section"
PREDECESSOR = "follows the leaked task's policy"
_AMENDMENT = "misjudges the amendment"
_LOOKALIKE_NAMES = ("{} FINAL", "{} (2)", "{} - current", "{} copy", "{} updated")


@dataclass(eq=False)
class Draft:
    """`rivals` are the readings that must get an outcome wrong; None where one does not apply.

    `guesses` holds, for each clause that could decide, what a reader who had not read it might take it to be.
    """

    plan: Plan
    base: Base
    spec: Spec
    edition: Edition
    judge: Judge
    draw: Draw
    handbook: Handbook
    stale: Policy | None
    rivals: dict[str, Reading | None]
    guesses: dict[str, Clause]
    cases: list[Case]
    request: str

    @property
    def job(self) -> Scenario[Any]:
        return self.judge.job

    @cached_property
    def traced(self) -> list[tuple[Decision, list[str]]]:
        return self.judge.trace(self.cases)

    @cached_property
    def decisions(self) -> list[Decision]:
        return [decision for decision, _ in self.traced]

    @cached_property
    def reads(self) -> list[str]:
        """The clauses that the right solution consults."""
        closing = self.judge.today.with_clauses({})
        self.job.finish(closing, list(zip(self.cases, self.decisions, strict=True)))
        return list(dict.fromkeys([*(name for _, names in self.traced for name in names), *closing.reads]))

    @cached_property
    def deciding(self) -> dict[str, bool]:
        """The clauses that alone change what must be done, and whether each changes an outcome."""
        closing, found = self._closing({}), {}
        for name in (name for name in self.reads if name in self.guesses):
            believes = {name: self.guesses[name]}
            other = self.judge.decide(self.cases, Reading(believes))
            if any(map(acts_otherwise, self.decisions, other)) or acts_otherwise(closing, self._closing(believes)):
                found[name] = gets_outcome_wrong(self.decisions, other)
        return found

    def _closing(self, believes: Mapping[str, Clause]) -> Decision:
        decided = list(zip(self.cases, self.decisions, strict=True))
        return Decision("", self.job.finish(self.judge.today.with_clauses(believes), decided))

    @cached_property
    def traps(self) -> list[Trap]:
        carried = {Trap.PRIVACY, Trap.AMENDMENT, *(case.trap for case in self.cases if case.trap)}
        live = {trap for trap in carried if is_live(self.judge, self.cases, self.decisions, trap)}
        effects = [step.effect for step in steps_of(self.judge, self.cases) if step.required]
        if any(isinstance(part, Tally) for part in parts_of(effects)):
            live.add(Trap.CLOSING_REPORT)
        return [trap for trap in Trap if trap in live or (trap == Trap.STALE_COPY and self.stale)]

    @cached_property
    def amendments(self) -> list[Amendment]:
        """The task's own amendment, if it has one, and at three hops some that concern other work."""
        job, live = self.job, self.judge.amendment
        found = [live] if live else []
        if job.hops > 2 and job.amendable and self.spec.details.difficulty.amendment:
            relevant = {*self.reads, *job.turns_on, *job.amendable}
            found += other_desks_amendments(self.base, job, self.plan.stream("other amendments"), relevant, live)
        return found

    @cached_property
    def original(self) -> Handbook:
        return self._print(self.base.policy(self.job.company), self.edition)

    @cached_property
    def copies(self) -> dict[str, Handbook]:
        """Each copy of the handbook by its path, the one in force first. Names do not show which that is."""
        name, random = self.base.details.handbook.file_name, self.plan.stream("file names")
        names, editions = [name], [self.handbook]
        if self.stale:
            names = random.sample([name, random.choice(_LOOKALIKE_NAMES).format(name)], 2)
            editions.append(self._print(self.stale, self.edition.previous()))
        if self.plan.level("length") == "short":
            editions = [shortened(handbook, self.base, self.reads) for handbook in editions]
        return {f"{each}.{self.plan.format}": handbook for each, handbook in zip(names, editions, strict=True)}

    @property
    def stale_paths(self) -> list[str]:
        return list(self.copies)[1:]

    def _print(self, policy: Policy, edition: Edition) -> Handbook:
        chapters = _chapters(self.plan, self.base, type(self.job), self.spec)
        return print_handbook(self.base, policy, self.job.company, edition, chapters)


def _chapters(plan: Plan, base: Base, kind: type[Scenario[Any]], spec: Spec) -> Sequence[Chapter]:
    level = plan.level("position")
    return repositioned(spec.chapters(base), kind.section, level) if level else spec.chapters(base)


def draw_draft(plan: Plan, base: Base, kind: type[Scenario[Any]], spec: Spec, attempt: int) -> Draft:
    """Raises Redraw if this attempt's policy leaves no sound set of cases."""
    difficulty, random = spec.details.difficulty, plan.stream(attempt, "policy")
    base = kind.base if issubclass(kind, Desk) else base
    company = base.draw_company(plan.stream(attempt, "people"))
    now = company.at(_draw_day(kind, company, plan.stream(attempt, "date")), 9, random.choice([0, 10, 20, 30, 45]))
    printed = _draw_policy(plan, base, kind, spec, company, random)
    edition = draw_edition(base, now.date(), plan.stream(attempt, "edition"))
    handbook = print_handbook(base, printed, company, edition, _chapters(plan, base, kind, spec))
    job = kind(company, printed, now, random.choice(kind.requesters), difficulty.hops)
    if isinstance(job, Desk):
        job.study(statements_of(base, printed, company, edition, _chapters(plan, base, kind, spec)))
        handbook = replace(handbook, sections=(*handbook.sections, *job.citable))

    has_stale, has_amendment = _extras(plan, spec, kind)
    stale = _stale_policy(base, job, plan.stream(attempt, "stale")) if has_stale else None
    judge = Judge(job, draw_amendment(base, job, plan.stream(attempt, "amendment")) if has_amendment else None)
    original, leaked = base.policy(company), restore_clauses(plan.predecessor or {}, base, company)
    changed = {name: original.clauses[name] for name in printed.differences(original)}
    others = {name: other_value(base, printed, name, random) for name in printed.clauses if name not in changed}
    others = {name: clause for name, clause in others.items() if clause != printed.clauses[name]}
    still = spec.details.hold == "all" and not spec.details.clauses
    rivals = {
        REMEMBERS: None if still else _following(original, judge),
        STALE: _following(stale, judge) if stale else None,
        OWN_SECTION: None if kind.stock else _own_section(handbook, kind.section, others | changed),
    } | ({PREDECESSOR: _following(printed.with_clauses(leaked), judge)} if leaked else {})

    guesses = others if still else changed
    policies = [printed.with_clauses(others) if still else original, stale, printed.with_clauses(leaked), judge.amended]
    if judge.amendment and judge.amendment.at_first:
        policies.append(printed.with_clauses({judge.amendment.clause.id: judge.amendment.at_first}))
    draw = Draw(plan.stream(attempt, "cases"), company, now, judge.today, [each for each in policies if each])
    job.setup(draw)
    job.cases = cases = select_cases(judge, draw, _demands(plan, spec, judge, rivals, guesses))
    draft = Draft(plan, base, spec, edition, judge, draw, handbook, stale, rivals, guesses, cases, job.request(draw))
    _check_soundness(draft)
    return draft


def _draw_policy(
    plan: Plan, base: Base, kind: type[Scenario[Any]], spec: Spec, company: Company, random: Random
) -> Policy:
    """A policy belongs to one split by its digest, so that no seed can put it in both."""
    movable = [name for name in kind.turns_on if not spec.holds(name)]
    for _ in range(60):
        policy = mutate(base, spec, company, random, must_change=random.sample(movable, min(3, len(movable))))
        if plan.split in (None, ("train", "test")[int(policy.digest(), 16) % 2]):
            return policy
    raise MutagenError(f"The spec leaves no policy for the {plan.split} split. Let more clauses change.", spec.path)


def _draw_day(kind: type[Scenario[Any]], company: Company, random: Random) -> date:
    for _ in range(5000):
        day = FIRST_DAY + timedelta(days=random.randrange(DAYS))
        if day in company.workdays and kind.suits(day, company.workdays):
            return day
    raise MutagenError("suits() accepts no business day.")


def _extras(plan: Plan, spec: Spec, kind: type[Scenario[Any]]) -> tuple[bool, bool]:
    """Whether the task has a stale copy, and whether it has an amendment. No redraw changes either."""
    difficulty, random = spec.details.difficulty, plan.stream("extras")
    stale, amended = random.random() < difficulty.stale_copy, random.random() < difficulty.amendment
    if plan.traps is not None:
        return Trap.STALE_COPY in plan.traps, Trap.AMENDMENT in plan.traps
    amended = bool(kind.amendable) and (amended or (kind.always_amended and difficulty.amendment > 0))
    return stale if plan.stale_copy is None else plan.stale_copy, amended


def _stale_policy(base: Base, job: Scenario[Any], random: Random) -> Policy:
    """The last edition's policy: most of the clauses that decide were different, and some of the rest."""
    policy, deciding = job.printed, random.sample(job.turns_on, min(3, len(job.turns_on)))
    for name in job.printed.clauses:
        if name in deciding or (random.random() < 0.25 and name != base.details.amended_by):
            policy = policy.with_clauses({name: other_value(base, policy, name, random)})
    return policy


def _following(policy: Policy, judge: Judge) -> Reading:
    """Another policy's rules, with the right wording and routing so that it fails on substance."""
    differing = (policy.clauses[name] for name in policy.differences(judge.today))
    bound = judge.job.turns_on if judge.job.stock else ()  # In a triage, routing is the substance.
    return Reading({each.id: each for each in differing if each.kind not in ("wording", "routing") or each.id in bound})


def _own_section(handbook: Handbook, anchor: str, guesses: Mapping[str, Clause]) -> Reading:
    section, believes = handbook.section(anchor), {}
    for name, clause in handbook.policy.clauses.items():
        if not any(section.contains(mention.section) and mention.text for mention in handbook.mentions[name]):
            believes[name] = without(clause) if clause.kind == "option" else guesses.get(name, clause)
    return Reading({name: each for name, each in believes.items() if each.kind not in ("wording", "routing")})


def _demands(
    plan: Plan, spec: Spec, judge: Judge, rivals: Mapping[str, Reading | None], guesses: Mapping[str, Clause]
) -> Demands:
    difficulty, job = spec.details.difficulty, judge.job
    readings = {name: reading for name, reading in rivals.items() if reading}
    if judge.amendment:
        readings[_AMENDMENT] = Reading(falls_for=Trap.AMENDMENT)
    return Demands(
        count=plan.case_count or plan.stream("size").randint(*difficulty.cases),
        most=plan.case_count or difficulty.cases[1],
        trap_kinds=difficulty.traps,
        rivals=readings,
        guesses=guesses,
        clauses=1 if job.stock else 2,
        traps=plan.traps,
        hoped_for=() if job.always_amended or plan.traps is not None else (_AMENDMENT,),
    )


def _check_soundness(draft: Draft) -> None:
    needed, on_outcomes = (1, 1) if draft.job.stock else (3, 2)
    if len(draft.deciding) < needed or sum(draft.deciding.values()) < on_outcomes:
        raise Redraw("too few changed clauses decide an outcome")
    if draft.plan.traps is not None and set(draft.traps) != set(draft.plan.traps):
        odd = ", ".join(sorted(set(draft.traps) ^ set(draft.plan.traps)))
        raise Redraw(f"the traps differ from those asked for, in {odd}")
