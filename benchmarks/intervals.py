"""How often the report's 95% intervals cover a known rate, beside intervals that treat trials as independent.

    python benchmarks/intervals.py [--repeats 4000]

A scenario's pass rate is drawn around the known rate, a task's around its scenario's, and each trial from its task's.
"""

import argparse
import math
from random import Random

from mutagen_sop.evaluation.statistics import Score, estimate_gap, estimate_rate

SUITE = (1,) * 15 + (2,) * 25  # 65 tasks in 40 scenarios.
DESIGNS = [
    # Tasks in each scenario, trials, known rate, and the correlation within a scenario and within a task.
    (SUITE, 4, 0.1, 0.15, 0.3),
    (SUITE, 4, 0.3, 0.15, 0.3),
    (SUITE, 4, 0.5, 0.15, 0.3),
    (SUITE, 4, 0.85, 0.15, 0.3),
    (SUITE, 4, 0.3, 0.4, 0.5),
    (SUITE, 4, 0.3, 0.0, 0.0),
    (SUITE, 1, 0.3, 0.15, 0.3),
    ((3,) * 24, 4, 0.3, 0.15, 0.3),
    ((8,) * 8, 4, 0.3, 0.15, 0.3),
    ((1,) * 8, 4, 0.3, 0.15, 0.3),
    ((3,) * 4, 4, 0.3, 0.15, 0.3),
]


def around(random, mean, correlation):
    if not correlation:
        return mean
    weight = 1 / correlation - 1
    return random.betavariate(max(mean * weight, 1e-3), max((1 - mean) * weight, 1e-3))


def draw_chances(random, sizes, rate, in_scenario, in_task):
    for scenario, size in enumerate(sizes):
        own = around(random, rate, in_scenario)
        yield from ((str(scenario), around(random, own, in_task)) for _ in range(size))


def attempt(random, chance, trials):
    return sum(random.random() < chance for _ in range(trials)) / trials


def rate_coverage(design, repeats):
    """The coverage of our interval, and of Wilson's over all trials."""
    (sizes, trials, rate, *correlations), random, ours, naive = design, Random(1), 0, 0
    for _ in range(repeats):
        chances = draw_chances(random, sizes, rate, *correlations)
        found = estimate_rate([Score(name, attempt(random, chance, trials), trials) for name, chance in chances])
        ours += found.low <= rate <= found.high
        naive += abs(found.value - rate) <= 1.96 * math.sqrt(rate * (1 - rate) / (sum(sizes) * trials))
    return ours / repeats, naive / repeats


def gap_coverage(design, keeps, repeats):
    """The second agent keeps, on average, this share of the first's chance. Also gives how often a gap is declared."""
    (sizes, trials, rate, *correlations), random, covered, declared = design, Random(2), 0, 0
    for _ in range(repeats):
        kept = {str(scenario): around(random, keeps, 0.2) if keeps < 1 else 1 for scenario in range(len(sizes))}
        found = estimate_gap(
            [
                Score(name, attempt(random, chance, trials) - attempt(random, chance * kept[name], trials))
                for name, chance in draw_chances(random, sizes, rate, *correlations)
            ]
        )
        covered += found.low <= rate * (1 - keeps) <= found.high
        declared += found.p_value <= 0.05
    return covered / repeats, declared / repeats


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--repeats", type=int, default=4000)
    repeats = parser.parse_args().repeats
    print("| Tasks | Scenarios | Trials | Known rate | Correlations | Coverage | Ignoring clusters |")
    print("|---:|---:|---:|---:|---|---:|---:|")
    for design in DESIGNS:
        (sizes, trials, rate, in_scenario, in_task), (ours, naive) = design, rate_coverage(design, repeats)
        print(f"| {sum(sizes)} | {len(sizes)} | {trials} | {rate:.0%} | {in_scenario}, {in_task} ", end="")
        print(f"| {ours:.1%} | {naive:.1%} |", flush=True)
    for keeps in (1, 0.6):
        covered, declared = gap_coverage(DESIGNS[1], keeps, repeats // 4)
        print(f"A paired gap of {30 * (1 - keeps):.0f} points: covered {covered:.1%}, declared {declared:.1%}")


if __name__ == "__main__":
    main()
