"""Find the scenarios in a base's folder."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from mutagen_sop.errors import MutagenError, ProofError, did_you_mean
from mutagen_sop.policy.base import Base
from mutagen_sop.scenarios.scenario import Scenario
from mutagen_sop.scenarios.stock.desk import Desk
from mutagen_sop.scenarios.stock.jobs import bound_job, stock_job


@dataclass(frozen=True)
class ScenarioFile:
    base: Base
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def about(self) -> str:
        return (self.job.__doc__ or "").strip().partition("\n")[0]

    @cached_property
    def job(self) -> type[Scenario[Any]]:
        if self.path.suffix == ".yaml":
            return stock_job(self.path, self.base)
        with self.blamed():
            module = importlib.import_module(f"{_package(self.base)}.{self.name}")
            classes = [each for each in vars(module).values() if inspect.isclass(each) and issubclass(each, Scenario)]
            own = [each for each in classes if each.__module__ == module.__name__]
            if len(own) != 1:
                raise MutagenError(f"Define one subclass of Scenario here, not {len(own)}.")
            if issubclass(own[0], Desk):
                return bound_job(own[0], own[0].binding, self.base, lambda *keys: str(self.path))
            _check(own[0], self.base)
            return own[0]

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Report a fault in the scenario's own code by its line, with no traceback."""
        try:
            yield
        except (ProofError, OSError):
            raise
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f"{f.filename}:{f.lineno}" for f in frames if Path(f.filename).parent == self.path.parent]
            if isinstance(error, SyntaxError):
                lines.append(f"{error.filename}:{error.lineno}")
            if isinstance(error, MutagenError):
                place = error.place or (lines[-1] if lines else self.path)
                raise MutagenError(error.message, place, error.rule or "bad-scenario") from error
            if not lines:
                raise
            raise MutagenError(f"{type(error).__name__}: {error}", lines[-1], "bad-scenario") from error


@lru_cache(maxsize=64)
def scenario_files(base: Base) -> tuple[ScenarioFile, ...]:
    paths = sorted(path for ending in ("py", "yaml") for path in base.folder.glob(f"scenarios/*.{ending}"))
    for path in paths:
        if path.suffix == ".yaml" and path.with_suffix(".py") in paths:
            raise MutagenError(f"{path.stem}.py has the same name. Rename one.", path, "repeated-scenario")
    return tuple(ScenarioFile(base, path) for path in paths if not path.name.startswith(("_", ".")))


def find_scenarios(bases: list[Base], name: str | None = None) -> list[ScenarioFile]:
    """The bases' scenarios, taking each base in turn; or only those with this name."""
    ranked = [(rank, file) for base in bases for rank, file in enumerate(scenario_files(base))]
    files = [file for _, file in sorted(ranked, key=lambda pair: pair[0])]
    if not files:
        raise MutagenError(
            "The base has no scenario. Add one with `mutagen new scenario`.", bases[0].folder, "no-scenario"
        )
    if chosen := [file for file in files if name in (None, file.name)]:
        return chosen
    advice = did_you_mean(str(name), (file.name for file in files))
    raise MutagenError(f'There is no scenario "{name}". {advice}', rule="unknown-scenario")


def declared_gates(base: Base, scenario: str) -> Callable[..., Sequence[Any]] | None:
    """The function of scenarios/_guards.py that is named for the scenario."""
    if not (base.folder / "scenarios" / "_guards.py").is_file():
        return None
    found = vars(importlib.import_module(f"{_package(base)}._guards")).get(scenario)
    return found if inspect.isfunction(found) else None


@lru_cache(maxsize=64)
def _package(base: Base) -> str:
    """A package for the base's scenarios, named for its place and content so that an edited file is read again."""
    name = f"_mutagen_base_{base.digest[:16]}_{abs(hash(base.folder))}"
    package = sys.modules[name] = ModuleType(name)
    package.__path__ = [str(base.folder / "scenarios")]
    importlib.invalidate_caches()
    return name


def _check(job: type[Scenario[Any]], base: Base) -> None:
    missing = [name for name in ("section", "worker", "requesters", "turns_on") if not hasattr(job, name)]
    if missing := [*missing, *sorted(job.__abstractmethods__), *([] if job.recipes() else ["a @recipe"])]:
        raise MutagenError(f"{job.__name__} needs {', '.join(missing)}.")
    for names, known, kind in (
        ((job.worker, *job.requesters), base.details.roles, "role"),
        ((*job.turns_on, *job.amendable), base.details.clauses, "clause"),
    ):
        for name in names:
            if name not in known:
                raise MutagenError(
                    f'{base.name} has no {kind} "{name}". {did_you_mean(name, known)}', rule=f"unknown-{kind}"
                )
    for name in job.amendable:
        if not (base.details.amended_by and base.details.clauses[name].about):
            raise MutagenError(f"To amend {name}, base.yaml needs amended_by, and the clause needs an about.")
