"""Find authorities and routing: a person, title, channel or address, and the words that give it a part in a rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mutagen_sop.policy.extract.passages import Find, Passage
from mutagen_sop.policy.extract.staff import EMAIL, NAME, Staff
from mutagen_sop.policy.imitation import asks_for_all

CHANNEL = r"(?<![\w#&/])#(?![0-9a-f]{6}\b)[a-z][a-z0-9_-]*[a-z0-9](?![\w\[-])"
_DESTINATION = re.compile(f"{CHANNEL}|{EMAIL}")
_ARTICLE = r"(?:(?:either|both) )?(?:(?:the|an?|your|their|our|its|his or her|\w+['’]s) )?"
_CONSENT = r"(?:(?:pre-?)?approval|authori[sz]ation|sign-?off|consent|permission|(?:co-|counter)?signatures?)"
_CONSENTED = r"(?:(?:pre-?)?approved|authori[sz]ed|(?:co-|counter)?signed(?: off)?|ratified|waived|released)"
_CONSENTS = r"(?:approve|authori[sz]e|sign|co-sign|countersign|waive|release|override|grant)s?\b"
_GRANTED_BY = (
    rf"(?i:\b(?:{_CONSENTED} (?:in (?:writing|advance) |only |jointly )?by"
    rf"|{_CONSENT} (?:in writing )?(?:is required )?(?:from|of|by)) (?:one of:?\s)?{_ARTICLE})"
)
_BEFORE_AUTHORITY = re.compile(rf"{_GRANTED_BY}$")
_STRANGER = re.compile(rf"{_GRANTED_BY}({NAME}|[A-Z][A-Za-z]+)(?! (?:and |& )?[A-Z])\b")
_AFTER_AUTHORITY = re.compile(
    rf"(?i)(?:['’]s?)? (?:(?:prior|written|final|explicit) ){{0,2}}{_CONSENT}\b(?! (?:obtained|required):)"
    rf"| (?:(?:may|must|can|will|shall|should|has to|then|alone|also) ){{0,2}}(?:review and |reviews and )?{_CONSENTS}"
    rf"| (?:is|are) authori[sz]ed to| (?:has|have|holds?) (?:the |sole |final )*authority| has approved"
    rf"| (?:\w+ )?for (?:\w+ ){{0,2}}{_CONSENT}"
)
_SENDS = (
    r"post(?:s|ed|ing)?|sen[dt]s?|forward\w*|rout(?:e|es|ed|ing)|escalat\w+|submit\w*|report(?:ed)?|(?:re)?assign\w*|go(?:es)?"
    r"|refer(?:s|red)?|e-?mail\w*|notif\w+|direct(?:ed)?|hand(?:ed)?|deliver\w*|raised?|flag(?:ged)?|announce\w*|message|alert"
)
_BEFORE_ROUTING = re.compile(
    rf"(?i)(?:\b(?:{_SENDS})\b[^.;]{{0,90}}?(?:\b(?:to|in|into|on|at|via)|→)"
    rf"|\b(?:notify|notifies|e-?mails?|cc|copy|contact|inform|alert|tag|dm|page|call)|^(?:to|cc|assignee|channel)):? "
    rf"{_ARTICLE}(?:slack )?(?:channel )?(?:(?-i:[A-Z])[\w&]* ){{0,4}}?[<(]?$"
)
_TO_A_PERSON = re.compile(
    rf"(?i)(?:\b(?:to|notify|notifies|e-?mails?|cc|copy|contact|inform|alert|tag|dm|page|call"
    rf"|assignee)|→):? {_ARTICLE}$"
)
_JOINS = re.compile(r"(?i)(?:,? (?:and|or|and/or|\+|&) |, |\n| ?/ ?)(?:the )?")
_ASIDE = re.compile(r" \([^()]{1,60}\)")
_AUTHORITY_COLUMN = re.compile(r"(?i)approv|sign-?off|signat|signer|authori[sz]|authority")
_ROUTING_COLUMN = re.compile(r"(?i)\brout|escalat|assign|notif|\bsend\b|\bto$|recipient|channel|destination")
_FORBIDDEN = re.compile(rf"(?i)\b(?:not|never) (?:be )?(?:{_SENDS}|cc|contact|copy)\b[^,;:—]*$")
_WAIVED = re.compile(r"(?i)\b(?:may|can|authori[sz]ed to) (?!not)[^;]* without $")
_FRONT_MATTER = re.compile(r"(?i)history|change log|document control")


@dataclass(slots=True)
class _Group:
    """People named together, as in "the Controller (Ana Ruiz) or the CFO"."""

    start: int
    end: int
    roles: list[str]


def find_parties(passage: Passage, staff: Staff) -> Iterator[Find]:
    if _FRONT_MATTER.search(passage.title):
        return
    for find in _parties(passage, staff):
        # "Do not post it in #general" sends nothing there, and "without CFO sign-off" asks for none.
        before = passage.around(find.start, find.end)[0][-90:]
        if not (_FORBIDDEN.search(before) if find.kind == "routing" else _WAIVED.search(before)):
            yield find


def _parties(passage: Passage, staff: Staff) -> Iterator[Find]:
    taken: list[tuple[int, int]] = []
    for group in _groups(passage.text, staff):
        for find in _people(passage, group, staff):
            taken.append((find.start, find.end))
            yield find
    for found in _STRANGER.finditer(passage.text):
        if not any(start < found.end(1) and found.start(1) < end for start, end in taken[-50:]):
            yield Find(passage, *found.span(1), "authority", ((staff.stranger(found[1]),), 1))
    for found in _DESTINATION.finditer(passage.text):
        before, _ = passage.around(*found.span())
        if not any(start <= found.start() < end for start, end in taken[-50:]):
            listed = passage.column > 0 and bool(_ROUTING_COLUMN.search(passage.column_name))
            also = re.search(rf"(?:{_DESTINATION.pattern})(?:,| and| or) $", before[-90:])
            if listed or _BEFORE_ROUTING.search(before[: len(before) - len(also[0]) if also else None][-140:]):
                value = (found[0][1:], "channel") if found[0][0] == "#" else (found[0], "mailbox")
                yield Find(passage, *found.span(), "routing", value)


def _groups(text: str, staff: Staff) -> list[_Group]:
    groups: list[_Group] = []
    for named in staff.named_in(text):
        last = groups[-1] if groups else None
        if last and named.start < last.end:
            continue
        # A name in brackets belongs to the title before it, and must change with it.
        aside = _ASIDE.match(text, named.end)
        end = aside.end() if aside and any(staff.named_in(aside[0])) else named.end
        if last and _JOINS.fullmatch(text, last.end, named.start):
            last.end, last.roles = end, list(dict.fromkeys([*last.roles, named.role]))
        else:
            groups.append(_Group(named.start, end, [named.role]))
    return groups


def _people(passage: Passage, group: _Group, staff: Staff) -> Iterator[Find]:
    before, after = passage.around(group.start, group.end)
    words = passage.text[group.start : group.end]
    leads_cell = bool(passage.row) and len(before) < 12
    limits = passage.column == 0 and re.search(
        r"(?i)authority|(?:approval|signing|spending) limit", " ".join(passage.header)
    )
    if (
        _BEFORE_AUTHORITY.search(before[-80:])
        or _AFTER_AUTHORITY.match(after)
        or (re.search(rf"(?i)\bonly {_ARTICLE}$", before[-30:]) and re.match(r" (?:may|can|is|has)\b", after))
        or (leads_cell and (_AUTHORITY_COLUMN.search(passage.column_name) or limits))
    ):
        together = len(group.roles) > 1 and asks_for_all(words)
        if together and len(group.roles) > 2 or len(group.roles) > 5:
            return  # a clause asks for two signatures at most
        yield Find(passage, group.start, group.end, "authority", (tuple(group.roles), 2 if together else 1))
    elif (
        _TO_A_PERSON.search(before[-40:]) and _BEFORE_ROUTING.search(before[-140:]) and not after.startswith(("'", "’"))
    ) or (leads_cell and passage.column > 0 and _ROUTING_COLUMN.search(passage.column_name)):
        if len(group.roles) == 1:
            yield Find(passage, group.start, group.end, "routing", (group.roles[0], "person"))
        elif "(" not in words:
            for named in staff.named_in(words):
                yield Find(
                    passage, group.start + named.start, group.start + named.end, "routing", (named.role, "person")
                )
