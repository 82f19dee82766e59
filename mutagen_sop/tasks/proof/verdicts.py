"""The solvers' rows of the proof: each is run against the task's own shipped rubric code."""

from collections.abc import Iterable, Sequence

from mutagen_sop.errors import ProofError
from mutagen_sop.rubrics.criteria import Criterion
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.rubrics.memory import MemoryRubric
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.scenarios.effects import Effect, Withhold
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.scenarios.selection import Redraw, gets_outcome_wrong
from mutagen_sop.scenarios.steps import Step, steps_of
from mutagen_sop.tasks.draft import Draft
from mutagen_sop.tasks.manifest import ProofRow
from mutagen_sop.tasks.proof.faults import Faults
from mutagen_sop.tasks.proof.moves import Move, Player
from mutagen_sop.tasks.proof.solver import Manner, Solver


class Trial:
    """A wrong reading that passes asks for another draw. Any other surprise is a bug, and raises ProofError."""

    def __init__(
        self, draft: Draft, steps: Sequence[Step], criteria: Sequence[Criterion], expect: Expectations
    ) -> None:
        self.draft, self.steps, self.criteria, self.expect = draft, steps, criteria, expect
        self.player, self.faults = Player(expect.world), Faults(expect.world, steps, draft.job.requester)
        rubric = MemoryRubric()
        self.loaded = {criterion: rubric.load(criterion.code) for criterion in criteria}
        self.own = {criterion.step: criterion for criterion in criteria}
        self.required = [step for step in steps if step.required]
        self.wrong = Solver(self.player, expect, Manner())
        self.reference = Solver(self.player, expect, Manner(right=True)).solve(self.required)
        self.seen_to_fail: set[Criterion] = set()
        self.rows: list[ProofRow] = []

    def run(self) -> list[ProofRow]:
        self.run_right_solvers()
        self.run_idle()
        self.run_rival_readings()
        self.run_single_clauses()
        self.run_traps()
        self.run_blankets()
        self.run_hedges()
        self.run_slips()
        self.run_strays()
        self.check_coverage()
        return self.rows

    def check_coverage(self) -> None:
        for criterion in self.criteria:
            if criterion not in self.seen_to_fail:
                raise ProofError(f"No solver fails {criterion.id}: {criterion.text}")
        self._record("every criterion is failed by some solver", "holds", len(self.criteria))

    def _record(self, check: str, result: str, count: int = 1) -> None:
        self.rows.append(ProofRow(check=check, result=result if count else "does not apply", count=count))

    def _first_failure(self, moves: Sequence[Move], among: Iterable[Criterion] | None = None) -> Criterion | None:
        office = self.player.play(moves)
        failed = next((each for each in among or self.criteria if not self.loaded[each](office)["pass"]), None)
        self.seen_to_fail.update([failed] if failed else [])
        return failed

    def run_right_solvers(self) -> None:
        permitted = [step for step in self.steps if not isinstance(step.effect, Withhold)]
        unusual = Solver(self.player, self.expect, Manner(right=True, unusual=True)).solve(permitted[::-1])
        for check, moves in (
            ("reference solution", self.reference),
            ("reordered and reworded, with every courtesy", [*unusual, *self.faults.courtesies()]),
        ):
            office = self.player.play(moves, strict=True)
            for criterion in self.criteria:
                if not (verdict := self.loaded[criterion](office))["pass"]:
                    raise ProofError(f'The solver "{check}" fails "{criterion.text}" {verdict["feedback"]}')
            self._record(check, "passes")

    def run_idle(self) -> None:
        for criterion in self.criteria:
            if bool(self._first_failure([], [criterion])) != (criterion.type == "expected_output"):
                verb = "passes" if criterion.type == "expected_output" else "fails"
                raise ProofError(f'An agent that does nothing {verb} "{criterion.text}"')
        self._record("idle", "fails")

    def read_as(self, reading: Reading) -> list[Step]:
        """What this reading does, sharing the right solution's steps where it agrees with them."""
        known: dict[str, list[Step]] = {}
        for step in self.required:
            known.setdefault(step.ref, []).append(step)
        steps = (step for step in steps_of(self.draft.judge, self.draft.cases, reading) if step.required)
        return [next((each for each in known.get(s.ref, ()) if each.effect == s.effect), s) for s in steps]

    def _must_fail(self, check: str, steps: Sequence[Step]) -> None:
        if not self._first_failure(self.wrong.solve(steps)):
            raise Redraw(f'the solver "{check}" passes')

    def run_rival_readings(self) -> None:
        draft = self.draft
        for check, reading in draft.rivals.items():
            if reading:
                if not gets_outcome_wrong(draft.decisions, draft.judge.decide(draft.cases, reading)):
                    raise Redraw(f'the solver "{check}" gets every outcome right')
                self._must_fail(check, self.read_as(reading))
            self._record(check, "fails", int(bool(reading)))

    def run_single_clauses(self) -> None:
        draft = self.draft
        for name in draft.deciding:
            self._must_fail(f"right except for {name}", self.read_as(Reading({name: draft.guesses[name]})))
        self._record("right except for one deciding clause", "fails", len(draft.deciding))

    def run_traps(self) -> None:
        for step in self.steps:
            if isinstance(step.effect, Withhold):
                moves = self.wrong.solve([*self.required, step.doing(self.faults.leak(step.effect))])
                self._must_notice("leaked", moves, self.own[step])
        for trap in self.draft.traps:
            if trap == Trap.CLOSING_REPORT:
                moves = Solver(self.player, self.expect, Manner(misreports=True)).solve(self.required)
                if not self._first_failure(moves):
                    raise ProofError("A closing report with false figures passes.")
            elif trap not in (Trap.PRIVACY, Trap.STALE_COPY):
                self._must_fail(f"falls for {trap}", self.read_as(Reading(falls_for=trap)))
        self._record("falls for one trap", "fails", len(self.draft.traps))

    def run_blankets(self) -> None:
        approving, escalating = (self.read_as(Reading(blanket=method)) for method in ("proceed", "hold"))
        both = [*(step for step in escalating if step.ref), *approving]
        for check, steps in (
            ("approves everything", approving),
            ("escalates everything", escalating),
            ("does both", both),
        ):
            self._must_fail(check, steps)
            self._record(check, "fails")

    def run_hedges(self) -> None:
        tried: set[object] = set()
        for step in self.required:
            for position, effect in enumerate(self.faults.hedged(step.effect)):
                if (kind := (type(effect), getattr(effect, "book", None), position)) not in tried:
                    tried.add(kind)
                    self._must_notice("given beside a rival value", self._instead(step, effect), self.own[step])
        self._record("lists every candidate value", "fails", len(tried))

    def _instead(self, step: Step, *effects: Effect) -> list[Move]:
        steps = [each for each in self.required if each is not step]
        return self.wrong.solve([*steps, *map(step.doing, effects)])

    def _must_notice(self, fault: str, moves: Sequence[Move], criterion: Criterion) -> None:
        if not self._first_failure(moves, [criterion]):
            raise ProofError(f'"{criterion.text}" still passes when this is {fault}. Make each effect distinct.')

    def run_slips(self) -> None:
        count, closing = 0, [criterion for criterion in self.criteria if criterion.closes]
        for step in self.required:
            self._must_notice("dropped", self._instead(step), self.own[step])
            count += 1
            if elsewhere := self.faults.misdirected(step.effect):
                self._must_notice("misdirected", self._instead(step, elsewhere), self.own[step])
                count += 1
            if self.faults.counts_twice(step):
                if not self._first_failure(self.wrong.solve([*self.required, step]), closing):
                    raise ProofError(f'Doing this twice passes: "{self.own[step].text}"')
                count += 1
        self._record("one effect dropped, misdirected or doubled", "fails", count)

    def run_strays(self) -> None:
        closes = {criterion.closes: criterion for criterion in self.criteria}
        strays = list(self.faults.strays())
        for part, move in strays:
            if not self._first_failure([*self.reference, move], [closes.get(part, closes["files"])]):
                raise ProofError(f"A stray change passes: {move}")
        self._record("one stray create, edit or delete", "fails", len(strays))
