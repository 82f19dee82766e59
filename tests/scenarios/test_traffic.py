"""Common traffic, asides, allusions and amendments for other desks."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest

from mutagen_sop.policy.base import find_bases
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.scenarios import Case, records
from mutagen_sop.scenarios.asides import allude, tuck_into_notes
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.scenarios.selection import Redraw
from mutagen_sop.scenarios.traffic import Traffic, common_paragraphs
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.planning import plan_tasks

from .test_kit import TODAY, new_office


def filled(share, office=None):
    office = office or new_office()
    Traffic(office, share).fill(["general"])
    return office


def test_the_share_sets_how_busy_the_office_is():
    none, half, whole = (len(filled(share).records) for share in (0, 0.5, 1))
    assert none == 0
    assert whole > 1000
    assert half == pytest.approx(whole / 2, rel=0.15)


def test_no_paragraph_is_mailed_twice_and_nobody_writes_twice_in_a_day():
    mails = filled(1).of_type(records.Mail)
    said = Counter(part for mail in mails for part in mail.body.split("\n\n") if len(part.split()) > 25)
    assert set(said.values()) == {1}
    assert set(Counter((mail.sender, mail.at.date()) for mail in mails).values()) == {1}


def test_those_who_have_left_or_are_away_say_nothing():
    office = new_office()
    gone, away = office.company.people.treasurer, office.company.people.controller
    office.profile(gone, active=False)
    office.event("Away", office.draw.days_ago(5), [away], until=TODAY)
    messages = filled(1, office).of_type(records.Message)
    assert gone not in {message.sender for message in messages}
    assert max(message.at.date() for message in messages if message.sender == away) < office.draw.days_ago(5)


def test_the_common_traffic_keeps_off_the_desks_work_and_the_calendar():
    words = (
        r"invoice|refund|payment|expense|claim|carrier|bonus|tuition|handbook|vacation|(mon|tues|wednes|thurs|fri)day"
    )
    assert [text for text in common_paragraphs() if re.search(rf"\b({words})s?\b", text, re.IGNORECASE)] == []


def test_an_aside_is_an_inner_paragraph_of_a_note_that_does_not_name_its_case():
    office = new_office()
    office.case_ref = "V-17"
    mail = office.aside(office.company.people.treasurer, "I take back my yes.", office.draw.days_ago(2))
    assert "V-17" in mail.subject
    tuck_into_notes(Traffic(office, 1))
    assert "V-17" not in mail.subject + mail.body
    assert mail.body.split("\n\n").index("I take back my yes.") >= 2


@pytest.mark.parametrize(("hops", "expected"), [(3, ["the blue one", "B", "C"]), (2, ["A", "B", "C"])])
def test_an_allusion_fits_one_case_or_gives_way_to_the_id(hops, expected):
    ways = {"A": ["the big one", "the blue one"], "B": ["the big one"], "C": []}
    cases = [Case(ref=ref, dated=TODAY) for ref in ways]
    job = SimpleNamespace(hops=hops, cases=cases, allusions=lambda case: ways[case.ref])
    assert [allude(job, case, new_office().draw) for case in cases] == expected


def test_other_desks_amendments_change_no_decision_and_each_note_has_its_own_day():
    bases, others = find_bases("finance"), 0
    for plan in plan_tasks(bases, 8, 5, None):
        (base,) = find_bases(plan.base)
        try:
            draft = draw_draft(plan, base, find_scenarios([base], plan.scenario)[0].job, load_spec(None), 0)
        except Redraw:
            continue
        changes = {each.clause.id: each.clause for each in draft.amendments if each is not draft.judge.amendment}
        for case, decision in zip(draft.cases, draft.decisions, strict=True):
            assert draft.job.decide(draft.judge.policy(case).with_clauses(changes), case) == decision
        days = [draft.job.workdays.add(each.sent, later) for each in draft.amendments for later in (0, 2)]
        assert len(set(days)) == len(days)
        others += len(changes)
    assert others >= 20
