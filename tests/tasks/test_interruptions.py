import errno
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import mutagen_sop
from mutagen_sop.tasks.export import read_task_files

OPTIONS = {"scenario": "clear_suspense", "spec": "easy", "format": "html", "seed": 21}


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    return mutagen_sop.generate("halden_roe", 8, jobs=1, out=tmp_path_factory.mktemp("unbroken"), **OPTIONS).folder


def resumes(out, unbroken):
    left = list(out.glob("finance_*"))
    assert 0 < len(left) < 8
    assert all(read_task_files(task) == read_task_files(unbroken / task.name) for task in left)
    steps = []
    mutagen_sop.generate("halden_roe", 8, jobs=1, out=out, progress=lambda done, _: steps.append(done), **OPTIONS)
    assert len(steps) <= 8 - len(left) + 1
    assert read_task_files(out) == read_task_files(unbroken)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_leaves_whole_tasks_and_resumes(stop, unbroken, tmp_path):
    flags = [f"--{name}={value}" for name, value in {**OPTIONS, "base": "halden_roe", "n": 8, "jobs": 2}.items()]
    command = [sys.executable, "-m", "mutagen_sop", "generate", *flags, f"--out={tmp_path}"]
    # A shell that runs the tests in the background leaves Ctrl-C ignored in their children.
    hearing = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **hearing) as process:
        while process.poll() is None and not any(tmp_path.glob("finance_*")):
            time.sleep(0.01)
        process.send_signal(stop)
        assert "Traceback" not in process.stderr.read()
    resumes(tmp_path, unbroken)


def test_a_full_disk_does_too(unbroken, tmp_path, monkeypatch):
    def fills_up(path, data):
        if path.name == "rubrics.json" and len(list(tmp_path.glob("finance_*"))) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    write = Path.write_bytes
    with monkeypatch.context() as patch, pytest.raises(mutagen_sop.MutagenError, match="No space left.*resume"):
        patch.setattr(Path, "write_bytes", fills_up)
        mutagen_sop.generate("halden_roe", 8, jobs=1, out=tmp_path, **OPTIONS)
    resumes(tmp_path, unbroken)
