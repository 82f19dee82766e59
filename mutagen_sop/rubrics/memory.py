"""Run a criterion's shipped code on an office held in memory, as the proof does hundreds of times a task."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any

from mutagen_sop.office.services import SERVICES
from mutagen_sop.rubrics.bundle import HELPERS_MARK
from mutagen_sop.rubrics.checks.state import Office, Tables
from mutagen_sop.rubrics.checks.verdicts import Verdict
from mutagen_sop.rubrics.loading import load_helpers
from mutagen_sop.scenarios.world import World

_SERVICE_OF = {service.rubric_names[0]: name for name, service in SERVICES.items()}
# The methods that go through every seeded record, each with the settings that its result depends on.
_SCANS: dict[str, tuple[str, Callable[[Any], Hashable]]] = {
    "Emails": ("records", lambda emails: emails.after),
    "Posts": ("records", lambda posts: posts.after),
    "Sheet": ("rows", lambda sheet: (sheet.path, sheet.name, tuple(sheet.columns))),
}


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


class _Results:
    """The results of one computation. Each is reused while the parts of the office that it consulted are the same."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, ...], dict[tuple[Hashable, ...], Any]] = {}

    def get(self, office: MemoryOffice, compute: Callable[[], Any]) -> Any:
        for parts, known in self._known.items():
            if (result := known.get(tuple(map(office.versions.get, parts)))) is not None:
                office.consulted |= dict.fromkeys(parts)
                return result
        outer, office.consulted = office.consulted, {}
        try:
            result = compute()
        finally:
            parts, office.consulted = tuple(office.consulted), outer | office.consulted
        self._known.setdefault(parts, {})[tuple(map(office.versions.get, parts))] = result
        return result


class MemoryRubric:
    """One task's criteria. Only the reading of files is replaced; the rest is their own code, with results reused."""

    def __init__(self) -> None:
        self._scans: defaultdict[Hashable, _Results] = defaultdict(_Results)

    def load(self, code: str) -> Callable[[MemoryOffice], Verdict]:
        own, _, helpers = code.partition(HELPERS_MARK)
        namespace, verdicts = dict(load_helpers(helpers)), _Results()
        exec(compile(own, "<criterion>", "exec"), namespace)
        for name in _SCANS.keys() & namespace.keys():
            namespace[name] = self._scanning_once(namespace[name], *_SCANS[name])

        def verify(office: MemoryOffice) -> Verdict:
            namespace["Office"] = lambda *paths: office
            verdict: Verdict = verdicts.get(office, lambda: namespace["verify"]("", ""))
            return verdict

        return verify

    def _scanning_once(self, source: Any, method: str, settings: Callable[[Any], Hashable]) -> Callable[..., Any]:
        def make(*arguments: Any, **options: Any) -> Any:
            made = source(*arguments, **options)
            scan, results = getattr(made, method), self._scans[source.__name__, settings(made)]
            setattr(made, method, lambda: results.get(made.office, scan))
            return made

        return make
