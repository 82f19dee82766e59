"""Checks on workbooks. Rows may be in any order; columns are found by their headers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from .files import find_path
from .matchers import Matcher, amount, listing, matcher
from .state import Office
from .tokens import as_text, tokenize
from .verdicts import NewRecords, Pattern, Record, digest, fits, lacking, shown, unexplained, verdict


@lru_cache(maxsize=16384)
def row_texts(row: tuple[Any, ...]) -> tuple[str, ...]:
    return tuple(map(as_text, row))


def row_digest(row: Record, leaving_out: Sequence[str] = ()) -> str:
    return digest(*(value for column, value in row.items() if column not in leaving_out))


class Sheet(NewRecords):
    """A sheet by name, or with no name whichever has these columns. The first column identifies a row."""

    def __init__(self, office: Office, path: str, name: str, columns: Sequence[str], seeded: str = "") -> None:
        """`seeded` holds the digests of rows that were there at first."""
        self.office, self.path, self.name, self.columns = office, path, name, columns
        self.seeded, self.noun = seeded.split(), f"a new row in {path}"

    def rows(self) -> list[Record]:
        """Each row by column. `other` holds whatever lies outside the columns."""
        path = self.path if self.name else find_path(self.office, self.path)
        if not self.name and path not in self.office.paths():
            return []
        tables = self.office.tables(path)
        wanted = [tokenize(column) for column in self.columns]
        for table in [tables.get(self.name, [])] if self.name else tables.values():
            for top, cells in enumerate(table[:10]):
                header = [tokenize(text) for text in row_texts(cells)]
                if all(column in header for column in wanted):
                    return self.read(table[top + 1 :], [header.index(column) for column in wanted])
        raise OSError(f"{self.path} has no sheet {self.name!r} with the columns {list(self.columns)}")

    def read(self, table: list[tuple[Any, ...]], places: list[int]) -> list[Record]:
        rows, padding, in_order = [], ("",) * (max(places) + 1), places == list(range(len(places)))
        for texts in filter(any, map(row_texts, table)):
            cells = texts + padding
            row = {column: cells[place] for column, place in zip(self.columns, places, strict=True)}
            beyond = texts[len(places) :] if in_order else [t for place, t in enumerate(texts) if place not in places]
            rows.append({**row, "other": "".join(beyond)} if self.name and any(beyond) else row)
        return rows

    def records(self) -> list[Record]:
        return self.unseeded(self.rows())[0]

    def unseeded(self, rows: list[Record], free: Sequence[str] = ()) -> tuple[list[Record], int]:
        """The rows that are new or changed, and how many seeded rows were not met."""
        left, fresh = Counter(self.seeded), []
        for row in rows:
            if left[mark := row_digest(row, free)]:
                left[mark] -= 1
            else:
                fresh.append(row)
        return fresh, left.total()

    def given(self, column: str, where: Pattern, free: Sequence[str]) -> list[str]:
        return [row[column] for row in self.unseeded(self.rows(), free)[0] if fits(where, row)]

    def tally(self, kind: str, column: str, where: Pattern, free: Sequence[str] = ()) -> Matcher:
        """The count, total or list of the rows that the agent itself brought to this state."""

        def wanted() -> Matcher:
            values = self.given(column, where, free)
            if kind == "listed":
                return listing(*dict.fromkeys(values))
            figures = [Decimal(piece) for value in values for sort, piece in tokenize(value) if sort == "number"]
            return amount(str(len(values) if kind == "count" else sum(figures)))

        return Matcher(
            f"the {kind} {column} of the rows of {self.path} that were given {dict(where)}",
            lambda value: wanted().whole(value),
            lambda prose: wanted().within(prose),
        )

    @verdict
    def has(self, key: str, pattern: Pattern) -> str:
        wanted = matcher(key)
        return lacking(
            f"row {key} of {self.path}", pattern, [r for r in self.rows() if wanted.whole(r[self.columns[0]])][:1]
        )

    @verdict
    def only(self, allowed: Sequence[Pattern], may_change: Mapping[str, tuple[str, Pattern]]) -> str:
        """`may_change` gives, by key, a digest of the cells that must stay and what the others may hold."""
        unmet, others = dict(may_change), []
        for row in self.rows():
            if (key := row[self.columns[0]]) not in unmet:
                others.append(row)
                continue
            before, changes = unmet.pop(key)
            if row_digest(row, list(changes)) != before or not fits(changes, row):
                return f"Row {key} of {self.path} was changed in a way that nothing calls for: {shown(row)}."
        fresh, missing = self.unseeded(others)
        if missing or unmet:
            return f"Expected the other rows of {self.path} to stay, but {missing + len(unmet)} changed or went."
        if not self.name:
            # A workbook of the agent's own making may end in a total.
            fresh = [row for row in fresh if row[self.columns[0]].lower().strip(": ") not in ("", "total", "totals")]
        return unexplained(self.noun, allowed, fresh)


class Cells(NewRecords):
    """The cells of a workbook but for those, given by digest in `after`, that were there at first."""

    noun = "a workbook cell"

    def __init__(self, office: Office, path: str, after: str = "") -> None:
        self.office, self.path, self.after = office, path, after

    def records(self) -> list[Record]:
        path = find_path(self.office, self.path)
        tables = self.office.tables(path) if path in self.office.paths() else {}
        texts = Counter(text for table in tables.values() for row in table for text in row_texts(row) if text)
        return [{"text": text} for text, count in texts.items() if count > self.after.count(digest(text))]
