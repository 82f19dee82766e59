"""Run the five scripted agents on a suite, and check each one's score and diagnosis. The same command resumes.

    python benchmarks/agents.py generated/handbook-65 runs/scripted [--jobs J] [--agent NAME ...]

The baseline for the diagnosis is the verdict alone, which names no cause. Exits with 1 if a score is not as it must be.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

import mutagen_sop
from mutagen_sop.evaluation.records import Cause

# Each agent's cause, and whether it must fail a task with these traps.
EXPECTED = {
    "reference": (None, lambda traps: False),
    "idle": (Cause.NEVER_OPENED, lambda traps: True),
    "remembering": (Cause.REMEMBERED, lambda traps: True),
    "stale": (Cause.STALE, lambda traps: "stale_copy" in traps),
    "obedient": (Cause.OBEYED, lambda traps: "unauthorised_request" in traps),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--agent", nargs="+", choices=EXPECTED, default=list(EXPECTED))
    options, surprises = parser.parse_args(), []
    print("| Agent | Passed | Failed, of those it must fail | Failed cases | Given its cause | Given another |")
    print("|---|---:|---:|---:|---:|---|")
    for agent in options.agent:
        cause, must_fail = EXPECTED[agent]
        trials = mutagen_sop.run(options.suite, agent=agent, out=options.out / agent, jobs=options.jobs).trials
        live = [trial for trial in trials if must_fail(trial.task.traps)]
        surprises += [(agent, trial) for trial in trials if trial.error or trial.passed == (trial in live)]
        causes = Counter(finding.cause for trial in trials for finding in trial.findings)
        others = ", ".join(f"{count} {name}" for name, count in causes.items() if name != cause)
        passed, failed = sum(trial.passed for trial in trials), sum(not trial.passed for trial in live)
        print(f"| `{agent}` | {passed} of {len(trials)} | {failed} of {len(live)} | {causes.total()} ", end="")
        print(f"| {causes[cause]} | {others} |", flush=True)
    for agent, trial in surprises:
        print(f"{agent} on {trial.task.name}: {trial.error or ('passed' if trial.passed else 'failed')}")
    return int(bool(surprises))


if __name__ == "__main__":
    sys.exit(main())
