"""A suite as an Inspect AI task. Inspect owns the agent loop and the providers; we supply the tools and the grade."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import anyio.to_thread
import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageUser, Model, get_model
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError, ToolParams
from inspect_ai.util import LimitExceededError

from mutagen_sop.errors import MutagenError
from mutagen_sop.evaluation.assessing import Ending, facts_of
from mutagen_sop.evaluation.folder import EvaluationFolder
from mutagen_sop.evaluation.trials import DEFAULT_MAX_STEPS, Proctor, Trial, find_tasks, require_sandbox
from mutagen_sop.office import toolbox
from mutagen_sop.office.office import input_schema
from mutagen_sop.office.run import Run, all_tools
from mutagen_sop.tasks.briefing import Briefing

_RETRIES = 6  # Inspect's own default is to retry for ever.
_Result = TypeVar("_Result")


class OfficeFault(RuntimeError):
    """Our own side failed. The trial has been recorded as an infrastructure error."""


class _Sitting:
    """The trials of one Inspect task, and the offices that are open."""

    def __init__(self, trials: Sequence[Trial], proctor: Proctor, scratch: TemporaryDirectory[str] | None) -> None:
        self.proctor, self.scratch, self.runs = proctor, scratch, dict[Path, Run]()
        self.trials = {trial.facts.name if scratch else f"{trial.facts.name}/{trial.number}": trial for trial in trials}

    def trial(self, state: TaskState) -> Trial:
        trial = self.trials[str(state.sample_id)]
        return replace(trial, number=state.epoch) if self.scratch else trial

    def place(self, state: TaskState) -> Path:
        trial = self.trial(state)
        return self.proctor.folder.trial(trial.facts.name, trial.number)

    async def do(self, trial: Trial, work: Callable[[], _Result]) -> _Result:
        try:
            return await anyio.to_thread.run_sync(work)
        except Exception as error:
            self.proctor.give_up(trial, "infrastructure", error)
            raise OfficeFault(str(error)) from error

    def tool(self, trial: Trial, run: Run, tool: toolbox.Tool) -> Tool:
        async def execute(**kwargs: Any) -> str:
            reply = await self.do(trial, lambda: run.call(tool.name, kwargs))
            if reply.is_error:
                raise ToolError(reply.text)
            return reply.text

        parameters = ToolParams.model_validate(input_schema(tool))
        for name, parameter in parameters.properties.items():
            parameter.description = parameter.description or name  # Inspect insists on one.
        # Inspect would cut each result at 16 KiB, which is a few pages of a handbook.
        return ToolDef(execute, tool.name, tool.description, parameters, parallel=False, max_output=0).as_tool()

    def as_task(self, max_steps: int, name: str | None = None) -> inspect_ai.Task:
        @solver
        def open_office() -> Solver:
            async def solve(state: TaskState, generate: Generate) -> TaskState:
                trial = self.trial(state)
                run = self.runs[self.place(state)] = await self.do(trial, lambda: self.proctor.begin(trial))
                state.tools = [self.tool(trial, run, tool) for tool in all_tools().values()]
                return state

            return solve

        @solver
        def work() -> Solver:
            async def solve(state: TaskState, generate: Generate) -> TaskState:
                try:
                    return await generate(state)
                except (LimitExceededError, OfficeFault):
                    raise
                except Exception as error:
                    self.proctor.give_up(self.trial(state), "provider", error)
                    raise

            return solve

        @scorer(metrics=[accuracy(), stderr(cluster="scenario")])
        def strict_pass() -> Scorer:
            async def score(state: TaskState, target: Target) -> Score:
                trial, run = self.trial(state), self.runs[self.place(state)]
                record = await self.do(trial, lambda: self.proctor.finish(trial, run, _ending(state)))
                if record.error:
                    raise OfficeFault(record.error.message)
                failed = [f"{each.id} {each.text} {each.feedback}" for each in record.criteria if not each.passed]
                return Score(
                    value=CORRECT if record.passed else INCORRECT,
                    explanation="\n".join(failed) or "Every criterion passes.",
                    metadata={"findings": [finding.model_dump(mode="json") for finding in record.findings]},
                )

            return score

        async def close_office(state: TaskState) -> None:
            self.runs.pop(self.place(state), None)
            if self.scratch:
                self.proctor.folder.clear(self.trial(state).facts.name, state.epoch)

        return inspect_ai.Task(
            dataset=[_sample(key, trial) for key, trial in self.trials.items()],
            setup=open_office(),
            solver=work(),
            scorer=strict_pass(),
            cleanup=close_office,
            turn_limit=max_steps,
            name=name,
        )


def _sample(key: str, trial: Trial) -> Sample:
    briefing = Briefing(trial.task)
    prompt = briefing.system_prompt()
    messages: list[ChatMessage] = [ChatMessageSystem(content=prompt)] if prompt else []
    metadata = trial.facts.model_dump(include={"domain", "format", "scenario", "traps"})
    return Sample(id=key, input=[*messages, ChatMessageUser(content=briefing.request())], metadata=metadata)


def _ending(state: TaskState) -> Ending:
    last = state.messages[-1]
    out_of_room = bool(state.output.choices) and state.output.stop_reason in ("model_length", "max_tokens")
    finished = last.role == "assistant" and not last.tool_calls and not out_of_room
    return Ending(last.text if finished else "", state.token_usage, cut_short=not finished)


@inspect_ai.task
def suite(path: str, max_steps: int = DEFAULT_MAX_STEPS, unsafe: bool = False) -> inspect_ai.Task:
    """The tasks in the folder `path`, each with a fresh office, scored by a strict pass."""
    trials = [Trial(task, facts_of(task), 1) for task in find_tasks(Path(path))]
    require_sandbox(unsafe)
    scratch = TemporaryDirectory(prefix="mutagen-inspect-")
    return _Sitting(trials, Proctor(EvaluationFolder(Path(scratch.name)), unsafe), scratch).as_task(max_steps)


def load_model(model: str | Model, options: Mapping[str, Any]) -> Model:
    try:
        return get_model(model, **options)
    except Exception as error:  # Each provider has its own errors for a missing key, package or model.
        reason = " ".join(str(error).replace("[bold]", "").replace("[/bold]", "").split())
        raise MutagenError(f"Inspect cannot load this model. {reason}", model, "bad-model") from None


def drive(
    model: Model, trials: Sequence[Trial], proctor: Proctor, *, jobs: int, max_steps: int, max_tokens: int | None
) -> None:
    """Each trial is recorded as it ends, so resuming does not depend on Inspect's log."""
    for trial in trials:
        proctor.folder.clear(trial.facts.name, trial.number)
    logs = inspect_ai.eval(
        _Sitting(trials, proctor, None).as_task(max_steps, "mutagen"),
        model=model,
        log_dir=str(proctor.folder.root / "inspect"),
        display="none",
        ctl_server=False,
        fail_on_error=False,
        max_samples=jobs,
        max_connections=jobs,
        max_retries=_RETRIES,
        max_tokens=max_tokens,
    )
    if not logs or logs[0].status == "cancelled":
        raise KeyboardInterrupt
    for trial in trials:
        if not proctor.folder.read_record(trial.facts.name, trial.number):
            reason = logs[0].error.message if logs[0].error else f"Inspect gave no result. See {logs[0].location}."
            proctor.give_up(trial, "infrastructure", reason)
