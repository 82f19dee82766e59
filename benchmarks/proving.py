"""Prove many tasks in memory, and report each scenario's redraws, errors and size.

python benchmarks/proving.py --base finance --n 40 --seeds 10
"""

import json
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import click

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import find_bases, shipped_bases
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.tasks import content
from mutagen_sop.tasks.building import build_task
from mutagen_sop.tasks.planning import plan_tasks


def measure(job):
    plan, spec = job
    started = time.process_time()
    try:
        task = build_task(plan, load_spec(spec))
    except MutagenError as error:
        return {"error": str(error)}
    seeds = {path.split("/")[2]: json.loads(data) for path, data in task.files.items() if content.SERVICES in path}
    calls = json.loads(task.files["solution/calls.json"])
    scripts = sum("openpyxl" in call["arguments"].get("code", "") for call in calls)
    return {
        "manifest": task.manifest,
        "cases": len(task.manifest.cases),
        "deciding": len(task.manifest.deciding),
        "criteria": len(json.loads(task.files[content.RUBRIC])),
        "changed": len({call["tool"].partition("__")[0] for call in calls} - {"syntara"}) + scripts,
        "files": sum(path.startswith(content.WORKSPACE) for path in task.files),
        "emails": len(seeds["google_mail"]["emails"]),
        "slack": sum(map(len, seeds["slack"]["messages"].values())),
        "request words": len(task.manifest.request.split()),
        "ms": round(1000 * (time.process_time() - started)),
    }


def report(name, results):
    proved = [result for result in results if "error" not in result]
    manifests = [result["manifest"] for result in proved]
    redraws = Counter(reason for manifest in manifests for reason in manifest.redraws)
    share = redraws.total() / max(1, redraws.total() + len(proved))
    policies = len({manifest.policy_digest for manifest in manifests})
    print(f"{name}: {len(proved)} of {len(results)} proved, {policies} policies, {share:.1%} of draws redrawn")
    if proved:
        print("  medians:", ", ".join(f"{k} {median(r[k] for r in proved):g}" for k in proved[0] if k != "manifest"))
    if name != "all":
        print("  outcomes:", dict(Counter(case.outcome for each in manifests for case in each.cases).most_common(9)))
        print("  live traps:", dict(Counter(trap for manifest in manifests for trap in manifest.traps)))
        for reason, count in redraws.most_common(5):
            print(f"  redrawn {count}: {reason}")
        for error in [result["error"] for result in results if "error" in result][:3]:
            print(f"  ERROR {error}")


@click.command(help=__doc__)
@click.option("--base", help="A domain, company or path. By default, every shipped base.")
@click.option("--scenario")
@click.option("--spec")
@click.option("--n", default=16, help="Tasks for each seed.")
@click.option("--seeds", default=1)
@click.option("--first-seed", default=1)
@click.option("--jobs", default=1)
def main(base, scenario, spec, n, seeds, first_seed, jobs):
    bases = find_bases(base) if base else shipped_bases()
    plans = [plan for seed in range(first_seed, first_seed + seeds) for plan in plan_tasks(bases, n, seed, scenario)]
    with ProcessPoolExecutor(jobs) as pool:
        results = list((pool.map if jobs > 1 else map)(measure, [(plan, spec) for plan in plans]))
    groups = defaultdict(list)
    for plan, result in zip(plans, results, strict=True):
        groups[f"{plan.base}/{plan.scenario}"].append(result)
    for name, group in sorted(groups.items()):
        report(name, group)
    if len(groups) > 1:
        report("all", results)
    raise SystemExit(any("error" in result for result in results))


if __name__ == "__main__":
    main()
