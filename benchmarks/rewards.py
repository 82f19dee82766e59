"""The dense reward of blanket strategies, played through the real tools.

python benchmarks/rewards.py --n 40
"""

from statistics import mean

import click

import mutagen_sop
from mutagen_sop.policy.base import find_bases, shipped_bases
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.rubrics.criteria import write_criteria
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.tasks.building import base_of, build_task
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.furnishing import furnish, settled_steps
from mutagen_sop.tasks.planning import plan_tasks
from mutagen_sop.tasks.proof.script import as_calls
from mutagen_sop.tasks.proof.verdicts import Trial


def strategies(plan, attempt):
    base = base_of(plan)
    draft = draw_draft(plan, base, find_scenarios([base], plan.scenario)[0].job, load_spec(), attempt)
    expect = Expectations(furnish(draft))
    steps = settled_steps(draft, expect)
    trial = Trial(draft, steps, write_criteria(steps, expect, draft.handbook, draft.job.requester), expect)
    approving, escalating = (trial.read_as(Reading(blanket=method)) for method in ("proceed", "hold"))
    both = [*(step for step in escalating if step.ref), *approving]
    chosen = {"reference": trial.required, "idle": [], "both": both, "approve": approving, "escalate": escalating}
    return {name: as_calls(trial.wrong.solve(steps)) for name, steps in chosen.items()}


def rewards(plan):
    task, earned = build_task(plan, load_spec()), {}
    with mutagen_sop.Episode(task) as episode:
        for name, calls in strategies(plan, len(task.manifest.redraws)).items():
            episode.reset()
            for call in calls:
                episode.call(**call)
            earned[name] = episode.reward("dense")
    return earned


@click.command(help=__doc__)
@click.option("--base")
@click.option("--n", default=40)
def main(base, n):
    plans = list(plan_tasks(find_bases(base) if base else shipped_bases(), n, 1))
    results = [rewards(plan) for plan in plans]
    for name in results[0]:
        values = [result[name] for result in results]
        print(f"{name}: mean {mean(values):.2f}, from {min(values):.2f} to {max(values):.2f}")
    print("Doing both earns something in:", [p.scenario for p, r in zip(plans, results, strict=True) if r["both"]])


if __name__ == "__main__":
    main()
