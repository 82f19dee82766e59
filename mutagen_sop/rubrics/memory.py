"""Run a criterion's shipped code on an office held in memory, as the proof does hundreds of times a task."""

import hashlib
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import Any

from mutagen_sop.office.services import SERVICES
from mutagen_sop.rubrics.bundle import HELPERS_MARK
from mutagen_sop.rubrics.checks.state import Office, Tables
from mutagen_sop.scenarios.world import World

_SERVICE_OF = {service.rubric_names[0]: name for name, service in SERVICES.items()}


class MemoryOffice(Office):
    """`files` holds bytes, a document's text, or the name under which `books` has a workbook.

    `versions` names the state of each part that differs from the seed, and `consulted` records the parts read.
    """

    def __init__(
        self,
        states: Mapping[str, Any],
        files: Mapping[str, bytes | str],
        books: Mapping[str, Tables],
        versions: Mapping[str, Hashable],
    ) -> None:
        self.states, self.files, self.books, self.versions = states, files, books, versions
        self.consulted: dict[str, None] = {}

    @classmethod
    def at_start(cls, world: World) -> "MemoryOffice":
        return cls(world.states, {**world.files, **{path: path for path in world.tables}}, world.tables, {})

    def service(self, *names: str) -> Any:
        self.consulted[_SERVICE_OF[names[0]]] = None
        return self.states[_SERVICE_OF[names[0]]]

    def paths(self) -> list[str]:
        self.consulted["files"] = None
        return sorted(self.files)

    def read(self, path: str) -> bytes:
        self.consulted["files"] = None
        if path not in self.files:
            raise OSError(f"{path} is missing")
        content = self.files[path]
        return content.encode() if isinstance(content, str) else content

    def checksum(self, path: str) -> str:
        return _checksum(self.read(path))

    def tables(self, path: str) -> Tables:
        if (name := self.read(path).decode(errors="replace")) not in self.books:
            raise OSError(f"{path} is not a readable workbook")
        self.consulted[name] = None
        return self.books[name]

    def text(self, path: str) -> str:
        return self.read(path).decode(errors="replace")


@lru_cache(maxsize=128)
def _checksum(data: bytes) -> str:
    return "sha256:" + hashlib.sha256(data).hexdigest()[:16]


@lru_cache(maxsize=256)
def _helpers(source: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(compile(source, "<criterion helpers>", "exec"), namespace)
    return namespace


class LoadedCriterion:
    """Only the reading of files is replaced. A verdict is reused while the parts that it consulted are the same."""

    def __init__(self, code: str) -> None:
        own, _, helpers = code.partition(HELPERS_MARK)
        self._namespace = dict(_helpers(helpers))
        exec(compile(own, "<criterion>", "exec"), self._namespace)
        self._verdicts: dict[tuple[str, ...], dict[tuple[Hashable, ...], dict[str, Any]]] = {}

    def __call__(self, office: MemoryOffice) -> dict[str, Any]:
        for parts, known in self._verdicts.items():
            if verdict := known.get(tuple(map(office.versions.get, parts))):
                return verdict
        office.consulted = {}
        self._namespace["Office"] = lambda *paths: office
        verdict = dict(self._namespace["verify"]("", ""))
        parts = tuple(office.consulted)
        self._verdicts.setdefault(parts, {})[tuple(map(office.versions.get, parts))] = verdict
        return verdict
