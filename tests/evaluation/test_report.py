import json
import shutil
import subprocess

import pytest
from bs4 import BeautifulSoup
from small_task import CALLS, POSTED, write_task

import mutagen_sop
from mutagen_sop.cli.main import run as mutagen
from mutagen_sop.evaluation.folder import EvaluationFolder, Settings
from mutagen_sop.evaluation.records import CaseFinding, Cause, CriterionResult, TaskFacts, TrialError, TrialRecord

MARKUP = "\"'></pre></details></script><img id=planted src=x><script>document.title='planted'</script>{{ 6 * 7 }}"


def write_run(root, failures, *, text="text", digest="d"):
    """`failures` has, for each task, how many criteria each trial failed, or None for a provider's error."""
    tasks = [
        TaskFacts(name=f"t{n}", digest=digest, scenario=f"s{n}", format=("pdf", "docx")[n % 2], idle_failures=n + 1)
        for n in range(len(failures))
    ]
    folder = EvaluationFolder(root)
    with folder.claimed(Settings(agent=text, max_steps=1, model_options="", trials=len(failures[0]), tasks=tasks)):
        for task, counts in zip(tasks, failures, strict=True):
            for number, count in enumerate(counts, 1):
                record = TrialRecord(task=task, number=number, error=TrialError(kind="provider", message=text))
                if count is not None:
                    record = TrialRecord(
                        task=task,
                        number=number,
                        passed=not count,
                        criteria=[
                            CriterionResult(id=f"c{n}", text=text, passed=n >= count, feedback=text) for n in range(3)
                        ],
                        tokens=100 * number,
                        closing_message=text,
                        claims_compliance=True,
                        findings=[CaseFinding(case=text, cause=Cause.STALE, because=text, criteria=[])] * count,
                    )
                folder.write_record(record)
                call = {"tool": text, "arguments": {text: text}, "result": text}
                (folder.trial(task.name, number) / "calls.jsonl").write_text(json.dumps(call) + "\n")
    return root


def test_the_figures_match_a_count_by_hand(tmp_path, capsys):
    folder = write_run(tmp_path / "a", [[0, 0], [0, 1], [2, 1], [0, None]])
    assert mutagen(["report", str(folder), "--json"]) == 0
    (run,) = json.loads(capsys.readouterr().out)["runs"]
    assert (run["trials"], run["passed"], run["errors"]["provider"]["count"]) == (7, 4, 1)
    assert (run["strict_pass_rate"], run["tolerant_pass_rate"]) == (2.5 / 4, 3.5 / 4)
    assert (run["idle_pass_rate"], run["idle_tolerant_pass_rate"]) == (0, 1 / 4)
    assert [each["rate"] for each in run["pass_k"]] == [2.5 / 4, 1 / 3]
    assert {name: each["strict_pass_rate"] for name, each in run["by"]["format"].items()} == {"pdf": 0.5, "docx": 0.75}
    assert run["causes"][Cause.STALE] == {"count": 4, "members": [3, 4, 5]}
    assert run["claimed_compliance_heuristic"]["count"] == 3
    assert run["mean_tokens"] == 1000 / 7


def test_paired_tests_say_in_words_when_a_gap_is_noise(tmp_path, capsys):
    runs = {"good": [[0]] * 8, "near": [[0]] * 6 + [[1]] * 2, "bad": [[1]] * 8, "few": [[1]] * 3}
    folders = [write_run(tmp_path / name, failures) for name, failures in runs.items()]
    folders.append(write_run(tmp_path / "changed", [[0]] * 8, digest="other"))
    assert mutagen(["report", *map(str, folders)]) == 0
    printed = capsys.readouterr().out
    assert "good against near: good leads by 25.0 points, which is within noise." in printed
    assert "good against bad: good is better by 100.0 points, which is more than noise." in printed
    assert "good against few: good leads by 100.0 points, which cannot be told from noise" in printed
    assert "good against changed: They have no graded task in common" in printed


def test_a_harbor_job_is_read(tmp_path):
    def trial(name, reward, verdicts=(), **more):
        folder = tmp_path / f"small__{name}"
        (folder / "verifier").mkdir(parents=True)
        result = {"task_name": "org/small", "agent_info": {"name": "cli", "model_info": {"name": "m"}}, **more}
        (folder / "result.json").write_text(json.dumps(result | {"verifier_result": {"rewards": {"reward": reward}}}))
        results = [{"id": n, "pass": passed, "score": 0, "feedback": ""} for n, passed in enumerate(verdicts)]
        (folder / "verifier/results.json").write_text(json.dumps({"rubric_results": results}))
        return folder

    trial("a", 1, [True, True], agent_result={"n_input_tokens": 70, "n_output_tokens": 5})
    agent = trial("b", 0.5, [True, False]) / "agent"
    call = {"tool_call_id": "1", "function_name": "bash", "arguments": {"command": "ls"}}
    steps = [
        {
            "source": "agent",
            "tool_calls": [call],
            "observation": {"results": [{"source_call_id": "1", "content": "x.pdf"}]},
        },
        {"source": "agent", "message": [{"type": "text", "text": "Done per the manual."}]},
    ]
    agent.mkdir()
    (agent / "trajectory.json").write_text(json.dumps({"steps": steps}))
    trial("c", 0, reward_valid=False, exception_info={"exception_type": "ApiRateLimitError"})
    trial("d", 0, reward_valid=False, exception_info={"exception_type": "EnvironmentStartTimeoutError"})
    (run,) = mutagen_sop.report(tmp_path, html=tmp_path / "page.html").runs
    assert (run.agent, run.strict_pass_rate, run.tolerant_pass_rate, run.mean_tokens) == ("cli with m", 0.5, 1, 75)
    assert [tally.members for tally in run.errors.values()] == [[2], [3]]
    assert run.claimed_compliance_heuristic.members == [1]
    assert "--suite" in run.notes[0] and "x.pdf" in (tmp_path / "page.html").read_text()


def test_plain_run_folders_are_graded_even_when_their_task_has_moved(tmp_path):
    task = write_task(tmp_path / "suite" / "small", criteria=[POSTED])
    mutagen_sop.start(task, tmp_path / "runs" / "not begun")
    mutagen_sop.start(task, tmp_path / "runs" / "done").call(CALLS[0]["tool"], CALLS[0]["arguments"])
    (tmp_path / "runs/done/closing.txt").write_text("Posted.", encoding="utf-16")
    moved = task.parent.rename(tmp_path / "moved")
    with pytest.raises(mutagen_sop.MutagenError, match="--suite"):
        mutagen_sop.report(tmp_path / "runs")
    (run,) = mutagen_sop.report(tmp_path / "runs", suite=moved).runs
    assert (run.strict_pass_rate, run.unfinished, run.results[0].closing_message) == (1, 1, "Posted.")


CLICKER = """<iframe src="page.html"></iframe><pre id="seen"></pre><script>
document.querySelector("iframe").onload = ({target: {contentWindow: frame}}) => {
  const page = frame.document, shown = () => [...page.querySelectorAll(".trial")].filter((each) => each.offsetHeight);
  const before = shown().length;
  frame.addEventListener("hashchange", () => {
    seen.textContent = JSON.stringify({
      before, after: shown().map((each) => each.id), text: shown()[0].innerText, title: page.title,
      foreign: page.querySelectorAll("img, #planted").length, scripts: page.scripts.length,
      loaded: frame.performance.getEntriesByType("resource").length, dots: page.querySelectorAll("circle").length,
    });
  });
  page.querySelector('a[title="a, followed the stale copy"]').click();
};
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_in_chromium_a_figure_leads_to_its_trial_and_an_agents_text_stays_text(tmp_path):
    folders = [write_run(tmp_path / "a", [[0, 1], [0, None]], text=MARKUP), write_run(tmp_path / "b", [[0, 0], [2, 2]])]
    mutagen_sop.report(*folders, html=tmp_path / "page.html")
    (tmp_path / "clicker.html").write_text(CLICKER)
    flags = "--headless --no-sandbox --disable-background-networking --disable-gpu --allow-file-access-from-files"
    line = ["chromium", *flags.split(), f"--user-data-dir={tmp_path / 'profile'}", "--virtual-time-budget=5000"]
    dump = subprocess.run([*line, "--dump-dom", (tmp_path / "clicker.html").as_uri()], capture_output=True, timeout=120)
    seen = json.loads(BeautifulSoup(dump.stdout, "html.parser").find(id="seen").text)
    assert (seen["before"], seen["after"]) == (8, ["t0-1"])
    assert MARKUP in seen["text"] and "Criteria" in seen["text"] and "Calls: 1" in seen["text"]
    assert (seen["foreign"], seen["scripts"], seen["loaded"], seen["title"]) == (0, 1, 0, "Report: a, b")
    assert seen["dots"] > 2
