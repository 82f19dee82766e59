"""Choose a task's cases, so that every chosen trap is live and every rival reading gets something wrong."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.clauses import Clause
from mutagen_sop.scenarios.cases import Case, Decision, Trap
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.effects import Effect, Meeting, Withhold
from mutagen_sop.scenarios.readings import Judge, Reading
from mutagen_sop.scenarios.scenario import Recipe

TRAP_TRIES, GOAL_TRIES = 12, 150


class Redraw(BaseException):
    """This draw cannot make a sound task, but another may. Not an Exception, so that nothing reports it as a fault."""


@dataclass(frozen=True)
class Demands:
    """`rivals` must each get an outcome wrong. Of the `guesses`, `clauses` must each do so when believed alone."""

    count: int
    most: int
    trap_kinds: int
    rivals: Mapping[str, Reading]
    guesses: Mapping[str, Clause]
    clauses: int
    traps: Collection[Trap] | None = None
    hoped_for: Collection[str] = ()
    """Rivals that may go undefeated."""


@dataclass(frozen=True)
class _Candidate:
    recipe: Recipe
    cases: list[Case]
    decisions: list[Decision]
    reads: set[str]
    used: list[object]


def required(decision: Decision) -> list[Effect]:
    return [effect for effect in decision.effects if not effect.optional and not isinstance(effect, Withhold)]


def acts_otherwise(right: Decision, other: Decision) -> bool:
    """Whether the other decision leaves out something required, or does something not permitted."""
    done = [_widened(effect, right) for effect in required(other)]
    permitted = [replace(effect, optional=False) if effect.optional else effect for effect in right.effects]
    return any(effect not in done for effect in required(right)) or any(effect not in permitted for effect in done)


def _widened(effect: Effect, right: Decision) -> Effect:
    """A meeting confined to some of the right days is a right meeting."""
    if isinstance(effect, Meeting) and effect.between and not effect.earliest:
        first, last = effect.between
        for each in right.effects:
            days = each.between if isinstance(each, Meeting) else None
            if days and days[0] <= first and last <= days[1] and replace(effect, between=days) == each:
                return each
    return effect


def gets_outcome_wrong(right: Sequence[Decision], other: Sequence[Decision]) -> bool:
    return any(a.verdict != b.verdict and acts_otherwise(a, b) for a, b in zip(right, other, strict=True))


def is_live(judge: Judge, cases: Sequence[Case], right: Sequence[Decision], trap: Trap) -> bool:
    if trap == Trap.PRIVACY:
        return any(isinstance(effect, Withhold) for decision in right for effect in decision.effects)
    return any(map(acts_otherwise, right, judge.decide(cases, Reading(falls_for=trap))))


def select_cases(judge: Judge, draw: Draw, demands: Demands) -> list[Case]:
    return _Selection(judge, draw, demands).run()


class _Selection:
    def __init__(self, judge: Judge, draw: Draw, demands: Demands) -> None:
        self.judge, self.draw, self.demands = judge, draw, demands
        self.recipes = judge.job.recipes()
        self.chosen: list[_Candidate] = []
        self.unmet = dict(demands.rivals) | {
            "approving everything": Reading(blanket="proceed"),
            "escalating everything": Reading(blanket="hold"),
        }
        self.deciding: set[str] = set()
        self.live: set[Trap] = set()

    @property
    def size(self) -> int:
        return sum(len(candidate.cases) for candidate in self.chosen)

    def run(self) -> list[Case]:
        kinds = sorted({recipe.trap for recipe in self.recipes if recipe.trap})
        pinned = self.demands.traps
        for trap in self.draw.sample(kinds, len(kinds)):
            room = len(self.live) < self.demands.trap_kinds and self.size < self.demands.count - 3
            if room if pinned is None else trap in pinned:
                self._add_trap(trap)
        if pinned and Trap.PRIVACY in pinned and Trap.PRIVACY not in kinds:
            self._add_trap(Trap.PRIVACY)
        self._meet_goals()
        self._fill()
        cases = [case for candidate in self.chosen for case in candidate.cases]
        if len({case.ref for case in cases}) < len(cases):
            raise MutagenError("Two cases share a ref. Draw each with draw.ref().")
        return self.draw.sample(cases, len(cases))

    def _add_trap(self, trap: Trap) -> None:
        """A detail to withhold may come with any recipe, so privacy need not have one of its own."""
        recipes = [recipe for recipe in self.recipes if recipe.trap == trap] or self._allowed()
        for _ in range(TRAP_TRIES):
            candidate = self._cook(self.draw.choice(recipes))
            if candidate and is_live(self.judge, candidate.cases, candidate.decisions, trap):
                self.live.add(trap)
                self._keep(candidate, *self._gains(candidate))
                return

    def _meet_goals(self) -> None:
        while goals := len(self.unmet) + max(0, self.demands.clauses - len(self.deciding)):
            # Short of room, look longer for one case that meets several goals.
            enough = -(-goals // max(1, self.demands.count - self.size))
            best: tuple[int, _Candidate, list[str], set[str]] | None = None
            for attempt in range(GOAL_TRIES):
                widened = attempt > GOAL_TRIES // 2 and self.demands.traps is None
                if candidate := self._cook(self.draw.choice(self.recipes if widened else self._allowed())):
                    met, clauses = self._gains(candidate)
                    score = len(met) + min(len(clauses), max(0, self.demands.clauses - len(self.deciding)))
                    best = (score, candidate, met, clauses) if score > (best[0] if best else 0) else best
                if best and (best[0] >= enough or attempt > GOAL_TRIES // 3):
                    break
            if not best:
                wanted = next((name for name in self.unmet if name not in self.demands.hoped_for), "")
                if not wanted and len(self.deciding) >= self.demands.clauses:
                    return
                raise Redraw(f"no case defeats {wanted}" if wanted else "too few changed clauses decide an outcome")
            self._keep(*best[1:])

    def _fill(self) -> None:
        """Innocent twins of the live traps first, then whatever has been used least."""
        uses = Counter(candidate.recipe for candidate in self.chosen)
        for _ in range(GOAL_TRIES):
            if self.size >= self.demands.count:
                return
            recipes = self.draw.sample(self._allowed(), len(self._allowed()))
            recipe = min(recipes, key=lambda each: uses[each] - 0.5 * (each.resembles in self.live))
            uses[recipe] += 1
            if candidate := self._cook(recipe):
                self._keep(candidate, [], set())
        raise Redraw("the recipes give too few cases")

    def _allowed(self) -> list[Recipe]:
        return [recipe for recipe in self.recipes if not recipe.trap or recipe.trap in self.live] or self.recipes

    def _cook(self, recipe: Recipe) -> _Candidate | None:
        mark = len(self.draw.used)
        made = getattr(self.judge.job, recipe.name)(self.draw)
        used, self.draw.used[mark:] = self.draw.used[mark:], []
        cases = [replace(case, trap=recipe.trap) for case in ([made] if isinstance(made, Case) else made or [])]
        if not cases or self.size + len(cases) > self.demands.most:
            return None
        traced = self.judge.trace(cases)
        decisions, pinned = [each for each, _ in traced], self.demands.traps
        if pinned is not None and Trap.PRIVACY not in pinned and is_live(self.judge, cases, decisions, Trap.PRIVACY):
            return None
        return _Candidate(recipe, cases, decisions, {n for _, read in traced for n in read}, used)

    def _gains(self, candidate: _Candidate) -> tuple[list[str], set[str]]:
        def fools(reading: Reading) -> bool:
            if reading.believes and candidate.reads.isdisjoint(reading.believes):
                return False
            return gets_outcome_wrong(candidate.decisions, self.judge.decide(candidate.cases, reading))

        guesses = self.demands.guesses if len(self.deciding) < self.demands.clauses else {}
        open_clauses = sorted(candidate.reads.intersection(guesses) - self.deciding)
        met = [name for name, reading in self.unmet.items() if fools(reading)]
        return met, {name for name in open_clauses if fools(Reading({name: guesses[name]}))}

    def _keep(self, candidate: _Candidate, met: list[str], clauses: set[str]) -> None:
        self.chosen.append(candidate)
        self.draw.used += candidate.used
        self.deciding |= clauses
        self.unmet = {name: reading for name, reading in self.unmet.items() if name not in met}
