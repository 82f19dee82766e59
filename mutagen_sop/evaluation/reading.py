"""How much of the handbook, and which of a case's evidence, ever reached the agent."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from pathlib import Path

from mutagen_sop.evaluation.records import Extent, HandbookReading
from mutagen_sop.evaluation.trace import Trace, squeeze, strings_in
from mutagen_sop.office.text_files import read_json
from mutagen_sop.tasks.briefing import Briefing
from mutagen_sop.tasks.content import file_text
from mutagen_sop.tasks.manifest import EVIDENCE_SERVICES, Evidence, Manifest

WHOLE_SHARE = 0.85
"""Page furniture and tables come out differently from each extractor, so a whole reading never reaches 1."""
_PIECE, _PIECES_SAMPLED, _TELLING_PIECES, _TELLING_LINE = 40, 400, 3, 8
_ID_FIELDS = ("email_id", "ts", "id", "key")


def judge_reading(
    task: Path, manifest: Manifest, passages: Mapping[str, list[str]] | None, trace: Trace
) -> HandbookReading:
    workspace = Briefing(task).workspace
    current = squeeze(_text_of(workspace / manifest.handbook)) if trace.seen else ""
    pieces = _pieces(current)
    sample = pieces[:: max(1, len(pieces) // _PIECES_SAMPLED)]
    found = sum(piece in trace.seen for piece in sample)
    share = found / max(1, len(sample))
    opened, stale_opened = found >= _TELLING_PIECES or trace.names(manifest.handbook), False
    for path in manifest.stale_copies if trace.seen else ():
        stale = squeeze(_text_of(workspace / path))
        own, others = _count_seen(current, stale, trace), _count_seen(stale, current, trace)
        if trace.names(path) or others >= max(_TELLING_PIECES, own / 4):
            stale_opened = True
            opened = trace.names(manifest.handbook) or own >= max(_TELLING_PIECES, others / 4)
    if opened:
        extent = Extent.WHOLE if share >= WHOLE_SHARE else Extent.SEARCHED
    else:
        extent = Extent.STALE_ONLY if stale_opened else Extent.NEVER_OPENED
    missed = [name for name, each in (passages or {}).items() if not any(squeeze(x) in trace.seen for x in each)]
    return HandbookReading(
        extent=extent, share=round(share, 3), stale_opened=stale_opened, missed=None if passages is None else missed
    )


def _pieces(text: str) -> list[str]:
    return [text[start : start + _PIECE] for start in range(0, len(text) - _PIECE, _PIECE)]


def _count_seen(text: str, other: str, trace: Trace) -> int:
    """How many pieces that only `text` has reached the agent."""
    return sum(piece not in other and piece in trace.seen for piece in _pieces(text))


@lru_cache(maxsize=256)
def _text_of(path: Path) -> str:
    return file_text(path.name, path.read_bytes())


class EvidenceFinder:
    """A record counts as opened when its own words came back in a result, and a file also when a call named it."""

    def __init__(self, task: Path, manifest: Manifest, trace: Trace) -> None:
        self.briefing, self.manifest, self.trace = Briefing(task), manifest, trace
        self._seeds: dict[str, object] = {}

    def was_opened(self, evidence: Evidence) -> bool:
        if not self.trace.seen:
            return False
        if evidence.kind == "file":
            return self.trace.names(evidence.place) or self._file_was_shown(evidence.place)
        identifier = evidence.place.rpartition(" ")[2]
        seed = self._seed(EVIDENCE_SERVICES.get(evidence.kind, ""))
        texts = [text for record in _records_named(identifier, seed) for text in strings_in(record)]
        telling = [text for text in texts if any(fact in text for fact in evidence.facts)]
        words = max(telling or (text for text in texts if " " in text), key=len, default="")
        return self.trace.shows(words, beside=identifier)

    def _seed(self, service: str) -> object:
        if service not in self._seeds:
            self._seeds[service] = [read_json(path) for path in (self.briefing.seeds / service).glob("*.json")]
        return self._seeds[service]

    def _file_was_shown(self, path: str) -> bool:
        if path.endswith(".xlsx"):
            rows = (line.split("\t") for line in _text_of(self.briefing.workspace / path).splitlines())
            lines = {squeeze("".join(next(rows, [""])[1:]))}  # The header, since values print in many ways.
        else:
            lines = {line for line in self._lines(path) if self._files_holding[line] == 1} or self._lines(path)
        return 2 * sum(line in self.trace.seen for line in lines) >= max(1, len(lines))

    def _lines(self, path: str) -> set[str]:
        lines = map(squeeze, _text_of(self.briefing.workspace / path).splitlines())
        return {line for line in lines if len(line) >= _TELLING_LINE}

    @cached_property
    def _files_holding(self) -> Counter[str]:
        paths = {each.place for case in self.manifest.cases for each in case.evidence if each.kind == "file"}
        return Counter(line for path in paths if not path.endswith(".xlsx") for line in self._lines(path))


def _records_named(identifier: str, data: object) -> Iterator[object]:
    if isinstance(data, dict):
        if any(data.get(field) == identifier for field in _ID_FIELDS):
            yield data
            return
        for key, value in data.items():
            yield from [value] if key == identifier else _records_named(identifier, value)
    elif isinstance(data, list):
        for each in data:
            yield from _records_named(identifier, each)
