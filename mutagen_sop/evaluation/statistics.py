"""Intervals and paired tests for trials that cluster in tasks, and tasks that cluster in scenarios."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

FEWEST_CLUSTERS = 6
"""With fewer, no pattern of signs is rare enough to reach 5%."""
_Z, _TAIL = 1.959964, 0.025
_EXACT_CLUSTERS, _DRAWS = 12, 3999


@dataclass(frozen=True)
class Score:
    """One task's mean over its trials."""

    scenario: str
    value: float
    trials: int = 1


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Gap(Estimate):
    p_value: float
    clusters: int


def _clusters(scores: Sequence[Score]) -> list[tuple[float, int]]:
    """The sum and size of each scenario. Within a single scenario, each task is a cluster."""
    by_scenario: dict[str, list[float]] = {}
    for score in scores:
        by_scenario.setdefault(score.scenario, []).append(score.value)
    if len(by_scenario) == 1:
        return [(score.value, 1) for score in scores]
    return [(math.fsum(values), len(values)) for _, values in sorted(by_scenario.items())]


def estimate_rate(scores: Sequence[Score]) -> Estimate:
    """The mean over tasks, with Wilson's 95% interval at the number of independent trials that the data are worth.

    That number comes from a jackknife over clusters, and shrinks by Student's t when the clusters are few. It is at
    least the number of clusters, which is its value when they all agree, and at most the number of trials.
    """
    clusters, count = _clusters(scores), len(scores)
    total = math.fsum(each for each, _ in clusters)
    rate, worth = total / count, count**2 / sum(size**2 for _, size in clusters)
    if (freedom := len(clusters) - 1) and 0 < rate < 1:
        shifts = ((total - own) / (count - size) - rate for own, size in clusters)
        variance = math.fsum(shift**2 for shift in shifts) * freedom / len(clusters)
        if variance > 1e-12:
            measured = min(
                rate * (1 - rate) / variance * (_Z / t_quantile(freedom)) ** 2, sum(s.trials for s in scores)
            )
            worth = max(worth, measured)
    pull = _Z**2 / worth
    centre = (rate + pull / 2) / (1 + pull)
    half = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, 0.0 if rate == 0 else centre - half, 1.0 if rate == 1 else centre + half)


def estimate_gap(differences: Sequence[Score]) -> Gap:
    """The mean of paired differences, tested by flipping the signs of whole clusters.

    The interval holds the gaps that the same test would not reject, so the two agree. Its ends are quantiles of the
    means of subsets of the clusters.
    """
    clusters = _clusters(differences)
    count, gap = len(clusters), math.fsum(each.value for each in differences) / len(differences)
    means = sorted(round(total / size, 12) for total, size in _subsets(clusters) if size)
    beyond = min(sum(mean <= 0 for mean in means), sum(mean >= 0 for mean in means))
    p_value, cut = min(1.0, 2 * (beyond + 1) / (len(means) + 1)), int(_TAIL * (len(means) + 1))
    low, high = (means[cut - 1], means[-cut]) if cut else (-1.0, 1.0)
    if low == high:  # Every cluster agrees, yet this share of clusters could differ and have gone unseen.
        unseen = 1 - _TAIL ** (1 / count)
        low, high = gap - unseen * (1 + gap), gap + unseen * (1 - gap)
        low, high = (max(low, 0.0), high) if gap > 0 else (low, min(high, 0.0)) if gap < 0 else (low, high)
    return Gap(gap, low, high, p_value, count)


def _subsets(clusters: Sequence[tuple[float, int]]) -> list[tuple[float, int]]:
    """The sum and size of every subset of the clusters, or of a fixed random sample where they are too many."""
    if len(clusters) <= _EXACT_CLUSTERS:
        subsets = [(0.0, 0)]
        for total, size in clusters:
            subsets += [(each + total, count + size) for each, count in subsets]
        return subsets
    random, sample = Random(0), [(0.0, 0)] * _DRAWS
    for start in range(0, len(clusters), _EXACT_CLUSTERS):
        more = random.choices(_subsets(clusters[start : start + _EXACT_CLUSTERS]), k=_DRAWS)
        sample = [(one[0] + other[0], one[1] + other[1]) for one, other in zip(sample, more, strict=True)]
    return sample


def pass_hat_k(passes: int, trials: int, k: int) -> float:
    """An unbiased estimate of the chance that k trials all pass."""
    return math.comb(passes, k) / math.comb(trials, k)


@cache
def t_quantile(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by bisection on its closed form for whole degrees of freedom."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_central(angle, freedom) < 1 - 2 * _TAIL else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _t_central(angle: float, freedom: int) -> float:
    """The chance that |t| is below sqrt(freedom) * tan(angle)."""
    odd, cosine = freedom % 2, math.cos(angle)
    term, series = cosine if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return 2 / math.pi * (angle + math.sin(angle) * series) if odd else math.sin(angle) * series
