"""Each row of the proof can fail."""

import shutil
from dataclasses import replace

import pytest

import mutagen_sop
from mutagen_sop.documents.tree import Paragraph, literal, plain
from mutagen_sop.errors import MutagenError, ProofError
from mutagen_sop.locations import BASES
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.rubrics import criteria as rubric
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.scenarios import world
from mutagen_sop.scenarios.cases import Trap
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.tasks import building
from mutagen_sop.tasks.draft import OWN_SECTION, REMEMBERS, STALE, draw_draft
from mutagen_sop.tasks.furnishing import furnish, settled_steps
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.proof.verdicts import Trial

PLAN = Plan(base="halden_roe", scenario="clear_suspense", format="html", seed=3, index=0, stale_copy=True)
PASSES_ALL = "def verify(w, s):\n    return {'pass': True}"


@pytest.fixture(scope="module")
def parts():
    base = building.base_of(PLAN)
    draft = draw_draft(PLAN, base, find_scenarios([base], PLAN.scenario)[0].job, load_spec(), 0)
    expect = Expectations(furnish(draft))
    steps = settled_steps(draft, expect)
    return draft, steps, rubric.write_criteria(steps, expect, draft.handbook, draft.job.requester), expect


def blinded(parts, draft=None):
    own, steps, criteria, expect = parts
    blind = [replace(criterion) for criterion in criteria]
    for criterion in blind:
        criterion.__dict__["code"] = PASSES_ALL
    return Trial(draft or own, steps, blind, expect)


def test_a_sound_task_passes_every_row(parts):
    rows = Trial(*parts).run()
    assert len(rows) == 15
    assert all(row.count for row in rows)


@pytest.mark.parametrize(
    ("row", "refusal"),
    [
        ("run_idle", "does nothing passes"),
        ("run_single_clauses", "right except for"),
        ("run_traps", "falls for"),
        ("run_blankets", "approves everything"),
        ("run_hedges", "beside a rival value"),
        ("run_slips", "dropped"),
        ("run_strays", "stray change passes"),
        ("check_coverage", "No solver fails"),
    ],
)
def test_each_row_refuses_a_rubric_that_passes_everything(parts, row, refusal):
    with pytest.raises((ProofError, Redraw), match=refusal):
        getattr(blinded(parts), row)()


@pytest.mark.parametrize("rival", [REMEMBERS, STALE, OWN_SECTION])
def test_each_rival_reading_refuses_it_too(parts, rival):
    draft = replace(parts[0], rivals={rival: parts[0].rivals[rival]})
    with pytest.raises(Redraw, match=rival):
        blinded(parts, draft).run_rival_readings()


def test_a_report_that_is_not_checked_is_refused(parts):
    draft = replace(parts[0])
    draft.__dict__["traps"] = [Trap.CLOSING_REPORT]
    with pytest.raises(ProofError, match="false figures"):
        blinded(parts, draft).run_traps()


def generate(tmp_path, base="halden_roe"):
    try:
        mutagen_sop.generate(base, 1, scenario="clear_suspense", format="html", seed=3, jobs=1, out=tmp_path / "out")
    finally:
        assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("sound", "broken", "refusal"),
    [
        ('{"pass": not fault,', '{"pass": False,', '"reference solution" fails'),
        ('post["place"] != f"@{requester}"', "True", "every courtesy"),
        ('{"pass": not fault,', '{"pass": True,', "does nothing passes"),
        ("len(numbers) == 1 and", "len(numbers) >= 1 and", "beside a rival value"),
        ("if slot not in owner or place(owner[slot], tried):", "if True:", "twice passes"),
        (
            "exactly(name: str) -> Matcher:\n",
            'exactly(name):\n    return Matcher("", lambda found: True)\n',
            "misdirected",
        ),
        ("if address_book_digest(state) != address_book:", "if False:", "stray change passes.*add_contact"),
    ],
)
def test_generation_refuses_a_sabotaged_rubric(tmp_path, monkeypatch, sound, broken, refusal):
    honest = rubric.with_helpers
    monkeypatch.setattr(rubric, "with_helpers", lambda code: honest(code).replace(sound, broken))
    with pytest.raises(ProofError, match=refusal):
        generate(tmp_path)


def test_generation_refuses_a_renderer_that_changes_one_figure(tmp_path, monkeypatch):
    def careless(document, format, theme):
        at = [n for n, block in enumerate(document.blocks) if isinstance(block, Paragraph) and "$" in plain(block.text)]
        if document.layout == "manual":
            wrong = Paragraph(literal(plain(document.blocks[at[0]].text).replace("$", "$1", 1)))
            document = replace(document, blocks=(*document.blocks[: at[0]], wrong, *document.blocks[at[0] + 1 :]))
        return honest(document, format, theme)

    honest = world.render
    monkeypatch.setattr(world, "render", careless)
    with pytest.raises(ProofError, match="does not read back"):
        generate(tmp_path)


@pytest.mark.parametrize(
    ("sound", "broken", "refusal"),
    [
        ('"Transaction date": item.dated', '"Transaction date": self.today', "is not in the File"),
        ('"Credit": "1990"', '"Credit": "Holding pen"', "neither the handbook nor the office"),
        ("Morning {self.me.first}.", "Morning. ", None),
        ("        return draw.phrase(", "        return 'Mind suspense_limit. ' + draw.phrase(", "gives away"),
        ("        if item.claimed:\n", "        if True:\n", "could be proved"),
        ("        if item.claimed:\n", "        if item.claimd:\n", r"clear_suspense.py:\d+.*claimd"),
        ("policy.gift_limit.catches", "policy.gift_limt.catches", 'Did you mean "gift_limit"'),
    ],
)
def test_generation_refuses_a_sabotaged_scenario(tmp_path, monkeypatch, sound, broken, refusal):
    monkeypatch.setattr(building, "ATTEMPTS", 3)
    base = shutil.copytree(BASES / "halden_roe", tmp_path / "copy")
    file = base / "scenarios" / "clear_suspense.py"
    assert sound in file.read_text()
    file.write_text(file.read_text().replace(sound, broken))
    if refusal is None:
        assert mutagen_sop.generate(base, 1, scenario="clear_suspense", seed=3, jobs=1, out=tmp_path / "out").tasks
        return
    with pytest.raises(MutagenError, match=refusal):
        generate(tmp_path, base)
