import pytest

from mutagen_sop.authoring.scaffolding import new_base


@pytest.fixture
def garden(tmp_path):
    return new_base(tmp_path / "garden")


@pytest.fixture
def edit(garden):
    def replace(name, old, new):
        text = (garden / name).read_text(encoding="utf-8")
        assert old in text
        (garden / name).write_text(text.replace(old, new), encoding="utf-8")

    return replace
