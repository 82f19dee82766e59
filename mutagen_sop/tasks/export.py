"""A suite's folder. Each task appears whole or not at all, and an interrupted run can be resumed."""

import fcntl
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pydantic import ValidationError

from mutagen_sop.errors import MutagenError
from mutagen_sop.tasks.building import Task
from mutagen_sop.tasks.lock import LOCK_NAME, Inputs, LockedTask, read_lock


def read_task_files(task: Path) -> dict[str, bytes]:
    files = (path for path in task.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(task).as_posix(): path.read_bytes() for path in files if path.name != ".DS_Store"}


class SuiteFolder:
    """While a run is unfinished, `.unfinished/` holds its journal and the task being written."""

    def __init__(self, root: Path, inputs: Inputs, names: Sequence[str], *, force: bool) -> None:
        self.root, self.inputs, self.names, self.force = root, inputs, names, force
        self.scratch = root / ".unfinished"
        self.journal = self.scratch / "journal.jsonl"
        self.finished: dict[str, int] = {}
        """For each task that is in place, where its lock entry starts in the journal."""
        self._replaced: list[str] = []

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Writes the lock if the body ends well. Leaves nothing behind if no task was written."""
        created = not self.root.exists()
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            handle = os.open(self.root, os.O_RDONLY)
            if not os.access(self.root, os.W_OK):
                raise PermissionError(13, "Permission denied")
        except OSError as error:
            raise MutagenError(
                f"Cannot write here: {error.strerror}. Choose another --out.", self.root, "unwritable"
            ) from None
        try:
            self._claim(handle)
            try:
                yield
                self._write_lock()
            finally:
                if not self.finished or not self.journal.exists():
                    shutil.rmtree(self.scratch, ignore_errors=True)
                if created and not any(self.root.iterdir()):
                    self.root.rmdir()
        finally:
            os.close(handle)

    def add(self, task: Task, entry: LockedTask) -> None:
        target, draft = self.root / task.name, self.scratch / "task"
        if not (target.is_dir() and read_task_files(target) == task.files):
            if os.path.lexists(target) and not self.force:
                raise MutagenError("This exists, with other contents. Use --force to replace it.", target, "exists")
            try:
                write_task(draft, task)
            except OSError as error:
                shutil.rmtree(draft, ignore_errors=True)
                raise self._cannot_write(task.name, error) from None
            self._discard(target)
            draft.rename(target)
        try:
            with self.journal.open("ab") as journal:
                self._note(journal, task.name, entry.model_dump_json(exclude_none=True).encode())
        except OSError as error:
            raise self._cannot_write(self.journal.name, error) from None

    def _note(self, journal: BinaryIO, name: str, line: bytes) -> None:
        self.finished[name] = journal.tell()
        journal.write(line + b"\n")

    def _cannot_write(self, name: str, error: OSError) -> MutagenError:
        message = f"Cannot write {name}: {error.strerror}. Put that right, and the same command will resume."
        return MutagenError(message, self.root, "unwritable")

    def _claim(self, handle: int) -> None:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise MutagenError("Another run is writing here. Wait for it to end.", self.root, "busy") from None
        header, wanted = self.inputs.model_dump_json(by_alias=True).encode(), set(self.names)
        began, *lines = self.journal.read_bytes().split(b"\n") if self.journal.exists() else [header]
        entries = {entry.name: line for line in lines if (entry := _parse_entry(line))}
        earlier = self._locked_names()
        if (began != header and entries) or earlier is None or not {*entries, *earlier} <= wanted:
            if not self.force:
                message = "This folder holds another suite. Choose another --out, or use --force to replace it."
                raise MutagenError(message, self.root, "exists")
            self._replaced = [
                name for name in (*entries, *(self._locked_names(any_inputs=True) or ())) if name not in wanted
            ]
        shutil.rmtree(self.scratch / "task", ignore_errors=True)
        self.scratch.mkdir(exist_ok=True)
        fresh = self.scratch / "next"
        with fresh.open("wb") as journal:
            journal.write(header + b"\n")
            for name, line in entries.items():
                if began == header and not self.force and (self.root / name).is_dir():
                    self._note(journal, name, line)
        fresh.rename(self.journal)

    def _locked_names(self, *, any_inputs: bool = False) -> list[str] | None:
        """The tasks of the lock that is here already; None if it is unreadable or from other inputs."""
        if not (self.root / LOCK_NAME).exists():
            return []
        try:
            lock = read_lock(self.root)
        except MutagenError:
            return None
        return [task.name for task in lock.tasks] if any_inputs or lock.inputs == self.inputs else None

    def _discard(self, target: Path) -> None:
        if os.path.lexists(target):
            shutil.rmtree(self.scratch / "old", ignore_errors=True)
            old = target.rename(self.scratch / "old")
            shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()

    def _write_lock(self) -> None:
        """One task to a line, so that a diff shows which changed."""
        draft = self.scratch / LOCK_NAME
        with draft.open("w", encoding="utf-8") as lock, self.journal.open("rb") as journal:
            lock.write(f'{{"format": 1,\n"inputs": {self.inputs.model_dump_json(by_alias=True)},\n"tasks": [\n')
            for index, name in enumerate(self.names):
                journal.seek(self.finished[name])
                lock.write((",\n" if index else "") + journal.readline().decode().removesuffix("\n"))
            lock.write("\n]}\n")
        for name in self._replaced:
            self._discard(self.root / name)
        draft.rename(self.root / LOCK_NAME)
        self.journal.unlink()


def _parse_entry(line: bytes) -> LockedTask | None:
    """None for a line that a kill cut short."""
    try:
        return LockedTask.model_validate_json(line)
    except ValidationError:
        return None


def write_task(folder: Path, task: Task) -> None:
    for parent in sorted({path.rpartition("/")[0] for path in task.files}):
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for path, data in task.files.items():
        (folder / path).write_bytes(data)
        if path.endswith(".sh"):
            (folder / path).chmod(0o755)
