"""Generate a suite into a folder."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.tasks.building import Task, task_name
from mutagen_sop.tasks.cluster import build_on_cluster
from mutagen_sop.tasks.experiments import matched_plans
from mutagen_sop.tasks.export import SuiteFolder
from mutagen_sop.tasks.harness_files import check_image
from mutagen_sop.tasks.lock import LockedTask
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.suites import Batch, batch_from_base, batch_from_suite
from mutagen_sop.tasks.workers import all_cores, build_all

PathLike = str | os.PathLike[str]
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Suite:
    """A generated suite. `tasks` are the tasks' folders, in order."""

    folder: Path
    seed: int
    tasks: list[Path]


def generate(
    base: PathLike | None = None,
    n: int | None = None,
    *,
    suite: PathLike | None = None,
    seed: int | None = None,
    spec: PathLike | None = None,
    scenario: str | None = None,
    format: str | None = None,
    vary: str | None = None,
    image: str | None = None,
    out: PathLike | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> Suite:
    """Write `n` proved tasks from a domain, company or base folder; or the tasks of a suite or lock file.

    With no `seed`, one is drawn and recorded. `vary` makes each task once for each level of a factor.
    `progress` is called with the tasks done and their total.
    """
    if seed is not None and seed < 0:
        raise MutagenError("A seed is a whole number, zero or more.", "--seed", "bad-seed")
    chosen_spec = None if spec is None else _name_or_path(spec)
    if base is not None and suite is None:
        batch = batch_from_base(_name_or_path(base), 8 if n is None else n, seed, chosen_spec, scenario, format)
    elif suite is not None and (base, n, scenario, format) == (None,) * 4:
        batch = batch_from_suite(_name_or_path(suite), seed, chosen_spec)
    else:
        raise MutagenError("Give either --base, or --suite without --base, --n, --scenario and --format.", rule="usage")
    if vary is not None:
        if batch.expected:
            raise MutagenError("A lock file fixes its tasks. Leave out --vary.", batch.spec.path, "conflict")
        batch = replace(batch, name=f"{batch.name}-{vary}", plans=list(matched_plans(batch.plans, vary)))
    if image is not None:
        batch = replace(batch, image=check_image(image))
    folder = Path(out or Path("generated", batch.name))
    return write_batch(batch, folder, jobs=jobs, force=force, progress=progress, cluster=cluster)


def write_batch(
    batch: Batch, out: Path, *, jobs: int | None, force: bool, progress: Progress | None, cluster: str | None = None
) -> Suite:
    if jobs is not None and jobs < 1:
        raise MutagenError("Use one job or more.", "--jobs", "bad-jobs")
    bases, inputs = batch.bases, batch.inputs
    names = [task_name(plan, bases[plan.base]) for plan in batch.plans]
    expected = {task.name: task for task in batch.expected.tasks} if batch.expected else {}
    folder = SuiteFolder(out, inputs, names, force=force)
    with folder.opened():
        due = [name not in folder.finished for name in names]
        plans = compress(batch.plans, due)
        if cluster:
            building = build_on_cluster(plans, batch.spec, batch.image, bases, cluster)
        else:
            building = build_all(plans, batch.spec, batch.image, min(jobs or all_cores(), sum(due) or 1))
        with closing(building) as tasks:
            for plan, task in zip(compress(batch.plans, due), tasks, strict=True):
                if batch.expected:
                    _check_reproduced(batch, task, expected.get(task.name))
                folder.add(task, _entry(plan, task))
                if progress:
                    progress(len(folder.finished), len(names))
    return Suite(out, batch.seed, [out / name for name in names])


def _name_or_path(given: PathLike) -> str | Path:
    return given if isinstance(given, str) else Path(given)


def _entry(plan: Plan, task: Task) -> LockedTask:
    manifest = task.manifest
    return LockedTask(
        name=task.name,
        plan=plan,
        policy=manifest.policy_digest,
        cases=len(manifest.cases),
        traps=tuple(manifest.traps),
        redraws=len(manifest.redraws),
        digests=task.digests,
    )


def _check_reproduced(batch: Batch, task: Task, locked: LockedTask | None) -> None:
    assert batch.expected
    parts = locked.differing_parts(task.digests) if locked else ["name"]
    if batch.image != batch.expected.inputs.image:
        parts = [part for part in parts if part != "harness"]
    if parts:
        causes = "; ".join(batch.expected.inputs.differences(batch.inputs))
        causes = causes or "the version and bases match, so the code, a library or the lock itself has changed"
        raise MutagenError(
            f"{task.name} does not come out as locked, in its {', '.join(parts)}: {causes}. "
            "Use the version and bases that made the lock, or generate a new suite.",
            batch.spec.path,
            "lock-mismatch",
        )
