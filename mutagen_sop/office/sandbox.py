"""Where the agent's shell commands and Python run: under bubblewrap, or as the agent's user in a container."""

import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from .errors import ToolError
from .processes import Finished, limited, run_process
from .workspace import WORKDIR, Workspace

NO_SANDBOX = "The shell and Python tools need a sandbox"

_ENVIRONMENT = {
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    "PYTHONUTF8": "1",
    "PYTHONUNBUFFERED": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONHASHSEED": "0",
    "OPENBLAS_NUM_THREADS": "1",
}
_SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
_SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
_SYSTEM_SETTINGS = ("/etc/alternatives", "/etc/fonts", "/etc/ld.so.cache", "/etc/libreoffice")
_LIBRARIES = ("openpyxl", "docx", "pdfplumber", "pypdf", "pypdfium2", "reportlab")
_ISOLATION = ("--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--cap-drop", "ALL")
_PROCESSES = 256


@dataclass(frozen=True)
class Sandbox:
    """`scratch` is the agent's /tmp. `hidden` are folders to cover even if they lie under a system folder."""

    workspace: Workspace
    scratch: Path
    hidden: Sequence[Path] = ()
    unsafe: bool = False

    def run(self, command: Sequence[str], stdin: bytes, timeout_sec: float) -> Finished:
        account = self.workspace.owner
        if account or (self.unsafe and bubblewrap_problem()):
            line = limited(command)
            environment = {
                **_ENVIRONMENT,
                "PATH": f"{Path(sys.executable).parent}:{_SYSTEM_PATH}",
                "HOME": account.home if account else str(self.scratch),
            }
        elif program := shutil.which("bwrap"):
            line, environment = [program, *self._options(), "--", *limited(command, processes=_PROCESSES)], {}
        else:
            raise _refusal()
        if not account:
            self.scratch.mkdir(exist_ok=True)
            # The agent's last command may have taken away its own permissions.
            for folder in (self.scratch, self.workspace.root):
                folder.chmod(folder.stat().st_mode | 0o700)
        finished = run_process(
            line, stdin, timeout_sec=timeout_sec, environment=environment, folder=self.workspace.root, account=account
        )
        if not environment and finished.returncode and finished.stderr.startswith("bwrap:") and bubblewrap_problem():
            raise _refusal()
        return finished

    def _options(self) -> list[str]:
        options = [*_ISOLATION, "--die-with-parent", "--new-session", "--hostname", "office"]
        options += ["--proc", "/proc", "--dev", "/dev"]
        options += ["--bind", str(self.scratch), "/tmp", "--bind", str(self.scratch), "/dev/shm"]
        mounts = _read_only_mounts()
        for source, place in mounts:
            options += ["--ro-bind", str(source), str(place)]
        for source, place in mounts:
            for secret in _outermost_inside(source, [*self.hidden, *_always_hidden()]):
                cover = str(place / secret.relative_to(source))
                options += ["--tmpfs", cover, "--remount-ro", cover]
        for name in ("python", "python3"):
            options += ["--symlink", os.path.realpath(sys.executable), f"/opt/bin/{name}"]
        options += ["--bind", str(self.workspace.root), WORKDIR, "--chdir", WORKDIR]
        options += ["--remount-ro", "/dev", "--remount-ro", "/"]
        environment = {
            **_ENVIRONMENT,
            "PATH": f"/opt/bin:{_SYSTEM_PATH}",
            "HOME": "/tmp",
            "PYTHONPATH": ":".join(str(place) for _, place in mounts if place.is_relative_to("/opt/libraries")),
        }
        for name, value in environment.items():
            options += ["--setenv", name, value]
        return options


def bubblewrap_problem() -> str:
    """Why bubblewrap can't be used here, or nothing if it can."""
    program = shutil.which("bwrap")
    return _try_bubblewrap(program) if program else "bubblewrap is not installed"


@cache
def _try_bubblewrap(program: str) -> str:
    line = [program, *_ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", "/bin/sh", "-c", ":"]
    trial = run_process(line, b"", timeout_sec=20, environment={}, folder=Path("/"))
    return f"bubblewrap cannot start here ({trial.stderr.strip() or trial.stopped})" if trial.returncode else ""


def _refusal() -> ToolError:
    return ToolError(
        f"{NO_SANDBOX}, and {bubblewrap_problem()}. Install it with "
        "`apt install bubblewrap` or `dnf install bubblewrap`, on Linux with user namespaces allowed. "
        "Or pass --unsafe-no-sandbox, which gives the agent's code all of your own access."
    )


@cache
def _read_only_mounts() -> list[tuple[Path, Path]]:
    """The system, this Python, and the folders that hold the document libraries: each with its place inside."""
    python = [Path(sys.base_prefix, "lib"), Path(sys.base_prefix, "lib64"), Path(sys.executable)]
    places = [Path(path) for path in (*_SYSTEM_FOLDERS, *_SYSTEM_SETTINGS)]
    places += [path.resolve() for path in python if not path.resolve().is_relative_to("/usr")]
    mounts = [(place.resolve(), place) for place in dict.fromkeys(places) if place.exists()]
    origins = [spec.origin for name in _LIBRARIES if (spec := find_spec(name)) and spec.origin]
    libraries = dict.fromkeys(Path(origin).parents[1].resolve() for origin in origins)
    return mounts + [(folder, Path(f"/opt/libraries/{number}")) for number, folder in enumerate(libraries)]


def _always_hidden() -> list[Path]:
    """The user's home, and the package around the office, whose bases and scenarios give answers away."""
    package = Path(__file__).resolve().parents[1]
    checkout = [package.parent] if (package.parent / "pyproject.toml").exists() else []
    return [Path.home(), Path("/usr/src"), package, *checkout]


def _outermost_inside(source: Path, folders: list[Path]) -> list[Path]:
    inside = {path for folder in folders if source in (path := folder.resolve()).parents and path.is_dir()}
    return sorted(path for path in inside if inside.isdisjoint(path.parents))
