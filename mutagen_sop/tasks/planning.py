"""Lay out a batch of tasks over bases, scenarios and formats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mutagen_sop.documents.tree import FORMATS, Format
from mutagen_sop.locations import BASES
from mutagen_sop.policy.base import Base
from mutagen_sop.scenarios.loading import ScenarioFile, find_scenarios
from mutagen_sop.seeds import stream
from mutagen_sop.tasks.plan import Plan


def reference_to(base: Base) -> str:
    """A shipped base is known by name, so that its plans hold on any machine."""
    return base.name if base.folder.parent == BASES.resolve() else base.folder.as_posix()


@dataclass(frozen=True)
class Plans:
    """A batch's plans. They are made again on each pass, so that a large batch takes no memory."""

    scenarios: Sequence[ScenarioFile]
    count: int
    seed: int
    format: Format | None = None

    def __iter__(self) -> Iterator[Plan]:
        return (plan_task(self.scenarios, self.seed, index, self.format) for index in range(self.count))


def plan_tasks(
    bases: list[Base], count: int, seed: int, scenario: str | None = None, format: Format | None = None
) -> Iterator[Plan]:
    return iter(Plans(find_scenarios(bases, scenario), count, seed, format))


def plan_task(scenarios: Sequence[ScenarioFile], seed: int, index: int, format: Format | None = None) -> Plan:
    """Every scenario comes once before any comes twice, and each goes through the formats in turn."""
    lap, position = divmod(index, len(scenarios))
    chosen, shift = scenarios[position], stream(seed, "formats").randrange(len(FORMATS))
    format = format or FORMATS[(shift + lap + position) % len(FORMATS)]
    return Plan(base=reference_to(chosen.base), scenario=chosen.name, format=format, seed=seed, index=index)
