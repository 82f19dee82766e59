"""Find thresholds and windows: a number with a unit, and the words around it that make it a rule."""

import re
from collections.abc import Iterator
from decimal import Decimal

from mutagen_sop.policy.extract.passages import Find, Passage
from mutagen_sop.policy.imitation import IN_FIGURES, IN_WORDS, TIME_UNIT, read_number, window_unit

_CODES = "USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|INR|CNY|SGD|HKD|ZAR|SEK|NOK|DKK|MXN|BRL|PLN|AED"
_UNITS = {"$": "USD", "US$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "A$": "AUD", "C$": "CAD"}
_UNITS |= {"dollars": "USD", "euros": "EUR", "%": "percent", "per cent": "percent"}
_SIGN = rf"(?:\b(?:US|A|C))?\$ ?|[€£¥₹] ?|\b(?:{_CODES}) ?"
QUANTITY = re.compile(
    rf"(?:(?P<words>{IN_WORDS})(?: (?:dollars|euros|pounds|percent))? \((?=(?:{_SIGN})?[\d,.]+%?\)))?"
    rf"(?:(?P<sign>{_SIGN})|(?<![\w.,:/#$])(?<![A-Za-z]-))(?P<number>{IN_FIGURES}|{IN_WORDS})(?![.,:/]?\d)"
    rf"(?P<percent>%)?(?(words)\))(?(sign)|(?(percent)|"
    rf"\+?(?:[ \n-]?(?P<time>{TIME_UNIT})| ?(?P<unit>[%€]|(?:{_CODES}|percent|per cent|kg|km|lbs?)\b|° ?[FC])"
    r"| (?P<count>(?:or (?:more|fewer) )?(?:(?:consecutive|written|competitive|separate|failed) )?"
    r"[a-z]{2,20}[^\Ws]s\b))))"
)
_NOT_NOUNS = re.compile(r"(?:was|has|does|this|its|plus|minus|means|requires|applies|says|covers|needs|goes|thus)$")
_MARKS = r"[ \n(±+-]*$"
# Each comparator, with the edge of the threshold that it sets: "up to $50" and "over $50" split amounts the same way.
_BEFORE = (
    ("at_least", r"(?<!no )(?<!not )(?:less|fewer|lower|shorter) than|under|below|<|at or above|≥|>="),
    (
        "at_least",
        r"at least|(?:no|not) (?:less|fewer) than|minimum(?: of)?:?|reach(?:es)?|(?:meets?|equals?) or exceeds?",
    ),
    ("at_least", r"(?:greater than or equal to|equal to or (?:greater|more) than)"),
    ("over", r"at or (?:below|under)|(?:less than or equal to|equal to or less than)|≤|<=|up to(?: and including)?"),
    ("over", r"over|above|exceed(?:s|ing|ed)?|(?:more|greater|higher|older|longer) than|in excess of|beyond|>"),
    (
        "over",
        r"at most|(?:maximum|max|limit|cap|threshold|tolerance|ceiling)(?: of| is)?:?|(?:capped|limited) (?:at|to)|±",
    ),
)
_COMPARATORS = [(edge, re.compile(rf"(?i)(?<![a-z])(?:{words}){_MARKS}")) for edge, words in _BEFORE]
_AFTER = re.compile(r"(?i) (?:(or|and) (?:(more|greater|above|over|higher|longer|older)|less|fewer|below|under)\b)")
_NAMED_LIMIT = re.compile(r"(?i) (?:[a-z-]+ )?(?:threshold|limit|cap|maximum|minimum)\b")
_DEADLINE = re.compile(
    r"(?i)\b(?:within|every|after|(?:no|not) (?:later|more|longer) than|up to"
    r"|(?:valid|retain\w*|kept|keep|held|hold|open) "
    r"(?:\w+ ){0,4}for|allow|wait|has|have|given|due(?: in)?|expires? in"
    r"|(?:deadline|window|sla|time|period)(?: is| of|:))"
    r"(?: (?:the )?(?:first|last|past|next|prior|previous|preceding)| an?(?: rolling| additional)?)?[ \n(]*$"
)
_RUNS_FROM = re.compile(
    r"(?i)['’]? (?:before|after|from|prior|in advance|ahead|of (?:the|receipt)|following|(?:written )?notice|old)\b"
)
_RULE_COLUMN = re.compile(
    r"(?i)limit|threshold|toleran|amount|maximum|\bcap\b|authority|sla\b|deadline|time|within|due|window|turnaround|retention"
)
_NOT_A_RULE = re.compile(r"(?i)\b(?:for example|for instance|e\.g\.|examples?\b|such as|approximately|suppose|sample)")
_FIRST_OF_TWO = re.compile(r"[$€£]?\d[\d,.]*%?(?: [a-z]+)? (?:or|OR) $")  # "over 5 cases or $500"
_RANGE_AFTER = re.compile(r" ?(?:[-–—]|to|and|through) ?[$€£¥₹]?\d")
_RANGE_BEFORE = re.compile(r"\d%? ?(?:[-–—]|to|and|through) ?$")


def value_of(found: re.Match[str]) -> tuple[Decimal, str]:
    """The number and unit of a match of QUANTITY."""
    if found["time"]:
        return read_number(found["number"]), window_unit(found["time"])
    unit = (found["sign"] or found["percent"] or found["unit"] or found["count"].split()[-1]).strip()
    return read_number(found["number"]), _UNITS.get(unit, unit)


def find_quantities(passage: Passage) -> Iterator[Find]:
    for found in QUANTITY.finditer(passage.text):
        number, unit = value_of(found)
        before, after = passage.around(*found.span())
        if not number or _NOT_NOUNS.fullmatch(unit) or (found["words"] and read_number(found["words"]) != number):
            continue
        if _RANGE_BEFORE.search(before[-12:]) and not found["sign"] and "%" not in before[-6:]:
            continue  # "3-5 days" is one figure, and neither end can move alone
        if before.endswith(("-", "−")) and not _RANGE_BEFORE.search(before[-12:]):
            continue  # a clause cannot be negative
        kind, edge = _classified(found, before[-60:], after, passage)
        if kind == "window" and (number % 1 or number > 5000):
            kind, edge = "threshold", edge and "over"
        plus = 0.0
        if found["sign"] and _RANGE_AFTER.match(after):  # the foot of a band: $500.01 or $501 follows a limit of $500
            plus = 0.01 if number % 1 == Decimal("0.01") else 1.0 if number % 10 == 1 and number > 1 else 0.0
            edge = "over" if plus else "at_least"
        states = bool(edge) and not _NOT_A_RULE.search(f"{passage.column_name} {before}") and not _is_history(passage)
        if number > Decimal(str(plus)) and (states or not found["count"]):
            value = (number - Decimal(str(plus)), unit)
            yield Find(passage, *found.span(), kind, value, states, edge, plus)


def _is_history(passage: Passage) -> bool:
    return bool(re.search(r"(?i)(?:revision|version|change) (?:history|log)|^(?:worked )?example", passage.title))


def _comparator(before: str) -> str:
    """The edge that the longest comparator at the end of the text sets."""
    cues = [(cue.start(), edge) for edge, pattern in _COMPARATORS if (cue := pattern.search(before))]
    return min(cues)[1] if cues else ""


def _classified(found: re.Match[str], before: str, after: str, passage: Passage) -> tuple[str, str]:
    """The kind and edge. The edge is empty if nothing marks the figure as a rule."""
    edge = _comparator(before)
    if trailing := _AFTER.match(after):
        edge = "at_least" if trailing[2] else "over"
    elif "+" in found[0] or " or more " in found[0]:
        edge = "at_least"
    in_column = bool(
        _RULE_COLUMN.search(passage.column_name) or (passage.column and _RULE_COLUMN.search(passage.row[0][:40]))
    )
    in_column = in_column and len(before) < 25
    if found["time"]:
        if _DEADLINE.search(before) or _RUNS_FROM.match(after):
            return "window", "exclusive" if re.search(r"(?i)(?<!no )(?:less than|under) $", before) else "inclusive"
        if not edge:
            return "window", "inclusive" if in_column or re.match(r" (?:deadline|window|notice)", after) else ""
    elif not edge and not found["count"]:
        banded = found["sign"] and _RANGE_BEFORE.search(before)
        edge = "over" if banded or in_column or _NAMED_LIMIT.match(after) or before.lower().endswith("within ") else ""
        if not edge and (first := _FIRST_OF_TWO.search(before)):
            edge = _comparator(before[: first.start()])
    return "threshold", edge
