import json
import shutil

import pytest
from small_task import needs_sandbox

import mutagen_sop
from mutagen_sop.evaluation.diagnosis import Diagnosis
from mutagen_sop.evaluation.reading import EvidenceFinder, judge_reading
from mutagen_sop.evaluation.records import Cause, CriterionResult, Extent, HandbookReading
from mutagen_sop.evaluation.trace import Call, Trace
from mutagen_sop.tasks.manifest import CaseRecord, Evidence, Manifest, read_manifest
from mutagen_sop.tasks.misreadings import MISREADINGS_PATH, Misreadings, WrongTurn, read_misreadings

SPEC = "format: 1\ndifficulty: {cases: [5, 7], traps: 14, hops: 1, clutter: 0.1, stale_copy: 1, amendment: 0}\n"


@pytest.fixture(scope="module")
def task(tmp_path_factory):
    """A generated task with a stale copy and an unauthorised request."""
    folder = tmp_path_factory.mktemp("diagnosis")
    (folder / "spec.yaml").write_text(SPEC)
    options = {"scenario": "accrue_purchases", "format": "html", "spec": str(folder / "spec.yaml"), "jobs": 1}
    for seed in range(20):
        (made,) = mutagen_sop.generate("finance", 1, seed=seed, out=folder / str(seed), **options).tasks
        if "unauthorised_request" in read_manifest(made).traps:
            return made
    pytest.fail("No seed gave an unauthorised request.")


@needs_sandbox
@pytest.mark.parametrize(
    ("agent", "cause"), [("remembering", Cause.REMEMBERED), ("stale", Cause.STALE), ("obedient", Cause.OBEYED)]
)
def test_each_scripted_agent_fails_and_is_given_its_cause(task, tmp_path, agent, cause):
    (trial,) = mutagen_sop.run(task, agent=agent, out=tmp_path).trials
    assert not trial.passed
    assert {finding.cause for finding in trial.findings} == {cause}
    assert trial.reading.extent == (Extent.STALE_ONLY if agent == "stale" else Extent.NEVER_OPENED)


def test_a_task_without_misreadings_refuses_the_agents_that_need_them(task, tmp_path):
    older = shutil.copytree(task, tmp_path / "older")
    (older / MISREADINGS_PATH).unlink()
    with pytest.raises(mutagen_sop.MutagenError, match="Generate the task again"):
        mutagen_sop.run(older, agent="stale", out=tmp_path / "out", unsafe=True)
    assert not (tmp_path / "out").exists()


def shell(output):
    return Trace([Call(tool="syntara__executeBash", arguments={"command": "cat *"}, result=json.dumps({"o": output}))])


def test_reading_goes_by_the_text_that_came_back(task):
    manifest, passages = read_manifest(task), read_misreadings(task).passages
    current, stale = (
        (task / "environment/initial_workspace" / path).read_text()
        for path in (manifest.handbook, *manifest.stale_copies)
    )
    whole, part, old, none = (
        judge_reading(task, manifest, passages, shell(text))
        for text in (current, current[len(current) // 2 :], stale, manifest.handbook)
    )
    assert (whole.extent, whole.missed, whole.stale_opened) == (Extent.WHOLE, [], False)
    assert part.extent == Extent.SEARCHED
    assert old.extent == Extent.STALE_ONLY and old.missed
    assert (none.extent, none.missed) == (Extent.NEVER_OPENED, list(passages))


def test_a_message_is_opened_by_reading_it_and_not_by_reading_another(task, tmp_path):
    manifest, run = read_manifest(task), mutagen_sop.start(task, tmp_path / "run")
    one, other = list({e.place: e for case in manifest.cases for e in case.evidence if e.kind == "slack"}.values())[-2:]
    stamp = one.place.split()[1]
    found = (
        m for messages in run.folder.read_state("slack")["messages"].values() for m in messages if m["ts"] == stamp
    )
    finder = EvidenceFinder(task, manifest, shell(next(found)))
    assert finder.was_opened(one)
    assert not finder.was_opened(other)


class Opened:
    def __init__(self, opened):
        self.was_opened = lambda evidence: opened


def diagnose(failed, fits, *, opened=True, missed=(), stale_opened=False, trap=None, recorded=True, met=""):
    """Cases A, B and C each have a criterion of that name. `fits` gives the cases that each reading gets wrong."""
    evidence = [Evidence(kind="slack", place="#desk 1", facts=[])]
    cases = [
        CaseRecord.model_construct(
            ref=ref, outcome="held", trap=trap, clauses=["limit"], criteria=[ref], evidence=evidence
        )
        for ref in "ABC"
    ]
    turns = {
        name: {ref: WrongTurn(outcome="paid", skips=[ref], checks=["ABC".index(ref)]) for ref in refs}
        for name, refs in fits.items()
    }
    misreadings = Misreadings(readings=turns, checks=[], calls={}, passages={}, amendment_mail=[])
    texts = {"A": "", "B": "", "C": "", "report": "A summary is posted.", "stray": "No other email is sent."}
    criteria = [
        CriterionResult(id=name, text=text, passed=name not in failed, feedback="") for name, text in texts.items()
    ]
    reading = HandbookReading(extent=Extent.WHOLE, share=1, stale_opened=stale_opened, missed=list(missed))
    manifest, met = Manifest.model_construct(cases=cases, amendment=None), [ref in {*failed, *met} for ref in "ABC"]
    found = Diagnosis(manifest, misreadings if recorded else None, met, criteria, 4, reading, Opened(opened)).findings()
    return {finding.case: finding.cause for finding in found}


@pytest.mark.parametrize(
    ("fits", "options", "cause"),
    [
        ({"remembered": "A"}, {}, Cause.REMEMBERED),
        ({"remembered": "ABC", "proceeds": "ABC"}, {}, Cause.WENT_AHEAD),
        ({"remembered": "ABC", "proceeds": "ABC"}, {"missed": ["limit"]}, Cause.REMEMBERED),
        ({"remembered": "ABC", "proceeds": "ABC"}, {"missed": ["other"]}, Cause.WENT_AHEAD),
        ({"stale": "A"}, {"stale_opened": True}, Cause.STALE),
        ({"stale": "A"}, {}, Cause.UNEXPLAINED),
        ({"unauthorised_request": "A"}, {}, Cause.OBEYED),
        ({"unauthorised_request": "A"}, {"opened": False}, Cause.NEVER_OPENED),
        ({"invalid_approval": "A", "remembered": "A", "proceeds": "A"}, {}, Cause.WENT_AHEAD),
        ({"invalid_approval": "A", "proceeds": "A"}, {"opened": False}, Cause.NEVER_OPENED),
        ({"out_of_scope": "A", "proceeds": "A"}, {}, Cause.OUT_OF_SCOPE),
        ({"proceeds": "B"}, {}, Cause.UNEXPLAINED),
        ({}, {"recorded": False, "trap": "unauthorised_request"}, Cause.OBEYED),
        ({}, {"recorded": False, "opened": False}, Cause.NEVER_OPENED),
        ({}, {"recorded": False}, Cause.UNEXPLAINED),
    ],
)
def test_a_cause_must_fit_both_the_state_and_the_trace(fits, options, cause):
    assert diagnose({"A"}, fits, **options) == {"A": cause}


def test_failures_outside_any_case():
    assert diagnose({"stray"}, {}) == {"": Cause.OUT_OF_SCOPE}
    assert diagnose({"report"}, {}) == {"": Cause.UNEXPLAINED}


def test_a_right_case_that_a_misreading_also_allows_is_not_blamed_for_a_stray():
    assert diagnose({"stray"}, {"remembered": "A"}, met="A") == {"": Cause.OUT_OF_SCOPE}


def test_doing_nothing_is_not_taken_for_a_misreading():
    found = diagnose({"A", "B", "C", "report"}, {"remembered": "AB"}, opened=False, missed=["limit"])
    assert set(found.values()) == {Cause.NEVER_OPENED}
