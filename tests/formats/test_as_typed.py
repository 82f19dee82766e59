"""Users' files as people, and Windows, really save them."""

import json

import pytest
from small_task import CALLS

import mutagen_sop
from mutagen_sop.authoring.scaffolding import new_base
from mutagen_sop.office.services import normalise_seed
from mutagen_sop.stored import YamlFile, read_text
from mutagen_sop.tasks.running import parse_calls


@pytest.fixture
def base(tmp_path):
    return new_base(tmp_path / "garden")


def changes(base, spec):
    (base.parent / "spec.yaml").write_text(f"hold: all\n{spec}\n", encoding="utf-8")
    return mutagen_sop.render(base, out=base.parent / "handbook.html", spec=base.parent / "spec.yaml").changed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_is_read_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "file").write_bytes("about: café’s\r\nseed: 1\r\x1a".encode(encoding))
    assert read_text(tmp_path / "file") == "about: café’s\nseed: 1\n"


def test_yaml_keeps_times_codes_and_words_as_typed(tmp_path):
    (tmp_path / "file").write_text("[10:30, 0120, NO, on, 2026-03-09, 12, -0.5, true, null]")
    assert YamlFile(tmp_path / "file").data == ["10:30", "0120", "NO", "on", "2026-03-09", 12, -0.5, True, None]


@pytest.mark.parametrize("typed", ["1500", "1,500", "$1,500", "1500 usd", "01500", "1500.00"])
def test_an_amount_is_pinned_in_any_plain_spelling(base, typed):
    assert changes(base, f"clauses:\n  refund_limit: {typed}")["refund_limit"][1] == "more than $1,500"


@pytest.mark.parametrize(
    ("spec", "says"),
    [
        ("clauses:\n  refund_limit: 1.500", ":3 .*Write 1500 or 1.5"),
        ("clauses:\n  refund_limit: 1.5k", ":3 .*all of its digits"),
        ("clauses:\n  refund_limit: $2 million", ":3 .*all of its digits"),
        ("clauses:\n  hold_channel: #service-desk", ":3 .*in quotes if it starts with #"),
        ("about:\xa0Pasted\nmutate: 0.5", ":2 .*no-break space"),
        ("clauses:\n\trefund_limit: 750", ":3 .*not tabs"),
        ("```", ":2 .*Remove the lines of ```"),
        ('format: "1"', ":2 .*without quotes"),
    ],
)
def test_a_doubtful_spec_is_refused_with_its_cause(base, spec, says):
    with pytest.raises(mutagen_sop.MutagenError, match=says):
        changes(base, spec)


def test_a_heading_may_have_a_no_break_space(base):
    chapter = base / "handbook" / "03-clearance.md"
    chapter.write_text(chapter.read_text().replace("# ", "#\xa0"), encoding="utf-8")
    changes(base, "")
    assert "within 30 calendar days" in (base.parent / "handbook.html").read_text(encoding="utf-8")


def test_a_yml_file_is_not_passed_over(base):
    (base / "background.yml").write_text("format: 1")
    with pytest.raises(mutagen_sop.MutagenError, match="Rename it background.yaml"):
        changes(base, "")


def test_calls_may_come_one_to_a_line():
    lines = "".join(json.dumps({"number": 1, **call}) + "\n\n" for call in CALLS)
    assert parse_calls(lines, "calls.jsonl") == [(call["tool"], call["arguments"]) for call in CALLS]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('[{"tool": "a"},\n]', "Remove the comma"),
        ("// mine\n[]", "no comments"),
        ("```\n[]\n```", "```"),
        ("", "empty"),
    ],
)
def test_bad_json_is_refused_with_its_cause(text, says):
    with pytest.raises(mutagen_sop.MutagenError, match=says):
        parse_calls(text, "calls.json")


def test_a_seed_s_bad_time_is_answered_with_an_example():
    time = {"dateTime": "2026-03-09 09:00:00Z"}
    with pytest.raises(mutagen_sop.MutagenError, match="start.dateTime: write the time like 2026"):
        normalise_seed("google_calendar", {"events": {"a": {"id": "a", "summary": "A", "start": time}}}, "seed.json")
