"""Tables for the Markdown body of a staged document."""

import re
from collections.abc import Iterable, Sequence

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.clauses import spell_value

_MARKUP = re.compile(r"[\\|*_`\[\]<>&~]")


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Cells stay text. A Decimal is written as money, a date in full, and None as a blank."""
    lines = [_line(header), "|" + "---|" * len(header)]
    for row in rows:
        if len(row) != len(header):
            raise MutagenError(f"The table headed {', '.join(header)} needs {len(header)} cells a row, not {len(row)}.")
        lines.append(_line(row))
    return "\n".join(lines)


def _line(cells: Sequence[object]) -> str:
    texts = ("" if cell is None else " ".join(spell_value(cell).split()) for cell in cells)
    return "| " + " | ".join(_MARKUP.sub(r"\\\g<0>", text) for text in texts) + " |"
