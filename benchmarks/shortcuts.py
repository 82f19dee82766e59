"""Can a case's outcome be guessed from its surface, with neither its deciding facts nor the handbook?

uv run --group benchmarks python benchmarks/shortcuts.py --n 2000

A logistic regression sees each case's place in the queue, its id, and the fields that its scenario lists as `surface`.
It is scored by five-fold cross-validation with whole tasks held out. A scenario leaks when the score beats the
majority class by over five points plus the 95% margin of that difference. --plant shows that a leak is caught.
"""

import re
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields, is_dataclass
from datetime import date
from random import Random

import click
import numpy
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from mutagen_sop.policy.base import find_bases, shipped_bases
from mutagen_sop.policy.people import Person
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.tasks.building import ATTEMPTS, base_of
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.planning import plan_tasks

ALLOWED_GAIN = 0.05


def features_of(name, value, today):
    if isinstance(value, date):
        age = (today - date(value.year, value.month, value.day)).days
        return {f"{name} weeks ago={age // 7}": 1, f"{name} weekday={value.weekday()}": 1}
    if isinstance(value, Person):
        value = value.name
    elif is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value) if isinstance(getattr(value, field.name), str)]
    return {f"{name}={word}": 1 for word in re.findall(r"[^\W\d]+|\d", str(value).lower())}


def sample(plan):
    """The surface and outcome of each case of one task."""
    base = base_of(plan)
    job = find_scenarios([base], plan.scenario)[0].job
    for attempt in range(ATTEMPTS):
        try:
            draft = draw_draft(plan, base, job, load_spec(), attempt)
            break
        except Redraw:
            continue
    rows, by_id = [], sorted(case.ref for case in draft.cases)
    for position, (case, decision) in enumerate(zip(draft.cases, draft.decisions, strict=True)):
        seen = {f"staged={4 * position // len(by_id)}": 1, f"listed={4 * by_id.index(case.ref) // len(by_id)}": 1}
        seen |= {f"id shape={re.sub(r'[0-9]', '9', case.ref)}": 1, f"id ends={case.ref[-1]}": 1}
        for name in job.surface:
            seen |= features_of(name, getattr(case, name), draft.job.today)
        rows.append((seen, decision.outcome, plan.index))
    return rows


def audit(rows):
    """The majority share, the classifier's accuracy, the margin of their difference, and the most telling feature."""
    surfaces, outcomes, tasks = zip(*rows, strict=True)
    vectorizer, labels = DictVectorizer(sparse=False), numpy.array(outcomes)
    table, model = vectorizer.fit_transform(surfaces), LogisticRegression(C=0.15, max_iter=300)
    guesses = cross_val_predict(model, table, labels, groups=tasks, cv=GroupKFold(5))
    majority = labels == Counter(outcomes).most_common(1)[0][0]
    gains = (guesses == labels).astype(float) - majority
    weights = numpy.abs(model.fit(table, labels).coef_).max(axis=0)
    margin = 1.96 * gains.std() / len(gains) ** 0.5
    return majority.mean(), (guesses == labels).mean(), margin, vectorizer.get_feature_names_out()[weights.argmax()]


def planted(rows):
    """Half of the cases outside the majority class get a memo that names their outcome."""
    random, common = Random(0), Counter(outcome for _, outcome, _ in rows).most_common(1)[0][0]
    return [
        (seen | ({f"memo={outcome}": 1} if outcome != common and random.random() < 0.5 else {}), outcome, task)
        for seen, outcome, task in rows
    ]


@click.command(help=__doc__)
@click.option("--base", help="By default, every shipped base.")
@click.option("--scenario")
@click.option("--n", default=2000)
@click.option("--seed", default=1)
@click.option("--jobs", default=1)
@click.option("--plant", is_flag=True, help="Also audit each scenario with a leak planted in it.")
def main(base, scenario, n, seed, jobs, plant):
    plans = list(plan_tasks(find_bases(base) if base else shipped_bases(), n, seed, scenario))
    plans.sort(key=lambda plan: (plan.base, plan.scenario))
    groups, leaks, caught = defaultdict(list), 0, 0
    with ProcessPoolExecutor(jobs) as pool:
        for plan, rows in zip(plans, pool.map(sample, plans, chunksize=10), strict=True):
            groups[f"{plan.base}/{plan.scenario}"] += rows
    print("| Scenario | Cases | Majority | Classifier | Margin | Verdict |\n|---|---|---|---|---|---|")
    for name, rows in groups.items():
        majority, accuracy, margin, feature = audit(rows)
        leaking = accuracy - majority > ALLOWED_GAIN + margin
        leaks += leaking
        verdict = f"LEAK ({feature})" if leaking else "sound"
        print(f"| {name} | {len(rows)} | {majority:.1%} | {accuracy:.1%} | {margin:.1%} | {verdict} |", flush=True)
        if plant:
            majority, accuracy, margin, _ = audit(planted(rows))
            caught += accuracy - majority > ALLOWED_GAIN + margin
    print(f"\n{leaks} of {len(groups)} scenarios leak." + (f" Planted leaks caught: {caught}." if plant else ""))
    raise SystemExit(bool(leaks))


if __name__ == "__main__":
    main()
