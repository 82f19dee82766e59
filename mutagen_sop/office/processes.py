"""Running a child process under limits on time, memory and output."""

import os
import selectors
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .workspace import Account

MEMORY_KIB = 2 * 2**20
FILE_KIB = 256 * 2**10
OUTPUT_BYTES = 4 * 2**20


@dataclass(frozen=True)
class Finished:
    """`stopped` says which limit ended the process, if one did."""

    stdout: str
    stderr: str
    returncode: int
    stopped: str = ""


def limited(command: Sequence[str], *, processes: int | None = None) -> list[str]:
    """The command, behind a shell that sets its limits. Where a limit is already lower, that one stays."""
    limits = ["-c 0", f"-v {MEMORY_KIB}", f"-f {FILE_KIB}", *([f"-u {processes}"] if processes else [])]
    script = "".join(f"ulimit {limit} 2>/dev/null; " for limit in limits) + 'exec "$@"'
    return ["/bin/bash", "-c", script, "bash", *command]


def run_process(
    command: Sequence[str],
    stdin: bytes,
    *,
    timeout_sec: float,
    environment: Mapping[str, str],
    folder: Path,
    account: Account | None = None,
    output_bytes: int = OUTPUT_BYTES,
) -> Finished:
    """Run to the end or to a limit, then end whatever is left of its process group."""
    with tempfile.TemporaryFile() as source:
        source.write(stdin)
        source.seek(0)
        process = subprocess.Popen(
            command,
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=environment,
            cwd=folder,
            start_new_session=True,
            user=account.uid if account else None,
            group=account.gid if account else None,
            extra_groups=[] if account else None,
        )
    stdout, stderr = bytearray(), bytearray()
    with process:
        try:
            stopped = _collect(process, stdout, stderr, timeout_sec, output_bytes)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    texts = [stream[:output_bytes].decode(errors="replace") for stream in (stdout, stderr)]
    return Finished(texts[0], texts[1], process.returncode, stopped)


def _collect(
    process: subprocess.Popen[bytes], stdout: bytearray, stderr: bytearray, timeout_sec: float, output_bytes: int
) -> str:
    deadline = time.monotonic() + timeout_sec
    with selectors.DefaultSelector() as pipes:
        for pipe, collected in ((process.stdout, stdout), (process.stderr, stderr)):
            if pipe:
                pipes.register(pipe, selectors.EVENT_READ, collected)
        while time.monotonic() < deadline:
            # A background job may hold the pipes open, so the end is the process's exit and then a quiet pipe.
            exited = process.poll() is not None
            ready = pipes.select(0 if exited else 0.05 if pipes.get_map() else 0.001)
            if exited and not ready:
                return ""
            for key, _ in ready:
                if chunk := os.read(key.fd, 2**16):
                    key.data.extend(chunk)
                else:
                    pipes.unregister(key.fileobj)
            if len(stdout) + len(stderr) > output_bytes:
                return f"Stopped at the output limit of {output_bytes >> 20} MiB."
    return f"Timed out after {timeout_sec:g} seconds."
