"""A sheet of records in the workspace."""

from collections.abc import Iterable
from dataclasses import dataclass

from mutagen_sop.errors import MutagenError, did_you_mean


@dataclass(frozen=True)
class Book:
    """One sheet of a workbook, with its header in row 1. Books that share a path are sheets of one file.

    The first column identifies a row. `free` columns take any remark on the rows of the task's cases. A `new`
    book is not in the office at first: the agent must make the file.
    """

    path: str
    columns: tuple[str, ...]
    sheet: str = "Sheet1"
    free: tuple[str, ...] = ()
    order_by: str = ""
    new: bool = False

    @property
    def key(self) -> str:
        return self.columns[0]

    def check_columns(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.columns:
                raise MutagenError(f'{self.path} has no column "{name}". {did_you_mean(name, self.columns)}')
