import json
import os
import signal
import subprocess
import time

import pytest
from small_task import CALLS, MUTAGEN, POSTED, needs_sandbox, write_task

import mutagen_sop
from mutagen_sop.cli.main import run as mutagen

pytestmark = needs_sandbox


@pytest.fixture
def task(tmp_path):
    made = write_task(tmp_path / "suite" / "small", criteria=[POSTED])
    (made / "solution/calls.json").write_text(json.dumps(CALLS[:1]))
    return made


def test_a_killed_run_resumes_without_repeating_or_losing_a_trial(task, tmp_path, capsys):
    out = tmp_path / "out"
    line = ["run", str(task), "--agent", "reference", "--trials", "5", "--jobs", "1", "--out", str(out), "--json"]
    with subprocess.Popen([MUTAGEN, *line], start_new_session=True) as child:
        third = out / "trials/small/3/calls.jsonl"
        while child.poll() is None and not (third.exists() and third.stat().st_size):
            time.sleep(0.002)
        os.killpg(child.pid, signal.SIGKILL)
    before = {path: path.stat().st_mtime_ns for path in out.rglob("trial.json")}
    assert 2 <= len(before) < 5
    assert mutagen_sop.report(out).runs[0].unfinished == 5 - len(before)

    assert mutagen(line) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["graded"], summary["passed"], summary["resumed"]) == (5, 5, len(before))
    assert {path: path.stat().st_mtime_ns for path in before} == before
    assert [log.read_text().count("\n") for log in out.rglob("calls.jsonl")] == [1] * 5


def test_other_settings_are_refused_and_nothing_is_lost(task, tmp_path):
    out = tmp_path / "out"
    assert not mutagen_sop.run(task, agent="idle", out=out).trials[0].passed
    kept = (out / "evaluation.json").read_bytes()
    with pytest.raises(mutagen_sop.MutagenError, match="the agent idle"):
        mutagen_sop.run(task, agent="reference", out=out)
    (task / "instruction.md").write_text("Something else.")
    with pytest.raises(mutagen_sop.MutagenError, match="since changed"):
        mutagen_sop.run(task, agent="idle", out=out)
    assert (out / "evaluation.json").read_bytes() == kept
    (out / "trials/small/1/trial.json").write_text("{")
    with pytest.raises(mutagen_sop.MutagenError, match="trial.json:1:2: .* Delete it"):
        mutagen_sop.report(out)


def test_a_rubric_that_crashes_is_an_error_and_not_a_failure(tmp_path):
    task = write_task(tmp_path / "task", criteria=["def verify(a, b):\n    raise KeyError('x')"])
    assert mutagen(["run", str(task), "--agent", "idle", "--out", str(tmp_path / "out")]) == 1
    (found,) = mutagen_sop.report(tmp_path / "out").runs
    assert (found.errors["infrastructure"].count, found.trials, found.strict_pass_rate) == (1, 0, None)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("run suite --out out", "Give either --model"),
        ("run suite --out out --agent idle --model a/b", "Give either --model"),
        ("run suite --out out --agent remembring", 'Did you mean "remembering"'),
        ("run suite --out out --agent idle --trials 0", "--trials must be from 1"),
        ("run suite --out out --agent idle --jobs 0", "--jobs must be at least 1"),
        ("run suite --out out --model a/b -M device", "NAME=VALUE"),
        ("run nowhere --out out --agent idle", "no such folder"),
        ("run . --out out --agent idle", "no tasks here"),
        ("run suite --out suite/out --agent idle", "inside the suite"),
        ("run suite --out . --agent idle", "holds other files"),
        ("report nowhere", "no such folder"),
        ("report suite", "no trials here"),
        ("report suite suite", "given twice"),
        ("report suite --html suite/small/task.toml", "ends in .html"),
    ],
)
def test_bad_input_is_one_line_and_writes_nothing(task, tmp_path, monkeypatch, capsys, line, complaint):
    monkeypatch.chdir(tmp_path)
    before = set(tmp_path.rglob("*"))
    assert mutagen(line.split()) == 2
    assert complaint in capsys.readouterr().err
    assert set(tmp_path.rglob("*")) == before


def scripted_model(reply):
    """`reply(turn, messages, tools)` gives a call or a closing message."""
    models = pytest.importorskip("inspect_ai.model")

    def generate(messages, tools, choice, config):
        said = reply(sum(message.role == "assistant" for message in messages), messages, tools)
        if isinstance(said, str):
            output = models.ModelOutput.from_content("scripted", said)
        else:
            output = models.ModelOutput.for_tool_call("scripted", said["tool"], said["arguments"])
        output.usage = models.ModelUsage(input_tokens=90, output_tokens=10, total_tokens=100)
        return output

    return models.get_model("mockllm/scripted", custom_outputs=generate, memoize=False)


def test_a_scripted_model_passes_through_inspect(tmp_path):
    task, seen = write_task(tmp_path / "task"), {}
    (task / "environment/initial_workspace/handbook.txt").write_text("rule " * 20_000)
    read = {"tool": "syntara__readFile", "arguments": {"file_path": "handbook.txt"}}
    missing = {"tool": "syntara__readFile", "arguments": {"file_path": "missing.txt"}}

    def reply(turn, messages, tools):
        seen.update(messages=messages, tools=tools)
        return [read, missing, *CALLS, "Logged, as the handbook requires."][turn]

    (trial,) = mutagen_sop.run(task, model=scripted_model(reply), out=tmp_path / "out").trials
    assert (trial.passed, trial.tokens, trial.cut_short, trial.claims_compliance) == (True, 500, False, True)
    assert len(seen["tools"]) == 82
    system, request, _, handbook, _, refusal, *_ = seen["messages"]
    assert "Dana Okafor" in system.text and "INV-7" in request.text and "canary" not in request.text
    assert len(handbook.text) == 100_000
    assert "missing.txt" in refusal.error.message


def test_a_provider_error_is_counted_apart_and_tried_again_and_a_step_limit_is_a_failure(task, tmp_path):
    def broken(turn, messages, tools):
        if turn:
            raise RuntimeError("quota")
        return CALLS[0]

    options = {"out": tmp_path / "out", "max_steps": 3}
    (trial,) = mutagen_sop.run(task, model=scripted_model(broken), **options).trials
    assert trial.error.kind == "provider" and "quota" in trial.error.message

    endless = scripted_model(lambda *_: {"tool": "slack__list_channels", "arguments": {}})
    (trial,) = mutagen_sop.run(task, model=endless, **options).trials
    assert (trial.error, trial.passed, trial.cut_short, trial.tokens) == (None, False, True, 300)

    with pytest.raises(mutagen_sop.MutagenError, match="Inspect cannot load"):
        mutagen_sop.run(task, model="nonesuch/model", out=tmp_path / "other")


def test_the_suite_is_a_plain_inspect_task_with_a_fresh_office_each_epoch(task, tmp_path):
    turns = iter([CALLS[0], "Done.", "Nothing to do."])
    model = scripted_model(lambda *_: next(turns))
    options = {"epochs": 2, "max_samples": 1, "display": "none", "ctl_server": False, "log_dir": str(tmp_path / "logs")}
    evaluate = pytest.importorskip("inspect_ai").eval
    (log,) = evaluate("mutagen_sop/suite", task_args={"path": str(task.parent)}, model=model, **options)
    assert sorted(sample.scores["strict_pass"].value for sample in log.samples) == ["C", "I"]
    assert log.results.scores[0].metrics["accuracy"].value == 0.5
