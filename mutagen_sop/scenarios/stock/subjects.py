"""Find where a handbook states a binding's clauses, and what else it says on their subject."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.extract.quantities import QUANTITY, value_of
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.statements import Statement, subject_words
from mutagen_sop.scenarios.stock.binding import Binding, Passage

MOST_LISTED = 10
_EXCEPTS = re.compile(
    r"(?i)\b(?:except\w*|exempt\w*|unless|regardless|waive\w*|does not apply|do(?:es)? not (?:need|require)|instead"
    r"|overrid\w+|notwithstanding|emergenc\w+|extension|extended|not required|bypass\w*|on leave|delegat\w+)\b"
)


def locate(binding: Binding, statements: Sequence[Statement], policy: Policy) -> dict[str, Statement]:
    """The statement that best gives each clause: its very figure, beside the binding's other clauses."""
    stating = {name: [each for each in statements if each.printed(name)] for name in binding.clauses}
    for name in (name for name, found in stating.items() if not found):
        raise MutagenError(f"The handbook does not always state {name}. Bind a clause that it does.", rule="unstated")
    matters = {name: subject_words(matter) for matter, name in binding.routes.items()}

    def fit(name: str, statement: Statement) -> tuple[int, ...]:
        clause = policy.clauses[name]
        figures = [value_of(found)[0] for text in statement.printed(name) for found in QUANTITY.finditer(text)]
        others = [each for other, found in stating.items() if other != name for each in found]
        heading = subject_words(statement.section.title)
        return (
            not figures or vars(clause)["value"] in figures,
            len(matters.get(name, frozenset()) & (statement.words | heading)),
            statement in others,
            statement.section.title == binding.subject,
            any(each.section == statement.section for each in others),
        )

    return {name: max(found, key=lambda each: fit(name, each)) for name, found in stating.items()}  # noqa: B023


def is_passage(statement: Statement, passage: Passage) -> bool:
    return statement.blanked().startswith(" ".join(passage.says.split()))


def on_same_subject(bound: Sequence[Statement], statements: Sequence[Statement]) -> list[Statement]:
    """The likeliest to qualify the bound rule: they share its rarer words, and state a value or an exception."""
    counts = Counter(word for each in statements for word in each.words)
    subject = frozenset().union(*(each.words | subject_words(each.section.title) for each in bound))
    sections, scored = {each.section for each in bound}, dict[str, tuple[float, Statement]]()
    for each in statements:
        beside, excepts = each.section in sections, bool(_EXCEPTS.search(each.text))
        shared = each.words & subject
        weight = sum(math.log(len(statements) / counts[word]) for word in sorted(shared))
        if (
            each not in bound
            and each.words
            and (excepts or each.values)
            and (beside or (len(shared) > 1 and weight > 7))
        ):
            scored.setdefault(each.blanked(), (weight / math.sqrt(len(each.words)) + 3 * beside + 3 * excepts, each))
    best = [each for _, each in sorted(scored.values(), key=lambda pair: -pair[0])[:MOST_LISTED]]
    return [each for each in statements if each in best]
