"""A solver's moves as the calls of solution/calls.json. Workspace edits become Python for the office's own tool."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import Any

from mutagen_sop.tasks.proof.moves import FileEdit, Move, RowEdit, ToolCall

_ROW_HELPERS = """\
import datetime, os, openpyxl

def put(sheet, row, cells):
    header = [cell.value for cell in sheet[1]]
    for name, value in cells.items():
        cell = sheet.cell(row, header.index(name) + 1)
        cell.value = value
        if isinstance(value, str):
            cell.data_type = "s"

def row_of(sheet, key):
    return next(cell.row for cell in sheet["A"][1:] if str(cell.value) == key)
"""


def as_calls(moves: Sequence[Move]) -> list[dict[str, Any]]:
    """Jira comes first and messages last, so that what a message says has been done, has."""
    books = list(dict.fromkeys(move.part for move in moves if isinstance(move, RowEdit)))
    order = {"jira": 0, **{path: rank for rank, path in enumerate([*books, "files"], 1)}}
    calls = []
    for _, group in groupby(sorted(moves, key=lambda move: order.get(move.part, len(order))), lambda move: move.part):
        own: list[Any] = list(group)
        if isinstance(own[0], ToolCall):
            calls += [{"tool": move.tool, "arguments": json.loads(move.arguments_json)} for move in own]
        else:
            lines = _edit_rows(own) if isinstance(own[0], RowEdit) else _edit_files(own)
            calls.append({"tool": "syntara__executePython", "arguments": {"code": "\n".join(lines)}})
    return calls


def _edit_rows(edits: list[RowEdit]) -> Iterator[str]:
    new = edits[0].book.new
    yield _ROW_HELPERS
    yield f"path = {edits[0].book.path!r}"
    if new:
        yield "os.makedirs(os.path.dirname(path) or '.', exist_ok=True)"
        yield "book = openpyxl.Workbook()\nbook.remove(book.active)"
        for each in dict.fromkeys(edit.book for edit in edits):
            yield f"book.create_sheet({each.sheet!r}).append({list(each.columns)!r})"
    else:
        yield "book = openpyxl.load_workbook(path)"
    for edit in edits:
        cells = ", ".join(f"{name!r}: {_literal(value)}" for name, value in edit.cells)
        row = "sheet.max_row + 1" if edit.action == "add" else f"row_of(sheet, {edit.key!r})"
        yield f"sheet = book[{edit.book.sheet!r}]\nput(sheet, {row}, {{{cells}}})"
    yield "book.save(path)"


def _edit_files(edits: list[FileEdit]) -> Iterator[str]:
    yield "import os, docx\n"
    for edit in edits:
        target = edit.content if edit.action == "move" else edit.path
        yield f"os.makedirs(os.path.dirname({target!r}) or '.', exist_ok=True)"
        if edit.action == "move":
            yield f"os.rename({edit.path!r}, {target!r})"
        else:
            yield f"document = docx.Document()\nfor line in {edit.content.splitlines()!r}:"
            yield f"    document.add_paragraph(line)\ndocument.save({target!r})"


def _literal(value: object) -> str:
    return (
        f"{value:f}"
        if isinstance(value, Decimal)
        else repr(value if isinstance(value, date | int | None) else str(value))
    )
