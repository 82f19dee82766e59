import json
import os
import shutil
import subprocess
import sys

import pytest

import mutagen_sop
from mutagen_sop.cli.main import run
from mutagen_sop.office.sandbox import bubblewrap_problem
from mutagen_sop.tasks.export import read_task_files
from mutagen_sop.tasks.lock import read_lock
from mutagen_sop.tasks.manifest import read_manifest

SMALL = ["generate", "--base", "halden_roe", "--scenario", "clear_suspense", "--format", "html", "--jobs", "1"]
UNSAFE = bool(bubblewrap_problem())


@pytest.fixture(scope="module")
def finance(tmp_path_factory):
    return mutagen_sop.generate("finance", 8, seed=11, jobs=1, out=tmp_path_factory.mktemp("finance") / "suite")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    out = tmp_path_factory.mktemp("small") / "suite"
    assert run([*SMALL, "--n", "2", "--seed", "5", "--out", str(out)]) == 0
    return out


@pytest.fixture
def small(made, tmp_path):
    return shutil.copytree(made, tmp_path / "suite")


def test_the_main_job_gives_eight_different_tasks(finance):
    manifests = [read_manifest(task) for task in finance.tasks]
    assert len({each.scenario for each in manifests}) == len({each.policy_digest for each in manifests}) == 8
    assert {each.handbook.rpartition(".")[2] for each in manifests} == {"pdf", "docx", "html"}
    for each in manifests:
        assert len(each.cases) >= 4
        assert sum(each.policy[name].changed for name in each.deciding) >= 3


def test_the_same_seed_gives_the_same_bytes_anywhere(finance, tmp_path):
    environment = {**os.environ, "PYTHONHASHSEED": "77", "TZ": "Asia/Kathmandu", "LC_ALL": "C"}
    arguments = ["generate", "--base", "finance", "--n", "8", "--seed", "11", "--jobs", "2", "--out", str(tmp_path)]
    subprocess.run([sys.executable, "-m", "mutagen_sop", *arguments], env=environment, check=True, capture_output=True)
    assert read_task_files(tmp_path) == read_task_files(finance.folder)


def test_each_criterion_runs_alone_without_this_package(finance):
    for task in finance.tasks:
        for criterion in json.loads((task / "tests" / "rubrics.json").read_text()):
            assert "mutagen" not in criterion["verifier_code"]
    for criterion in json.loads((finance.tasks[0] / "tests" / "rubrics.json").read_text()):
        exec(criterion["verifier_code"], namespace := {})
        assert namespace["verify"]("/nowhere", "/nowhere")["pass"] is False


def test_show_and_list_explain(finance, capsys):
    manifest = read_manifest(finance.tasks[0])
    assert run(["show", str(finance.tasks[0])]) == run(["list"]) == 0
    shown = capsys.readouterr().out
    assert all(
        word in shown for word in (manifest.cases[0].ref, manifest.deciding[0], "read-back", "brackett_equipment")
    )


def test_running_again_is_harmless_and_restores_a_lost_task(small):
    before, (first, second) = read_task_files(small), sorted(small.glob("finance_*"))
    shutil.rmtree(first)
    stamp = (second / "task.toml").stat().st_mtime_ns
    assert run([*SMALL, "--n", "2", "--seed", "5", "--out", str(small)]) == 0
    assert read_task_files(small) == before
    assert (second / "task.toml").stat().st_mtime_ns == stamp


def test_other_contents_are_replaced_only_by_force(small, capsys):
    (small / "notes.txt").write_text("mine")
    next(small.glob("*/instruction.md")).write_text("edited")
    before = read_task_files(small)
    for seed in ("6", "5"):
        assert run([*SMALL, "--n", "2", "--seed", seed, "--out", str(small)]) == 2
        assert "--force" in capsys.readouterr().err
        assert before.items() <= read_task_files(small).items()
    assert run([*SMALL, "--n", "1", "--seed", "6", "--out", str(small), "--force"]) == 0
    assert sorted(path.name for path in small.iterdir()) == [
        read_lock(small).tasks[0].name,
        "notes.txt",
        "suite.lock.json",
    ]


def test_a_drawn_seed_is_printed_and_recorded(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run([*SMALL, "--n", "1"]) == 0
    (folder,) = (tmp_path / "generated").iterdir()
    seed = read_lock(folder).inputs.seed
    assert f"seed {seed}" in capsys.readouterr().out
    assert folder.name == f"halden_roe-{seed}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--base", "finanse"], 'Did you mean "finance"'),
        (["--base", "finance", "--scenario", "clear_suspence"], 'Did you mean "clear_suspense"'),
        (["--base", "finance", "--spec", "hrad"], 'Did you mean "hard"'),
        (["--base", "finance", "--n", "0"], "--n"),
        (["--base", "finance", "--out", "file/inside"], "Cannot write here"),
        (["--base", "finance", "--spec", "file"], "Expected keys"),
        (["--base", "finance", "--suite", "x"], "either --base"),
        (["--base", "halden_roe", "--scenario", "clear_suspense", "--spec", "frozen.yaml"], "suspense_limit"),
        ([], "either --base"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_nothing(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text("plain words")
    (tmp_path / "frozen.yaml").write_text("hold: all\nclauses: {gift_mailbox: risk}")
    assert run(["generate", "--jobs", "1", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not list(tmp_path.glob("generated/*"))


@pytest.mark.parametrize(("spec", "fewest", "most"), [("easy", 4, 6), ("hard", 19, 22), ("still", 13, 16)])
def test_each_shipped_spec_makes_tasks(spec, fewest, most, tmp_path):
    suite = mutagen_sop.generate("halden_roe", 1, scenario="clear_suspense", spec=spec, seed=2, jobs=1, out=tmp_path)
    manifest = read_manifest(suite.tasks[0])
    assert fewest <= len(manifest.cases) <= most
    assert any(clause.changed for clause in manifest.policy.values()) is (spec != "still")
    remembering = next(row for row in manifest.proof if row.check.startswith("remembers"))
    assert remembering.result == ("does not apply" if spec == "still" else "fails")


def test_a_lock_reproduces_its_suite_or_says_what_differs(small, tmp_path, capsys):
    assert run(["generate", "--suite", str(small / "suite.lock.json"), "--out", str(tmp_path / "again")]) == 0
    assert read_task_files(tmp_path / "again") == read_task_files(small)
    lock = json.loads((small / "suite.lock.json").read_text())
    lock["inputs"]["version"], lock["inputs"]["bases"]["halden_roe"], lock["tasks"][0]["digests"]["rubric"] = (
        "0.0",
        "x",
        "x",
    )
    (small / "suite.lock.json").write_text(json.dumps(lock))
    assert run(["generate", "--suite", str(small), "--out", str(tmp_path / "other"), "--jobs", "1"]) == 2
    error = capsys.readouterr().err
    assert all(words in error for words in ("in its rubric", "mutagen-sop 0.0", "halden_roe has changed"))


def test_verify_names_the_part_that_was_changed(small):
    changed, sound = sorted(small.glob("finance_*"))
    seed = changed / "environment" / "initial_external_services" / "slack" / "slack.json"
    seed.write_text(seed.read_text().replace("approved", "declined"))
    findings = mutagen_sop.verify(small, unsafe=UNSAFE, jobs=1).findings
    assert findings == {changed.name: ["Its services differs from the lock."], sound.name: []}


def test_a_refresh_keeps_the_shape_and_defeats_the_leaked_policy(small, tmp_path):
    fresh = mutagen_sop.refresh(small, tmp_path / "private", jobs=1)
    assert fresh.seed.bit_length() == 128
    for renewal, task in zip(fresh.renewals, fresh.tasks, strict=True):
        old, new = read_manifest(small / renewal.old), read_manifest(task)
        assert (new.scenario, new.traps, len(new.cases)) == (old.scenario, old.traps, len(old.cases))
        assert new.people != old.people
        assert renewal.changes
        assert renewal.misled
        assert not any(str(fresh.seed).encode() in data for data in read_task_files(task).values())
