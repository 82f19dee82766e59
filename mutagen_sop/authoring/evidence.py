"""Read the records that a task's manifest gives as evidence, from the task's own files."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from mutagen_sop.errors import MutagenError
from mutagen_sop.office.services import SERVICES
from mutagen_sop.office.text_files import read_json
from mutagen_sop.tasks.briefing import Briefing
from mutagen_sop.tasks.content import file_text
from mutagen_sop.tasks.manifest import EVIDENCE_SERVICES, Evidence

_LONGEST = 2500


class EvidenceReader:
    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._seed, self._text = cache(self._read_seed), cache(self._read_file)

    def file(self, path: str) -> Path:
        workspace = self._briefing.workspace.resolve()
        if not (found := (workspace / path).resolve()).is_relative_to(workspace):
            raise MutagenError(f'The manifest names "{path}", outside the workspace.', self._briefing.task, "bad-task")
        return found

    def read(self, evidence: Evidence, ref: str) -> str:
        """The record's text. Of a workbook, the header and the rows about this case."""
        return "\n".join(self._lines(evidence, ref)).strip()[:_LONGEST]

    def _lines(self, evidence: Evidence, ref: str) -> Iterator[str]:
        place = evidence.place
        if evidence.kind == "file":
            lines = [line for line in self._text(place).splitlines() if line.strip()]
            if place.endswith(".xlsx"):
                rows = [line for line in lines if ref in line]
                rows = rows or [line for line in lines if any(fact in line for fact in evidence.facts)]
                headers = {line.partition("\t")[0]: line for line in reversed(lines)}
                shown = dict.fromkeys(each for row in rows for each in (headers[row.partition("\t")[0]], row))
                lines = [" | ".join(line.split("\t")[1:]) for line in shown]
            yield from lines
        elif evidence.kind == "mail":
            for mail in (each for each in self._seed("google_mail")["emails"] if each["email_id"] == place):
                yield f"From {mail['from_addr']}, {mail['date']}\nSubject: {mail['subject']}\n\n{mail['body_text']}"
        elif evidence.kind == "slack":
            slack = self._seed("slack")
            for message in (each for channel in slack["messages"].values() for each in channel):
                if message["ts"] == place.split()[-1]:
                    profile = slack["users"][message["user"]]["profile"]
                    yield f"{profile['real_name']} ({profile['title']}): {message['text']}"
        elif evidence.kind in EVIDENCE_SERVICES:
            yield from _words(_under(self._seed(EVIDENCE_SERVICES[evidence.kind]), place))

    def _read_file(self, path: str) -> str:
        return file_text(path, self.file(path).read_bytes())

    def _read_seed(self, service: str) -> Any:
        return read_json(self._briefing.seeds / service / SERVICES[service].seed_file)


def _under(seed: dict[str, Any], key: str) -> list[Any]:
    """What each of a service's collections holds under this key."""
    return [collection[key] for collection in seed.values() if isinstance(collection, dict) and key in collection]


def _words(data: Any, name: str = "") -> Iterator[str]:
    if isinstance(data, dict | list):
        for key, each in data.items() if isinstance(data, dict) else ((name, each) for each in data):
            yield from _words(each, key)
    elif isinstance(data, str) and data and not name.lower().endswith(("id", "url", "self", "type", "key")):
        yield f"{name}: {data}"
