"""The start and end of a trial, which are the same for every agent."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.evaluation.assessing import Ending, assess_run
from mutagen_sop.evaluation.folder import EvaluationFolder
from mutagen_sop.evaluation.records import ErrorKind, TaskFacts, TrialError, TrialRecord, valid_text
from mutagen_sop.guards.compiled import has_guards
from mutagen_sop.office.run import Run
from mutagen_sop.office.sandbox import NO_SANDBOX, bubblewrap_problem
from mutagen_sop.tasks.running import start

DEFAULT_MAX_STEPS = 500
_MESSAGE_LIMIT = 2000


@dataclass(frozen=True)
class Trial:
    task: Path
    facts: TaskFacts
    number: int


@dataclass(frozen=True)
class Proctor:
    """Gives each trial a fresh office, and records how it ended."""

    folder: EvaluationFolder
    unsafe: bool = False
    on_record: Callable[[TrialRecord], None] = lambda record: None
    guards: bool = False

    def begin(self, trial: Trial) -> Run:
        folder = self.folder.clear(trial.facts.name, trial.number)
        return start(trial.task, folder, unsafe=self.unsafe, guards=self.guards and has_guards(trial.task))

    def finish(self, trial: Trial, run: Run, ending: Ending) -> TrialRecord:
        return self._keep(assess_run(run, trial.task, trial.facts, trial.number, ending))

    def give_up(self, trial: Trial, kind: ErrorKind, error: Exception | str) -> TrialRecord:
        message = str(error) if isinstance(error, str | MutagenError) else f"{type(error).__name__}: {error}"
        failure = TrialError(kind=kind, message=valid_text(message)[:_MESSAGE_LIMIT])
        return self._keep(TrialRecord(task=trial.facts, number=trial.number, error=failure))

    def _keep(self, record: TrialRecord) -> TrialRecord:
        self.folder.write_record(record)
        self.on_record(record)
        return record


def find_tasks(path: Path) -> list[Path]:
    """A task, or each task of a suite."""
    if not path.is_dir():
        raise MutagenError("There is no such folder. Give a suite's folder, or one task's.", path, "no-tasks")
    prompts = sorted(path.glob("instruction.md")) or sorted(path.glob("[!.]*/instruction.md"))
    if not prompts:
        raise MutagenError("There are no tasks here. Make some with `mutagen generate`.", path, "no-tasks")
    return [prompt.parent.resolve() for prompt in prompts]


def require_sandbox(unsafe: bool) -> None:
    """Without the shell and Python tools an agent would fail for our reasons, not its own."""
    if not unsafe and (problem := bubblewrap_problem()):
        raise MutagenError(f"{NO_SANDBOX}: {problem}. Install it, or give --unsafe-no-sandbox.", rule="no-sandbox")
