import pytest
import surface

import mutagen_sop

PROMISED = surface.recorded()


def test_everything_promised_still_holds():
    assert "mutagen_sop:generate(seed)" in PROMISED
    assert list(surface.breaches(PROMISED, surface.current())) == []


def check(base: str, limit: int = 1) -> list[str]: ...
def renamed(folder: str, limit: int = 1) -> list[str]: ...
def reordered(base: str, *, limit: int = 1) -> list[str]: ...
def demanding(base: str, limit: int = 1, *, seed: int) -> list[str]: ...
def narrowed(base: bytes, limit: int = 1) -> list[str]: ...
def other_default(base: str, limit: int = 2) -> list[str]: ...
def other_result(base: str, limit: int = 1) -> list[str] | None: ...
def widened(base: str | None = None, limit: int = 1, *, seed: int = 0) -> list[str]: ...


@pytest.mark.parametrize("later", [renamed, reordered, demanding, narrowed, other_default, other_result, widened])
def test_only_a_compatible_change_passes(later):
    before, after = surface.Walk(""), surface.Walk("")
    before.value("check", check)
    after.value("check", later)
    assert bool(list(surface.breaches(before.facts, after.facts))) == (later is not widened)


def test_the_reference_page_names_every_command_and_export():
    page = (surface.LISTING.parents[1] / "docs" / "reference.md").read_text(encoding="utf-8")
    names = [*surface.mutagen.list_commands(None), *mutagen_sop.__all__]
    assert [name for name in names if not any(f"`{name}{end}" in page for end in "` (")] == []
