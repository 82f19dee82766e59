"""Moves, which are tool calls and workspace edits, and the office that results from a list of them."""

import json
import pickle
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Literal

from mutagen_sop.errors import ProofError
from mutagen_sop.office.office import Office
from mutagen_sop.office.toolbox import Json
from mutagen_sop.rubrics.checks.state import Tables
from mutagen_sop.rubrics.checks.tokens import as_text
from mutagen_sop.rubrics.memory import MemoryOffice
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.world import World
from mutagen_sop.tasks.proof.forks import ADDING_TOOLS, fork


@dataclass(frozen=True)
class ToolCall:
    tool: str
    arguments_json: str

    @property
    def part(self) -> str:
        return self.tool.partition("__")[0]


@dataclass(frozen=True)
class RowEdit:
    action: Literal["add", "set", "remove"]
    book: Book
    key: str = ""
    cells: tuple[tuple[str, Any], ...] = ()

    @property
    def part(self) -> str:
        return self.book.path


@dataclass(frozen=True)
class FileEdit:
    """`content` is a document's text, or the target of a move."""

    action: Literal["write", "move", "remove"]
    path: str
    content: str = ""
    part = "files"


Move = ToolCall | RowEdit | FileEdit


def tool_call(tool: str, **arguments: object) -> ToolCall:
    return ToolCall(tool, json.dumps({name: value for name, value in arguments.items() if value is not None}))


def _copy(state: Json) -> Json:
    copy: Json = pickle.loads(pickle.dumps(state))
    return copy


class Player:
    """Plays moves on copies of the seed. A part is replayed only when its own moves are new."""

    def __init__(self, world: World) -> None:
        self.world, self.start = world, MemoryOffice.at_start(world)
        self._after: dict[tuple[int, ToolCall], tuple[Json, list[str]]] = {}
        self._played: dict[tuple[Move, ...], tuple[int, Any, list[str]]] = {}

    def read_bytes(self, path: str) -> bytes:
        return self.start.read(path.removeprefix("/workdir/"))

    def tools(self, *services: str) -> Office:
        """The real tools, on a fresh copy of these services."""
        states = {service: _copy(self.world.states[service]) for service in services}
        return Office(states, self.world.office.now, self)

    def play(self, moves: Sequence[Move], *, strict: bool = False) -> MemoryOffice:
        """With `strict`, a call that the tools refuse is an error."""
        by_part: dict[str, list[Move]] = {}
        for move in moves:
            by_part.setdefault(move.part, []).append(move)
        states, books, files = dict(self.start.states), dict(self.start.books), self.start.files
        versions: dict[str, Hashable] = {}
        for part, own in by_part.items():
            if (key := tuple(own)) not in self._played:
                refusals: list[str] = []
                self._played[key] = (len(self._played), self._result(part, own, refusals), refusals)
            versions[part], result, refusals = self._played[key]
            if strict and refusals:
                raise ProofError(f"The office refused a call of the right solution: {refusals[0]}")
            if part == "files":
                files = result
            else:
                (states if part in states else books)[part] = result
        if made := tuple(path for path in books if path not in self.start.books):
            files, versions["files"] = {**files, **{path: path for path in made}}, (versions.get("files"), made)
        return MemoryOffice(states, files, books, versions)

    def _result(self, part: str, moves: list[Any], refusals: list[str]) -> Any:
        if part == "files":
            return self._edit_files(moves)
        if part not in self.world.states:
            return self._edit_rows(part, moves)
        state, adding = self.world.states[part], list(takewhile(lambda move: move.tool in ADDING_TOOLS, moves))
        for move in adding:  # Solvers that begin alike share the states along the way.
            if (key := (id(state), move)) not in self._after:
                self._after[key] = self._call(fork(state, move.tool, json.loads(move.arguments_json)), [move])
            state, refused = self._after[key]
            refusals += refused
        if rest := moves[len(adding) :]:
            state, refused = self._call(_copy(state), rest)
            refusals += refused
        return state

    def _call(self, state: Json, moves: list[ToolCall]) -> tuple[Json, list[str]]:
        """Changes `state`, and returns it with the calls that were refused."""
        office, refusals = Office({moves[0].part: state}, self.world.office.now, self), []
        for move in moves:
            result = office.call(move.tool, json.loads(move.arguments_json))
            data = result.data if isinstance(result.data, dict) else {}
            if result.is_error or data.get("error") or data.get("ok") is False or data.get("status") == "error":
                refusals.append(f"{move.tool}: {result.text}")
        return state, refusals

    def _edit_files(self, edits: list[FileEdit]) -> dict[str, bytes | str]:
        files = dict(self.start.files)
        for edit in edits:
            if edit.action == "write":
                files[edit.path] = edit.content
            elif (content := files.pop(edit.path, None)) is not None and edit.action == "move":
                files[edit.content] = content
        return files

    def _edit_rows(self, path: str, edits: list[RowEdit]) -> Tables:
        tables = {name: list(rows) for name, rows in self.start.books.get(path, {}).items()}
        for edit in edits:
            columns, cells = edit.book.columns, dict(edit.cells)
            rows = tables.setdefault(edit.book.sheet, [columns])
            if edit.action == "add":
                rows.append(tuple(map(cells.get, columns)))
            elif at := next((n for n, row in enumerate(rows) if n and as_text(row[0]) == edit.key), 0):
                changed = tuple(cells.get(column, old) for column, old in zip(columns, rows[at], strict=True))
                rows[at : at + 1] = [changed] if edit.action == "set" else []
        return tables
