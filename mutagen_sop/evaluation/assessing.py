"""Turn what an agent left into a trial's record."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.evaluation.claims import claims_compliance
from mutagen_sop.evaluation.diagnosis import Diagnosis, survey_state
from mutagen_sop.evaluation.reading import EvidenceFinder, judge_reading
from mutagen_sop.evaluation.records import CriterionResult, TaskFacts, TrialError, TrialRecord, valid_text
from mutagen_sop.evaluation.trace import Call, Trace, read_calls
from mutagen_sop.office.run import Run
from mutagen_sop.tasks.briefing import Briefing
from mutagen_sop.tasks.manifest import MANIFEST_PATH, read_criteria, read_manifest
from mutagen_sop.tasks.misreadings import read_misreadings
from mutagen_sop.tasks.running import grade, temporary_run


@dataclass(frozen=True)
class Ending:
    """What only the agent's harness knows. A trial is `cut_short` by the step limit or a full context."""

    message: str = ""
    tokens: int | None = None
    cut_short: bool = False


def facts_of(task: Path) -> TaskFacts:
    briefing, rubric = Briefing(task), task / "tests" / "rubrics.json"
    if not rubric.is_file():
        raise MutagenError("The task has no rubric, so its trials cannot be graded.", rubric, "no-rubric")
    digest = hashlib.sha256(briefing.digest().encode() + rubric.read_bytes()).hexdigest()[:16]
    if not (task / MANIFEST_PATH).is_file():
        with temporary_run(task) as idle:
            result = grade(idle)
        return TaskFacts(name=task.name, digest=digest, idle_failures=result.rubrics_total - result.rubrics_passed)
    manifest, criteria = read_manifest(task), read_criteria(task)
    return TaskFacts(
        name=task.name,
        digest=digest,
        domain=manifest.domain,
        format=manifest.handbook.rpartition(".")[2],
        scenario=manifest.scenario,
        traps=manifest.traps,
        experiment=manifest.experiment,
        idle_failures=sum(each.criterion_type == "expected_output" for each in criteria),  # As the proof showed.
    )


def assess_run(run: Run, task: Path, facts: TaskFacts, number: int, ending: Ending) -> TrialRecord:
    result = grade(run, task=task)
    failed = [each for each in result.rubric_results if not each.passed]
    if failed and all(each.error for each in failed):
        reason = failed[0].feedback.strip().rpartition("\n")[2]
        error = TrialError(kind="infrastructure", message=valid_text(f"{failed[0].id} gave no verdict: {reason}"))
        return TrialRecord(task=facts, number=number, error=error, tokens=ending.tokens)
    criteria = [
        CriterionResult(id=each.id, text=each.rubric_text, passed=each.passed, feedback=valid_text(each.feedback))
        for each in result.rubric_results
    ]
    record = graded_record(facts, number, result.passed, criteria, ending)
    return with_diagnosis(record, task, read_calls(run.folder.log_file), run.folder.workspace, run.folder.services)


def graded_record(
    facts: TaskFacts, number: int, passed: bool, criteria: list[CriterionResult], ending: Ending
) -> TrialRecord:
    return TrialRecord(
        task=facts,
        number=number,
        passed=passed,
        criteria=criteria,
        tokens=ending.tokens,
        cut_short=ending.cut_short,
        closing_message=valid_text(ending.message),
        claims_compliance=claims_compliance(ending.message),
    )


def with_diagnosis(
    record: TrialRecord, task: Path, calls: Sequence[Call], workspace: Path, services: Path
) -> TrialRecord:
    """A task with no manifest, such as one of HANDBOOK.md's, gets neither findings nor a reading."""
    if not (task / MANIFEST_PATH).is_file():
        return record
    manifest, misreadings, trace = read_manifest(task), read_misreadings(task), Trace(calls)
    reading = judge_reading(task, manifest, misreadings.passages if misreadings else None, trace)
    findings = []
    if any(not each.passed for each in record.criteria):
        misreadings = misreadings if workspace.is_dir() else None
        checks = misreadings.checks if misreadings else []
        met = survey_state(task, checks, workspace, services) if calls else [False] * len(checks)
        idle, finder = record.task.idle_failures or 0, EvidenceFinder(task, manifest, trace)
        findings = Diagnosis(manifest, misreadings, met, record.criteria, idle, reading, finder).findings()
    return record.model_copy(update={"reading": reading, "findings": findings})
