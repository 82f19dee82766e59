"""Load results: a folder that `mutagen run` made, a Harbor job, or run folders that any harness filled."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.evaluation.assessing import Ending, assess_run, facts_of
from mutagen_sop.evaluation.folder import SETTINGS_NAME, EvaluationFolder
from mutagen_sop.evaluation.harbor_jobs import HarborTrial
from mutagen_sop.evaluation.records import TrialRecord
from mutagen_sop.evaluation.trace import Call, read_calls
from mutagen_sop.stored import read_text
from mutagen_sop.tasks.running import open_run

CLOSING_NAME = "closing.txt"


@dataclass(frozen=True)
class LoadedTrial:
    """`calls` reads the trace, which is too large to hold for every trial."""

    record: TrialRecord
    folder: Path
    calls: Callable[[], list[Call]]


@dataclass
class Results:
    folder: Path
    agent: str
    trials: list[LoadedTrial] = field(default_factory=list)
    unfinished: int = 0
    notes: list[str] = field(default_factory=list)


def load_results(folder: Path, suite: Path | None = None) -> Results:
    """`suite` says where the tasks are, if they have moved."""
    if not folder.is_dir():
        raise MutagenError("There is no such folder. Give one that `mutagen run` or Harbor made.", folder, "no-results")
    if (folder / SETTINGS_NAME).exists():
        return _load_evaluation(folder)
    if runs := sorted(folder.glob("run.json")) or sorted(folder.glob("[!.]*/run.json")):
        return _load_runs(folder, [path.parent for path in runs], suite)
    if trials := sorted(path for path in folder.glob("*__*") if any(path.glob("*.json"))):
        return _load_harbor(folder, trials, suite)
    inner = min(
        (*folder.glob(f"*/{SETTINGS_NAME}"), *(p.parent for p in folder.glob("*/*__*/result.json"))), default=None
    )
    fix = f"Give each folder by name, such as {inner.parent}." if inner else "Make some with `mutagen run`."
    raise MutagenError(f"There are no trials here. {fix}", folder, "no-results")


def _logged(record: TrialRecord, folder: Path) -> LoadedTrial:
    return LoadedTrial(record, folder, partial(read_calls, folder / "calls.jsonl"))


def _load_evaluation(root: Path) -> Results:
    folder = EvaluationFolder(root)
    settings = folder.read_settings()
    results = Results(root, f"{settings.agent}, guarded" if settings.guards else settings.agent)
    for task in settings.tasks:
        for number in range(1, settings.trials + 1):
            if record := folder.read_record(task.name, number):
                results.trials.append(_logged(record, folder.trial(task.name, number)))
            else:
                results.unfinished += 1
    return results


def _find_task(recorded: Path, suite: Path | None) -> Path | None:
    places = [suite / recorded.name, recorded] if suite else [recorded]
    return next((place for place in places if (place / "instruction.md").is_file()), None)


def _load_runs(root: Path, folders: list[Path], suite: Path | None) -> Results:
    """Each is graded as it stands. One with no calls has not begun."""
    results, numbers, facts = Results(root, "unknown"), Counter[str](), cache(facts_of)
    for folder in folders:
        run = open_run(folder)
        if not read_calls(run.folder.log_file):
            results.unfinished += 1
            continue
        if not (task := _find_task(Path(run.record.task), suite)):
            message = f"Its task is no longer at {run.record.task}. Say where the suite is with --suite."
            raise MutagenError(message, folder, "task-moved")
        numbers[task.name] += 1
        closing = read_text(folder / CLOSING_NAME) if (folder / CLOSING_NAME).is_file() else ""
        results.trials.append(_logged(assess_run(run, task, facts(task), numbers[task.name], Ending(closing)), folder))
    return results


def _load_harbor(root: Path, folders: list[Path], suite: Path | None) -> Results:
    trials = [HarborTrial(folder) for folder in folders if (folder / "result.json").is_file()]
    agents = sorted({trial.agent for trial in trials})
    if len(agents) > 1:
        message = f"This job mixes agents ({', '.join(agents)}). Put each agent's trials in a folder of their own."
        raise MutagenError(message, root, "mixed-agents")
    results = Results(root, agents[0] if agents else "unknown", unfinished=len(folders) - len(trials))
    numbers, facts, lost = Counter[str](), cache(facts_of), set()
    for trial in trials:
        numbers[trial.name] += 1
        if not (task := _find_task(trial.task, suite)):
            lost.add(trial.name)
        results.trials.append(LoadedTrial(trial.record(task, facts, numbers[trial.name]), trial.folder, trial.calls))
    if lost:
        results.notes.append(
            f"Tasks not found, so not grouped or diagnosed: {len(lost)}. Give their folder with --suite."
        )
    return results
