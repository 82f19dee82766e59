"""The folder of an evaluation: its settings, and a run folder for each trial. A trial ends when trial.json is there."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from mutagen_sop.errors import MutagenError
from mutagen_sop.evaluation.records import TaskFacts, TrialRecord, read_record_as, save_record
from mutagen_sop.stored import Stored

SETTINGS_NAME, RECORD_NAME = "evaluation.json", "trial.json"
MAX_TRIALS = 1000


class Settings(Stored):
    """evaluation.json. `model_options` is a digest, since the options may hold a key."""

    format: Literal[1] = 1
    agent: str
    max_steps: int | None
    model_options: str
    guards: bool = False
    trials: Annotated[int, Field(ge=1, le=MAX_TRIALS)]
    tasks: list[TaskFacts]


@dataclass(frozen=True)
class EvaluationFolder:
    root: Path

    def trial(self, task: str, number: int) -> Path:
        return self.root / "trials" / Path(task).name / str(number)

    def read_settings(self) -> Settings:
        return read_record_as(Settings, self.root / SETTINGS_NAME, "Restore the file.")

    def read_record(self, task: str, number: int) -> TrialRecord | None:
        path = self.trial(task, number) / RECORD_NAME
        return read_record_as(TrialRecord, path, "Delete it to run that trial again.") if path.exists() else None

    def write_record(self, record: TrialRecord) -> None:
        folder = self.trial(record.task.name, record.number)
        folder.mkdir(parents=True, exist_ok=True)
        save_record(folder / RECORD_NAME, record)

    def clear(self, task: str, number: int) -> Path:
        """Remove an attempt that was killed or ended in an error."""
        folder = self.trial(task, number)
        if folder.exists():
            (folder / RECORD_NAME).unlink(missing_ok=True)
            for parent, names, _ in os.walk(folder):  # An agent may have made its folders read-only.
                for path in (Path(parent, name) for name in names):
                    if not path.is_symlink():
                        path.chmod(0o700)
            shutil.rmtree(folder)
        return folder

    @contextmanager
    def claimed(self, settings: Settings) -> Iterator[None]:
        """Hold the folder against other processes, once it is known to be new or to have the same settings."""
        if self.root.exists() and not self.root.is_dir():
            raise MutagenError("This is a file. Choose a new or empty folder.", self.root, "out-exists")
        self.root.mkdir(parents=True, exist_ok=True)
        handle = os.open(self.root, os.O_RDONLY)
        try:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                message = "Another `mutagen run` is using this folder. Wait for it, or choose another."
                raise MutagenError(message, self.root, "out-busy") from None
            if (self.root / SETTINGS_NAME).exists():
                self._check_resumable(self.read_settings(), settings)
            elif any(path.name != "evaluation.draft" for path in self.root.iterdir()):
                raise MutagenError("This holds other files. Choose a new or empty folder.", self.root, "out-exists")
            save_record(self.root / SETTINGS_NAME, settings)
            yield
        finally:
            os.close(handle)

    def _check_resumable(self, old: Settings, new: Settings) -> None:
        differs = {
            f"the agent {old.agent}": old.agent != new.agent,
            f"a limit of {old.max_steps} steps": old.max_steps != new.max_steps,
            f"guards {'on' if old.guards else 'off'}": old.guards != new.guards,
            "other model options": old.model_options != new.model_options,
            "other tasks, or tasks that have since changed": any(task not in new.tasks for task in old.tasks),
            f"{old.trials} trials a task": old.trials > new.trials,
        }
        if reason := next((reason for reason, found in differs.items() if found), None):
            message = f"This was run with {reason}. Give the same to resume it, or choose another folder."
            raise MutagenError(message, self.root, "other-settings")
