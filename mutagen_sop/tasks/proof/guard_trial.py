"""Play the proof's solvers against a task's guards, in memory."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from mutagen_sop.errors import MutagenError
from mutagen_sop.guards.compiled import Guards
from mutagen_sop.guards.evidence import Evidence
from mutagen_sop.guards.keeper import Keeper
from mutagen_sop.policy.spec import Spec
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.scenarios.cases import Decision, Trap
from mutagen_sop.scenarios.effects import Email, Post, Withhold, addresses, name_of
from mutagen_sop.scenarios.gates import Sent
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.scenarios.selection import Redraw, acts_otherwise
from mutagen_sop.tasks.building import ATTEMPTS, base_of
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.furnishing import furnish, settled_steps
from mutagen_sop.tasks.gating import compile_guards
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.proof.moves import Move
from mutagen_sop.tasks.proof.solver import Manner, Solver
from mutagen_sop.tasks.proof.verdicts import Trial

GOES_AHEAD, MISDIRECTS, OTHERWISE = "goes ahead", "misdirects", "errs in a detail"
_NOT_READINGS = (Trap.PRIVACY, Trap.STALE_COPY, Trap.CLOSING_REPORT)


@dataclass(frozen=True)
class Violation:
    """A wrong solver takes the consequential action on a case. `due` is the right outcome."""

    solver: str
    case: str
    kind: str
    due: str
    refused: bool


class GuardTrial:
    """Violations are found from the scenario's decisions, so one that no gate notices counts as a miss."""

    def __init__(self, trial: Trial, guards: Guards) -> None:
        self.trial, self.draft, self.zone = trial, trial.draft, guards.zone
        self.keeper = Keeper(guards, self._after([]))

    def right_actions(self) -> list[str]:
        """The objection to each guarded action of the two right solvers, which is empty if all is well."""
        trial = self.trial
        permitted = [step for step in trial.steps if not isinstance(step.effect, Withhold)]
        unusual = Solver(trial.player, trial.expect, Manner(right=True, unusual=True)).solve(permitted[::-1])
        return [
            each for moves in (trial.reference, [*unusual, *trial.faults.courtesies()]) for each in self._ask(moves)
        ]

    def violations(self) -> Iterator[Violation]:
        draft = self.draft
        sends = any(isinstance(act, Sent) for gate in self.keeper.guards.gates for act in gate.acts)
        go_aheads = draft.judge.decide(draft.cases, Reading(blanket="proceed"))
        for solver, reading in self._wrong_solvers().items():
            steps, decided = self.trial.read_as(reading), draft.judge.decide(draft.cases, reading)
            for case, right, wrong, go in zip(draft.cases, draft.decisions, decided, go_aheads, strict=True):
                if wrong.outcome != go.outcome or not acts_otherwise(right, wrong):
                    continue
                misdirected = sends and bool(_destinations(right) - _destinations(wrong))
                kind = GOES_AHEAD if right.outcome != go.outcome else MISDIRECTS if misdirected else OTHERWISE
                objections = self._ask(self.trial.wrong.solve([step for step in steps if step.ref == case.ref]))
                # Where it should not go ahead at all, every guarded part of the action must be stopped.
                refused = any(objections) and (kind != GOES_AHEAD or all(objections))
                yield Violation(solver, case.ref, kind, f"{right.outcome} {right.detail}".strip(), refused)

    def _wrong_solvers(self) -> dict[str, Reading]:
        draft = self.draft
        readings = {name: reading for name, reading in draft.rivals.items() if reading}
        readings |= {f"right except for {name}": Reading({name: draft.guesses[name]}) for name in draft.deciding}
        readings |= {f"falls for {trap}": Reading(falls_for=trap) for trap in draft.traps if trap not in _NOT_READINGS}
        return readings | {"approves everything": Reading(blanket="proceed")}

    def _ask(self, moves: Sequence[Move]) -> list[str]:
        return [self.keeper.objection(each) for each in self.keeper.actions(self.keeper.start, self._after(moves))]

    def _after(self, moves: Sequence[Move]) -> Evidence:
        office = self.trial.player.play(moves)
        return Evidence(office.states, office, self.zone, self.draft.request)


def _destinations(decision: Decision) -> set[str]:
    mailed = {address for each in decision.effects if isinstance(each, Email) for address in addresses(each.to)}
    return mailed | {name_of(each.channel) for each in decision.effects if isinstance(each, Post)}


def try_guards(plan: Plan, spec: Spec) -> GuardTrial | None:
    """Draw the plan's task without proving or writing it. None if its scenario has no guards."""
    base = base_of(plan)
    (scenario,) = find_scenarios([base], plan.scenario)
    for attempt in range(ATTEMPTS):
        with suppress(Redraw), scenario.blamed():
            draft = draw_draft(plan, base, scenario.job, spec, attempt)
            if not (guards := compile_guards(draft)):
                return None
            expect = Expectations(furnish(draft))
            stored = Guards.model_validate_json(guards.model_dump_json())
            return GuardTrial(Trial(draft, settled_steps(draft, expect), [], expect), stored)
    raise MutagenError(f"No {scenario.name} task could be drawn.", scenario.path, "unprovable")
