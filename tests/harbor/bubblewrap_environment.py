"""A Harbor back end for tests: it builds and runs a task's Dockerfile with bubblewrap, where there is no Docker.

It needs root, since the image has two users. It is a stand-in for a container, not a security boundary.
FROM is played by the host's /usr and Harbor's own Python; the pip step runs on the host, once for each list of pins.
"""

import asyncio
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harbor.environments.base import BaseEnvironment, ExecResult

PIP_INSTALL = "python3 -m pip install --no-cache-dir -r "
CAPABILITIES = ("CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID", "AUDIT_WRITE")
ACCOUNT_FILES = {"passwd": "root:x:0:0::/root:/bin/bash\n", "group": "root:x:0:\n", "hosts": "127.0.0.1 localhost\n"}


class BubblewrapEnvironment(BaseEnvironment):
    root = None
    container = None

    @staticmethod
    def type():
        return "bubblewrap"

    def _validate_definition(self):
        if not (self.environment_dir / "Dockerfile").is_file():
            raise FileNotFoundError(self.environment_dir / "Dockerfile")

    async def start(self, force_build):
        self.root = Path(tempfile.mkdtemp(prefix="harbor-root-"))
        self.variables = {"PATH": "/opt/python/bin:/usr/bin:/usr/sbin", "LANG": "C.UTF-8"}
        self.workdir, self.entrypoint, self.python = "/", [], None
        self._lay_out_base_image()
        for line in (self.environment_dir / "Dockerfile").read_text().replace("\\\n", "").splitlines():
            if line.strip() and not line.startswith("#"):
                self._build_step(*line.split(" ", 1))
        # Like Harbor's Docker back end, keep the entry point and replace the command.
        reader, writer = os.pipe()
        line = [*self._bubblewrap(), "--info-fd", str(writer), *self.entrypoint, "sh", "-c", "sleep infinity"]
        self.container = subprocess.Popen(line, env=self.variables, pass_fds=[writer], stdin=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as info:
            self.pid = json.load(info)["child-pid"]
        while not Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text():  # The mounts are not ready yet.
            await asyncio.sleep(0.02)

    async def stop(self, delete):
        if self.container:
            self.container.kill()
            self.container.wait()
        if self.root:
            shutil.rmtree(self.root, ignore_errors=True)

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        user = str(self._resolve_user(user) or "root")
        line = ["nsenter", f"--target={self.pid}", "--mount", "--pid", "--net", "--root", "--wd"]
        line += ["setpriv", f"--reuid={user}", f"--regid={user}", "--clear-groups"]
        line += ["env", f"--chdir={cwd or self.workdir}", "bash", "-c", command]
        done = await asyncio.to_thread(
            subprocess.run,
            line,
            env={**self.variables, **(self._merge_env(env) or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout_sec,
        )
        return ExecResult(stdout=done.stdout, stderr=done.stderr, return_code=done.returncode)

    async def upload_file(self, source_path, target_path):
        copy(source_path, self._inside(target_path))

    async def upload_dir(self, source_dir, target_dir):
        copy(source_dir, self._inside(target_dir))

    async def download_file(self, source_path, target_path):
        copy(self._inside(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        copy(self._inside(source_dir), target_dir)

    def _inside(self, path):
        return self.root / str(path).lstrip("/")

    def _lay_out_base_image(self):
        self.root.chmod(0o755)
        for folder in ("etc", "home", "root"):
            self._inside(folder).mkdir()
        for folder in ("tmp", "logs", "logs/agent", "logs/verifier", "logs/artifacts"):
            self._inside(folder).mkdir()
            self._inside(folder).chmod(0o1777)
        for folder in ("bin", "sbin", "lib", "lib64"):
            self._inside(folder).symlink_to(f"usr/{folder}")
        for name, content in ACCOUNT_FILES.items():
            self._inside(f"etc/{name}").write_text(content)
        self._inside("etc/login.defs").write_text("USERGROUPS_ENAB yes\n")

    def _build_step(self, instruction, text):
        match instruction:
            case "FROM" | "CMD":
                pass
            case "USER" if text == "root":
                pass
            case "ENV":
                self.variables.update(pair.split("=", 1) for pair in shlex.split(text))
            case "WORKDIR":
                self.workdir = text
            case "ENTRYPOINT":
                self.entrypoint = json.loads(text)
            case "COPY":
                *sources, target = text.split()
                for source in (self.environment_dir / name for name in sources):
                    into_folder = source.is_file() and target.endswith("/")
                    copy(source, self._inside(target + source.name if into_folder else target))
            case "RUN" if text.startswith(PIP_INSTALL):
                self.python = python_with(self._inside(text.removeprefix(PIP_INSTALL)))
            case "RUN":
                subprocess.run([*self._bubblewrap(), "sh", "-c", text], env=self.variables, check=True)
            case _:
                raise NotImplementedError(f"This back end cannot build: {instruction} {text}")

    def _bubblewrap(self):
        line = [shutil.which("bwrap"), "--unshare-pid", "--unshare-net", "--die-with-parent", "--cap-drop", "ALL"]
        for capability in CAPABILITIES:
            line += ["--cap-add", f"CAP_{capability}"]
        line += ["--bind", str(self.root), "/", "--proc", "/proc", "--dev", "/dev", "--chdir", self.workdir]
        for source, place in (("/usr", "/usr"), (sys.base_prefix, sys.base_prefix), (self.python, "/opt/python")):
            self._inside(place).mkdir(parents=True, exist_ok=True)
            line += ["--ro-bind", str(source), place]
        return line


def copy(source, target):
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    if Path(source).is_dir():
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def python_with(requirements):
    """A virtual environment that holds those packages and nothing of the project."""
    folder = Path(sys.prefix).with_name(f"python-{hashlib.sha256(requirements.read_bytes()).hexdigest()[:12]}")
    if not (folder / "complete").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        subprocess.run([folder / "bin/python3", "-m", "pip", "install", "-q", "-r", requirements], check=True)
        (folder / "complete").touch()
    return folder
