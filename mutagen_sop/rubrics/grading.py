"""Grading what an agent left. Criteria are code, so they run in child processes, under limits."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from mutagen_sop.errors import MutagenError
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.office.text_files import read_json

CRITERION_TIMEOUT_SEC = 60.0


class Verdict(BaseModel):
    """One criterion's result. `error` means that its code crashed or ran out of time, and gave no answer."""

    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)

    id: str
    rubric_text: str
    passed: bool = Field(alias="pass")
    score: float
    feedback: str
    error: bool


class Grade(BaseModel):
    """HANDBOOK.md's results.json, with the count of errors and notes on anything that could not be graded."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    passed: bool
    rubrics_passed: int
    rubrics_total: int
    rubrics_errored: int
    score: float
    rubric_results: list[Verdict]
    notes: list[str]


def grade_files(rubrics: Path, workspace: Path, services: Path, *, timeout_sec: float = CRITERION_TIMEOUT_SEC) -> Grade:
    """Grade a workspace and `services/<service>/final.json`, with the verifier that generated tasks carry."""
    criteria = _read_criteria(rubrics)
    with TemporaryDirectory(prefix="mutagen-grade-") as scratch:
        checked, results = Path(scratch, "rubrics.json"), Path(scratch, "results.json")
        checked.write_text(json.dumps(criteria))
        command = [sys.executable, "-P", str(TEMPLATES / "task" / "sop_verifier.py"), f"--timeout-sec={timeout_sec}"]
        command += [f"--rubrics={checked}", f"--results={results}", f"--logs={scratch}"]
        command += [f"--workspace={workspace.resolve()}", f"--services={services.resolve()}"]
        child = subprocess.run(command, cwd=scratch, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        if child.returncode:
            reason = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise MutagenError(f"The verifier ended with code {child.returncode}. {reason}", rubrics, "verifier-failed")
        return Grade.model_validate(read_json(results))


def _read_criteria(rubrics: Path) -> list[dict[str, object]]:
    if not rubrics.is_file():
        raise MutagenError("The task has no rubric, so it can be run but not graded.", rubrics, "no-rubric")
    criteria = read_json(rubrics)
    if not isinstance(criteria, list) or not criteria:
        raise MutagenError("A rubric must be a list of at least one criterion.", rubrics, "bad-rubric")
    for number, criterion in enumerate(criteria, 1):
        if not (isinstance(criterion, dict) and "id" in criterion and isinstance(criterion.get("verifier_code"), str)):
            raise MutagenError(f'Criterion {number} needs an "id" and a "verifier_code" string.', rubrics, "bad-rubric")
    return criteria
