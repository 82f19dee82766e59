"""Markdown becomes the document tree, and headings get their numbers."""

import pytest

from mutagen_sop.documents.markdown import number_headings, parse_markdown
from mutagen_sop.documents.tree import Callout, Heading, ListBlock, Paragraph, Span, Table, Verbatim, literal


@pytest.mark.parametrize(
    "text",
    [
        "<ap@x.example>",
        "[ref]",
        "[a](b)",
        "[ref]: there",
        "<b>x</b>",
        "R&D",
        '"quoted" -- (c)',
        "\ue000 7\ue001",
        "a_b_c",
    ],
)
def test_what_is_not_our_syntax_stays_text(text):
    assert parse_markdown(text) == (Paragraph(literal(text)),)


def test_breaks_and_escapes():
    assert parse_markdown("a\nb\\\nc<br>d \\*e\\* \\<br>") == (Paragraph(literal("a b\nc\nd *e* <br>")),)


def test_emphasis_nests():
    (paragraph,) = parse_markdown("**a *b*** `<br>`")
    assert paragraph.text == (Span("a ", True), Span("b", True, True), Span(" "), Span("<br>", code=True))


def test_containers_nest():
    a, b = Paragraph(literal("a")), Paragraph(literal("b"))
    assert parse_markdown("> 3. a\n>    - b\n\n```\n x\ny\n```") == (
        Callout((ListBlock(((a, ListBlock(((b,),))),), ordered=True, start=3),)),
        Verbatim(" x\ny"),
    )


def test_an_empty_header_row_is_no_header():
    assert parse_markdown("| | |\n|-|-|\n|a|b|") == (Table((), ((literal("a"), literal("b")),)),)
    assert parse_markdown("| |h|\n|-|-|\n|a|b|")[0].header == ((), literal("h"))


def test_only_hashes_make_a_heading():
    assert not any(isinstance(block, Heading) for block in parse_markdown("Total\n---\n\nSum\n==="))


def test_heading_attributes():
    assert parse_markdown('## Holds {#holds number="4.2"}\n# Forms {#f .appendix}\n# Use {name}') == (
        Heading(2, literal("Holds"), "4.2", "holds"),
        Heading(1, literal("Forms"), anchor="f", role="appendix"),
        Heading(1, literal("Use {name}")),
    )


def test_numbering():
    lines = [
        ("# a {.unnumbered}", ""),
        ("## a", ""),
        ("# a", "1"),
        ("## a", "1.1"),
        ("### a", "1.1.1"),
        ("## a {.unnumbered}", ""),
        ("### a", ""),
        ("## a", "1.2"),
        ('# a {number="7"}', "7"),
        ("## a", "7.1"),
        ("# a", "8"),
        ("# a {.appendix}", "Appendix A"),
        ("## a", "A.1"),
        ("# a {.appendix}", "Appendix B"),
    ]
    numbered = number_headings(parse_markdown("\n".join(line for line, _ in lines)))
    assert [heading.number for heading in numbered] == [number for _, number in lines]
    assert number_headings(numbered) == numbered
