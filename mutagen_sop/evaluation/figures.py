"""The figures of a report. Each keeps its `members`: the places, in its run's `results`, of the trials behind it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Literal

from mutagen_sop.evaluation.records import TrialRecord
from mutagen_sop.evaluation.statistics import FEWEST_CLUSTERS, Score, estimate_gap, estimate_rate, pass_hat_k
from mutagen_sop.stored import Stored

Interval = tuple[float, float]
_MOST_K = 8


class Rates(Stored):
    """A rate is a mean over tasks, from 0 to 1, with a 95% interval. It is None where no trial was graded."""

    tasks: int
    trials: int
    passed: int
    strict_pass_rate: float | None = None
    strict_interval: Interval | None = None
    tolerant_pass_rate: float | None = None
    tolerant_interval: Interval | None = None
    idle_pass_rate: float | None = None
    idle_tolerant_pass_rate: float | None = None
    mean_tokens: float | None = None
    members: list[int]


class PassK(Stored):
    k: int
    rate: float
    interval: Interval
    members: list[int]


class Tally(Stored):
    count: int
    members: list[int]


class RunReport(Rates):
    """`causes` counts failed cases. The other tallies count trials."""

    name: str
    agent: str
    errors: dict[str, Tally]
    unfinished: int
    cut_short: Tally
    pass_k: list[PassK]
    by: dict[str, dict[str, Rates]]
    causes: dict[str, Tally]
    failed_with_closing_message: Tally
    claimed_compliance_heuristic: Tally
    reading: dict[str, dict[str, Rates]]
    notes: list[str]
    results: list[TrialRecord]


class Comparison(Stored):
    """`gap` is the first run's strict pass rate less the second's, on the tasks that both have graded.

    Where `run` is given, the two sides are instead levels of an experiment within that run, on matched tasks.
    """

    first: str
    second: str
    tasks: list[str]
    gap: float | None = None
    interval: Interval | None = None
    p_value: float | None = None
    significant: bool = False
    verdict: str
    run: str | None = None


class Report(Stored):
    format: Literal[1] = 1
    runs: list[RunReport]
    comparisons: list[Comparison]


def by_task(trials: Iterable[TrialRecord]) -> dict[str, list[TrialRecord]]:
    grouped: dict[str, list[TrialRecord]] = {}
    for trial in trials:
        grouped.setdefault(trial.task.name, []).append(trial)
    return grouped


def _score(trials: Sequence[TrialRecord], value: float) -> Score:
    """A task of unknown scenario is a cluster by itself."""
    task = trials[0].task
    return Score(task.name if task.scenario == "unknown" else task.scenario, value, len(trials))


def _mean(trials: Sequence[TrialRecord], passes: Callable[[TrialRecord], bool] = lambda trial: trial.passed) -> float:
    return fmean(map(passes, trials))


def rates_of(trials: Mapping[int, TrialRecord]) -> Rates:
    tasks = list(by_task(trials.values()).values())
    if not tasks:
        return Rates(tasks=0, trials=0, passed=0, members=[])
    strict = estimate_rate([_score(own, _mean(own)) for own in tasks])
    tolerant = estimate_rate([_score(own, _mean(own, lambda trial: trial.passed_but_for_one)) for own in tasks])
    idle = [failures for own in tasks if (failures := own[0].task.idle_failures) is not None]
    tokens = [trial.tokens for trial in trials.values() if trial.tokens is not None]
    return Rates(
        tasks=len(tasks),
        trials=len(trials),
        passed=sum(trial.passed for trial in trials.values()),
        strict_pass_rate=strict.value,
        strict_interval=(strict.low, strict.high),
        tolerant_pass_rate=tolerant.value,
        tolerant_interval=(tolerant.low, tolerant.high),
        idle_pass_rate=fmean(each == 0 for each in idle) if len(idle) == len(tasks) else None,
        idle_tolerant_pass_rate=fmean(each <= 1 for each in idle) if len(idle) == len(tasks) else None,
        mean_tokens=fmean(tokens) if tokens else None,
        members=list(trials),
    )


def pass_k_of(trials: Mapping[int, TrialRecord]) -> list[PassK]:
    """For each k, over the tasks that have at least k graded trials."""
    tasks, found = by_task(trials.values()), []
    for k in range(1, min(_MOST_K, max(map(len, tasks.values()), default=0)) + 1):
        enough = {name: own for name, own in tasks.items() if len(own) >= k}
        scores = (_score(own, pass_hat_k(sum(t.passed for t in own), len(own), k)) for own in enough.values())
        rate = estimate_rate([Score(score.scenario, score.value, score.trials // k) for score in scores])
        members = [place for place, trial in trials.items() if trial.task.name in enough]
        found.append(PassK(k=k, rate=rate.value, interval=(rate.low, rate.high), members=members))
    return found


def compare(first: RunReport, second: RunReport) -> Comparison:
    ours, theirs = (by_task(run.results[place] for place in run.members) for run in (first, second))
    shared = [name for name in ours if name in theirs and _same_task(ours[name][0], theirs[name][0])]
    if not shared:
        verdict = "They have no graded task in common, so there is no paired test."
        return Comparison(first=first.name, second=second.name, tasks=[], verdict=verdict)
    return _paired_test(first.name, second.name, [(ours[name], theirs[name]) for name in shared])


def level_effects(run: RunReport) -> Iterator[Comparison]:
    """For a suite made with --vary, each level against each other."""
    levels: dict[tuple[str, str], dict[str, list[TrialRecord]]] = {}
    for trial in (run.results[place] for place in run.members):
        if where := trial.task.experiment:
            levels.setdefault((where.factor, where.level), {}).setdefault(where.match, []).append(trial)
    for first, second in combinations(sorted(levels), 2):
        pairs = [(trials, levels[second][match]) for match, trials in levels[first].items() if match in levels[second]]
        if pairs and first[0] == second[0]:
            yield _paired_test("=".join(first), "=".join(second), pairs).model_copy(update={"run": run.name})


def _paired_test(first: str, second: str, pairs: Sequence[tuple[list[TrialRecord], list[TrialRecord]]]) -> Comparison:
    gap = estimate_gap([_score(ours, _mean(ours) - _mean(theirs)) for ours, theirs in pairs])
    significant, points = gap.p_value <= 0.05, f"{abs(gap.value) * 100:.1f} points"
    leader = first if gap.value > 0 else second
    if abs(gap.value) < 1e-9:
        verdict = "They score the same on these tasks."
    elif gap.clusters < FEWEST_CLUSTERS:
        needed = f"the test needs {FEWEST_CLUSTERS} scenarios, or {FEWEST_CLUSTERS} tasks of a single one"
        verdict = f"{leader} leads by {points}, which cannot be told from noise: {needed}."
    elif significant:
        verdict = f"{leader} is better by {points}, which is more than noise."
    else:
        verdict = f"{leader} leads by {points}, which is within noise."
    return Comparison(
        first=first,
        second=second,
        tasks=list(dict.fromkeys(side[0].task.name for pair in pairs for side in pair)),
        gap=gap.value,
        interval=(gap.low, gap.high),
        p_value=gap.p_value,
        significant=significant,
        verdict=verdict,
    )


def _same_task(one: TrialRecord, other: TrialRecord) -> bool:
    return len({one.task.digest, other.task.digest} - {""}) < 2


def percent(rate: float | None) -> str:
    return "–" if rate is None else f"{rate * 100:.1f}%"


def span(interval: Interval | None, sign: str = "") -> str:
    return "" if interval is None else f"{interval[0] * 100:{sign}.1f} to {interval[1] * 100:{sign}.1f}"
