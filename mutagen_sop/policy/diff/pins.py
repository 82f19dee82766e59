"""Find the clause values under which a base prints most like another handbook."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError

from mutagen_sop.documents.tree import Document, passages
from mutagen_sop.policy import spelling
from mutagen_sop.policy.clauses import Authority, Clause, Option, Routing, Threshold, Window
from mutagen_sop.policy.definitions import Definition, Setting
from mutagen_sop.policy.diff.alignment import words_in
from mutagen_sop.policy.diff.changes import Change, compare
from mutagen_sop.policy.extract.quantities import QUANTITY, value_of
from mutagen_sop.policy.handbook import Handbook
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.rendering import Printer

_RUN = 6  # words in a run: enough to reach past a value into the sentence that it belongs to
_TRIALS = 12  # values tried for one clause in one round
_ROUNDS = 3  # an option that comes in may bring other clauses' mentions with it


def _runs(document: Document) -> Counter[tuple[str, ...]]:
    words = words_in("\n".join(passages(document.blocks)))
    return Counter(zip(*(words[offset:] for offset in range(min(_RUN, len(words)))), strict=False))


def closest_policy(printer: Printer, target: Document) -> Policy:
    """Try the values that the differences suggest, and keep each that brings the two texts closer."""
    wanted = _runs(target)

    def distance(policy: Policy) -> int:
        runs = _runs(printer.handbook(policy).document)
        return sum(abs(count - wanted[run]) - wanted[run] for run, count in runs.items())

    policy, best = printer.policy, distance(printer.policy)
    tried: set[tuple[str, Setting]] = set()
    for _ in range(_ROUNDS):
        handbook, before = printer.handbook(policy), best
        changes = compare(handbook.document, target)
        for name, definition in printer.base.details.clauses.items():
            for setting in _suggested(name, definition, handbook, changes):
                if (name, setting) not in tried:
                    tried.add((name, setting))
                    trial = policy.with_clauses({name: definition.build(name, setting, printer.company)})
                    if (score := distance(trial)) < best:
                        policy, best = trial, score
        if best == before:
            break
    return _within_constraints(policy, printer)


def _suggested(name: str, definition: Definition, handbook: Handbook, changes: Sequence[Change]) -> list[Setting]:
    clause, mentions = handbook.policy.clauses[name], handbook.mentions[name]
    sections = {mention.section.number or mention.section.title for mention in mentions}
    if isinstance(clause, Option):
        return (
            [*definition.choices]
            if any(c.kind in ("inserted", "removed", "wording") or c.section in sections for c in changes)
            else []
        )
    own = {word for mention in mentions for word in words_in(mention.text)} - {"the", "or", "and", "than"}
    titles = {mention.section.title for mention in mentions}
    near = [
        change
        for change in changes
        if (change.section in sections or change.heading in titles or not change.section)
        and own & set(words_in(change.old if change.old and change.kind != "wording" else change.old_sentence))
    ]
    if isinstance(clause, Threshold | Window):
        figures = {word for change in near for word in words_in(change.new)}
        listed = (setting for setting in definition.choices if spelling.number(setting[0]) in figures)
        return list(dict.fromkeys((*_quantities(definition, near), *listed)))[:_TRIALS]
    new = {word for change in near for word in words_in(change.new_sentence)}
    fresh = {word for change in near for word in words_in(change.new)}

    def fit(setting: Setting) -> tuple[float, int]:
        forms = [set(words_in(form)) - {"the"} for form in _forms(definition.build(name, setting, clause.company))]
        return max((len(form & new) / len(form), len(form & fresh)) for form in forms if form) if any(forms) else (0, 0)

    fits = {setting: fit(setting) for setting in definition.choices} if near else {}
    return sorted((setting for setting in fits if fits[setting][0] > 0.6), key=fits.__getitem__, reverse=True)[:_TRIALS]


def _forms(clause: Clause) -> list[str]:
    if isinstance(clause, Authority):
        return [clause.titles, clause.names, " ".join(person.email for person in clause.holders)]
    if isinstance(clause, Routing) and clause.to == "person":
        return [clause.text, clause.person.name, clause.address]
    return [clause.text]


def _quantities(definition: Any, changes: Sequence[Change]) -> Iterator[Setting]:
    texts = [change.new for change in changes] + [change.new_sentence for change in changes]
    for number, unit in (value_of(found) for text in texts for found in QUANTITY.finditer(text)):
        if definition.kind == "window" or unit.rstrip("s") in definition.setting[1]:
            value = f"{number} {unit if definition.kind == 'window' else definition.setting[1]}"
            for edge in dict.fromkeys((definition.edge, *definition.edges)):
                try:
                    yield (
                        type(definition).model_validate({"kind": definition.kind, "value": value, "edge": edge}).setting
                    )
                except ValidationError:
                    break  # not a length of time


def _within_constraints(policy: Policy, printer: Printer) -> Policy:
    """A value that the base's constraints forbid cannot be pinned, so it is left for a text edit."""
    for _ in printer.base.constraints:
        broken = [
            name for each in printer.base.constraints if not each.holds(policy.clauses) for name in each.clause_ids
        ]
        if not broken:
            break
        policy = policy.with_clauses({name: printer.policy.clauses[name] for name in broken})
    return policy


def pin(clause: Any, original: Any) -> object:
    """How a spec pins the clause to its value."""
    value = list(clause.value) if isinstance(clause, Authority) else clause.value
    if isinstance(clause, Threshold | Window):
        value = f"{clause.value} {clause.unit}".strip()
    extras = {key: getattr(clause, key) for key in ("edge", "signatures") if hasattr(clause, key)}
    changed = {key: setting for key, setting in extras.items() if setting != getattr(original, key)}
    return {"value": value, **changed} if changed else value
