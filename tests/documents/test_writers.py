"""Rendered files hold the document's text, whole, and always in the same bytes."""

import os
import pickle
import random
import re
import subprocess
import sys
from dataclasses import replace
from datetime import date
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import docx
import pdfplumber
import pytest
from pypdf import PdfReader

from mutagen_sop.documents.markdown import number_headings, parse_markdown
from mutagen_sop.documents.readback import extract_text, metadata_text, missing_passages
from mutagen_sop.documents.themes import THEMES
from mutagen_sop.documents.tree import FORMATS, Callout, Document, Heading, ListBlock, Paragraph, Span, Table, literal
from mutagen_sop.documents.writers import render
from mutagen_sop.errors import MutagenError

SOURCE = """
# Approvals {#secret-anchor}

Łukasz Dvořák approves **invoices** over $5,000, and does *not* approve `his own`.

> A hold stays on.
>
> - Always

## Steps

1. Match the order.
   - Check the price.
2. Post it.

Then:

1. File it.

# Limits {.appendix}

| Role | Limit |
|---|---|
| Clerk | 500 |
| Controller | 25,000 |

```
Subject: hold
  Dear <name>,
```

Keep records for 7
"""


def document(*blocks, **fields):
    blocks = blocks or number_headings(parse_markdown(SOURCE))
    front = {"organisation": "Finch & Co", "control": (("Version", "4.2"),), "dated": date(2026, 3, 9)}
    return Document("Payables <Manual>", blocks, **(front | fields))


def text_of(source, format="pdf", theme="slate"):
    return extract_text(render(source, format, theme), format)


def words(prefix, count):
    return literal(" ".join(f"{prefix}{index}" for index in range(count)))


@pytest.mark.parametrize("layout", ["manual", "sheet"])
@pytest.mark.parametrize("format", FORMATS)
def test_every_theme_keeps_every_passage_and_looks_different(format, layout):
    source = document(layout=layout)
    files = {render(source, format, theme) for theme in THEMES}
    assert len(files) == 10
    assert [missing_passages(source, extract_text(data, format)) for data in files] == [[]] * 10


@pytest.mark.parametrize("format", FORMATS)
def test_markup_in_text_stays_text(format):
    text = 'R&D <ap@acme.test> x <limit &amp; </w:t> (a\\) "q" {{ 7 }}'
    source = document(Heading(1, literal(text)), Paragraph(literal(text)), Table((), ((literal(text),),)))
    source = replace(source, subtitle=text, control=(("Note", text),))
    assert "".join(text_of(source, format).split()).count("".join(text.split())) == 6


@pytest.mark.parametrize("layout", ["manual", "sheet"])
def test_accented_names_survive_in_every_pdf_theme(layout):
    text = "Łukasz Dvořák, Nguyễn Thị Hương, ₹5,000, non\u2011stop, a → b ≤ c, Ольга"
    for theme in THEMES:
        data = render(document(Paragraph(literal(text)), layout=layout), "pdf", theme)
        assert text in " ".join(extract_text(data, "pdf").split())
    with pdfplumber.open(BytesIO(data)) as pdf:
        assert "Łukasz Dvořák, Nguyễn Thị Hương" in pdf.pages[-1].extract_text()


@pytest.mark.parametrize(("character", "name"), [("李", "U+674E CJK UNIFIED"), ("\ue000", "U+E000")])
def test_a_character_outside_the_fonts_is_refused_by_name(character, name):
    with pytest.raises(MutagenError, match=re.escape(name)):
        render(document(Paragraph(literal(f"Ask {character}"))), "pdf", "slate")


@pytest.mark.parametrize("format", FORMATS)
def test_a_control_character_is_refused(format):
    with pytest.raises(MutagenError, match=r"U\+0007"):
        render(document(Paragraph(literal("a\x07b"))), format, "slate")


@pytest.mark.parametrize("format", FORMATS)
def test_no_ligature_or_soft_hyphen_is_written(format):
    assert "Officer Controller" in text_of(document(Paragraph(literal("O\ufb03cer Con\xadtroller"))), format)


def test_a_row_taller_than_a_page_splits_under_its_header():
    source = document(Table((literal("Topic"), literal("Rule")), ((words("a", 400), words("b", 3000)),)))
    text = text_of(source)
    assert re.findall(r"b\d+", text) == [f"b{index}" for index in range(3000)]
    assert all(page.startswith("Topic Rule") for page in text.split("\f")[1:])
    assert missing_passages(source, text) == []
    for changed in ("b1501x", "", "b1502"):
        assert missing_passages(source, text.replace("b1501", changed))


def test_a_blank_form_may_break_across_pages():
    source = document(Table((literal("Date"), literal("Signed")), (((), ()),) * 60), Paragraph(literal("End")))
    text = text_of(source)
    assert text.count("Date Signed") > 1
    assert missing_passages(source, text) == []


def test_a_paragraph_reads_on_across_pages():
    source = document(Paragraph(words("well-w", 1500)), running_header="Running header")
    data = render(source, "pdf", "ledger")
    assert " ".join(extract_text(data, "pdf").split()).endswith(source.blocks[0].text[0].text)
    third_page = PdfReader(BytesIO(data)).pages[2].extract_text()
    assert "Running header" in third_page and "Page 3 of" in third_page


def test_contents_and_bookmarks_give_the_page_of_each_heading():
    chapters = (f"# Chapter{n}x\n\n{'word ' * 150 * (n % 5)}\n\n## Part{n}x\n\nText." for n in range(24))
    data = render(document(*number_headings(parse_markdown("\n".join(chapters)))), "pdf", "harbor")
    pages = extract_text(data, "pdf").split("\f")
    listed = re.findall(r"(\w+x) (\d+)", "\n".join(pages[1:3]))
    assert len(listed) == 48
    assert all(title in pages[int(number) - 1] for title, number in listed)
    reader = PdfReader(BytesIO(data))
    marks = [mark for entry in reader.outline for mark in (entry if isinstance(entry, list) else [entry])]
    assert [reader.get_destination_page_number(mark) + 1 for mark in marks] == [int(number) for _, number in listed]


def test_a_compact_theme_lists_only_chapters_and_runs_appendices_on():
    source = document(*number_headings(parse_markdown("# Chapter\n\n## Part\n\nText.\n\n# Rates {.appendix}\n\nText.")))
    _, contents, body = (page.extract_text() for page in PdfReader(BytesIO(render(source, "pdf", "signal"))).pages)
    assert "Rates" in contents and "Part" not in contents
    assert "Part" in body and "Rates" in body
    assert len(PdfReader(BytesIO(render(source, "pdf", "slate"))).pages) == 4


def random_blocks(rng, depth=0):
    def text(most):
        pool = ["the", "1.", "$5,000", "month-end", "-", "Dvořák", "a\nb", "x" * rng.choice([9, 9, 9, 130])]
        return tuple(
            Span(" ".join(rng.choices(pool, k=rng.randrange(most))), rng.random() < 0.3, code=rng.random() < 0.1)
            for _ in range(rng.randrange(3))
        )

    def table():
        count = rng.randrange(1, 9)
        header = tuple(text(4) for _ in range(count * rng.randrange(2)))
        return Table(header, tuple(tuple(text(12) for _ in range(count)) for _ in range(rng.randrange(5))))

    makers = [lambda: Paragraph(text(90)), lambda: Heading(rng.randrange(1, 7), text(9), "4.2"), table]
    if depth < 3:
        makers.append(lambda: Callout(random_blocks(rng, depth + 1)))
        makers.append(lambda: ListBlock(tuple(random_blocks(rng, depth + 1) for _ in range(2)), rng.random() < 0.5))
    return tuple(rng.choice(makers)() for _ in range(rng.randrange(4) if depth else 8))


@pytest.mark.parametrize("seed", range(20))
def test_any_tree_reads_back(seed):
    rng = random.Random(seed)
    source = document(*random_blocks(rng), layout=rng.choice(["manual", "sheet"]))
    for format in FORMATS:
        assert missing_passages(source, text_of(source, format, rng.choice(list(THEMES)))) == []


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("old", "new", "reported"),
    [
        ("$5,000", "$5,001", "$5,000"),
        ("*not* ", "", "not approve"),
        ("| 500 |", "| 5000 |", "500"),
        ("| 500 |", "| 1500 |", "500"),
        ("| 500 |", "| 1.500 |", "500"),
        ("| Clerk | 500 |\n", "", "Clerk"),
        ("Post it.", "Never Post it.", "Post it."),
        ("for 7", "for 70", "for 7"),
        ("## Steps", '## Steps {number="1.2"}', "1.1 Steps"),
        ("# Approvals", "# Approval", "1 Approvals"),
    ],
)
def test_a_changed_digit_or_word_is_missed(format, old, new, reported):
    changed = document(*number_headings(parse_markdown(SOURCE.replace(old, new))))
    missing = missing_passages(document(), text_of(changed, format))
    assert any(reported in passage for passage in missing)
    assert len(missing) <= 4


def test_bytes_depend_on_neither_caches_nor_clock_nor_hash_seed():
    for format in FORMATS:
        render(document(*parse_markdown("Żółć é\n" + SOURCE.replace("500", "9,500"))), format, "ember")
    warm = [sha256(render(document(), format, "ember")).hexdigest() for format in FORMATS]
    script = (
        "import hashlib, pickle, sys, time; time.time = lambda: 2e9\n"
        "from mutagen_sop.documents.writers import render\n"
        "document = pickle.load(sys.stdin.buffer)\n"
        f"for format in {FORMATS}: print(hashlib.sha256(render(document, format, 'ember')).hexdigest())"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "99999"}
    command = [sys.executable, "-c", script]
    cold = subprocess.run(command, input=pickle.dumps(document()), env=environment, capture_output=True, check=True)
    assert cold.stdout.decode().split() == warm


@pytest.mark.parametrize("format", FORMATS)
def test_metadata_names_only_title_organisation_and_date(format):
    values = set(metadata_text(render(document(), format, "slate"), format).splitlines())
    dates_and_viewport = {"D:20260309120000Z", "2026-03-09T12:00:00Z", "width=device-width, initial-scale=1"}
    assert values - dates_and_viewport == {"Payables <Manual>", "Finch & Co"}


def test_anchors_are_not_written():
    assert b"secret" not in render(document(), "html", "slate")


def test_docx_has_true_styles_numbering_and_a_contents_field():
    data = render(document(), "docx", "slate")
    paragraphs = {" ".join(p.text.split()): p for p in docx.Document(BytesIO(data)).paragraphs}
    assert paragraphs["1.1 Steps"].style.name == "Heading 2"
    assert paragraphs["Check the price."].style.name == "List Bullet"
    match, post, file = (paragraphs[t]._p.pPr.numPr.numId.val for t in ("Match the order.", "Post it.", "File it."))
    assert match == post != file
    xml = ZipFile(BytesIO(data)).read("word/document.xml").decode()
    assert re.search("TOC .*Appendix A.*</w:sdt>.*<w:tblHeader/>", xml)


def test_a_sheet_is_one_small_page_with_amounts_on_the_right():
    data = render(
        document(*parse_markdown("|Item|Due|\n|-|-|\n|a|$5.00|\n|b|$1,200.00|"), layout="sheet"), "pdf", "plum"
    )
    assert len(data) < 5000
    with pdfplumber.open(BytesIO(data)) as pdf:
        (page,) = pdf.pages
        right = {word["text"]: word["x1"] for word in page.extract_words()}
    assert right["$5.00"] == pytest.approx(right["$1,200.00"], abs=0.1)


def test_an_unknown_theme_gets_a_suggestion():
    with pytest.raises(MutagenError, match='Did you mean "harbor"'):
        render(document(), "pdf", "harbour")


def test_importing_loads_no_document_library():
    script = (
        "import sys, mutagen_sop.documents.writers, mutagen_sop.documents.readback, mutagen_sop.documents.workbooks\n"
        "print({'reportlab', 'lxml', 'pypdfium2', 'jinja2', 'openpyxl'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
