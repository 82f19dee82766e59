"""What the guards refuse, of the right solvers' actions and of the wrong solvers' violations. Played in memory.

python benchmarks/guards.py --n 12 --seed 1
"""

import shutil
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import click

from mutagen_sop.authoring.scaffolding import new_stock_scenario
from mutagen_sop.guards import wording
from mutagen_sop.locations import BASES
from mutagen_sop.policy.base import find_bases, shipped_bases
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.scenarios.loading import declared_gates, find_scenarios
from mutagen_sop.scenarios.stock.binding import STOCKS
from mutagen_sop.tasks.planning import plan_tasks
from mutagen_sop.tasks.proof.guard_trial import OTHERWISE, try_guards

HEADER = "Scenario | Right actions | Refused | Violations | Refused | Share | No word lists | Wrong details | Refused"


def guarded(scratch):
    """The shipped scenarios that have guards, and each stock scenario as `mutagen new` binds it to Halden & Roe."""
    bases = shipped_bases()
    yield from ((each.base, each.name) for each in find_scenarios(bases) if declared_gates(each.base, each.name))
    copy = shutil.copytree(BASES / "halden_roe", scratch / "halden_roe", ignore=shutil.ignore_patterns("*.py", "*.pyc"))
    made = [new_stock_scenario(copy, stock).path.stem for stock in STOCKS]
    yield from ((find_bases(copy)[0], name) for name in made)


def refusals(plan, objections, condition):
    for each in filter(None, objections):
        click.echo(f"Task {plan.index} of {plan.scenario} refuses a right action{condition}. {each}", err=True)
    return sum(map(bool, objections))


def measure(plan, spec, verbose):
    trial, counts = try_guards(plan, spec), Counter()
    objections = trial.right_actions()
    counts.update(right=len(objections), right_refused=refusals(plan, objections, ""))
    for each in trial.violations():
        kind = "details" if each.kind == OTHERWISE else "wrong"
        counts.update({kind: 1, f"{kind}_refused": each.refused})
        if verbose and kind == "wrong" and not each.refused:
            click.echo(
                f"Missed in task {plan.index} of {plan.scenario}: {each.case}, {each.due}, {each.solver}", err=True
            )
    with patch.object(wording, "means", lambda text, meaning: False):
        counts["plain_right_refused"] = refusals(plan, trial.right_actions(), " with no word lists")
        counts["plain"] = sum(each.refused for each in trial.violations() if each.kind != OTHERWISE)
    return counts


def row(name, counts):
    shares = (f"{counts[key] / max(1, counts['wrong']):.1%}" for key in ("wrong_refused", "plain"))
    cells = [counts[key] for key in ("right", "right_refused", "wrong", "wrong_refused")]
    return f"| {' | '.join(map(str, [name, *cells, *shares, counts['details'], counts['details_refused']]))} |"


@click.command()
@click.option("--n", default=12, help="Tasks for each scenario.")
@click.option("--seed", default=1)
@click.option("--spec", default="standard")
@click.option("--scenario", "only", multiple=True)
@click.option("--misses", is_flag=True, help="List each violation that got through.")
def main(n, seed, spec, only, misses):
    """Exits with 1 if a right action is refused, with the word lists or without."""
    click.echo(f"| {HEADER} |\n|---|{'---:|' * HEADER.count('|')}")
    total = Counter()
    with TemporaryDirectory() as scratch:
        for base, name in guarded(Path(scratch)):
            if name in only or not only:
                counts = Counter()
                for plan in plan_tasks([base], n, seed, name, "html"):
                    counts.update(measure(plan, load_spec(spec), misses))
                total.update(counts)
                click.echo(row(f"{base.name} `{name}`", counts))
    click.echo(row("All", total))
    raise SystemExit(int(total["right_refused"] + total["plain_right_refused"] > 0))


if __name__ == "__main__":
    main()
