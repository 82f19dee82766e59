from datetime import date, datetime
from decimal import Decimal
from random import Random
from zoneinfo import ZoneInfo

import pytest

from mutagen_sop import MutagenError
from mutagen_sop.documents.tree import passages
from mutagen_sop.policy.base import load_base
from mutagen_sop.policy.clauses import Window
from mutagen_sop.policy.edition import draw_edition
from mutagen_sop.policy.handbook import print_handbook
from mutagen_sop.policy.mutate import mutate
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.policy.spelling import with_article, words

BASE = """\
company: Dockside & Sons
holidays: [Independence Day]
handbook: {title: Desk Rules}
roles: {chief: {title: Chief}, deputy: {title: Deputy}, auditor: {title: Auditor}}
channels: {ops: Work, alerts: Trouble}
clauses:
  small_limit: {kind: threshold, value: 500 USD, range: [100, 900], step: 50, edges: [over, at_least]}
  large_limit: {kind: threshold, value: 800 USD, range: [200, 1000], step: 100}
  claim_window: {kind: window, value: 10 calendar days, from: [1, 8, 10, 11], units: [calendar days, business days]}
  signers: {kind: authority, value: [chief], from: [chief, deputy, auditor], sizes: [1, 2], signatures_from: [1, 2]}
  alert_channel: {kind: routing, to: channel, value: ops, from: [ops, alerts]}
  hold_subject: {kind: wording, value: "*HOLD* <{item id}>", from: ["*HOLD* <{item id}>", "# Stop {item id}"]}
  weekend_rule: {kind: option, value: present}
constraints:
  - small_limit < large_limit
"""
TEXT = """\
# Claims {#claims}

A claim of {{ small_limit.phrase }} ({{ small_limit.words }}) goes to {{ signers }}. {% if weekend_rule %}Weekend
claims wait. {% endif %}See {{ see("summary") }}.

{% if weekend_rule %}
## Weekends

Nobody is in.

{% endif %}
## Summary {#summary}

| Rule | Value |
|---|---|
| Limit | {{ small_limit }} |
| Ceiling | {{ large_limit }} |

{{ hold_subject }} is posted in {{ alert_channel }} within {{ claim_window.adjective|a }} period.
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "dockside" / "handbook").mkdir(parents=True)
    (tmp_path / "dockside" / "base.yaml").write_text(BASE)
    (tmp_path / "dockside" / "handbook" / "01.md").write_text(TEXT)
    return tmp_path / "dockside"


def printed(folder, spec_text="", seed=0):
    (folder.parent / "spec.yaml").write_text(spec_text or "format: 1")
    base, spec, random = load_base(folder), load_spec(folder.parent / "spec.yaml"), Random(seed)
    spec.check_names([base])
    company = base.draw_company(random)
    policy = mutate(base, spec, company, random)
    handbook = print_handbook(base, policy, company, draw_edition(base, date(2026, 3, 2), random), spec.chapters(base))
    return handbook, "\n".join(passages(handbook.document.blocks))


def test_a_value_changes_at_every_mention(folder):
    handbook, text = printed(folder, "hold: all\nclauses: {small_limit: {value: 250, edge: at_least}}")
    assert "at least $250 (two hundred fifty dollars)" in text
    assert "\n$250\n" in text
    assert "$500" not in text
    assert handbook.sections_of("small_limit") == ["1", "1.2"]


def test_an_absent_option_takes_its_sentences_and_renumbers_references(folder):
    _, present = printed(folder, "hold: all")
    handbook, absent = printed(folder, "hold: all\nclauses: {weekend_rule: absent}")
    assert "the Chief. Weekend claims wait. See Section 1.2." in present
    assert "the Chief. See Section 1.1." in absent
    assert "Nobody is in" not in absent
    assert handbook.text_of("weekend_rule") == ""


@pytest.mark.parametrize(
    ("value", "shown"), [("*HOLD* <{item id}>", "*HOLD* <[item id]>"), ("# Stop {item id}", "# Stop")]
)
def test_a_value_is_never_read_as_markup(folder, value, shown):
    assert shown in printed(folder, f'clauses: {{hold_subject: "{value}"}}')[1]


def test_draws_keep_constraints_and_move_every_kind(folder):
    policies = [printed(folder, seed=seed)[0].policy for seed in range(40)]
    assert all(policy.small_limit.value < policy.large_limit.value for policy in policies)
    assert all(policy.signers.signatures <= len(policy.signers.holders) for policy in policies)
    assert all(len({policy.clauses[name] for policy in policies}) > 1 for name in policies[0].clauses)
    assert len({policy.signers.company.people.chief.name for policy in policies}) > 30


def test_a_spec_narrows_holds_and_edits(folder):
    spec = """
    hold: [large_limit]
    clauses: {small_limit: {range: [100, 200]}, signers: {from: [deputy, auditor]}}
    edits: [{find: is posted in, replace: is announced in}]
    """
    for seed in range(10):
        handbook, text = printed(folder, spec, seed)
        assert handbook.policy.small_limit.value in (100, 150, 200)
        assert handbook.policy.large_limit.value == 800
        assert "chief" not in handbook.policy.signers.value
        assert "is announced in" in text


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("clauses:\n  smal_limit: 5", r'spec.yaml:2 \[unknown-clause\].*Did you mean "small_limit"'),
        ("hold: [signer]", 'Did you mean "signers"'),
        ("clauses: {small_limit: 900, large_limit: 300}", 'constraint "small_limit < large_limit"'),
        ("difficulty:\n  hop: 2", r'spec.yaml:2 \[unknown-key\].*Did you mean "hops"'),
        ("clauses: {signers: [chef]}", 'Did you mean "chief"'),
        ("clauses: {small_limit: lots}", "not a number"),
        ("clauses: {weekend_rule: sometimes}", "variant"),
        ("clauses: {signers: {range: [1, 2]}}", "has no range"),
        ("edits: [{find: nowhere, replace: x}]", "occurs 0 times"),
        ("mutate: 1\nmutate: 0", "spec.yaml:2.*given twice"),
        ("clauses: [", "Not valid YAML"),
        ("format: 2", "Upgrade"),
        ("- a list", "Expected keys"),
    ],
)
def test_a_bad_spec_names_the_place_and_the_fix(folder, spec, message):
    with pytest.raises(MutagenError, match=message):
        printed(folder, spec)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_read_like_clean_ones(folder, encoding):
    (folder / "handbook" / "01.md").write_text(TEXT + "\nCafé rules.\n")
    clean = printed(folder)[1]
    for path in (folder / "base.yaml", folder / "handbook" / "01.md"):
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert printed(folder)[1] == clean


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{{ smal_limit }}", '01.md:3.*Did you mean "small_limit"'),
        ('{{ see("clams") }}', '01.md:3.*Did you mean "claims"'),
        ("{{ people.chef.name }}", '01.md:3.*Did you mean "chief"'),
        ("{{ small_limit.__class__.__mro__ }}", "01.md:3.*unsafe"),
        ("Text {% if %}", "01.md:3"),
    ],
)
def test_a_bad_chapter_names_its_line(folder, line, message):
    (folder / "handbook" / "01.md").write_text(f"# Claims {{#claims}}\n\n{line}\n")
    with pytest.raises(MutagenError, match=message):
        printed(folder)


def test_edges_agree_with_their_phrases(folder):
    over = printed(folder, "hold: all")[0].policy.small_limit
    at_least = printed(folder, "hold: all\nclauses: {small_limit: {value: 500, edge: at_least}}")[0].policy.small_limit
    assert (over.phrase, over.catches(500), over.catches(Decimal("500.01"))) == ("more than $500", False, True)
    assert (at_least.opposite, at_least.catches(500)) == ("less than $500", True)


def test_windows_skip_observed_holidays_and_count_elapsed_hours(folder):
    company = load_base(folder).draw_company(Random(0))
    two_days = Window("w", company, 2, "business days", "inclusive")
    assert two_days.after(date(2026, 7, 1)) == date(2026, 7, 6)
    assert two_days.contains(date(2026, 7, 1), date(2026, 7, 6))
    assert not Window("w", company, 2, "business days", "exclusive").contains(date(2026, 7, 1), date(2026, 7, 6))
    before_the_clocks_change = datetime(2026, 3, 7, 12, tzinfo=ZoneInfo("America/Chicago"))
    assert Window("w", company, 24, "hours", "inclusive").after(before_the_clocks_change).hour == 13


def test_a_claimant_does_not_count_towards_two_signatures(folder):
    signers = printed(folder, "clauses: {signers: {value: [chief, deputy], signatures: 2}}")[0].policy.signers
    chief, deputy = signers.holders
    assert signers.text == "both the Chief and the Deputy"
    assert signers.accepts(chief, deputy)
    assert not signers.accepts(chief, chief)
    assert not signers.accepts(chief, deputy, claimant=deputy)


def test_articles_and_words_follow_the_number():
    assert [with_article(f"{n}-day") for n in (1, 8, 11, 12, 80)] == [
        "a 1-day",
        "an 8-day",
        "an 11-day",
        "a 12-day",
        "an 80-day",
    ]
    assert words(12_045) == "twelve thousand forty-five"
