"""Faults in a handbook's text: values and section numbers typed where a tag belongs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from mutagen_sop.authoring.findings import Finding
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.clauses import Threshold, Window
from mutagen_sop.policy.extract.quantities import QUANTITY, value_of
from mutagen_sop.policy.handbook import Section
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.statements import Statement
from mutagen_sop.scenarios.stock.binding import can_change

_TYPED_REFERENCE = re.compile(
    r"\b(?:Sections?|Chapter) (\d{1,3}(?:\.\d{1,3})*)(?!\.?\w| of (?!this))|\b(Appendix [A-Z])\b"
)
_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{##.*?##\}", re.DOTALL)
_SHARED_WORDS = 4
"""How many words make a passage in another section a restatement of a clause's rule."""
_ALLOW = "If it is rightly typed, quote the words around it under check.plain_text in base.yaml."


class Prose:
    """A base's text with its tags blanked out, to find what was typed and on which line."""

    def __init__(self, base: Base) -> None:
        self.base = base
        self.typed = {each.path: _TAG.sub(lambda tag: re.sub(".", "\0", tag[0]), each.source) for each in base.chapters}

    def place(self, statement: Statement, start: int, end: int) -> str:
        """The line of a stretch of a statement. Empty if a tag printed it, or if base.yaml allows it."""
        text = statement.text
        for phrase in self.base.details.check.plain_text:
            spans = (found.span() for found in re.finditer(re.escape(" ".join(phrase.split())), text))
            if any(first <= start and end <= last for first, last in spans):
                return ""
        before, after = text[:start].split()[-3:], text[end:].split()[:3]
        for words in (
            [*before, text[start:end], *after],
            [*before[-2:], text[start:end]],
            [text[start:end], *after[:2]],
        ):
            pattern = re.compile(r"[\s*`\\>]*".join(map(re.escape, " ".join(words).split())))
            for path, source in self.typed.items() if len(words) > 1 else ():
                if found := pattern.search(source):
                    at = max(source.find(text[start:end], found.start(), found.end()), found.start())
                    return f"{path}:{source.count(chr(10), 0, at) + 1}"
        return ""

    def plain_values(self, policy: Policy, statements: Sequence[Statement]) -> Iterator[Finding]:
        """A clause's value in its own section, or in a restatement of its rule, that would not follow a change."""
        stating: dict[str, list[Statement]] = defaultdict(list)
        for statement in statements:
            for each in statement.values:
                stating[each.clause_id].append(statement)
        by_value: dict[object, list[str]] = defaultdict(list)
        for name in (name for name in stating if can_change(self.base.details.clauses[name])):
            clause: Any = policy.clauses[name]
            if isinstance(clause, Threshold | Window):
                by_value[clause.value, clause.unit].append(name)
            elif getattr(clause, "to", "") in ("channel", "mailbox"):
                by_value[clause.text].append(name)
        for statement in statements:
            for value, (start, end) in _values_in(statement.text):
                if any(each.start < end and start < each.end for each in statement.values):
                    continue
                beside = (
                    n for n in by_value.get(value, ()) if any(_is_beside(statement, s, value) for s in stating[n])
                )
                if (name := next(beside, "")) and (place := self.place(statement, start, end)):
                    around = statement.text[max(0, start - 40) : end + 30]
                    message = f'"{statement.text[start:end]}" in "...{around}..." will not change with {name}.'
                    yield Finding(place, "plain-value", f"{message} Write {{{{ {name} }}}}. {_ALLOW}")

    def dead_references(self, sections: Sequence[Section], statements: Sequence[Statement]) -> Iterator[Finding]:
        known = {section.number for section in sections}
        titles = "\n".join(section.title for section in sections).lower()
        for statement in statements:
            for found in _TYPED_REFERENCE.finditer(statement.text):
                exists = (found[1] or found[2]) in known or found[0].lower() in titles
                if not exists and (place := self.place(statement, *found.span())):
                    message = f'There is no {found[0]}. Write {{{{ see("anchor") }}}}. {_ALLOW}'
                    yield Finding(place, "dead-reference", message)


def _values_in(text: str) -> Iterator[tuple[object, tuple[int, int]]]:
    yield from ((value_of(found), found.span()) for found in QUANTITY.finditer(text))
    yield from ((found[0], found.span()) for found in re.finditer(r"#[\w-]+|[\w.+-]+@[\w.-]+\w", text))


def _is_beside(statement: Statement, mention: Statement, value: object) -> bool:
    """A channel or address has many uses, so only a passage in the same words counts for one."""
    shared = len(statement.words & mention.words)
    if isinstance(value, str):
        return statement.section == mention.section and shared >= _SHARED_WORDS
    return statement.section == mention.section or shared >= _SHARED_WORDS
