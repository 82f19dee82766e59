"""The parts of the kit that scenarios share: approvals, notes and misreadings."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from random import Random

import pytest

from mutagen_sop.documents.markdown import parse_markdown
from mutagen_sop.documents.tree import literal
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import find_bases
from mutagen_sop.scenarios import Approval, ApprovalRules, Case, Draw, Note, Office, markdown_table, records

TODAY = date(2026, 3, 16)
DESK = ("ap_specialist", "ap_supervisor", "close_coordinator")
RULES = ApprovalRules(
    channel="#approvals",
    faults={"withdrawn": 1},
    desk=DESK,
    ask="May we pay {ref}{limit}?",
    unasked=Note("I approve {ref}.", via="#approvals"),
    withdrawal=Note("Not {topic} after all.", via=("mail", "direct", "#finance-team")),
    restoration=Note("{topic} is back on.", via=("mail", "direct", "#finance-team"), opener="Some notes."),
    harmless=Note("I stand by {topic}.", via="direct"),
)
FAULTS = ("withdrawn", "namesake", "short", "maybe", "hearsay", "mail", "direct", "#ap-desk")


def new_office(seed=0):
    (base,) = find_bases("halden_roe")
    company = base.draw_company(Random(seed))
    now = company.at(TODAY, 9)
    draw = Draw(Random(seed), company, now, base.policy(company), [])
    return Office(company, company.people.ap_specialist, now, 2, draw)


def staged(office, approvals, asked=None, rules=RULES):
    rules.stage(office, approvals, office.company.people.ap_supervisor, asked, ref="V-1", topic="the pump")
    return office.records


def text_of(record):
    return record.body.partition("\n")[0] if isinstance(record, records.Mail) else record.text


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_voids_an_approval_that_was_good_even_if_it_had_been_restored(fault):
    draw, rules = new_office().draw, RULES.but(faults={fault: 1})
    authority, good = draw.policy.suspense_approvers, rules.waver(rules.draw(draw, "suspense_approvers", Decimal(900)))
    assert rules.satisfy(authority, good, 900)
    assert not rules.satisfy(authority, rules.spoil(draw, good, Decimal(899)), 900)


def test_an_approval_covers_its_figure_and_no_more_and_never_the_approvers_own_claim():
    draw = new_office().draw
    authority, given = draw.policy.suspense_approvers, RULES.draw(draw, "suspense_approvers", Decimal(900))
    assert not RULES.satisfy(authority, given, Decimal("900.01"))
    assert not RULES.satisfy(authority, given, 900, claimant=given[0].by)


def test_another_place_counts_only_where_the_rule_allows_it():
    emailed = [Approval(new_office().company.people.controller, place="mail")]
    assert (RULES.standing(emailed), RULES.standing(emailed, also=["mail"])) == ([], emailed)


def test_invalid_approvers_fall_short_and_never_sit_at_the_desk():
    draw = new_office().draw
    for _ in range(100):
        given = RULES.draw(draw, "suspense_approvers", valid=False)
        assert given and not RULES.satisfy(draw.policy.suspense_approvers, given)
        assert all(each.by.role not in DESK for each in given)


def test_a_short_figure_limits_everyone_only_if_it_is_in_the_request():
    office = new_office()
    both = (Approval(office.company.people.controller), Approval(office.company.people.treasurer))
    for ask, limits in (("Pay{limit}?", [5, 5]), ("Pay?", [5, None])):
        spoiled = RULES.but(faults={"short": 1}, ask=ask).spoil(office.draw, both, Decimal(5))
        assert [each.up_to for each in spoiled] == limits


@pytest.mark.parametrize("days_ago", [0, 1, 2, 3, 20])
@pytest.mark.parametrize("seed", range(6))
def test_second_thoughts_come_in_order_however_little_time_is_left(days_ago, seed):
    office = new_office(seed)
    wavering = RULES.waver(RULES.draw(office.draw, "suspense_approvers", Decimal(900)))[:1]
    said = sorted(staged(office, wavering, office.draw.days_ago(days_ago)), key=lambda record: record.at)
    assert [text for text in map(text_of, said) if text != "Some notes."] == [
        "May we pay V-1, up to $900.00?", "Approved.", "Not the pump after all.", "the pump is back on.",
    ]  # fmt: skip
    assert said[-1].at <= office.now


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("place", ["hearsay", "mail", "direct", "#ap-desk"])
def test_a_misplaced_approver_never_writes_in_the_channel_or_stands_by_it(place, seed):
    office = new_office(seed)
    controller = office.company.people.controller
    said = staged(office, (Approval(controller, place=place),))
    posts = [each for each in office.of_type(records.Message) if each.channel == "approvals"]
    assert said and all(each.sender != controller for each in posts)
    assert not any("stand by" in text_of(each) for each in said)


def test_a_promise_to_look_is_not_worded_as_a_yes_with_or_without_a_request():
    for rules in (RULES, RULES.but(ask_chance=0)):
        office = new_office()
        said = staged(office, (Approval(office.company.people.controller, firm=False),), rules=rules)
        assert text_of(said[-1]) == "Let me read it first."


def test_braces_in_a_value_stay_text():
    office = new_office()
    note = Note("About {topic}.", via="direct").stage(office, office.company.people.cfo, TODAY, topic="{ref} {0}")
    assert (note.text, note.facts) == ("About {ref} {0}.", ["About {ref} {0}."])


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda office: RULES.but(faults={"withdrawm": 1}), 'Did you mean "withdrawn"'),
        (lambda office: RULES.but(faults={"#approvals": 1}), "is no fault"),
        (lambda office: RULES.but(channel="approvals"), '"#approvals"'),
        (lambda office: Note("Hello.", via="email"), 'Did you mean "mail"'),
        (lambda office: Note("On {topik}.", via="mail").stage(office, office.me, TODAY, topic="x"), '"topic"'),
        (lambda office: Note("Yes.", via="thread").stage(office, office.me, TODAY), "answers no post"),
        (lambda office: RULES.but(unasked=None).stage(office, (Approval(office.me),)), "follows no request"),
        (lambda office: RULES.but(faults={"short": 1}).spoil(office.draw, (Approval(office.me),)), "too_little"),
    ],
)
def test_an_authors_mistake_is_explained(mistake, advice):
    with pytest.raises(MutagenError, match=advice):
        mistake(new_office())


@dataclass(frozen=True, kw_only=True)
class Item(Case):
    amount: Decimal = Decimal(1)
    count: int = 1


def test_an_unnoticed_fact_is_misread_as_it_was():
    item = Item(ref="A", dated=TODAY).unnoticed(count=7)
    assert (item.count, item.misreading.facts) == (7, {"count": 1})


@pytest.mark.parametrize("name", ["amount", "count"])
def test_a_figure_at_the_limit_is_misread_across_it_and_keeps_its_type(name):
    limit, item = new_office().draw.policy.suspense_limit, Item(ref="A", dated=TODAY)
    edge = item.at_limit(name, limit)
    figure = getattr(edge, name)
    assert figure == limit.value and type(figure) is type(getattr(item, name))
    assert limit.catches(figure) != limit.catches(edge.misreading.facts[name])


def test_a_tables_cells_stay_text_and_values_are_spelt():
    awkward = r"a|b *c* [d](e) <br> &amp; \ `f`"
    (table,) = parse_markdown(markdown_table(("A", "B", "C", "D"), [(f"{awkward}\nnext", Decimal(1200), TODAY, None)]))
    assert table.rows == ((*map(literal, (f"{awkward} next", "$1,200.00", "March 16, 2026")), ()),)
    with pytest.raises(MutagenError, match="needs 2 cells"):
        markdown_table(("A", "B"), [(1,)])
