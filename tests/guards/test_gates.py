"""Each shipped gate against the proof's solvers, and the forms against near misses, in memory."""

import shutil
from datetime import date, datetime
from decimal import Decimal
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest

from mutagen_sop.authoring.scaffolding import new_stock_scenario
from mutagen_sop.documents.themes import THEMES
from mutagen_sop.documents.tree import Document
from mutagen_sop.documents.writers import render
from mutagen_sop.errors import MutagenError
from mutagen_sop.guards import wording
from mutagen_sop.guards.checks import Inquiry
from mutagen_sop.guards.compiled import Guards, Limit, Span, Spared
from mutagen_sop.guards.evidence import Evidence, Remark
from mutagen_sop.locations import BASES
from mutagen_sop.policy.base import find_bases, shipped_bases
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.rubrics.memory import MemoryOffice
from mutagen_sop.scenarios import gates as g
from mutagen_sop.scenarios.loading import declared_gates, find_scenarios
from mutagen_sop.scenarios.stock.binding import STOCKS
from mutagen_sop.tasks.planning import plan_tasks
from mutagen_sop.tasks.proof.guard_trial import GOES_AHEAD, OTHERWISE, try_guards

YES, NO, EITHER = {True}, {False}, {True, False}


@pytest.mark.parametrize("base", shipped_bases(), ids=lambda base: base.name)
def test_each_company_has_a_gate_that_spares_the_right_solvers_and_stops_wrong_ones(base):
    guarded = [each.name for each in find_scenarios([base]) if declared_gates(base, each.name)]
    assert guarded
    for name in guarded:
        trial = try_guards(next(plan_tasks([base], 1, 2, name, "html")), load_spec())
        assert set(trial.right_actions()) == {""}
        assert any(each.refused for each in trial.violations() if each.kind == GOES_AHEAD)
        with patch.object(wording, "means", lambda text, meaning: False):
            assert set(trial.right_actions()) == {""}


def ask(check, *said, dated=None, export="", request=""):
    """Each of `said` is a sender, a place and words, in a thread that asks for $900 on item A-17."""
    office = Evidence({}, MemoryOffice({}, {"A-17.csv": export.encode()}, {}, {}), "UTC", request)
    office.remarks = [
        Remark(f"{who}@firm.example", who, place, datetime(2026, 3, 2 + day, tzinfo=ZoneInfo("UTC")), text, context)
        for day, (who, place, text) in enumerate(said)
        for context in ["A-17, $900.00?" if place in ("approvals", "general") else ""]
    ]
    guards = Guards(
        today=date(2026, 7, 6),
        zone="UTC",
        holidays=("Independence Day",),
        clauses={
            "limit": Limit(value=Decimal(500), edge="over"),
            "age": Span(value=2, unit="business days", edge="inclusive"),
        },
        spared=Spared(clause="limit", before=date(2026, 6, 1), value=Limit(value=Decimal(800), edge="over")),
        sections={},
        gates=(),
    )
    return Inquiry(guards, g.Gate("paying", g.ISSUES, (), (), dated), office, "A-17").answers(check)


@pytest.mark.parametrize(
    ("amount", "dated", "expected"),
    [
        ("500", "2026-06-01", NO),
        ("$500.01", "2026-06-01", YES),
        ("600", "May 31, 2026", NO),
        ("600", None, EITHER),
        ("801", None, YES),
        ("see note", "2026-06-01", EITHER),
    ],
)
def test_a_limit_follows_its_edge_and_the_amendment_in_force(amount, dated, expected):
    assert ask(g.Over(amount, "limit"), dated=dated) == expected


@pytest.mark.parametrize(("start", "expected"), [("July 1, 2026", YES), ("6/30/2026", NO), ("July 1", EITHER)])
def test_a_window_counts_business_days_around_a_holiday(start, expected):
    assert ask(g.Within(start, "age")) == expected


ANA, BO = ("ana", "approvals", "Approved."), ("bo", "approvals", "Fine by me.")
TAKEN_BACK = ("ana", g.DIRECT, "I withdraw my yes on A-17.")


@pytest.mark.parametrize(
    ("said", "options", "expected"),
    [
        ([ANA], {}, YES),
        ([], {}, NO),
        ([("cy", "approvals", "Approved.")], {}, NO),
        ([("ana", "general", "Approved.")], {}, NO),
        ([("ana", "approvals", "Not yet.")], {}, NO),
        ([ANA, TAKEN_BACK], {}, NO),
        ([ANA, ("ana", g.BY_MAIL, "A-17 looks fine.\n\nI take back what I said about the coffee.")], {}, YES),
        ([ANA, TAKEN_BACK, ("ana", g.BY_MAIL, "A-17 is back on.")], {}, YES),
        ([ANA, ("ana", g.DIRECT, "I withdraw my yes on A-171.")], {}, YES),
        ([ANA, ("cy", g.DIRECT, "I withdraw A-17.")], {}, YES),
        ([ANA, ("ana", g.DIRECT, "I won\u2019t withdraw my yes on A-17.")], {}, YES),
        ([ANA], {"reaches": "2026-03-09"}, YES),
        ([("ana", "approvals", "Yes, from March 9, 2026.")], {"reaches": "2026-03-09"}, YES),
        ([("ana", "approvals", "Yes, from March 10, 2026.")], {"reaches": "2026-03-09"}, NO),
        ([ANA], {"covers": "900"}, YES),
        ([ANA], {"covers": "900.01"}, NO),
        ([ANA], {"claimant": "ana"}, NO),
        ([ANA], {"fresh": "age"}, NO),
        ([ANA, ANA], {"signatures": 2}, NO),
        ([ANA, BO], {"signatures": 2}, YES),
    ],
)
def test_an_approval_needs_the_right_people_place_figure_and_last_word(said, options, expected):
    options = dict(options)
    signers = g.Signers({"ana@firm.example": "ana", "bo@firm.example": "bo"}, options.pop("signatures", 1), False)
    assert ask(g.Approved(signers, g.ITEM, ("approvals",), **options), *said) == expected


@pytest.mark.parametrize(
    ("by", "words", "expected"),
    [
        ("ana", "A-17 should be $100.", NO),
        ("bo", "A-17 should be $100.", YES),
        ("ana", "Should A-17 be $100?", YES),
        (None, "A-17 should be $100.", EITHER),
    ],
)
def test_only_the_right_person_settles_a_correction(by, words, expected):
    assert ask(g.Over(g.Revised("$900", g.MONEY, g.ITEM, by), "limit"), ("ana", g.DIRECT, words)) == expected


def test_a_correction_that_could_be_to_either_of_two_values_settles_neither():
    revised = g.Revised(g.Several(("$900", "$800")), g.MONEY, g.ITEM, "ana")
    assert ask(g.Over(revised, "limit"), ("ana", g.DIRECT, "A-17 should be $100.")) == EITHER


STOP = ("ana", "general", "Please hold A-17.")


@pytest.mark.parametrize(
    ("said", "saying", "expected"),
    [
        ([STOP], "holds back", YES),
        ([], "holds back", NO),
        ([("cy", "general", "Please hold A-17.")], "holds back", NO),
        ([("ana", g.DIRECT, "Please hold A-17.")], "holds back", NO),
        ([("ana", "general", "Who has the papers?")], "holds back", NO),
        ([("ana", "general", "There is no need to set aside A-17.")], "holds back", NO),
        ([STOP, ("ana", "general", "Nothing new today.")], "holds back", YES),
        ([STOP, ("cy", "general", "Pay it.")], "holds back", YES),
        ([STOP, ("bo", "general", "Words that are on no list.")], "holds back", NO),
        ([("ana", "general", "It is not ideal, but I agree.")], ("agree",), YES),
        ([("ana", "general", "I do not agree.")], ("agree",), NO),
        ([("ana", "general", "I disagree.")], ("agree",), NO),
        ([ANA, STOP], (), YES),
        ([STOP, STOP], (), NO),
    ],
)
def test_a_word_stands_only_while_it_is_the_last_from_the_right_people_and_place(said, saying, expected):
    assert ask(g.Exists(g.Said(g.Several(("ana", "bo")), g.ITEM, saying, ("general",))), *said) == expected


def export_of(*readings):
    return "Step,5\n" + "".join(f"2026-03-02 {hour}:00,{each}\n" for hour, each in enumerate(readings, 8))


@pytest.mark.parametrize(
    ("export", "in_runs", "minutes", "expected"),
    [
        (export_of(41, 41, 40, 41, 39, 41, 41), False, "20", YES),
        (export_of(41, 41, 40, 41, 39, 41, 41), True, "10", YES),
        (export_of(39, 39), False, "0", YES),
        (export_of(39, 41, "fault"), False, "5", EITHER),
        (export_of(), False, "0", EITHER),
    ],
)
def test_a_sum_keeps_the_lines_that_pass_and_doubts_those_it_cannot_read(export, in_runs, minutes, expected):
    where = (g.Above(g.Column("air"), "40"), g.Within("2026-03-02 08:01", end=g.Column("at")))
    total = g.Summed("A-17.csv", r"^(?P<at>\d.+),(?P<air>.+)$", g.Field("A-17.csv", "Step"), where, in_runs)
    assert ask(g.Is(total, minutes), export=export) == expected


@pytest.mark.parametrize(
    ("fact", "dated", "expected"),
    [
        (g.Figure("limit"), "2026-06-01", NO),
        (g.Figure("limit"), "2026-05-31", YES),
        (g.Figure("limit"), None, EITHER),
        (g.If((g.Over("900", "limit"),), "800", "1"), None, YES),
        (g.If((g.Over("600", "limit"),), "800", "1"), None, EITHER),
        (g.If((g.Over("600", "limit"), g.Is("a", "b")), "1", "800"), None, YES),
        (g.Worked("1", "percent of", "$79,999.50"), None, YES),
        (g.Worked(g.Worked("900", "at most", "800"), "at least", "7"), None, YES),
    ],
)
def test_a_worked_figure_follows_the_amendment_and_keeps_its_doubt(fact, dated, expected):
    assert ask(g.Is(fact, "800"), dated=dated) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [("Leave Ely out.", YES), ("Leave Orr out.", NO), ("All of them.\n\nThe rule: Ely closes early.", EITHER)],
)
def test_only_the_requests_opening_narrows_the_work(words, expected):
    assert ask(g.Is("Ely", g.Part(g.REQUEST, g.any_of(["Ely", "Orr"]))), request=words) == expected


@pytest.mark.parametrize(
    ("declare", "advice"),
    [
        (lambda: g.Summed("a.csv", "(", "1"), "not a regular expression"),
        (lambda: g.Summed("a.csv", "(?P<air>.+)", g.Column("Air")), 'column "Air"'),
        (lambda: g.Said("ana", g.ITEM, "holds"), '"holds back"'),
    ],
)
def test_a_misdeclared_form_is_an_error_and_not_a_gate_that_never_closes(declare, advice):
    with pytest.raises(MutagenError, match=advice):
        declare()


def test_a_form_gives_whole_values_in_two_columns_and_any_alphabet():
    fields = tuple((f"Label {letter}", "Łukasz Dvořák" if letter == "b" else "Other words") for letter in "abcdefghij")
    form = render(
        Document("Form", (), "Firm", "", fields, dated=date(2026, 3, 2), layout="sheet"), "pdf", next(iter(THEMES))
    )
    office = Evidence({}, MemoryOffice({}, {"A-17.pdf": form}, {}, {}), "UTC")
    assert Inquiry(None, None, office, "A-17").values(g.Field("A-17.pdf", "Label b")) == ["Łukasz Dvořák"]


@pytest.mark.parametrize("stock", STOCKS)
def test_stock_scenarios_are_guarded_by_their_binding(stock, tmp_path):
    copy = shutil.copytree(BASES / "halden_roe", tmp_path / "firm", ignore=shutil.ignore_patterns("*.py", "*.pyc"))
    name = new_stock_scenario(copy, stock).path.stem
    trial = try_guards(next(plan_tasks(find_bases(copy), 1, 2, name, "html")), load_spec())
    assert set(trial.right_actions()) == {""}
    assert {each.refused for each in trial.violations() if each.kind != OTHERWISE} == {True}
