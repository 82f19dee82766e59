import json
from pathlib import Path

import pytest
from handbook_files import docx, para, run, text_file

from mutagen_sop import MutagenError, diff, import_handbook, render
from mutagen_sop.cli.main import run as mutagen
from mutagen_sop.documents.readers import read_document
from mutagen_sop.documents.tree import FORMATS, passages
from mutagen_sop.policy.base import load_base
from mutagen_sop.policy.rendering import Printer

INPUTS = Path(__file__).parents[3] / "shared" / "inputs"
HANDBOOK = """# Depot Rules

## 1. People

| Role | Name | Email |
|---|---|---|
| Depot Manager | Ines Varga | iv@depot.example |
| Finance Director | Dr. Omar Reid | reid@depot.example |

## 2. Repairs

A repair quote over $800 must be approved by the Depot Manager. Post each breakdown to #workshop.

| Repair cost | Approver |
|---|---|
| Up to $2,000.00 | Depot Manager (Ines Varga) |
| $2,000.01 – $9,000.00 | Omar Reid |

## 3. Fuel

Fuel cards are blocked above $800. Hand in fuel receipts within five (5) business days, as for Section 2.

## 4. Summary

Remember that repair quotes over $800 need approval. Send lost cards to cards@depot.example or ask in #fuel.
"""


def imported(folder, text=HANDBOOK):
    return import_handbook(text_file(folder, text), out=folder / "base")


def printed(folder, spec="", ending="html"):
    spec = text_file(folder, f"hold: all\n{spec}", "spec.yaml")
    out = render(folder / "base", out=folder / f"out.{ending}", spec=spec).file
    return " ".join(" ".join(passages(read_document(out).document.blocks)).split())


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Orders of €1.250,00 or more go to tender.", [("threshold", "1250 EUR")]),
        ("Gifts above CHF 200 are declined.", [("threshold", "200 CHF")]),
        ("Claims may not exceed ₹1,00,000.", [("threshold", "100000 INR")]),
        ("Bids over $1.5 million are sealed.", [("threshold", "1500000 USD")]),
        ("Get at least three quotes.", [("threshold", "3 quotes")]),
        ("A variance of more than 2.5% is held.", [("threshold", "2.5 percent")]),
        ("Reply within twenty-one working days.", [("window", "21 business days")]),
        ("Book at least 2 weeks before you fly.", [("window", "2 weeks")]),
        ("Only the Treasurer or the CFO may open an account.", [("authority", ["treasurer", "cfo"])]),
        ("Leave needs written approval from your line manager.", [("authority", ["line_manager"])]),
        ("Escalate disputes to the Credit Manager.", [("routing", "credit_manager")]),
        ("Fix it within 9 days. Anything older than 9 days is void.", [("window", "9 calendar days")]),
        ("Call 555-0142 before March 3, 2026 at 10:30 about PO-2291, under Section 4.2.", []),
        ("For example, a bill over $90 is large.", []),
        ("We spent $4,000 on 12 desks. The Office Manager likes them.", []),
        ("Never post a password in #general.", []),
    ],
)
def test_rules_are_found_and_other_figures_are_not(tmp_path, sentence, expected):
    assert [(clause.kind, clause.definition["value"]) for clause in imported(tmp_path, sentence).clauses] == expected
    assert printed(tmp_path) == sentence


def test_one_rules_mentions_move_together_and_a_rule_with_the_same_number_stays(tmp_path):
    repair, fuel = (clause for clause in imported(tmp_path).clauses if clause.text == "$800")
    assert (repair.id, fuel.id) == ("repairs_quote_limit", "fuel_cards_limit")
    text = printed(tmp_path, f"clauses: {{{repair.id}: 650}}")
    assert "quote over $650" in text and "quotes over $650" in text and "blocked above $800" in text


def test_a_mutated_mention_keeps_its_spelling(tmp_path):
    ids = {clause.text: clause.id for clause in imported(tmp_path).clauses}
    pins = {"five (5) business days": "1 business day", "$2,000.00": 2500, "Omar Reid": "depot_manager"}
    pins["Depot Manager (Ines Varga)"] = "finance_director"
    text = printed(tmp_path, "clauses: " + json.dumps({ids[old]: new for old, new in pins.items()}))
    assert "within one (1) business day," in text
    assert "Up to $2,500.00 Finance Director (Omar Reid) $2,500.01 – $9,000.00 Ines Varga" in text


def test_a_value_split_into_runs_is_mutated_once(tmp_path):
    path = docx(tmp_path, para("Stop above $8", ",2", run("50", "<w:b/>"), " and ", run("ask", "<w:i/>"), "."))
    (clause,) = import_handbook(path, out=tmp_path / "base").clauses
    assert printed(tmp_path, f"clauses: {{{clause.id}: 9000}}") == "Stop above $9,000 and ask."
    assert "<em>ask</em>" in (tmp_path / "out.html").read_text()


def test_roles_hold_the_handbooks_own_people_and_references_follow_their_heading(tmp_path):
    printer = Printer(load_base(imported(tmp_path).folder))
    director = printer.company.people["finance_director"]
    assert (director.name, director.email) == ("Omar Reid", "reid@depot.example")
    assert "as for Section 7." in printed(tmp_path, """edits: [{find: 'number="2."', replace: 'number="7."'}]""")


def test_a_figure_set_by_law_gets_no_range(tmp_path):
    legal, own = imported(tmp_path, "By law, keep tax slips for 7 years.\n\nKeep rotas for 6 months.").clauses
    assert "range" not in legal.definition and own.definition["range"] == [3, 12]


@pytest.mark.parametrize("ending", FORMATS)
def test_template_and_markdown_marks_stay_text(tmp_path, ending):
    marks = "{{ x }} {% if %} {## c ##} *a* _b_ `c` R&amp;D &lt;i&gt; \\ | {over $50}"
    page = f"<h1>1. {marks}</h1><p># {marks}<p>+ {marks}<pre>{marks}</pre>"
    source = text_file(tmp_path, page, "policy.html")
    import_handbook(source, out=tmp_path / "base")
    assert printed(tmp_path, ending=ending) == " ".join(passages(read_document(source).document.blocks))


def test_import_never_overwrites_and_a_refusal_writes_nothing(tmp_path):
    imported(tmp_path)
    with pytest.raises(MutagenError, match="already exists"):
        imported(tmp_path, "Other text.")
    assert mutagen(["import", str(text_file(tmp_path, "x", "bad.pdf")), "--out", str(tmp_path / "new")]) == 2
    assert "Fuel cards" in printed(tmp_path) and not (tmp_path / "new").exists()


def test_a_seed_mutates_the_same_way_each_time(tmp_path):
    base = imported(tmp_path).folder
    plain, first, again = (render(base, out=tmp_path / f"{n}.docx", seed=seed) for n, seed in enumerate((None, 4, 4)))
    assert not plain.changed and first.changed
    assert first.file.read_bytes() == again.file.read_bytes() != plain.file.read_bytes()
    with pytest.raises(MutagenError, match="ends in .pdf, .docx or .html"):
        render(base, out=tmp_path / "a.txt")


def changes(folder, text):
    found = diff(text_file(folder, HANDBOOK), text_file(folder, text, "new.md")).changes
    return [(change.kind, change.old, change.new, change.section) for change in found]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("above $800", "above $8,000", ("threshold", "$800", "$8,000", "3")),
        ("above $800", "above $8.00", ("threshold", "$800", "$8.00", "3")),
        ("quote over", "quote under", ("threshold", "over", "under", "2")),
        ("(5) business", "(5) calendar", ("window", "five (5) business days", "five (5) calendar days", "3")),
        ("by the Depot Manager", "by the Site Manager", ("authority", "Depot Manager", "Site Manager", "2")),
        ("#workshop", "#garage", ("routing", "#workshop", "#garage", "2")),
        ("are blocked", "are not blocked", ("inserted", "", "not", "3")),
        ("Hand in", "Hand back spare keys. Hand in", ("inserted", "", "Hand back spare keys", "3")),
        (" Post each breakdown to #workshop.", "", ("removed", "Post each breakdown to #workshop", "", "2")),
        ("Section 2", "Section 4", ("wording", "2", "4", "3")),
    ],
)
def test_a_change_is_listed_with_its_kind_and_section(tmp_path, old, new, expected):
    assert changes(tmp_path, HANDBOOK.replace(old, new)) == [expected]


def test_renumbering_line_breaks_and_respelling_are_not_changes(tmp_path):
    text = HANDBOOK.replace("## 2.", "## 12.").replace("Section 2", "Section 12").replace(". Post", ".\n\n- Post")
    assert changes(tmp_path, text.replace("breakdown", "break-\ndown").replace("$2,000.00", "$2,000")) == []


@pytest.mark.parametrize("ending", FORMATS)
def test_a_rendering_does_not_differ_from_its_source_or_its_base(tmp_path, ending):
    out = render(imported(tmp_path).folder, out=tmp_path / f"out.{ending}").file
    assert diff(tmp_path / "policy.md", out).changes == diff(tmp_path / "base", out).changes == ()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("over $800", "over $950"),
        ("above $800", "above $950 on weekdays, or {{ never }}"),
        ("| Omar Reid |\n", "| Omar Reid |\n| More | The board |\n"),
        ("## 2. Repairs", "## 2. Keys\n\nSign for them.\n\n## 2A. Repairs"),
        ("Ines Varga", "Mara Quist"),
        (HANDBOOK[HANDBOOK.index("## 2.") : HANDBOOK.index("## 3.")], ""),
        ("#fuel.\n", "#fuel.\n\n## 5. Tyres\n\n1. Check them.\n2. Log it.\n"),
        ("## 1. People", "Read this first.\n\n## 1. People"),
    ],
)
def test_a_derived_spec_rebuilds_the_sibling(tmp_path, old, new):
    sibling, spec = text_file(tmp_path, HANDBOOK.replace(old, new), "new.md"), tmp_path / "derived.yaml"
    assert diff(imported(tmp_path).folder, sibling, spec_out=spec).rebuilt == 1
    rebuilt = read_document(render(tmp_path / "base", out=tmp_path / "out.html", spec=spec).file)
    assert list(passages(rebuilt.document.blocks)) == list(passages(read_document(sibling).document.blocks))
    assert "receipts" not in spec.read_text()


def test_a_paragraph_joined_across_chapters_is_rebuilt_as_one(tmp_path):
    text = HANDBOOK[: HANDBOOK.index("Post each")] + HANDBOOK[HANDBOOK.index("Hand in") :]
    sibling, spec = text_file(tmp_path, text, "new.md"), tmp_path / "derived.yaml"
    diff(imported(tmp_path).folder, sibling, spec_out=spec)
    rebuilt = read_document(render(tmp_path / "base", out=tmp_path / "out.html", spec=spec).file)
    assert list(passages(rebuilt.document.blocks)) == list(passages(read_document(sibling).document.blocks))


def test_a_swapped_value_becomes_a_pin_and_no_edit(tmp_path):
    sibling, spec = text_file(tmp_path, HANDBOOK.replace("over $800", "over $950"), "new.md"), tmp_path / "s.yaml"
    assert mutagen(["diff", str(imported(tmp_path).folder), str(sibling), "--spec-out", str(spec)]) == 0
    assert spec.read_text().endswith("clauses:\n  repairs_quote_limit: 950 USD\n")
    with pytest.raises(MutagenError, match="mutagen import"):
        diff(sibling, sibling, spec_out=spec)


def test_the_commands_print_json_and_diff_exits_with_1_on_changes(tmp_path, capsys):
    source, base, out = str(text_file(tmp_path, HANDBOOK)), str(tmp_path / "base"), str(tmp_path / "out.html")
    assert mutagen(["import", source, "--out", base, "--json"]) == 0
    assert {"id", "kind", "text", "sentence"} <= json.loads(capsys.readouterr().out)["clauses"][0].keys()
    assert mutagen(["render", base, "--out", out, "--seed", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["changed"]
    assert mutagen(["diff", source, out, "--json"]) == 1
    assert {"kind", "old", "new", "section"} <= json.loads(capsys.readouterr().out)["changes"][0].keys()
    assert mutagen(["diff", source, base]) == 0


@pytest.mark.skipif(not INPUTS.is_dir(), reason="../shared/inputs is absent")
@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("split-runs.docx", ["$5,000", "Store Manager"]),
        ("tracked-change.docx", ["$7,500", "Store Manager"]),
        ("text-box.docx", ["$300", "Store Manager"]),
        ("merged-cell.docx", ["Store Manager", "$1,200"]),
        ("auto-numbered.docx", ["thirty (30) calendar days"]),
        ("bold-headings.docx", ["claims@shop.example"]),
        ("inline-tags.html", ["$5,000", "Controller Treasurer"]),
        ("saved-from-word.htm", ["£2,000", "Zoë Müller", "5 business days"]),
        ("broken-lines.pdf", ["Financial Controller", "$4,000", "#refund-approvals"]),
        ("no-copying.pdf", ["Financial Controller", "$4,000", "#refund-approvals"]),
    ],
)
def test_the_awkward_inputs_give_their_clauses(tmp_path, name, values):
    assert [clause.text for clause in import_handbook(INPUTS / name, out=tmp_path / "base").clauses] == values
    assert printed(tmp_path).split() == " ".join(passages(read_document(INPUTS / name).document.blocks)).split()
