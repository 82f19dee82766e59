"""An endless stream of tasks, for training."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy.base import find_bases, shipped_bases
from mutagen_sop.policy.spec import Spec, load_spec
from mutagen_sop.scenarios.loading import ScenarioFile, find_scenarios
from mutagen_sop.tasks.building import Task, build_task
from mutagen_sop.tasks.planning import plan_task

Split = Literal["train", "test"]


@dataclass(frozen=True)
class TaskStream:
    """`stream[i]` builds and proves task i in memory, the same in any process. There is no last task."""

    _scenarios: Sequence[ScenarioFile]
    _seed: int
    _spec: Spec
    _split: Split | None

    def __getitem__(self, index: int) -> Task:
        if index < 0:
            raise IndexError("A stream has no end to count back from.")
        plan = plan_task(self._scenarios, self._seed, index)
        return build_task(plan.model_copy(update={"split": self._split}), self._spec)

    def __iter__(self) -> Iterator[Task]:
        return map(self.__getitem__, count())


def stream(
    base: str | Path | None = None,
    *,
    seed: int,
    spec: str | Path | None = None,
    split: Split | None = None,
    hold_out: Sequence[str] = (),
) -> TaskStream:
    """Tasks from a domain, company or base folder; by default, from every shipped company.

    The `train` and `test` splits never share a policy, whatever their seeds. The scenarios and companies named in
    `hold_out` appear only in `test`, which then has no others.
    """
    bases, loaded = shipped_bases() if base is None else find_bases(base), load_spec(spec)
    loaded.check_names(bases)
    scenarios, held = find_scenarios(bases), [hold_out] if isinstance(hold_out, str) else hold_out
    known = {name for each in scenarios for name in (each.name, each.base.name)}
    for name in held:
        if name not in known:
            raise MutagenError(f'There is no scenario or company "{name}" to hold out. {did_you_mean(name, known)}')
    if split not in ("train", "test") and (held or split):
        raise MutagenError('Give split="train" or split="test".')
    if held:
        scenarios = [each for each in scenarios if (each.name in held or each.base.name in held) == (split == "test")]
    if not scenarios:
        raise MutagenError("Everything is held out, which leaves nothing to train on.")
    return TaskStream(scenarios, seed, loaded, split)
