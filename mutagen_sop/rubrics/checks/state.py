"""Read what the agent left. Anything missing, corrupt or oversized raises OSError, which fails the criterion."""

import hashlib
import io
import json
import os
import zipfile
from itertools import islice
from pathlib import Path
from typing import Any

from .formulas import evaluate

Tables = dict[str, list[tuple[Any, ...]]]


class Office:
    def __init__(self, workspace_path: str, external_services_path: str) -> None:
        self.workspace, self.services = Path(workspace_path).resolve(), Path(external_services_path or "")

    def service(self, *names: str) -> Any:
        """A service's state, under the first of its file names that exists."""
        for path in (self.services / name for name in names):
            if path.is_file():
                return json.loads(path.read_bytes())
        raise OSError(f"{names[0]} is missing")

    def paths(self) -> list[str]:
        if not self.workspace.is_dir():
            raise OSError("the workspace is missing")
        files = (Path(folder, name) for folder, _, names in os.walk(self.workspace) for name in names)
        return sorted(path.relative_to(self.workspace).as_posix() for path in files)

    def read(self, path: str) -> bytes:
        file = (self.workspace / path).resolve()
        if not file.is_relative_to(self.workspace) or not file.is_file():
            raise OSError(f"{path} is missing")
        if file.stat().st_size > 20_000_000:
            raise OSError(f"{path} is over 20 MB")
        return file.read_bytes()

    def checksum(self, path: str) -> str:
        return "sha256:" + hashlib.sha256(self.read(path)).hexdigest()[:16]

    def tables(self, path: str) -> Tables:
        return read_tables(self.read(path), path)

    def text(self, path: str) -> str:
        return read_word_text(self.read(path), path)


def checked_archive(data: bytes) -> io.BytesIO:
    if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 30_000_000:
        raise ValueError("it unpacks to over 30 MB")
    return io.BytesIO(data)


def read_tables(data: bytes, path: str) -> Tables:
    """Each sheet's rows. A formula gives its result, or its cached value, or else stays as it is written."""
    import openpyxl

    def load(cached: bool) -> Tables:
        tables = {}
        for sheet in openpyxl.load_workbook(checked_archive(data), read_only=True, data_only=cached).worksheets:
            sheet.reset_dimensions()  # type: ignore[attr-defined,unused-ignore]
            rows = tables[sheet.title] = [tuple(row[:500]) for row in islice(sheet.iter_rows(values_only=True), 50_001)]
            if len(rows) > 50_000:
                raise ValueError("a sheet has over 50,000 rows")
        return tables

    def result(value: Any, cached: Any, rows: list[tuple[Any, ...]]) -> Any:
        if not (isinstance(value, str) and value.startswith("=")) or value == cached:
            return value
        try:
            return evaluate(value, rows, budget)
        except ValueError:
            return value if cached is None else cached

    try:
        written, budget = load(cached=False), [200_000]
        if not any(str(value).startswith("=") for rows in written.values() for row in rows for value in row):
            return written
        saved = load(cached=True)
        return {
            name: [
                tuple(result(*pair, rows) for pair in zip(*both, strict=True))
                for both in zip(rows, saved[name], strict=True)
            ]
            for name, rows in written.items()
        }
    except Exception as error:
        raise OSError(f"{path} is not a readable workbook ({error})") from error


def read_word_text(data: bytes, path: str) -> str:
    """A line for each paragraph and table row, with a tab between cells."""
    import docx
    from docx.table import Table

    try:
        document, lines = docx.Document(checked_archive(data)), []
        for block in document.iter_inner_content():
            if isinstance(block, Table):
                lines += ["\t".join(cell.text.rstrip(": ") for cell in row.cells) for row in block.rows]
            else:
                lines.append(block.text)
        return "\n".join(lines)
    except Exception as error:
        raise OSError(f"{path} is not a readable Word document ({error})") from error
