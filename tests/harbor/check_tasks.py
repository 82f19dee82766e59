"""Lint a folder of tasks with Harbor, then run its oracle and nop agents on each, on the bubblewrap back end.

    sudo python3 tests/harbor/check_tasks.py generated/finance-0

Harbor is installed once into an environment of its own, since it needs a newer Python than the project does.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HARBOR = "harbor==0.26.0"
PYTHON = "3.13"  # The version in the tasks' default image.


def install_harbor(folder):
    if not (folder / "bin/harbor").exists():
        if subprocess.run(["uv", "venv", "--clear", "--no-project", "--python", PYTHON, folder]).returncode:
            subprocess.run(
                ["micromamba", "create", "-yq", "-p", folder, "-c", "conda-forge", f"python={PYTHON}"], check=True
            )
        subprocess.run(["uv", "pip", "install", "-q", "--python", folder / "bin/python", HARBOR], check=True)
    return folder / "bin/harbor"


def check_lint(harbor, tasks):
    findings = json.loads(subprocess.run([harbor, "lint", "--json", *tasks], stdout=subprocess.PIPE).stdout)
    print(*findings, f"lint: {len(findings)} findings on {len(tasks)} tasks", sep="\n", flush=True)
    return not findings


def check_agent(harbor, agent, path, tasks, expected, jobs):
    """Whether every task's trial ended cleanly with the expected reward."""
    job = agent.rpartition(":")[2]
    line = [harbor, "run", "-p", path, "-a", agent, "-e", "bubblewrap_environment:BubblewrapEnvironment"]
    subprocess.run([*line, "-n", "1", "-o", jobs, "--job-name", job, "--quiet"], check=True, stdout=subprocess.DEVNULL)
    right = 0
    for file in sorted((jobs / job).glob("*/result.json")):
        trial = json.loads(file.read_text())
        rewards = (trial["verifier_result"] or {}).get("rewards")
        if rewards == {"reward": expected} and not trial["exception_info"]:
            right += 1
        else:
            print(f"{file}: {rewards} {(trial['exception_info'] or {}).get('exception_message', '')}")
    print(f"{job}: reward {expected} on {right} of {len(tasks)} tasks", flush=True)
    return right == len(tasks)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="a folder of generated tasks")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache/mutagen-harbor", help="where Harbor goes")
    options = parser.parse_args()
    tasks = sorted(file.parent for file in options.folder.glob("*/task.toml"))
    if not tasks:
        parser.error(f"{options.folder} holds no tasks.")
    if os.geteuid() or not shutil.which("bwrap"):
        parser.error("The back end needs root and bubblewrap.")
    os.environ.update(HARBOR_TELEMETRY="0", LITELLM_LOCAL_MODEL_COST_MAP="True", PYTHONPATH=str(Path(__file__).parent))
    harbor = install_harbor(options.cache.resolve() / "harbor")
    jobs = Path(tempfile.mkdtemp(prefix="harbor-jobs-"))
    checks = [
        check_lint(harbor, tasks),
        check_agent(harbor, "oracle", options.folder, tasks, 1, jobs),
        check_agent(harbor, "nop", options.folder, tasks, 0, jobs),
        check_agent(harbor, "access_agent:AccessAgent", tasks[0], tasks[:1], 0, jobs),
    ]
    print(f"Harbor's logs are in {jobs}")
    return int(not all(checks))


if __name__ == "__main__":
    sys.exit(main())
