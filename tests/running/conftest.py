import pytest
from small_task import write_task

import mutagen_sop


@pytest.fixture
def task(tmp_path):
    return write_task(tmp_path / "task")


@pytest.fixture
def run(task, tmp_path):
    return mutagen_sop.start(task, tmp_path / "run")
