"""Everything that determines one task, so that any task can be built alone."""

from random import Random
from typing import Literal

from pydantic import Field

from mutagen_sop.documents.tree import Format
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.seeds import fingerprint, stream
from mutagen_sop.stored import Stored

StoredSetting = list[str | int | bool | list[str]]


class Variant(Stored):
    """One level of an experiment's factor."""

    factor: str
    level: str


class Plan(Stored):
    """`base` is a shipped company's name, or a folder's path. What is left as None is drawn."""

    base: str
    scenario: str
    format: Format
    seed: int
    index: int
    stale_copy: bool | None = None
    traps: tuple[Trap, ...] | None = None
    case_count: int | None = None
    predecessor: dict[str, StoredSetting] | None = Field(None, description="A leaked policy that must be no help.")
    variant: Variant | None = None
    split: Literal["train", "test"] | None = None

    def level(self, factor: str) -> str:
        return self.variant.level if self.variant and self.variant.factor == factor else ""

    def _key(self) -> tuple[object, ...]:
        return (
            self.seed,
            self.base.rstrip("/").rpartition("/")[2],
            self.index,
            self.scenario,
            *filter(None, [self.split]),
        )

    def stream(self, *purpose: object) -> Random:
        return stream(*self._key(), *purpose)

    def fingerprint(self, purpose: str) -> str:
        return fingerprint(*self._key(), purpose)
