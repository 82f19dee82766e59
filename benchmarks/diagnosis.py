"""Compare the diagnosis with causes that were labelled from the traces, without sight of it.

    python benchmarks/diagnosis.py RUNS labels.json

RUNS is anything that `mutagen report` reads. If labels.json does not exist, it is written with a blank for each failed
case and no hint of the diagnosis. Fill each blank with a cause, and run this again. The baseline always gives the
commonest label.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from mutagen_sop.evaluation.loading import load_results
from mutagen_sop.evaluation.records import Cause


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("runs", type=Path)
    parser.add_argument("labels", type=Path)
    options = parser.parse_args()
    found = {
        (trial.folder.relative_to(options.runs).as_posix(), finding.case): finding
        for trial in load_results(options.runs).trials
        for finding in trial.record.findings
    }
    if not options.labels.exists():
        blanks = [
            {"run": run, "case": case, "criteria": each.criteria, "cause": ""} for (run, case), each in found.items()
        ]
        options.labels.write_text(json.dumps(blanks, indent=1) + "\n")
        print(
            f"{len(blanks)} failed cases in {len({run for run, _ in found})} runs. Label each as one of:",
            *Cause,
            sep="\n  ",
        )
        return
    labels = {(each["run"], each["case"]): each["cause"] for each in json.loads(options.labels.read_text())}
    if not labels or set(labels.values()) - set(Cause):
        parser.error(f"{options.labels} needs at least one case, and for each a cause from: {', '.join(Cause)}.")
    pairs = Counter((label, found[key].cause if key in found else "no finding") for key, label in labels.items())
    agreed = sum(count for (label, cause), count in pairs.items() if label == cause)
    print(f"Agrees on {agreed} of {len(labels)} cases in {len({run for run, _ in labels})} runs.")
    print(f"The commonest label alone agrees on {max(Counter(labels.values()).values())}.")
    for (label, cause), count in pairs.most_common():
        print(f"{count:4}  labelled: {label}; diagnosed: {cause}")


if __name__ == "__main__":
    main()
