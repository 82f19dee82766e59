import shutil

import pytest

from mutagen_sop import check
from mutagen_sop.locations import BASES

REFUNDS, CLEARANCE, SCENARIO = "handbook/02-refunds.md", "handbook/03-clearance.md", "scenarios/pay_refunds.py"
LAST_CLAUSE = "constraints:\n"


@pytest.fixture
def prose(garden):
    """The scaffold without its scenario, which is slow to prove."""
    shutil.rmtree(garden / "scenarios")
    return garden


def rules(base):
    return [finding.rule for finding in check(base)]


@pytest.mark.parametrize("company", sorted(path.parent.name for path in BASES.glob("*/base.yaml")))
def test_a_shipped_base_has_no_findings(company):
    assert [str(finding) for finding in check(company)] == []


def test_an_unmentioned_clause_is_found_on_its_line(prose, edit):
    edit("base.yaml", LAST_CLAUSE, f"  spare: {{kind: threshold, value: 9 USD}}\n{LAST_CLAUSE}")
    (finding,) = check(prose)
    line = (prose / "base.yaml").read_text().splitlines()[int(finding.place.rpartition(":")[2]) - 1]
    assert finding.rule == "unmentioned-clause" and "spare" in line


@pytest.mark.parametrize(
    ("sentence", "found"),
    [
        ("Anything over $500 is large.", True),
        ("Anything over **$500.00** is large.", True),
        ("Nothing waits for thirty days.", True),
        ("Anything over $5,000 is large.", False),
        ("Nothing waits for 30 business days.", False),
        ("Anything over {{ refund_limit }} is large.", False),
    ],
)
def test_a_typed_value_is_found_beside_its_clause(prose, edit, sentence, found):
    edit(REFUNDS, "If a refund passes", f"{sentence} If a refund passes")
    assert [(each.rule, each.place.rpartition("/")[2]) for each in check(prose)] == [
        ("plain-value", "02-refunds.md:11")
    ] * found


def test_the_same_figure_elsewhere_counts_only_if_it_restates_the_rule(prose, edit):
    edit(CLEARANCE, "Where the", "The shed cost $500. Where the")
    assert rules(prose) == []
    edit(CLEARANCE, "The shed cost $500.", "A refund of $500 needs approval, given in writing.")
    assert rules(prose) == ["plain-value"]


def test_base_yaml_can_allow_one_typed_figure(prose, edit):
    edit(REFUNDS, "If a refund passes", "The till holds $500 in change. If a refund passes")
    edit("base.yaml", LAST_CLAUSE, f"check: {{plain_text: [holds $500 in change]}}\n{LAST_CLAUSE}")
    assert rules(prose) == []
    edit(REFUNDS, "If a refund passes", "Anything over $500 is large. If a refund passes")
    assert rules(prose) == ["plain-value"]


@pytest.mark.parametrize(
    "reference", ['{{ see("nowhere") }}', "see Section 9.4", '{% if rare %}{{ see("x") }}{% endif %}']
)
def test_a_dead_reference_is_found(prose, edit, reference):
    edit("base.yaml", LAST_CLAUSE, f"  rare: {{kind: option, value: absent}}\n{LAST_CLAUSE}")
    edit(REFUNDS, '{{ see("clearance") }}', reference + "{% if rare %}, rarely{% endif %}")
    assert rules(prose) == ["dead-reference"]


def test_a_constraint_that_cannot_be_met_is_found(prose, edit):
    edit("base.yaml", "clearance_window < refund_window", "refund_limit > 5000")
    assert rules(prose) == ["broken-constraint"]


def test_a_rule_that_the_cited_section_does_not_state_is_found(garden, edit):
    edit(REFUNDS, "within {{ refund_window.text }} of", "soon after")
    (garden / "handbook/04-other.md").write_text("# Other\n\nThe usual time is {{ refund_window }}.\n")
    (finding,) = check(garden)
    assert finding.rule == "uncited-clause" and "refund_window" in finding.message
    edit("base.yaml", LAST_CLAUSE, f"check: {{stated_elsewhere: [refund_window]}}\n{LAST_CLAUSE}")
    assert rules(garden) == []


def test_a_scenario_that_cannot_be_proved_is_found(garden, edit):
    edit(
        SCENARIO,
        "cells, Post(policy.hold_channel, mentions=[refund.ref])",
        'cells, Post(policy.hold_channel, says="Xyzzy")',
    )
    assert rules(garden) == ["proof-failed"]
