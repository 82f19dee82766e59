"""What to generate: a batch from a base, a suite file, or a lock file."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from pydantic import Field

from mutagen_sop.documents.tree import FORMATS, Format
from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.locations import MUTATIONS
from mutagen_sop.policy.base import Base, find_bases
from mutagen_sop.policy.spec import Spec, load_spec, shipped_specs
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.stored import Stored, YamlFile
from mutagen_sop.tasks.building import base_of
from mutagen_sop.tasks.lock import LOCK_NAME, Inputs, Lock, read_lock
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.planning import Plans, reference_to

MAX_TASKS = 1_000_000


class SuiteEntry(Stored):
    base: str = Field(description="A shipped company, or a base's path from the suite file's folder.")
    scenario: str
    format: Format
    stale_copy: bool | None = None


class SuiteFile(Stored):
    """A suite definition."""

    format: Literal[1] = 1
    about: str = ""
    seed: int = Field(ge=0)
    spec: str | None = None
    tasks: tuple[SuiteEntry, ...] = Field(min_length=1)


@dataclass(frozen=True)
class Batch:
    """`name` is the default folder's. With `expected`, the tasks must come out as that lock has them."""

    name: str
    seed: int
    spec: Spec
    plans: Sequence[Plan] | Plans
    image: str | None = None
    expected: Lock | None = None

    @property
    def bases(self) -> dict[str, Base]:
        return {name: base_of(plan) for name, plan in {plan.base: plan for plan in self.plans}.items()}

    @property
    def inputs(self) -> Inputs:
        bases = {name: base.digest[:16] for name, base in self.bases.items()}
        return Inputs(
            version=version("mutagen-sop"), seed=self.seed, image=self.image, bases=bases, spec=self.spec.details
        )


def shipped_suites() -> dict[str, Path]:
    return {path.stem: path for path in sorted(MUTATIONS.glob("*.yaml")) if path.stem not in shipped_specs()}


def batch_from_base(
    base: str | Path, count: int, seed: int | None, spec: str | Path | None, scenario: str | None, format: str | None
) -> Batch:
    if not 1 <= count <= MAX_TASKS:
        raise MutagenError(f"Ask for 1 to {MAX_TASKS:,} tasks, not {count}.", "--n", "bad-count")
    if format is not None and format not in FORMATS:
        raise MutagenError(
            f'There is no format "{format}". {did_you_mean(format, FORMATS)}', "--format", "unknown-format"
        )
    bases, seed = find_bases(base), secrets.randbelow(9 * 10**9) + 10**9 if seed is None else seed
    plans = Plans(find_scenarios(bases, scenario), count, seed, format)
    name = bases[0].name if len(bases) == 1 and str(base) != bases[0].details.domain else str(base)
    loaded = load_spec(spec)
    loaded.check_names(bases)
    return Batch(f"{name}-{seed}", seed, loaded, plans)


def batch_from_suite(suite: str | Path, seed: int | None, spec: str | Path | None) -> Batch:
    shipped = shipped_suites()
    path = shipped.get(suite, Path(suite)) if isinstance(suite, str) else suite
    if not path.exists():
        raise MutagenError(
            f'There is no suite or file "{suite}". {did_you_mean(path.stem, shipped)}', rule="unknown-suite"
        )
    if path.is_dir() or path.suffix == ".json":
        if seed is not None or spec is not None:
            raise MutagenError(
                "A lock file fixes the seed and the spec. Leave out --seed and --spec.", path, "conflict"
            )
        return batch_from_lock(path)
    file = YamlFile(path)
    details, plans = file.parse(SuiteFile), []
    chosen_seed = details.seed if seed is None else seed
    for index, entry in enumerate(details.tasks):
        try:
            beside = path.parent / entry.base
            bases = find_bases(beside if (beside / "base.yaml").is_file() else entry.base)
            found = reference_to(find_scenarios(bases, entry.scenario)[0].base)
        except MutagenError as error:
            raise MutagenError(error.message, error.place or file.place("tasks", index), error.rule) from None
        plans.append(Plan(**{**entry.model_dump(), "base": found}, seed=chosen_seed, index=index))
    if spec is None and details.spec:
        spec = details.spec if details.spec in shipped_specs() else path.parent / details.spec
    batch = Batch(path.stem if seed is None else f"{path.stem}-{seed}", chosen_seed, load_spec(spec), plans)
    batch.spec.check_names(list(batch.bases.values()))
    return batch


def batch_from_lock(path: Path) -> Batch:
    lock, file = read_lock(path), path / LOCK_NAME if path.is_dir() else path
    spec, plans = Spec(lock.inputs.spec, file), [task.plan for task in lock.tasks]
    return Batch(file.resolve().parent.name, lock.inputs.seed, spec, plans, lock.inputs.image, lock)
