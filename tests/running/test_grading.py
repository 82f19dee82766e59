"""Grading: the verdicts, crashes and limits, and what the agent may leave behind."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from small_task import CALLS, POSTED, needs_sandbox, rubric

from mutagen_sop import MutagenError, grade
from mutagen_sop.tasks.replay import replay


def body(*lines):
    return "import os, sys, time\ndef verify(workspace, services):\n    " + "\n    ".join(lines)


def graded(run, *criteria, **options):
    Path(run.record.task, "tests/rubrics.json").write_bytes(rubric(*criteria))
    return grade(run, **options)


def test_answers_are_read_as_upstream_reads_them(run):
    answers = [
        "{'passed': True}",
        "{'pass': False, 'score': 7}",
        "{'pass': True, 'score': 0.5}",
        "(False, 'x')",
        "None",
    ]
    result = graded(run, *(body("print('noise')", f"return {answer}") for answer in answers))
    verdicts = [(verdict.passed, verdict.score) for verdict in result.rubric_results]
    assert verdicts == [(True, 1), (False, 1), (True, 0.5), (True, 1), (False, 0)]
    assert (result.passed, result.rubrics_passed, result.rubrics_errored, result.score) == (False, 3, 0, 0.7)


def test_a_crash_is_an_error_apart_from_a_fail_and_costs_one_criterion(run):
    crashes = [body(line) for line in ("1 / 0", "sys.exit(0)", "os._exit(0)", "time.sleep(60)", "bytes(3 * 2**30)")]
    result = graded(run, *crashes, "def verify(", body("return False"), body("return True"), timeout_sec=1)
    verdicts = [(verdict.passed, verdict.error) for verdict in result.rubric_results]
    assert verdicts == [(False, True)] * 6 + [(False, False), (True, False)]
    assert "ZeroDivisionError" in result.rubric_results[0].feedback


def test_criteria_see_a_copy_without_links_out_or_huge_files(run, tmp_path):
    workspace = run.folder.workspace
    (tmp_path / "outside.txt").write_text("outside")
    links = {"out": tmp_path / "outside.txt", "up": "../..", "chain": "out", "in": "/workdir/handbook.txt"}
    for name, target in links.items():
        (workspace / name).symlink_to(target)
    os.mkfifo(workspace / "pipe")
    with zipfile.ZipFile(workspace / "log.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as huge:
        huge.writestr("xl/sheet.xml", bytes(51 * 2**20))
    sizes = "seen = {name: os.path.getsize(f'{workspace}/{name}') for name in sorted(os.listdir(workspace))}"
    result = graded(run, body(sizes, "os.remove(workspace + '/handbook.txt')", "return {'feedback': seen}"))
    assert result.rubric_results[0].feedback == str({"handbook.txt": 39, "in": 39, "log.xlsx": 0})
    assert len(result.notes) == 5 and (workspace / "handbook.txt").exists()


def test_a_workspace_past_the_limits_fails_every_criterion(run):
    run.folder.workspace.joinpath(*["deep"] * 50).mkdir(parents=True)
    result = graded(run, body("return True"))
    assert not result.passed and "too large" in result.rubric_results[0].feedback


def test_a_corrupt_workbook_fails_only_its_own_criterion(run):
    run.call(**CALLS[0])
    (run.folder.workspace / "log.xlsx").write_text("not a workbook")
    assert [verdict.passed for verdict in grade(run).rubric_results] == [True, False]


@pytest.mark.parametrize("content", ["[]", "{}", '[{"id": "a"}]', "[7]"])
def test_an_empty_or_malformed_rubric_is_refused(run, task, content):
    (task / "tests/rubrics.json").write_text(content)
    with pytest.raises(MutagenError, match="bad-rubric"):
        grade(run)


def test_a_run_is_graded_only_against_the_task_it_began_with(run, task):
    (task / "tests/rubrics.json").write_bytes(rubric(POSTED))
    moved = task.rename(task.with_name("moved"))
    with pytest.raises(MutagenError, match="task-moved"):
        grade(run)
    assert grade(run, task=moved).rubrics_total == 1
    (moved / "environment/initial_workspace/handbook.txt").write_text("Another rule.")
    with pytest.raises(MutagenError, match="task-changed"):
        grade(run, task=moved)


@needs_sandbox
def test_replay_passes_a_solution_and_names_a_step_that_broke(task):
    assert replay(task).passed
    (task / "solution/calls.json").write_text(json.dumps(CALLS).replace("load_workbook", "load"))
    result = replay(task)
    assert not result.passed and result.notes[0].startswith("Call 2 (syntara__executePython): exit code 1.")


@pytest.mark.parametrize(("second", "reward"), [("True", "1\n"), ("False", "0\n")])
def test_the_tasks_own_verifier_falls_back_to_the_seed_and_gives_a_strict_reward(task, tmp_path, second, reward):
    seen = body("return sorted(os.listdir(services)) == ['slack.json', 'slack_data.json']")
    (task / "tests/rubrics.json").write_bytes(rubric(seen, body(f"return {second}")))
    line = [task / "tests/test.sh", "--logs", tmp_path / "logs", "--workspace", task / "environment/initial_workspace"]
    line += ["--services", tmp_path / "data", task / "environment/initial_external_services"]
    subprocess.run(line, check=True, env={"PATH": f"{Path(sys.executable).parent}:{os.defpath}"})
    assert (tmp_path / "logs/reward.txt").read_text() == reward
    assert json.loads((task / "tests/results.json").read_text())["rubric_results"][0]["pass"]
