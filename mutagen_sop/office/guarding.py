"""The point at which a guard can see what a call did, and have it undone."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from .toolbox import Json


@dataclass(frozen=True)
class Snapshot:
    """Every service's state and the workspace, to be read only, and only while the guard runs."""

    states: Mapping[str, Json]
    workspace: Path


@dataclass(frozen=True)
class Step:
    """A call to a mutating tool that has run, but is not yet kept."""

    tool: str
    arguments: Json
    before: Snapshot
    after: Snapshot


# Returns the reason to veto the step, which the agent gets as the tool's error, or None to keep it.
Guard = Callable[[Step], str | None]


@contextmanager
def workspace_copy(workspace: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix="office-") as scratch:
        yield Path(shutil.copytree(workspace, Path(scratch, "workspace"), symlinks=True, ignore=_unreadable))


def restore_workspace(workspace: Path, copy: Path) -> None:
    _reclaim(workspace)
    for path in workspace.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    shutil.copytree(copy, workspace, symlinks=True, dirs_exist_ok=True)


def _reclaim(folder: Path) -> None:
    """Take back the right to delete, which the agent may have removed from its folders."""
    folder.chmod(0o700)
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            _reclaim(path)


def _unreadable(folder: str, names: list[str]) -> list[str]:
    def can_copy(path: Path) -> bool:
        return path.is_symlink() or ((path.is_file() or path.is_dir()) and os.access(path, os.R_OK))

    return [name for name in names if not can_copy(Path(folder, name))]
