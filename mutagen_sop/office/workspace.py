"""The agent's folder, which it knows as /workdir. No path leads out of it, by `..` or by a link."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

WORKDIR = "/workdir"
MAX_FILE_BYTES = 50 * 2**20
_MAX_LINKS = 40
_OPEN_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW


@dataclass(frozen=True)
class Account:
    """The agent's user, in a container where the office runs as root."""

    name: str
    uid: int
    gid: int
    home: str


@dataclass(frozen=True)
class Workspace:
    """Every method raises OSError for a path that is missing, outside or of the wrong kind."""

    root: Path
    owner: Account | None = None

    def read_bytes(self, path: str) -> bytes:
        *folders, name = self._resolve(path) or ["."]
        with self._open_folder(folders) as folder:
            # Without O_NONBLOCK, a named pipe would hang the open.
            descriptor = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise OSError(errno.EINVAL, "It is a folder or a special file, not an ordinary file", path)
            if status.st_size > MAX_FILE_BYTES:
                raise OSError(errno.EFBIG, f"The file is over the limit of {MAX_FILE_BYTES >> 20} MiB", path)
            with os.fdopen(descriptor, "rb", closefd=False) as file:
                return file.read(MAX_FILE_BYTES)
        finally:
            os.close(descriptor)

    def write_bytes(self, path: str, data: bytes) -> None:
        """Replace a file in one step, making its folders if need be."""
        parts = self._resolve(path)
        if not parts or path.endswith("/"):
            raise OSError(errno.EISDIR, "The path names a folder, not a file", path)
        if len(data) > MAX_FILE_BYTES:
            raise OSError(errno.EFBIG, f"The content is over the limit of {MAX_FILE_BYTES >> 20} MiB", path)
        draft = f".writing-{os.urandom(6).hex()}"
        with self._open_folder(parts[:-1], create=True) as folder:
            try:
                with os.fdopen(
                    os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=folder), "wb"
                ) as file:
                    file.write(data)
                self._hand_over(draft, folder)
                os.replace(draft, parts[-1], src_dir_fd=folder, dst_dir_fd=folder)
            finally:
                with suppress(FileNotFoundError):
                    os.unlink(draft, dir_fd=folder)

    def list_folder(self, path: str) -> tuple[list[str], list[str]]:
        """The names of the folders, and of everything else, directly inside a folder."""
        with self._open_folder(self._resolve(path)) as folder, os.scandir(folder) as entries:
            kinds = sorted((entry.name, entry.is_dir(follow_symlinks=False)) for entry in entries)
        kinds = [(os.fsencode(name).decode(errors="replace"), is_folder) for name, is_folder in kinds]
        return [name for name, is_folder in kinds if is_folder], [name for name, is_folder in kinds if not is_folder]

    def _resolve(self, path: str) -> list[str]:
        """The steps from the root to a path, with links and `..` worked out."""
        if "\0" in path or len(path) > 4096 or any(len(step.encode()) > 255 for step in path.split("/")):
            raise OSError(errno.EINVAL, "The name is too long, or holds a null character", path[:100])
        outside = OSError(errno.EACCES, f"The path leads outside {WORKDIR}", path)
        # Work from an imagined / that holds only workdir, so that /workdir/../workdir/a is still inside.
        top = WORKDIR[1:]
        done, pending, links = [] if path.startswith("/") else [top], path.split("/"), 0
        while pending:
            step = pending.pop(0)
            if step == "..":
                del done[-1:]
            elif step not in ("", "."):
                done.append(step)
                if done[0] != top:
                    raise outside
                if len(done) > 1 and (link := self.root.joinpath(*done[1:])).is_symlink():
                    if (links := links + 1) > _MAX_LINKS:
                        raise OSError(errno.ELOOP, "The path runs through a loop of links", path)
                    target = link.readlink()
                    done = [] if target.is_absolute() else done[:-1]
                    pending[:0] = str(target).split("/")
        if not done:
            raise outside
        return done[1:]

    @contextmanager
    def _open_folder(self, steps: list[str], *, create: bool = False) -> Iterator[int]:
        """Open step by step, refusing links, in case one appeared after the path was resolved."""
        folder = os.open(self.root, os.O_RDONLY | os.O_DIRECTORY)
        try:
            for step in steps:
                if create:
                    with suppress(FileExistsError):
                        os.mkdir(step, dir_fd=folder)
                        self._hand_over(step, folder)
                parent, folder = folder, os.open(step, _OPEN_FOLDER, dir_fd=folder)
                os.close(parent)
            yield folder
        finally:
            os.close(folder)

    def _hand_over(self, name: str, folder: int) -> None:
        if self.owner:
            os.chown(name, self.owner.uid, self.owner.gid, dir_fd=folder, follow_symlinks=False)
