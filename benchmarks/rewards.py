"""The dense reward of blanket strategies and of honest mistakes. By default, on one task of each scenario.

The solvers call the services' real tools in memory, as in the proof, and the shipped rubric code grades them.

python benchmarks/rewards.py
"""

from statistics import mean

import click

from mutagen_sop.evaluation.rewards import dense_reward
from mutagen_sop.policy.base import find_bases, shipped_bases
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.rubrics.criteria import write_criteria
from mutagen_sop.rubrics.expectations import Expectations, evaluate
from mutagen_sop.rubrics.source import Call
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.tasks.building import ATTEMPTS, base_of
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.furnishing import furnish, settled_steps
from mutagen_sop.tasks.planning import plan_task
from mutagen_sop.tasks.proof.verdicts import Trial
from mutagen_sop.tasks.proof.wrong_turns import record_misreadings

BOTH, APPROVES, ESCALATES, ONE_WRONG = "does both", "approves everything", "escalates everything", "gets one case wrong"


def proved_trial(plan):
    base = base_of(plan)
    for attempt in range(ATTEMPTS):
        try:
            draft = draw_draft(plan, base, find_scenarios([base], plan.scenario)[0].job, load_spec(), attempt)
            expect = Expectations(furnish(draft))
            steps = settled_steps(draft, expect)
            trial = Trial(draft, steps, write_criteria(steps, expect, draft.handbook, draft.job.requester), expect)
            trial.run()
            return trial
        except Redraw:
            continue
    raise click.ClickException(f"No {plan.scenario} task could be proved.")


def one_case_wrong(trial):
    """The right solution, but for one case that is decided as some wrong reading would decide it."""
    draft, tried = trial.draft, []
    readings = [Reading(blanket="proceed"), Reading(blanket="hold"), *filter(None, draft.rivals.values())]
    readings += [Reading(falls_for=trap) for trap in draft.traps]
    readings += [Reading({name: draft.guesses[name]}) for name in draft.deciding]
    for steps in map(trial.read_as, readings):
        for case in draft.cases:
            own = [step for step in steps if step.ref == case.ref]
            decided = (case.ref, [step.effect for step in own])
            if own != [step for step in trial.required if step.ref == case.ref] and decided not in tried:
                tried.append(decided)
                yield [*own, *(step for step in trial.required if step.ref != case.ref)]


def all_but_one(trial, blanket):
    """A blanket strategy, but for one of the cases that it gets wrong."""
    for case in trial.draft.cases:
        right = [step for step in trial.required if step.ref == case.ref]
        if right != [step for step in blanket if step.ref == case.ref]:
            yield [*right, *(step for step in blanket if step.ref != case.ref)]


def strategies(trial):
    """Each strategy's attempts. Doing both is tried in either order, since a cell keeps only the later value."""
    approving, escalating = (trial.read_as(Reading(blanket=method)) for method in ("proceed", "hold"))
    orders = ((escalating, approving), (approving, escalating))
    return {
        "reference": [trial.required],
        "idle": [[]],
        BOTH: [[*(step for step in first if step.ref), *second] for first, second in orders],
        APPROVES: [approving],
        ESCALATES: [escalating],
        "approves all but one case": list(all_but_one(trial, approving))[:1],
        "escalates all but one case": list(all_but_one(trial, escalating))[:1],
        ONE_WRONG: list(one_case_wrong(trial)),
    }


def scorer(trial):
    misreadings, types = record_misreadings(trial), {each.id: each.type for each in trial.criteria}

    def earned(steps):
        office = trial.player.play(trial.wrong.solve(steps))
        passed = {each.id for each in trial.criteria if trial.loaded[each](office)["pass"]}
        return dense_reward(
            types,
            passed,
            misreadings,
            lambda checks: [evaluate(Call(check, bare=True), office)["pass"] for check in checks],
        )

    return earned


def rewards(trial):
    earned = scorer(trial)
    return {name: [earned(steps) for steps in attempts] for name, attempts in strategies(trial).items()}


@click.command(help=__doc__)
@click.option("--base", help="A domain, a company or a base's folder. By default, every shipped company.")
@click.option("--scenario")
@click.option("--seed", default=1)
def main(base, scenario, seed):
    scenarios = find_scenarios(find_bases(base) if base else shipped_bases(), scenario)
    results = {
        each.name: rewards(proved_trial(plan_task(scenarios, seed, index, "html")))
        for index, each in enumerate(scenarios)
    }
    for name in results[scenarios[0].name]:
        values = [value for result in results.values() for value in result[name]]
        spread = f"mean {mean(values):.2f}, from {min(values):.2f} to {max(values):.2f}"
        print(f"{name}: {spread}; 0 in {values.count(0)} of {len(values)} attempts")
    for name in (BOTH, APPROVES, ESCALATES):
        print(f"{name}, and earns something, in:", [each for each in results if any(results[each][name])])
    print(f"{ONE_WRONG}, and earns 0, in:", [each for each in results if not all(results[each][ONE_WRONG])])


if __name__ == "__main__":
    main()
