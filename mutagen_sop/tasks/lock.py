"""suite.lock.json: all that is needed to make a suite again, and the digests that show it came out the same."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.spec import SpecFile
from mutagen_sop.stored import Stored, read_json_as
from mutagen_sop.tasks.plan import Plan

LOCK_NAME = "suite.lock.json"


class LockedTask(Stored):
    """`digests` has one for each part of the task: its request, workspace, services, rubric, solution and harness."""

    name: str
    plan: Plan
    policy: str
    cases: int
    traps: tuple[str, ...]
    redraws: int
    digests: dict[str, str]

    def differing_parts(self, digests: Mapping[str, str]) -> list[str]:
        return [part for part, digest in self.digests.items() if digests.get(part) != digest]


class Inputs(Stored):
    """`bases` holds a digest of each base's folder."""

    version: str
    seed: int
    image: str | None
    bases: dict[str, str]
    spec: SpecFile

    def differences(self, now: "Inputs") -> Iterator[str]:
        if self.version != now.version:
            yield f"the lock is from mutagen-sop {self.version} and this is {now.version}"
        for name, digest in self.bases.items():
            if now.bases.get(name) != digest:
                yield f"the base {name} has changed"


class Lock(Stored):
    format: Literal[1] = 1
    inputs: Inputs
    tasks: tuple[LockedTask, ...]


def read_lock(path: Path) -> Lock:
    """`path` is the lock file, or the folder that holds it."""
    file = path / LOCK_NAME if path.is_dir() else path
    if not file.is_file():
        raise MutagenError(
            f"There is no {LOCK_NAME} here. Give a folder that `mutagen generate` made.", path, "no-lock"
        )
    lock = read_json_as(Lock, file, limit=2_000_000_000)
    for task in lock.tasks:
        if not task.name.replace("_", "").isalnum():
            raise MutagenError(f"{task.name!r} is not a task's name. Restore the file.", file, "invalid")
    return lock


def read_entries(folder: Path) -> Iterator[LockedTask]:
    """The tasks of a lock that was just written, which has one to a line, without holding them all."""
    with (folder / LOCK_NAME).open(encoding="utf-8") as lines:
        yield from (LockedTask.model_validate_json(line.rstrip(",\n")) for line in lines if line.startswith('{"name"'))
