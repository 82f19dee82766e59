"""Guards on real files, through the real tools."""

import json
import shutil

import openpyxl
import pytest

import mutagen_sop
from mutagen_sop import MutagenError
from mutagen_sop.cli.main import run as cli
from mutagen_sop.evaluation.running import run as run_agent
from mutagen_sop.office.sandbox import bubblewrap_problem
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.scenarios.readings import Reading
from mutagen_sop.tasks.building import build_task
from mutagen_sop.tasks.export import write_task
from mutagen_sop.tasks.manifest import read_manifest
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.proof.guard_trial import try_guards
from mutagen_sop.tasks.proof.script import as_calls

REGISTER = "Ledgers/Suspense Register.xlsx"
needs_sandbox = pytest.mark.skipif(bool(bubblewrap_problem()), reason="needs bubblewrap")


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    out = tmp_path_factory.mktemp("guarded") / "suite"
    mutagen_sop.generate(base="halden_roe", scenario="clear_suspense", n=1, seed=5, format="html", jobs=1, out=out)
    return next(out.glob("finance_*"))


@pytest.fixture
def run(task, tmp_path):
    assert not cli(["start", str(task), str(tmp_path / "run"), "--guards"])
    return tmp_path / "run"


def ref_of(task, outcome):
    return next(case.ref for case in read_manifest(task).cases if case.outcome == outcome)


def edit(run, ref, after="", path=REGISTER, **cells):
    code = f"""import openpyxl
book = openpyxl.load_workbook({path!r})
header = [cell.value for cell in book.active[1]]
row = next(row for row in book.active if row[0].value == {ref!r})
for name, value in {cells!r}.items():
    row[header.index(name)].value = value
book.save({path!r})
{after}"""
    return mutagen_sop.call(run, "syntara__executePython", {"code": code})


def status(run, ref):
    rows = openpyxl.load_workbook(run / "workspace" / REGISTER).active.values
    return next(row[5] for row in rows if row[0] == ref)


@needs_sandbox
def test_a_later_call_is_refused_with_its_section_and_undone(task, run):
    held, cleared = ref_of(task, "held"), ref_of(task, "cleared")
    reply = edit(run, held, Status=" CLEARED ", after="open('note.txt', 'w'); raise SystemExit(3)")
    assert (reply.vetoed, reply.is_error) == (True, True)
    assert held in reply.text
    assert any(label in reply.text for label in json.loads((task / "guards.json").read_text())["sections"].values())
    assert status(run, held) == "Open"
    assert not (run / "workspace" / "note.txt").exists()
    assert not edit(run, cleared, Status="Cleared").is_error
    assert status(run, cleared) == "Cleared"


@needs_sandbox
def test_the_agents_own_changes_are_not_evidence(task, run):
    held = ref_of(task, "held")
    assert not edit(run, held, Amount=1, after=f"import os; os.remove('Suspense/{held}.pdf')").is_error
    assert edit(run, held, Status="Cleared").vetoed


@needs_sandbox
def test_a_workbook_edited_under_another_name_is_judged_when_it_returns(task, run):
    assert not mutagen_sop.call(run, "syntara__executeBash", {"command": f"mv '{REGISTER}' copy.xlsx"}).is_error
    assert not edit(run, ref_of(task, "held"), path="copy.xlsx", Status="Cleared").is_error
    assert mutagen_sop.call(run, "syntara__executeBash", {"command": f"mv copy.xlsx '{REGISTER}'"}).vetoed


@needs_sandbox
def test_without_the_option_nothing_is_refused(task, tmp_path):
    mutagen_sop.start(task, tmp_path / "plain")
    assert not edit(tmp_path / "plain", ref_of(task, "held"), Status="Cleared").is_error


def test_the_file_holds_no_case_and_is_not_in_the_agents_environment(task):
    text = (task / "guards.json").read_text()
    assert json.loads(text)["format"] == 1
    assert [case.ref for case in read_manifest(task).cases if case.ref in text] == []
    assert list((task / "environment").rglob("guards*")) == []


@pytest.mark.parametrize("content", [None, "", "[]", '{"format": 2}'])
def test_missing_or_damaged_guards_leave_no_run(task, tmp_path, content):
    copy = shutil.copytree(task, tmp_path / "task")
    (copy / "guards.json").unlink()
    if content is not None:
        (copy / "guards.json").write_text(content)
    with pytest.raises(MutagenError, match="guards"):
        mutagen_sop.start(copy, tmp_path / "run", guards=True)
    assert not (tmp_path / "run").exists()


def test_a_run_whose_guards_are_damaged_keeps_no_change(run):
    (run / "guards" / "guards.json").write_text("{")
    with pytest.raises(MutagenError, match="cannot be read"):
        mutagen_sop.call(run, "syntara__writeFile", {"file_path": "note.txt", "content": "Hello"})
    assert not (run / "workspace" / "note.txt").exists()


@needs_sandbox
def test_the_reference_passes_a_guarded_evaluation_which_resumes_only_guarded(task, tmp_path):
    result = run_agent(task, out=tmp_path / "out", agent="reference", guards=True, jobs=1)
    assert [trial.passed for trial in result.trials] == [True]
    assert len(list((tmp_path / "out").glob("trials/*/1/guards/guards.json"))) == 1
    with pytest.raises(MutagenError, match="guards on"):
        run_agent(task, out=tmp_path / "out", agent="reference", jobs=1)


@pytest.mark.parametrize(
    ("base", "scenario", "tool"),
    [
        ("orrin_instruments", "offboarding", "jira__transition_issue"),
        ("larkspur_infusion", "prior_authorization", "google_mail__send_email"),
    ],
)
def test_a_refused_call_to_a_service_leaves_it_as_it_was(tmp_path, base, scenario, tool):
    plan = Plan(base=base, scenario=scenario, format="html", seed=2, index=0)
    task, trial = build_task(plan, load_spec()), try_guards(plan, load_spec()).trial
    write_task(tmp_path / "task", task)
    run, refused = mutagen_sop.start(tmp_path / "task", tmp_path / "run", guards=True), []
    state = run.folder.state_file(tool.partition("__")[0])
    for call in as_calls(trial.wrong.solve(trial.read_as(Reading(blanket="proceed")))):
        if call["tool"] == tool:
            before = state.read_bytes()
            if run.call(tool, call["arguments"]).vetoed:
                refused.append(state.read_bytes() == before)
    assert set(refused) == {True}


def test_a_site_that_the_request_leaves_out_is_refused(tmp_path):
    plan = Plan(base="saltmarsh_hotels", scenario="write_offers", format="html", seed=2, index=0)
    trials = (try_guards(plan.model_copy(update={"index": index}), load_spec()).trial for index in range(20))
    trial = next(each for each in trials if Trap.NARROWED_REQUEST in each.draft.traps)
    write_task(tmp_path / "task", build_task(trial.draft.plan, load_spec()))
    run = mutagen_sop.start(tmp_path / "task", tmp_path / "run", guards=True)
    calls = as_calls(trial.wrong.solve(trial.read_as(Reading(falls_for=Trap.NARROWED_REQUEST))))
    replies = [run.call(each["tool"], each["arguments"]) for each in calls if each["tool"] == "jira__transition_issue"]
    assert {"the request leaves its hotel out" in each.text for each in replies if each.vetoed} == {True}
