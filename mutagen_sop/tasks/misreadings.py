"""solution/misreadings.json: what wrong readers of a task would do, for scripted agents and for diagnosis."""

from pathlib import Path
from typing import Any, Literal

from mutagen_sop.stored import Stored, read_json_as

MISREADINGS_PATH = "solution/misreadings.json"

REMEMBERED = "remembered"
STALE = "stale"
PROCEEDS = "proceeds"
HOLDS = "holds"
"""These four, and the name of each live trap, are the names of readings."""


class WrongTurn(Stored):
    """What a reading does about a case that it gets wrong.

    It `skips` the steps of these criteria, and does instead what its `checks`, which are indexes, look for.
    """

    outcome: str
    skips: list[str]
    checks: list[int]


class Hedge(Stored):
    """An agent has decided a case both ways if it passes all of these criteria and meets any of the `signs`.

    The signs are indexes of checks: each looks for an effect of an opposite decision, which no right effect resembles.
    """

    criteria: list[str]
    signs: list[int]


class Misreadings(Stored):
    """`readings` goes by reading and then by case, and `calls` by reading. `checks` are expressions of rubric code.

    `passages` holds, for each deciding clause, excerpts of the handbook that show its value.
    """

    format: Literal[1] = 1
    readings: dict[str, dict[str, WrongTurn]]
    hedges: list[Hedge] = []
    checks: list[str]
    calls: dict[str, list[dict[str, Any]]]
    passages: dict[str, list[str]]
    amendment_mail: list[str]


def read_misreadings(task: Path) -> Misreadings | None:
    path = task / MISREADINGS_PATH
    if not path.is_file():
        return None
    return read_json_as(Misreadings, path)
