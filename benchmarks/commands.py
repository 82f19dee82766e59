"""Run `mutagen generate` as a user would, and measure it."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory


@dataclass(frozen=True)
class Cost:
    """Linux counts the caller's own size in `peak_mib` too, so only a small caller can trust it."""

    cpu_seconds: float
    wall_seconds: float
    peak_mib: float
    disk_mib: float


def generate(*arguments):
    """The cost of the whole command, start-up included. Disk is the blocks that its files and folders take."""
    with TemporaryDirectory() as out:
        command = [sys.executable, "-m", "mutagen_sop", "generate", *map(str, arguments), "--out", out]
        started, process = time.perf_counter(), subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        if status:
            raise SystemExit(f"{' '.join(command)} failed")
        blocks = sum(path.stat().st_blocks for path in Path(out).rglob("*"))
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, blocks / 2048)
