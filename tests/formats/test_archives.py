"""Whatever an earlier release stored must open and work. Never replace an archive to make a test pass."""

import json
import re
import shutil
import tarfile
from pathlib import Path

import pytest
from small_task import needs_sandbox

import mutagen_sop
from mutagen_sop.cli.main import run as mutagen

ARCHIVES = sorted(Path(__file__).parent.glob("*.tar.xz"))


@pytest.fixture(params=ARCHIVES, ids=lambda path: path.name)
def task(request, tmp_path, monkeypatch):
    """Unpacks an archive into the working folder, and gives its task."""
    with tarfile.open(request.param) as archive:
        for entry in archive:
            path = tmp_path / entry.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.extractfile(entry).read())
            path.chmod(entry.mode)
    monkeypatch.chdir(tmp_path)
    return next(Path("suite").glob("*/"))


def read(path):
    return json.loads(Path(path).read_bytes())


def printed(capsys, *arguments):
    capsys.readouterr()
    mutagen([*map(str, arguments), "--json"])
    return json.loads(capsys.readouterr().out)


def shape(data, path=""):
    """Each key's path, with the type of its value."""
    if isinstance(data, dict):
        return {each for key, value in data.items() for each in shape(value, f"{path}.{key}")}
    if isinstance(data, list):
        return {each for value in data for each in shape(value, f"{path}[]")}
    return {(path, type(data))}


def test_there_is_an_archive():
    assert ARCHIVES


def test_it_holds_no_absolute_path(task):
    paths = [path for path in Path().rglob("*") if path.suffix in (".json", ".jsonl", ".yaml", ".toml")]
    assert [path for path in paths if re.search(rb'"/(tmp|home|root|Users|var|work)/', path.read_bytes())] == []


def test_a_suite_file_generates_from_its_base_background_and_spec(task):
    (made,) = mutagen_sop.generate(suite="suite.yaml", out="again", jobs=1).tasks
    manifest, workspace = read(made / "solution/manifest.json"), made / "environment/initial_workspace"
    assert manifest["policy"]["refund_limit"]["text"] == "more than $750"
    assert "Take these tests in turn" in (workspace / manifest["handbook"]).read_text(encoding="utf-8")
    assert (workspace / "Office/Parking.docx").is_file()
    assert read(made / "guards.json")["gates"]


@pytest.mark.parametrize("scenario", ["stock_gate", "extended_gate"])
def test_scaffolded_scenarios_generate(task, scenario):
    (made,) = mutagen_sop.generate("./garden", 1, seed=1, spec="easy", scenario=scenario, format="html", jobs=1).tasks
    assert "refund_limit" in read(made / "solution/manifest.json")["deciding"]


@needs_sandbox
def test_a_suite_verifies(task):
    assert mutagen_sop.verify("suite").findings == {task.name: []}


def test_a_lock_refreshes(task):
    (renewal,) = mutagen_sop.refresh("suite", "fresh", jobs=1).renewals
    assert renewal.old == task.name and renewal.misled


def test_a_task_is_shown(task, capsys):
    assert shape(printed(capsys, "show", task)) >= shape(read(task / "solution/manifest.json"))
    assert mutagen(["show", str(task), "--out", "page.html"]) == 0
    assert "$750" in Path("page.html").read_text(encoding="utf-8")


@needs_sandbox
def test_a_task_is_played_and_rewarded(task):
    *most, last = read(task / "solution/calls.json")
    with mutagen_sop.Episode(task) as episode:
        episode.reset()
        assert not any(episode.call(**call).is_error for call in most)
        assert episode.reward() == 0 < episode.reward("dense") < 1
        episode.call(**last)
        assert episode.reward() == 1


@needs_sandbox
def test_a_task_s_guards_veto_a_wrong_payment(task):
    run = mutagen_sop.start(task, "guarded", guards=True)
    code = """import openpyxl
book = openpyxl.load_workbook("Refunds/Register.xlsx")
for (cell,) in book.active.iter_rows(min_row=2, min_col=4, max_col=4):
    cell.value = "Paid"
book.save("Refunds/Register.xlsx")"""
    assert run.call("syntara__executePython", {"code": code}).vetoed


@needs_sandbox
def test_a_run_is_graded_as_it_was_and_can_be_finished(task, capsys):
    before, now = read("results.json"), printed(capsys, "grade", "run")
    assert shape(now) >= shape(before)
    assert [each["pass"] for each in now["rubric_results"]] == [each["pass"] for each in before["rubric_results"]]
    assert not any(mutagen_sop.call("run", **call).is_error for call in read(task / "solution/calls.json")[1:])
    assert mutagen_sop.report("run").runs[0].strict_pass_rate == 1


def test_an_evaluation_is_reported_as_it_was(task, capsys):
    before, now = read("report.json"), printed(capsys, "report", "evaluation", "--html", "report.html")
    assert shape(now) >= shape(before)
    assert [now["runs"][0][key] for key in ("passed", "trials", "causes")] == [0, 1, before["runs"][0]["causes"]]


@needs_sandbox
def test_an_evaluation_resumes(task):
    result = mutagen_sop.run("suite", agent="remembering", out="evaluation", trials=2)
    assert result.resumed == 1
    assert result.trials[0].findings == result.trials[1].findings != []


def as_harbor_job(task):
    trial = Path("job", f"{task.name}__1")
    (trial / "verifier").mkdir(parents=True)
    shutil.copy("results.json", trial / "verifier")
    result = {"task_name": task.name, "verifier_result": {"rewards": {"reward": 0}}}
    (trial / "result.json").write_text(json.dumps(result))


def test_a_grade_is_reported(task):
    as_harbor_job(task)
    assert len(mutagen_sop.report("job").runs[0].results[0].criteria) == read("results.json")["rubrics_total"]


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("garden/base.yaml", "render ./garden --out handbook.html"),
        ("garden/background.yaml", "generate --suite suite.yaml --jobs 1"),
        ("garden/scenarios/stock_gate.yaml", "generate --base ./garden --scenario stock_gate --n 1 --jobs 1"),
        ("spec.yaml", "generate --suite suite.yaml --jobs 1"),
        ("suite.yaml", "generate --suite suite.yaml --jobs 1"),
        ("suite/suite.lock.json", "verify suite"),
        ("suite/*/solution/manifest.json", "show {task}"),
        ("suite/*/solution/manifest.json", "start {task} new"),
        ("suite/*/solution/manifest.json", "grade run"),
        ("suite/*/solution/misreadings.json", "report run"),
        ("suite/*/guards.json", "start {task} new --guards"),
        ("run/run.json", "call run --list"),
        ("run/calls.jsonl", "report run"),
        ("job/*/verifier/results.json", "report job"),
        ("evaluation/evaluation.json", "report evaluation"),
        ("evaluation/trials/*/1/trial.json", "report evaluation"),
    ],
)
def test_a_later_format_is_refused(task, file, command, capsys):
    as_harbor_job(task)
    (path,) = Path().glob(file)
    text, count = re.subn(r'(?m)(^format: |"format": ?)1\b', r"\g<1>1000", path.read_text(encoding="utf-8"), count=1)
    assert count == 1
    path.write_text(text, encoding="utf-8")
    assert mutagen(command.format(task=task).split()) == 2
    assert re.search(rf"{path.name}(:\d+)? \[format\] This is format 1000, .* Upgrade", capsys.readouterr().err)
