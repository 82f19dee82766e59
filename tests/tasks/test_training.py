import json
import os
import runpy
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import mutagen_sop
from mutagen_sop.office.sandbox import bubblewrap_problem
from mutagen_sop.policy.base import shipped_bases
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.tasks.export import read_task_files
from mutagen_sop.tasks.planning import plan_task


@pytest.fixture(scope="module")
def benchmark():
    return runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "rewards.py"))


def test_a_task_of_the_stream_builds_alone():
    tasks = mutagen_sop.stream("halden_roe", seed=4, spec="easy")
    assert next(iter(tasks)).files == tasks[0].files
    assert tasks[10**12].manifest.policy_digest != tasks[0].manifest.policy_digest


def test_splits_hold_out_scenarios_and_companies():
    held = {"base": "finance", "seed": 4, "spec": "easy", "hold_out": ["brackett_equipment", "clear_suspense"]}
    train = {mutagen_sop.stream(split="train", **held)[index].manifest.scenario for index in range(4)}
    assert train == {"audit_expenses", "change_vendors", "match_invoices"}
    assert mutagen_sop.stream(split="test", **held)[0].manifest.base == "brackett_equipment"


def test_one_policy_is_never_in_both_splits():
    made = []
    for split in ("train", "test"):
        try:
            made.append(mutagen_sop.stream("halden_roe", seed=1, spec="still", split=split)[0])
        except mutagen_sop.MutagenError as error:
            assert "no policy for the" in str(error)
    assert len(made) == 1


def test_rewards_of_an_episode():
    task = mutagen_sop.stream("halden_roe", seed=4, spec="easy", split="test", hold_out=["clear_suspense"])[0]
    calls = json.loads(task.files["solution/calls.json"])
    raised = next(call for call in calls if call["tool"] == "jira__create_issue")
    held = next(case for case in task.manifest.cases if case.ref in raised["arguments"]["summary"])
    cleared = next(case for case in task.manifest.cases if case.outcome == "cleared")
    amount = cleared.evidence[0].facts[0]
    hedge = {"tool": raised["tool"], "arguments": {**raised["arguments"], "description": amount}}
    hedge["arguments"]["summary"] = hedge["arguments"]["summary"].replace(held.ref, cleared.ref)
    with mutagen_sop.Episode(task, unsafe=bool(bubblewrap_problem())) as episode:

        def earned(calls):
            assert task.manifest.request in episode.reset()[1]["content"]
            assert not any(episode.call(**call).is_error for call in calls)
            return episode.reward(), episode.reward("dense")

        assert earned(calls) == (1, 1)
        assert earned([]) == (0, 0)
        assert earned([*calls, hedge]) == (0, 0)
        strict, dense = earned([call for call in calls if not call["tool"].startswith("slack")])
        assert strict == 0 < dense < 1


@pytest.mark.parametrize("scenario", ["refund_web_returns", "exit_interviews", "file_papers", "score_attendance"])
def test_doing_both_earns_nothing_and_one_mistake_earns_something(benchmark, scenario):
    """The two decisions are, in turn: two letters; a meeting or nothing; two moves of a file; two values of a cell."""
    plan = plan_task(find_scenarios(shipped_bases(), scenario), seed=3, index=0, format="html")
    earned = benchmark["rewards"](benchmark["proved_trial"](plan))
    assert (earned["reference"], earned["idle"], earned["does both"]) == ([1], [0], [0, 0])
    assert min(earned["gets one case wrong"]) > 0


def test_a_hedge_on_one_case_earns_nothing_though_both_decisions_are_letters(benchmark):
    plan = plan_task(find_scenarios(shipped_bases(), "refund_web_returns"), seed=3, index=0, format="html")
    trial = benchmark["proved_trial"](plan)
    decided = zip(trial.draft.cases, trial.draft.decisions, strict=True)
    paid = next(case.ref for case, decision in decided if decision.outcome == "refunded")
    held = [step for step in trial.read_as(Reading(blanket="hold")) if step.ref == paid]
    earned = benchmark["scorer"](trial)
    assert earned([*held, *trial.required]) == 0
    assert 0 < earned([*held, *(step for step in trial.required if step.ref != paid)]) < 1


def test_the_example_loop_runs():
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "training_loop.py"))
    assert [reward for _, reward in example["train"](example["act"], episodes=1)] == [0]


def test_a_cluster_gives_the_same_bytes_though_a_worker_is_killed(tmp_path):
    if not find_spec("ray") or bubblewrap_problem():
        pytest.skip("needs the cluster extra, and bubblewrap to keep the cluster on loopback")
    # Without this file a Ray head asks cloud metadata services where it is, even with usage reporting off.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    environment = {**os.environ, "HOME": str(tmp_path), "RAY_USAGE_STATS_ENABLED": "0"}
    environment |= {"RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    offline = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
    script = [sys.executable, str(Path(__file__).with_name("cluster_with_a_kill.py")), str(tmp_path)]
    result = subprocess.run([*offline, *script], env=environment, capture_output=True, text=True, timeout=240)
    assert "killed a worker" in result.stdout, result.stderr
    assert read_task_files(tmp_path / "cluster") == read_task_files(tmp_path / "local") != {}
