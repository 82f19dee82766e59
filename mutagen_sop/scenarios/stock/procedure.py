"""Write a stock scenario's desk procedure, which points at the handbook's rules and never gives their values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from jinja2 import Template

from mutagen_sop.documents.markdown import number_headings, parse_markdown
from mutagen_sop.documents.to_markdown import to_markdown
from mutagen_sop.documents.tree import Block, Heading, Paragraph, literal, plain
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.policy.handbook import Section
from mutagen_sop.policy.statements import BLANK, Statement
from mutagen_sop.policy.templating import ENVIRONMENT

TITLE = "Desk Procedure"
PATH = f"{TITLE}.docx"
TEST = "desk-test"
"""The anchor of the part that applies the handbook's rule."""


def _as_text(value: object) -> str:
    return to_markdown([Paragraph(literal(" ".join(str(value).split())))]).strip()


@cache
def _template() -> Template:
    environment = ENVIRONMENT.overlay(finalize=_as_text, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string((TEMPLATES / "stock" / "procedure.md.j2").read_text(encoding="utf-8"))


def write_procedure(context: Mapping[str, object]) -> tuple[Block, ...]:
    return number_headings(parse_markdown(_template().render(context)))


def citable_parts(blocks: Sequence[Block], applied: Iterable[Statement]) -> tuple[Section, ...]:
    """The procedure's parts as criteria cite them. The test also cites the sections that it applies."""
    sections = "".join(f"; {label}" for label in dict.fromkeys(each.section.label for each in applied))
    return tuple(
        Section(f"{TITLE} {each.number}{sections if each.anchor == TEST else ''}", plain(each.text), each.anchor, ())
        for each in blocks
        if isinstance(each, Heading)
    )


def pointer(statement: Statement, statements: Sequence[Statement], clause_id: str = "", label: str = "") -> str:
    """Words that lead a reader to one statement, and to one value in it."""
    quote = statement.blanked({clause_id: f"[{label}]"})
    for value in filter(None, statement.printed(clause_id)):  # It may stand there as plain text too.
        quote = re.sub(rf"(?<![\w,.]){re.escape(value)}(?![,.]?\w)", BLANK, quote)
    section = statement.section
    place = section.label if section.number else f"the section headed {section.label}"
    place = place if section.within else "the text before the first heading"
    if statement.row:
        header = next((each.blanked() for each in statements if (each.block, each.row) == (statement.block, 0)), "")
        table = f"under the header “{header}”" if header.strip(" |") else "of the table, counting its very first"
        return f"{place}, row {statement.row} {table}: “{quote}”"
    alike = [each for each in statements if each.section == section and each.blanked() == statement.blanked()]
    which = f", at occurrence {alike.index(statement) + 1} of these words" if len(alike) > 1 else ""
    return f"{place}{which}: “{quote}”"
