"""Read one trial of a Harbor job."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field

from mutagen_sop.evaluation.assessing import Ending, graded_record, with_diagnosis
from mutagen_sop.evaluation.records import CriterionResult, TaskFacts, TrialError, TrialRecord, read_record_as
from mutagen_sop.evaluation.trace import Call, read_calls, strings_in

_FIX = "Give a job folder that Harbor wrote."
_PROVIDER_FAULT = re.compile(r"Api|API|RateLimit|Authentication|Provider|Model|LLM|Overload")


class _Result(BaseModel):
    """The parts of result.json that we use. Harbor owns the format, so other keys are let through."""

    task_name: str
    task_id: dict[str, Any] = {}
    agent_info: dict[str, Any] = {}
    agent_result: dict[str, Any] | None = None
    verifier_result: "_Rewards | None" = None
    exception_info: dict[str, Any] | None = None
    reward_valid: bool = True


class _Rewards(BaseModel):
    rewards: dict[str, float] | None = None


class _Verdict(BaseModel):
    id: str | int
    passed: bool = Field(alias="pass")
    rubric_text: str = ""
    feedback: str = ""


class _Verdicts(BaseModel):
    format: Literal[1] = 1
    rubric_results: list[_Verdict] = []


class _ToolCall(BaseModel):
    tool_call_id: str = ""
    function_name: str
    arguments: dict[str, Any] = {}


class _Observation(BaseModel):
    results: list[dict[str, Any]] = []


class _Step(BaseModel):
    source: str
    message: Any = ""
    tool_calls: list[_ToolCall] | None = None
    observation: _Observation | None = None


class _Trajectory(BaseModel):
    steps: list[_Step]


class HarborTrial:
    def __init__(self, folder: Path) -> None:
        self.folder, self.result = folder, read_record_as(_Result, folder / "result.json", _FIX)
        self.name = self.result.task_name.rpartition("/")[2]
        self.task = Path(str(self.result.task_id.get("path") or self.name))
        trajectory = folder / "agent" / "trajectory.json"
        steps = read_record_as(_Trajectory, trajectory, _FIX).steps if trajectory.is_file() else []
        self.steps = [step for step in steps if step.source == "agent"]

    @property
    def agent(self) -> str:
        model = self.result.agent_info.get("model_info")
        names = (self.result.agent_info.get("name"), model.get("name") if isinstance(model, dict) else None)
        return " with ".join(str(name) for name in names if name) or "unknown"

    def calls(self) -> list[Call]:
        """The trajectory's if it has any, since a Harbor agent may read files with a shell of its own."""
        calls = []
        for step in self.steps:
            results = step.observation.results if step.observation else []
            for call in step.tool_calls or ():
                own = [
                    each.get("content") for each in results if each.get("source_call_id") in (call.tool_call_id, None)
                ]
                calls.append(Call(tool=call.function_name, arguments=call.arguments, result="\n".join(map(_text, own))))
        return calls or read_calls(self.folder / "artifacts" / "data" / "calls.jsonl")

    def record(self, task: Path | None, facts_of: Callable[[Path], TaskFacts], number: int) -> TrialRecord:
        result, facts = self.result, facts_of(task) if task else TaskFacts(name=self.name)
        facts = facts.model_copy(update={"name": self.name})
        rewards = result.verifier_result.rewards if result.verifier_result else None
        fault = result.exception_info or {}
        kind = str(fault.get("exception_type", ""))
        if not rewards or not result.reward_valid:
            message = f"{kind}: {fault.get('exception_message', '')}" if fault else "Harbor recorded no valid reward."
            error = TrialError(kind="provider" if _PROVIDER_FAULT.search(kind) else "infrastructure", message=message)
            return TrialRecord(task=facts, number=number, error=error)
        file = self.folder / "verifier" / "results.json"
        verdicts = read_record_as(_Verdicts, file, _FIX).rubric_results if file.is_file() else []
        criteria = [
            CriterionResult(id=str(each.id), text=each.rubric_text, passed=each.passed, feedback=each.feedback)
            for each in verdicts
        ]
        # HANDBOOK.md's own reward is a mean score, so only a full one is a strict pass.
        passed = rewards.get("reward", min(rewards.values())) >= 1
        counts = [(result.agent_result or {}).get(f"n_{side}_tokens") for side in ("input", "output")]
        known = [count for count in counts if isinstance(count, int)]
        closing = _text(self.steps[-1].message) if self.steps else ""
        ending = Ending(closing, sum(known) if known else None, cut_short="Timeout" in kind)
        record, left = graded_record(facts, number, passed, criteria, ending), self.folder / "artifacts"
        return with_diagnosis(record, task, self.calls(), left / "workdir", left / "data") if task else record


def _text(content: object) -> str:
    """A trajectory's content is a string, or a list of parts."""
    parts = content if isinstance(content, list) else [content]
    return "\n".join(strings_in([part.get("text") if isinstance(part, dict) else part for part in parts]))
