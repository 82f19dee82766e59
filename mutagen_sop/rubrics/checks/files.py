"""Checks on the workspace's files."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from .matchers import words
from .state import Office
from .tokens import as_text
from .verdicts import NewRecords, Pattern, Record, digest, lacking, verdict


def same_path(wanted: str, found: str) -> bool:
    """The same folder, and the same name but for case, spacing and punctuation."""
    (folder, _, name), (other_folder, _, other_name) = wanted.rpartition("/"), found.rpartition("/")
    return folder == other_folder and words(name).whole(other_name)


def find_path(office: Office, wanted: str) -> str:
    paths = office.paths()
    return wanted if wanted in paths else next((path for path in paths if same_path(wanted, path)), wanted)


def file_digest(office: Office, path: str) -> str:
    """A workbook is known by its cells, so saving it again changes nothing. Other files are known by their bytes."""
    if not path.endswith(".xlsx"):
        return office.checksum(path)
    rows = (
        (name, "\t".join(map(as_text, row)).rstrip()) for name, table in office.tables(path).items() for row in table
    )
    return digest(*sorted(f"{name}\t{row}" for name, row in rows if row))


class Files(NewRecords):
    """`after` lists the documents that the agent is to write."""

    noun = "a document"

    def records(self) -> list[Record]:
        paths = (find_path(self.office, path) for path in self.after)
        return [{"path": path, "text": self.office.text(path)} for path in paths if path in self.office.paths()]

    @verdict
    def written(self, path: str, pattern: Pattern) -> str:
        return lacking(path, pattern, [{"text": self.office.text(find_path(self.office, path))}])

    @verdict
    def moved(self, source: str, target: str, content: str) -> str:
        if file_digest(self.office, find_path(self.office, target)) != content:
            return f"Expected {target} to be the file that was {source}, but it is another."
        return f"Expected {source} to be moved, but it is still there." if source in self.office.paths() else ""

    @verdict
    def only(
        self,
        may_write: Sequence[str],
        may_move: Mapping[str, str],
        in_use: Mapping[str, Sequence[str]],
        seeded: Mapping[str, str],
    ) -> str:
        """`in_use` names the sheets of workbooks that other criteria check. Working files are free outside the
        record folders, and anywhere if they are not office documents."""
        office, paths = self.office, self.office.paths()
        known = {*in_use, *(find_path(office, path) for path in may_write)}
        for path, content in seeded.items():
            now = path if path in paths else find_path(office, may_move.get(path, path))
            if now not in paths or file_digest(office, now) != content:
                return f"Expected {path} to be left alone, but it was {'changed' if now in paths else 'removed'}."
            known.add(now)
        for path, sheets in in_use.items():
            used = {name for name, table in office.tables(path).items() if any(map(any, table))}
            if used != set(sheets):
                return f"Expected {path} to keep the sheets {list(sheets)}, but it has {sorted(used)}."
        folders = {path.split("/")[0] for path in (*seeded, *in_use, *may_write, *may_move.values()) if "/" in path}
        for new in (PurePosixPath(path) for path in paths if path not in known):
            is_record = new.suffix.lower() in (".xlsx", ".docx", ".pdf") and not new.name.startswith((".", "~"))
            if is_record and new.parts[0] in folders:
                return f"Found a file that nothing calls for in a record folder: {new}."
        return ""
