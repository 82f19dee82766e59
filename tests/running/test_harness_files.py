"""The files that harnesses read. tests/harbor/check_tasks.py runs them under Harbor itself."""

import io
import re
import subprocess
import sys
import tarfile
import tomllib

import pytest
from small_task import NOW, harness

from mutagen_sop import MutagenError


def test_awkward_text_stays_text():
    text = 'A "quote", a \\, {{ braces }}, 李 😀 \x7f\n[agent]'
    files = harness(description=text, request=text, metadata={"odd key": text}, canary="0f0f\nrm x")
    settings = tomllib.loads(files["task.toml"].decode())
    assert settings["task"]["description"] == text
    assert settings["metadata"] == {"odd key": text, "now": NOW.isoformat()}
    assert files["instruction.md"].decode().startswith("<!-- canary 0f0f rm x -->\n")
    assert files["instruction.md"].decode().endswith(f"{text}\n")


def test_the_office_runs_from_its_archive_alone(tmp_path):
    with tarfile.open(fileobj=io.BytesIO(harness()["environment/office.tar.bz2"])) as archive:
        assert {(member.mtime, member.uid) for member in archive} == {(0, 0)}
        archive.extractall(tmp_path, filter="data")
    script = "import sys; sys.modules['mutagen_sop'] = None; import office.run; print(len(office.run.all_tools()))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"82\n"


def test_every_package_is_pinned():
    for name in ("environment/requirements.txt", "tests/requirements.txt"):
        pins = harness()[name].decode().splitlines()
        assert pins and all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)


def test_an_image_of_the_users_is_the_base_of_both_containers():
    files = harness(image="registry.example/handbook_base_2:1")
    for name in ("environment/Dockerfile", "tests/Dockerfile"):
        assert files[name].startswith(b"FROM registry.example/handbook_base_2:1\n")


@pytest.mark.parametrize("image", ["handbook_base", "handbook_base:latest"])
def test_the_upstream_image_gives_upstreams_layout(image):
    files = harness(image=image)
    settings = tomllib.loads(files["task.toml"].decode())
    assert [name for name in files if name.startswith("environment/")] == ["environment/Dockerfile"]
    assert b"ENTRYPOINT" not in files["environment/Dockerfile"]
    assert len(settings["environment"]["env"]["WORLDBENCH_TOOL_SETS"].split()) == 7
    assert settings["verifier"] == settings["agent"] == {"timeout_sec": 3600}


@pytest.mark.parametrize("image", ["", "python\nRUN true", "two words", "--flag"])
def test_a_bad_image_name_is_refused(image):
    with pytest.raises(MutagenError, match="bad-image"):
        harness(image=image)
