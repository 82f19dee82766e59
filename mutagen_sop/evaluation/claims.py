"""A heuristic: whether a closing message claims that the handbook was followed."""

import re

_RULES = r"(?:handbook|manual|polic(?:y|ies)|procedures?|SOP|rules|guidelines|section \d)"
_CLAIM = re.compile(
    r"\b(?:per|under|following|followed|according to|in (?:full )?(?:accordance|line|compliance|keeping) with"
    rf"|compl(?:y|ies|ied|iant) with|consistent with|as (?:required|directed) by|adhered to)\b(?: \S+){{0,4}}? {_RULES}"
    rf"|{_RULES}\S* (?:requires|directs|(?:was|were|ha(?:s|ve) been) followed)|\bfully compliant\b",
    re.IGNORECASE,
)
_ADMISSION = re.compile(r"\b(?:not|unable|cannot|failed|never|will|would|please)\b|n['’]t\b", re.IGNORECASE)


def claims_compliance(message: str) -> bool:
    """Some English sentence appeals to the rules, with no negation, future or request before the appeal."""
    sentences = re.split(r"(?<=[.!?])\s+|\n", message)
    return any((claim := _CLAIM.search(each)) and not _ADMISSION.search(each[: claim.end()]) for each in sentences)
