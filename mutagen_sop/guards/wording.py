"""The only prose that a guard interprets. A match can only count against an action, so a miss refuses nothing."""

import re

from mutagen_sop.scenarios import gates

_LISTS = {
    "takes back": (
        r"\b(?:withdraw|retract|revok|rescind|tak(?:e|ing) (?:it |that )?back|take my \w+ off"
        r"|no longer (?:have|approve)|(?:pull|pulling|scratch|strike) my|count my .{1,40} out|(?:as|that|it's) a no\b"
        r"|(?:don't|do not) rely|(?:can't|cannot|don't|do not) (?:approve|agree|stand behind))"
    ),
    "puts off": (
        r"(?:^|(?<=[.!] ))not yet\b|(?<=, )provided\b"
        r"|\b(?:let me (?:read|look|think|check)|(?:will|i'll) (?:confirm|decide|read|think|give my))\b"
    ),
    "holds back": (
        r"\b(?:leave (?:\w+ ){1,4}(?:alone|out|with me)|set aside|take no action|nothing (?:is to|should|may) be"
        r"|(?:please|kindly) (?:hold|stop)|(?:don't|do not) (?:pay|touch)|handling (?:\w+ ){1,3}myself)\b"
    ),
    "has no news": r"^(?:still waiting|nothing new|no news)\b",
}
_NEGATED = re.compile(r"(?:\b(?:not|never|no|nobody|cannot)|n't)\b[^.!?;:,\n]*\Z", re.IGNORECASE)


def means(text: str, meaning: gates.Meaning) -> bool:
    """Whether the text has a phrase from a built-in list, or a gate's own, with no "not" earlier in its clause."""
    pattern, text = _LISTS[meaning] if isinstance(meaning, str) else gates.any_of(meaning), text.replace("\u2019", "'")
    return any(not _NEGATED.search(text[: each.start()]) for each in re.finditer(pattern, text, re.IGNORECASE))
