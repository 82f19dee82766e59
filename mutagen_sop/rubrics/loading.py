"""Load the helpers that criteria ship with, so that all the copies share one set of caches."""

from functools import lru_cache
from typing import Any

from mutagen_sop.rubrics.checks import sheets, tokens, verdicts

_cached: dict[str, Any] = {}


@lru_cache(maxsize=128)
def load_helpers(source: str) -> dict[str, Any]:
    """A cached helper is the same text in every criterion, so the first copy that is loaded serves them all."""
    namespace: dict[str, Any] = {}
    exec(compile(source, "<criterion helpers>", "exec"), namespace)
    for name, helper in namespace.items():
        if hasattr(helper, "cache_clear"):
            namespace[name] = _cached.setdefault(name, helper)
    return namespace


def forget_texts() -> None:
    """What the helpers remember of one office is no use in the next."""
    for helper in (*_cached.values(), tokens.tokenize, verdicts.digest, sheets.row_texts):
        helper.cache_clear()
