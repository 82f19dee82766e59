"""What a task gives its agent: the request, the system prompt, the clock, the seeds and the files."""

import hashlib
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from mutagen_sop.errors import MutagenError
from mutagen_sop.office.clock import find_today
from mutagen_sop.office.text_files import read_text
from mutagen_sop.office.toolbox import Json

_UNDATED = datetime(2026, 1, 5, 9, tzinfo=UTC)


@dataclass(frozen=True)
class Briefing:
    """Reads a task in HANDBOOK.md's layout, ours or theirs."""

    task: Path

    def __post_init__(self) -> None:
        if not (self.task / "instruction.md").is_file():
            inner = min(self.task.glob("*/instruction.md"), default=None)
            fix = f"Give one task, such as {inner.parent}." if inner else "Give a task's folder."
            raise MutagenError(f"This is not a task: it has no instruction.md. {fix}", self.task, "not-a-task")

    @property
    def workspace(self) -> Path:
        return self.task / "environment" / "initial_workspace"

    @property
    def seeds(self) -> Path:
        return self.task / "environment" / "initial_external_services"

    def request(self) -> str:
        """instruction.md, less the canary comments at its top."""
        text = read_text(self.task / "instruction.md")
        return re.sub(r"\A(?:\s*(?:<!--.*canary.*-->|#.*canary.*)[ \t]*\n)+", "", text, flags=re.IGNORECASE).strip()

    def system_prompt(self) -> str:
        path = self.task / "system_prompt.md"
        return read_text(path).strip() if path.exists() else ""

    def now(self, states: Mapping[str, Json]) -> datetime:
        """From task.toml, else the system prompt, else just after the newest message."""
        return self._stated_now() or find_today(self.system_prompt()) or _after_newest_message(states)

    def digest(self) -> str:
        """Covers the request, seeds and files but not the rubric, so a run can be graded again after a fix to that."""
        digest = hashlib.sha256()
        for path in [self.task / "instruction.md", *sorted(self.seeds.rglob("*")), *sorted(self.workspace.rglob("*"))]:
            if path.is_file() and not path.is_symlink():
                with path.open("rb") as file:
                    content = hashlib.file_digest(file, "sha256").digest()
                digest.update(os.fsencode(path.relative_to(self.task).as_posix()) + b"\0" + content)
        return f"sha256:{digest.hexdigest()}"

    def _stated_now(self) -> datetime | None:
        path = self.task / "task.toml"
        try:
            metadata = tomllib.loads(read_text(path)).get("metadata") if path.exists() else None
        except tomllib.TOMLDecodeError as error:
            raise MutagenError(f"This is not valid TOML: {error}.", path, "bad-task") from None
        if not isinstance(metadata, dict) or "now" not in metadata:
            return None
        return parse_instant(str(metadata["now"]), f"{path}: metadata.now")


def parse_instant(text: str, place: str) -> datetime:
    try:
        instant = datetime.fromisoformat(text)
    except ValueError:
        instant = None
    if instant is None or instant.tzinfo is None or not 2002 <= instant.year <= 2200:
        message = f"{text!r} is not a time from 2002 to 2200 with an offset. Write it like 2026-03-09T09:00:00-05:00."
        raise MutagenError(message, place, "bad-clock")
    return instant


def _after_newest_message(states: Mapping[str, Json]) -> datetime:
    mail = [datetime.fromisoformat(email["date"]) for email in states["google_mail"].get("emails", [])]
    instants = [instant if instant.tzinfo else instant.replace(tzinfo=UTC) for instant in mail]
    for channel in states["slack"].get("messages", {}).values():
        instants += [datetime.fromtimestamp(int(float(message["ts"])), UTC) for message in channel]
    return max(instants) + timedelta(minutes=1) if instants else _UNDATED
