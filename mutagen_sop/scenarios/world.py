"""A task's whole starting office: the services' states and the workspace's files."""

from dataclasses import dataclass
from datetime import date
from pathlib import PurePosixPath
from typing import Any

from mutagen_sop.documents.themes import THEMES
from mutagen_sop.documents.tree import FORMATS, Document, Format
from mutagen_sop.documents.workbooks import Cell, Sheet, write_workbook
from mutagen_sop.documents.writers import render
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import BaseFile
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.seeds import Json, build_seeds
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.seeds import stream

Tables = dict[str, list[tuple[Any, ...]]]


@dataclass(frozen=True)
class World:
    """`files` has every file's bytes. `tables` has each workbook's sheets again as rows, header first."""

    office: Office
    states: dict[str, Json]
    files: dict[str, bytes]
    tables: dict[str, Tables]

    def channel_id(self, name: str) -> str:
        for channel in self.states["slack"]["channels"].values():
            if channel["name"] == name and not channel.get("is_im"):
                return str(channel["id"])
        raise MutagenError(f'An effect names the channel "{name}", which is not in base.yaml.')


def format_of(path: str) -> Format | None:
    suffix = PurePosixPath(path).suffix[1:]
    return suffix if suffix in FORMATS else None


def build_world(office: Office, details: BaseFile, statuses: tuple[str, ...]) -> World:
    tables: dict[str, Tables] = {}
    rows: dict[tuple[str, str], list[records.Row]] = {key: [] for key, book in office.books.items() if not book.new}
    for row in office.of_type(records.Row):
        rows[row.book.path, row.book.sheet].append(row)
    for key, staged in rows.items():
        book = office.books[key]
        cells = [tuple(row.values.get(column) for column in book.columns) for row in staged]
        tables.setdefault(book.path, {})[book.sheet] = [book.columns, *_in_order(book, cells)]
    files = {path: workbook_bytes(sheets, office.now.date()) for path, sheets in tables.items()}
    files |= {file.path: _file_bytes(file, details) for file in office.of_type(records.File)}
    return World(office, build_seeds(office, details, statuses), dict(sorted(files.items())), tables)


def workbook_bytes(tables: Tables, dated: date) -> bytes:
    return write_workbook([Sheet(name, rows[0], tuple(rows[1:])) for name, rows in tables.items()], dated)


def _in_order(book: Book, rows: list[tuple[Cell, ...]]) -> list[tuple[Cell, ...]]:
    first = book.columns.index(book.order_by or book.key)

    def rank(row: tuple[Cell, ...]) -> tuple[str, str]:
        return f"{row[first]:020}" if isinstance(row[first], int) else str(row[first]), str(row)

    return sorted(rows, key=rank)


def _file_bytes(file: records.File, details: BaseFile) -> bytes:
    if not isinstance(file.content, Document):
        return file.content.encode()
    if not (format := format_of(file.path)):
        raise MutagenError(f'"{file.path}" is a document, so it must end in .pdf, .docx or .html.')
    issuer = file.content.organisation
    return render(
        file.content, format, details.theme if issuer == details.company else stream(issuer).choice(list(THEMES))
    )
