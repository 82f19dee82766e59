"""Run an agent on a suite, resuming whatever an earlier attempt left."""

import hashlib
import json
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.evaluation import scripted
from mutagen_sop.evaluation.assessing import Ending, facts_of
from mutagen_sop.evaluation.folder import MAX_TRIALS, EvaluationFolder, Settings
from mutagen_sop.evaluation.records import TrialRecord
from mutagen_sop.evaluation.trials import DEFAULT_MAX_STEPS, Proctor, Trial, find_tasks, require_sandbox
from mutagen_sop.guards.compiled import has_guards
from mutagen_sop.tasks.running import PathLike
from mutagen_sop.tasks.workers import all_cores

if TYPE_CHECKING:
    from inspect_ai.model import Model

_MODEL_JOBS = 8


@dataclass(frozen=True)
class Evaluation:
    """`trials` holds every trial in the folder, of which `resumed` had ended before this call."""

    folder: Path
    trials: list[TrialRecord]
    resumed: int


def run(
    suite: PathLike,
    *,
    out: PathLike,
    model: "str | Model | None" = None,
    agent: str | None = None,
    trials: int = 1,
    jobs: int | None = None,
    max_steps: int = DEFAULT_MAX_STEPS,
    max_tokens: int | None = None,
    model_args: Mapping[str, Any] | None = None,
    guards: bool = False,
    unsafe: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Evaluation:
    """Run an Inspect `model` or a scripted `agent`, `trials` times on each task of `suite`, which may be one task.

    A step is one reply of the model, and `max_tokens` limits each. The same call resumes: it keeps each graded
    trial, and starts afresh those that were killed or ended in an error. `guards` applies to the tasks that have them.
    """
    _check_options(model, agent, trials, jobs=jobs, max_steps=max_steps, max_tokens=max_tokens)
    tasks, folder = find_tasks(Path(suite)), EvaluationFolder(Path(out).resolve())
    if any(folder.root.is_relative_to(each) for each in (*tasks, Path(suite).resolve())):
        raise MutagenError("Results inside the suite would change it. Choose another folder.", out, "out-in-suite")
    facts = {task: facts_of(task) for task in tasks}
    if guards and not any(map(has_guards, tasks)):
        raise MutagenError("None of these tasks has guards. Leave out --guards.", suite, "no-guards")
    if agent != "idle":
        require_sandbox(unsafe)
    drive: Callable[[Sequence[Trial], Proctor], None]
    if agent:
        for task in tasks:
            scripted.script_of(agent, task)
        name, drive = agent, partial(_play_all, agent, jobs or all_cores())
    else:
        from mutagen_sop.evaluation import inspect_task

        loaded = inspect_task.load_model(model or "", model_args or {})
        name, jobs = str(loaded), jobs or _MODEL_JOBS
        drive = partial(inspect_task.drive, loaded, jobs=jobs, max_steps=max_steps, max_tokens=max_tokens)
    options = json.dumps([model_args or {}, max_tokens], sort_keys=True, default=lambda value: type(value).__name__)
    settings = Settings(
        agent=name,
        max_steps=None if agent else max_steps,
        model_options="" if agent else hashlib.sha256(options.encode()).hexdigest()[:16],
        guards=guards,
        trials=trials,
        tasks=list(facts.values()),
    )
    # Every task comes once before any comes twice, so that half a run is a fair sample.
    planned = [Trial(task, facts[task], number) for number in range(1, trials + 1) for task in tasks]
    with folder.claimed(settings):
        ended = {}
        for trial in planned:
            if (record := folder.read_record(trial.facts.name, trial.number)) and not record.error:
                ended[trial.facts.name, trial.number] = record
        resumed, lock, tell = len(ended), threading.Lock(), progress or (lambda done, total: None)

        def on_record(record: TrialRecord) -> None:
            with lock:
                ended[record.task.name, record.number] = record
                tell(len(ended), len(planned))

        tell(resumed, len(planned))
        if pending := [trial for trial in planned if (trial.facts.name, trial.number) not in ended]:
            drive(pending, Proctor(folder, unsafe, on_record, guards))
    return Evaluation(folder.root, [ended[key] for key in sorted(ended)], resumed)


def _check_options(model: object, agent: str | None, trials: int, **limits: int | None) -> None:
    if bool(model) == bool(agent):
        raise MutagenError(f"Give either --model PROVIDER/NAME or --agent, one of {', '.join(scripted.AGENTS)}.")
    if agent and agent not in scripted.AGENTS:
        raise MutagenError(f'There is no scripted agent "{agent}". {did_you_mean(agent, scripted.AGENTS)}')
    if not 1 <= trials <= MAX_TRIALS:
        raise MutagenError(f"--trials must be from 1 to {MAX_TRIALS}, not {trials}.")
    for name, limit in limits.items():
        if limit is not None and limit < 1:
            raise MutagenError(f"--{name.replace('_', '-')} must be at least 1, not {limit}.")
    if model and not find_spec("inspect_ai"):
        raise MutagenError("Models run through Inspect AI. Install it: pip install 'mutagen-sop[inspect]'")


def _play_all(agent: str, jobs: int, trials: Sequence[Trial], proctor: Proctor) -> None:
    def play(trial: Trial) -> None:
        try:
            office = proctor.begin(trial)
            scripted.play(agent, trial.task, office)
            # Ctrl-C also reaches the agent's shell commands, and what they left must not be graded as its work.
            if not stopping.is_set():
                proctor.finish(trial, office, Ending())
        except Exception as error:  # One broken task must not lose the rest.
            if not stopping.is_set():
                proctor.give_up(trial, "infrastructure", error)

    pool, stopping = ThreadPoolExecutor(jobs), threading.Event()
    try:
        list(pool.map(play, trials))
    finally:
        stopping.set()
        pool.shutdown(cancel_futures=True)
