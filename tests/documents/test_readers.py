import zipfile
from random import Random

import pypdf
import pytest
from handbook_files import NAMESPACES, cell, docx, para, pdf, run, table, text_file
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.lib.pdfencrypt import StandardEncryption

from mutagen_sop.documents.markdown import parse_markdown
from mutagen_sop.documents.readers import read_document
from mutagen_sop.documents.readers.pdf_lines import Font, Line, Word
from mutagen_sop.documents.readers.pdf_words import has_mislabelled_ligatures, mend_glyphs, unmap_mislabelled_ligatures
from mutagen_sop.documents.readers.reading import Draft, tidy
from mutagen_sop.documents.to_markdown import to_markdown
from mutagen_sop.documents.tree import Heading, ListBlock, Paragraph, Span, Table, literal, passages
from mutagen_sop.errors import MutagenError

BOLD = ("Helvetica-Bold", 14)


def texts(path):
    return list(passages(read_document(path).document.blocks))


def warnings(path):
    return " ".join(read_document(path).warnings)


def test_a_value_split_into_runs_is_one_word_and_keeps_its_bold(tmp_path):
    (block,) = read_document(docx(tmp_path, para("Over $8", ",2", run("50", "<w:b/>"), " stop."))).document.blocks
    assert block.text == (Span("Over $8,2"), Span("50", bold=True), Span(" stop."))


def test_tracked_changes_are_accepted_with_a_warning(tmp_path):
    deleted = "<w:del><w:r><w:delText>$900</w:delText></w:r></w:del>"
    moved = f"<w:moveFrom>{run('Gone. ')}</w:moveFrom>"
    path = docx(tmp_path, para(moved, "Over ", deleted, f"<w:ins>{run('$650')}</w:ins>"))
    assert texts(path) == ["Over $650"]
    assert "tracked changes" in warnings(path)


def test_a_text_box_is_read_once(tmp_path):
    box = f"<w:txbxContent>{para('Keep $40 in the till.')}</w:txbxContent>"
    branches = f"<mc:Choice><w:drawing>{box}</w:drawing></mc:Choice><mc:Fallback><w:pict>{box}</w:pict></mc:Fallback>"
    path = docx(tmp_path, para("Count up.", f"<w:r><mc:AlternateContent>{branches}</mc:AlternateContent></w:r>"))
    assert texts(path) == ["Count up.", "Keep $40 in the till."]


def test_a_merged_cell_appears_once_and_later_cells_keep_their_column(tmp_path):
    rows = [cell("A"), cell("B"), cell("C")], [cell("$70", '<w:gridSpan w:val="2"/>'), cell("last")]
    assert texts(docx(tmp_path, table(*rows))) == ["A", "B", "C", "$70", "", "last"]


def test_a_nested_table_becomes_lines_of_its_cell(tmp_path):
    inner = table([cell("Bus"), cell("$4")], [cell("Rail"), cell("$9")])
    assert texts(docx(tmp_path, table([cell("Fares"), cell(inner)]))) == ["Fares", "Bus; $4\nRail; $9"]


def test_automatic_numbers_are_those_that_word_shows(tmp_path):
    formats = [("decimal", "%1"), ("decimal", "%1.%2"), ("lowerRoman", "(%3)"), ("none", "")]
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="{3 if n == 0 else 1}"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, (kind, text) in enumerate(formats)
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'

    def numbered(text, level):
        style = f'<w:pStyle w:val="Heading{level + 1}"/>' if level < 2 else ""
        return para(text, properties=f'{style}<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>')

    path = docx(tmp_path, *map(numbered, "ABCDEFG", (0, 1, 2, 2, 3, 0, 1)), numbering=numbering)
    assert texts(path) == ["3 A", "3.1 B", "(i) C", "(ii) D", "E", "4 F", "4.1 G"]


def test_controls_fields_and_footnotes_are_read_and_hidden_text_is_named(tmp_path):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>' for kind in ("begin", "separate", "end"))
    field = f"{begin}<w:r><w:instrText>REF x</w:instrText></w:r>{separate}{run('4.2')}{end}"
    line = para("See ", field, " now.", '<w:r><w:footnoteReference w:id="2"/></w:r>', run("draft", "<w:vanish/>"))
    note = f'<w:footnote w:id="2">{para("Not on Sundays.")}</w:footnote>'
    path = docx(tmp_path, f"<w:sdt><w:sdtContent>{line}</w:sdtContent></w:sdt>", footnotes=note)
    assert texts(path) == ["See 4.2 now. [1]", "[1] Not on Sundays."]
    assert '"draft"' in warnings(path)


def test_a_bold_numbered_line_is_a_heading_but_a_bold_step_is_not(tmp_path):
    path = docx(tmp_path, para(run("7. RETURNS", "<w:b/>")), para(run("2. Count the till.", "<w:b/>")))
    heading, step = read_document(path).document.blocks
    assert heading == Heading(1, literal("RETURNS"), "7.")
    assert isinstance(step, Paragraph)


def test_inline_tags_join_and_breaks_and_cells_separate(tmp_path):
    page = "<p>$6,<b>400</b> Buyer<br>Planner<table><tr><td rowspan=2>a<td>b<tr><td>c</table><!-- $2 -->"
    page += "<style>.old{display:none}</style><p class=old>was $3</p><script>$4</script></html><p>After"
    path = text_file(tmp_path, page, "policy.html")
    assert texts(path) == ["$6,400 Buyer\nPlanner", "a", "b", "", "c", "After"]
    assert '"was $3"' in warnings(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", ["policy.md", "policy.html"])
def test_any_usual_encoding_reads_alike(tmp_path, encoding, name):
    assert texts(text_file(tmp_path, "Pay\u00a0René\r\n€40.\r\n", name, encoding)) == ["Pay René €40."]


def test_a_contents_list_is_dropped_and_the_text_after_it_is_kept(tmp_path):
    text = "## Contents\n\n- 1 Fares 2\n- 2 Hotels 3\n\nRead this first.\n\n## 1 Fares\n\nBus.\n\n## 2 Hotels\n\nInn."
    assert texts(text_file(tmp_path, text)) == ["Read this first.", "1 Fares", "Bus.", "2 Hotels", "Inn."]


def test_a_section_that_is_only_called_contents_is_kept(tmp_path):
    assert "Two bandages." in texts(
        text_file(tmp_path, "# 1 Kits\n\n## Contents\n\nTwo bandages.\n\n# 2 Drills\n\nYearly.")
    )


def test_a_sentence_runs_over_a_page_without_its_furniture(tmp_path):
    bodies = (
        [(72, 120, "4. Loans", *BOLD), (72, 150, "Only the Regional Super-"), (72, 162, "visor may lend more than")],
        [(72, 120, "$900, and must say so in #tool-"), (72, 132, "loans that day.")],
    )
    pages = [[(72, 40, "Depot Rules"), *body, (290, 760, f"{n}")] for n, body in enumerate(bodies, 1)]
    sentence = "Only the Regional Supervisor may lend more than $900, and must say so in #tool-loans that day."
    assert texts(pdf(tmp_path, *pages)) == ["4. Loans", sentence]


@pytest.mark.parametrize("across", [False, True])
def test_two_columns_are_read_one_after_the_other(tmp_path, across):
    left = [(72, 120 + 12 * n, f"words of the left column on line {n} and") for n in range(6)]
    right = [(320, 120 + 12 * n, f"words of the right column on line {n} and") for n in range(6)]
    drawn = sorted(left + right, key=lambda line: line[1]) if across else left + right
    assert texts(pdf(tmp_path, drawn)) == [" ".join(line[2] for line in left + right)]


def test_a_table_without_rules_keeps_its_cells_and_mends_a_cut_address(tmp_path):
    page = [(72, 100, "Write to help@depot.example first."), (72, 130, "Role"), (300, 130, "Address")]
    page += [(72, 150, "Night shift"), (72, 162, "supervisor"), (300, 150, "nights@depot.exa"), (300, 162, "mple")]
    _, found = read_document(pdf(tmp_path, page)).document.blocks
    assert isinstance(found, Table)
    assert list(passages([found])) == ["Role", "Address", "Night shift supervisor", "nights@depot.example"]


def test_ligatures_are_spelt_out(tmp_path):
    assert texts(text_file(tmp_path, "Safety O\ufb03cer, Con\u00adtroller")) == ["Safety Officer, Controller"]


def test_mislabelled_ligatures_are_mended_and_unknown_glyphs_are_named():
    font, draft = Font("body", 10, False, False, False), Draft()
    text = "sec3on ac3on op3on ac3ve ra3on m3 x\ue123z"
    words = [Word(w, font, tuple(56 if c == "3" and w != "m3" else 50 for c in w)) for w in text.split()]
    lines = [Line(words, 0, 0, 0, 10, 1)]
    assert has_mislabelled_ligatures(lines)
    unmap_mislabelled_ligatures(lines)
    mend_glyphs(lines, draft)
    assert lines[0].text == "section action option active ration m3 x\ufffdz"
    assert "Guessed the ligatures in 5 words" in draft.warnings[0] and "x\ufffdz" in draft.warnings[1]


def test_a_pdf_that_only_forbids_copying_is_read(tmp_path):
    assert texts(pdf(tmp_path, [(72, 120, "Lock up.")], encrypt=StandardEncryption("", "own", canCopy=0))) == [
        "Lock up."
    ]


def _cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    return path


def _zip(folder, xml, repeats=1):
    archive = zipfile.ZipFile(folder / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("word/document.xml", "w") as part:
        for _ in range(repeats):
            part.write(xml.encode())
    return folder / "a.docx"


def _long_pdf(folder):
    writer = pypdf.PdfWriter()
    for _ in range(2001):
        writer.add_blank_page(10, 10)
    writer.write(folder / "a.pdf")
    return folder / "a.pdf"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda f: pdf(f, [(72, 120, "Hello")], encrypt="secret"), "needs a password"),
        (lambda f: pdf(f, []), "no text layer.*OCR"),
        (lambda f: _cut(pdf(f, [(72, 120, "Hello")])), "truncated"),
        (lambda f: _cut(docx(f, para("Hello"))), "truncated"),
        (lambda f: pdf(f, [(72, 120, "Hello")]).rename(f / "a.docx"), "content is PDF"),
        (lambda f: text_file(f, "Hello", "a.pdf"), "wrong extension"),
        (lambda f: text_file(f, "\xd0\xcf\x11\xe0", "a.doc", "latin-1"), r"old Word file \(.doc\)"),
        (lambda f: text_file(f, ""), "empty"),
        (lambda f: f / "missing.pdf", "no such file"),
        (lambda f: _zip(f, f'<!DOCTYPE d [<!ENTITY e "x">]><w:document {NAMESPACES}>&e;</w:document>'), "entities"),
        (lambda f: _zip(f, " " * 10**6, 201), "limit of 200 MB"),
        (lambda f: docx(f, "<w:sdt>" * 5000 + "</w:sdt>" * 5000), "nested too deeply"),
        (lambda f: text_file(f, "word " * 4_000_001), "limit of 20,000,000 characters"),
        (lambda f: text_file(f, "<ul><li>a" * 40, "a.html"), "nest over 30 deep"),
        (_long_pdf, "limit of 2,000"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, make, cause):
    path = make(tmp_path)
    with pytest.raises(MutagenError, match=cause) as refusal:
        read_document(path)
    assert refusal.value.place == str(path)


def test_damaged_files_are_read_or_refused_and_nothing_else(tmp_path):
    random, outcomes = Random(5), set()
    body = para(run("1. Tills", "<w:b/>")) + table([cell("a"), cell("$5", '<w:gridSpan w:val="2"/>')])
    page = [(72, 100, "1. Tills", *BOLD), (72, 130, "Role"), (300, 130, "Limit"), (72, 150, "1. Count it")]
    seeds = {
        "pdf": pdf(tmp_path, page, page, pageCompression=0).read_bytes(),
        "docx": docx(tmp_path, body).read_bytes(),
        "html": b"<h1>1. T</h1><ol start=3 type=a><li>a<ul><li>b</ul></ol><table><tr><td colspan=2>$5</table><pre>x",
        "md": b"# 1. T\n\n| a | b |\n|---|---|\n| $5 | **c** |\n\n1. x\n   - y\n\n```\nz\n```\n",
    }
    for ending, seed in seeds.items():
        for _ in range(80):
            data = bytearray(seed)
            for _ in range(random.randint(1, 5)):
                at = random.randrange(len(data))
                data[at : at + random.choice((0, 1, 1, 9))] = random.choice((random.randbytes(1), b"9", b"<", b""))
            (tmp_path / f"fuzzed.{ending}").write_bytes(data)
            try:
                outcomes.add(bool(texts(tmp_path / f"fuzzed.{ending}")))
            except MutagenError:
                outcomes.add("refused")
    assert outcomes == {True, "refused"}


_SPANS = st.builds(Span, st.text("ab1 .)*_`\\|#<>&;{}-+~\n", max_size=6), st.booleans(), st.booleans(), st.booleans())


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(_SPANS, max_size=4).map(tidy).filter(bool))
def test_markdown_that_we_write_reads_back_to_the_same_text(text):
    blocks = [Heading(2, text, "4."), Paragraph(text), ListBlock(((Paragraph(text),),)), Table((text,), ((text,),))]
    read_back = passages(parse_markdown(to_markdown(blocks)))
    assert [each.split() for each in read_back] == [each.split() for each in passages(blocks)]
