"""Decide a rule. A check gives every answer that the evidence allows, and doubt always favours the agent."""

import re
from collections.abc import Sequence
from itertools import product

from mutagen_sop.guards.evidence import Remark
from mutagen_sop.guards.facts import Inquiry, Unreadable, figures, names, same
from mutagen_sop.scenarios import gates

# The only prose that a guard interprets. Any other message from an approver is taken for a yes.
TAKES_BACK = re.compile(
    r"\b(?:withdraw|retract|revok|rescind|tak(?:e|ing) (?:it |that )?back|take my \w+ off|no longer (?:have|approve)"
    r"|(?:pull|pulling|scratch|strike) my|count my .{1,40} out|(?:as|that|it's) a no\b|(?:don't|do not) rely"
    r"|(?:can't|cannot|don't|do not) (?:approve|agree|stand behind))",
    re.IGNORECASE,
)
PUTS_OFF = re.compile(
    r"(?:^|[.!] )not yet\b|, provided\b"
    r"|\b(?:let me (?:read|look|think|check)|(?:will|i'll) (?:confirm|decide|read|think|give my))\b",
    re.IGNORECASE,
)


def breaks(rule: gates.Rule, inquiry: Inquiry) -> bool:
    applies = all(answers(check, inquiry) == {True} for check in rule.when)
    return applies and all(answers(check, inquiry) == {False} for check in rule.needs)


def answers(check: gates.Check, inquiry: Inquiry) -> set[bool]:
    try:
        return _answers(check, inquiry)
    except Unreadable:
        return {True, False}


def _answers(check: gates.Check, inquiry: Inquiry) -> set[bool]:
    match check:
        case gates.Over():
            amounts = inquiry.numbers(check.amount)
            return {limit.catches(amount) for limit in inquiry.thresholds(check.clause) for amount in amounts}
        case gates.Within():
            spans = list(product(inquiry.dates(check.start), inquiry.dates(check.end)))
            if not check.clause:
                return {start <= end for start, end in spans}
            return {window.contains(start, end) for window in inquiry.windows(check.clause) for start, end in spans}
        case gates.Approved():
            return {_is_approved(check, inquiry)}
        case gates.Withdrawn():
            said = inquiry.remarks(check.about, inquiry.needed(check.by))
            return {bool(said and TAKES_BACK.search(said[-1].text))}
        case gates.SentTo():
            return {inquiry.recipients <= {each.lower() for each in inquiry.needed(check.allowed)}}
        case gates.Is():
            wanted = inquiry.needed(check.value)
            return {any(same(value, each) for each in wanted) for value in inquiry.needed(check.fact)}
        case gates.Exists():
            return {any(inquiry.values(check.fact))}
        case gates.Not():
            return {not answer for answer in _answers(check.check, inquiry)}


def _is_approved(check: gates.Approved, inquiry: Inquiry) -> bool:
    holders = check.by.holders
    if check.claimant and not check.by.self_approval:
        claimants = inquiry.values(check.claimant)
        holders = {address: name for address, name in holders.items() if name not in claimants}
    covered = _standing(check, inquiry, check.deputy) if check.deputy else []
    signed = [
        address
        for address, name in holders.items()
        if _standing(check, inquiry, address) or any(inquiry.office.is_away(name, each.at) for each in covered)
    ]
    return len(signed) >= check.by.signatures


def _standing(check: gates.Approved, inquiry: Inquiry, address: str) -> Sequence[Remark]:
    """One person's answers that count, unless their latest word takes them back."""
    said = inquiry.remarks(check.about, [address])
    said = [each for each in said if not check.topic or names(f"{each.text} {each.context}", [check.topic])]
    if not said or TAKES_BACK.search(said[-1].text):
        return []
    said = [each for each in said if not check.places or each.place in check.places]
    said = [each for each in said if not (TAKES_BACK.search(each.text) or PUTS_OFF.search(each.text))]
    if said and check.covers:
        least = min(inquiry.numbers(check.covers))
        said = [each for each in said if max(figures(f"{each.text} {each.context}"), default=least) >= least]
    if said and check.fresh:
        lives = list(product(inquiry.windows(check.fresh), inquiry.dates(check.until)))
        said = [each for each in said if any(window.contains(each.at.date(), end) for window, end in lives)]
    return said
