"""The errors that users see: each names a place and a fix."""

from collections.abc import Iterable
from difflib import get_close_matches

from mutagen_sop.office.errors import MutagenError as MutagenError


class ProofError(MutagenError):
    """A task failed its proof in a way that shows a bug, so another draw would only hide it."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or the choices when none is near."""
    names = sorted(known)
    if near := get_close_matches(word, names, n=1):
        return f'Did you mean "{near[0]}"?'
    if not names:
        return "There are none to choose from."
    return f"Choose from: {', '.join(names[:15])}{', ...' if len(names) > 15 else '.'}"
