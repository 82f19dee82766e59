"""Tie the mentions of one rule together, keep apart rules that only share a value, and name each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mutagen_sop.policy.extract.parties import find_parties
from mutagen_sop.policy.extract.passages import Find, Passage
from mutagen_sop.policy.extract.quantities import QUANTITY, find_quantities
from mutagen_sop.policy.extract.staff import EMAIL, Staff
from mutagen_sop.policy.people import slug

# Words that any rule might use, and so say nothing of which rule this is.
_COMMON = frozenset(
    """about above according action additional advance after again all also always amount and another any applies apply
    approval approvals approve approved approver approves are ask authorised authorization authorized based been before
    being below between both business but calendar can cannot case cases channel contact copy could date day days
    directly does done each either email emailed escalate escalated even ever every exceed exceeding exceeds first
    following for format forward forwarded from get give goes greater has have her here his hour hours how immediately
    including into its later least less limit made make manager maximum may minimum more most must need needed needs
    never next none nor not note notify obtain off once one only other our out over per please post posted prior procedure
    procedures receive received remember reminder require required requires route routed rule rules same section see send
    sent shall should sign signed slack step still such summary take than that the their them then there these they this
    those threshold through time total two under unless until upon use using value via was were what when where whether
    which who will with within without would writing written yes you your""".split()  # noqa: SIM905
)
_SUFFIXES = {"threshold": "limit", "window": "window", "authority": "approver"}
_CANDIDATES = 60  # how many earlier rules with the same value a mention is compared with, which keeps the work linear


@dataclass(eq=False)
class Rule:
    """The first find is the one that founded the rule."""

    finds: list[Find]
    subjects: list[tuple[set[str], set[str]]] = field(repr=False)
    id: str = ""

    @property
    def first(self) -> Find:
        return self.finds[0]


def finds_in(passage: Passage, staff: Staff) -> Iterator[Find]:
    """In order, and never overlapping."""
    reached = 0
    for find in sorted((*find_quantities(passage), *find_parties(passage, staff)), key=lambda find: find.start):
        if find.start >= reached:
            reached = find.end
            yield find


def find_rules(passages: Sequence[Passage], staff: Staff) -> list[Rule]:
    finds = [find for passage in passages for find in finds_in(passage, staff)]
    rules: list[Rule] = []
    by_value: dict[object, list[Rule]] = defaultdict(list)
    for find in sorted(finds, key=lambda find: not find.states):
        subject = (
            {_stem(word) for word in _subject(find, staff)},
            {_stem(word) for word in _content(find.passage.title)},
        )
        rivals = by_value[find.kind in ("authority", "routing") and find.kind, find.value]
        score, best = max(
            ((_likeness(find, subject, rule), n) for n, rule in enumerate(rivals[-_CANDIDATES:])), default=(0, 0)
        )
        if score > 0.5:
            rule = rivals[-_CANDIDATES:][best]
            rule.finds.append(find)
            rule.subjects.append(subject)
        elif find.states:
            rules.append(Rule([find], [subject]))
            rivals.append(rules[-1])
    _name(rules, staff)
    return rules


def _content(text: str) -> list[str]:
    return [
        word
        for word in slug(text.replace("’", "'"), " ").split()
        if len(word) > 2 and word.isalpha() and word not in _COMMON
    ]


def _stem(word: str) -> str:
    return re.sub(r"(?:ations?|ments?|ings?|ed|ies|es|s|e|y|al)$", "", word)[:7]


def _subject(find: Find, staff: Staff) -> list[str]:
    """What the sentence is about: its words, less the figures, people and addresses that rules share."""
    text = re.sub(rf"{EMAIL}|#[\w-]+|\[[^\[\]]*\]", " ", find.sentence)
    for named in reversed(list(staff.named_in(text))):
        text = f"{text[: named.start]} {text[named.end :]}"
    return _content(QUANTITY.sub(" ", text))


def _likeness(find: Find, subject: tuple[set[str], set[str]], rule: Rule) -> float:
    """Over a half if the mention is of this rule."""
    words, title = subject
    best = 0.0
    for other, (their_words, their_title) in zip(rule.finds[-8:], rule.subjects[-8:], strict=True):
        here, there = find.passage, other.passage
        banded = (
            find.plus
            or other.plus
            or (here.row and here.column == there.column and find.kind == "threshold" and _is_band(find, other))
        )
        if banded and abs(here.block - there.block) <= (0 if here.row else 2):
            return 2.0
        if here.row and here.block == there.block and here.row != there.row:
            return 0.0  # each row of a table is its own rule
        shared = (words & (their_words | their_title)) | (their_words & title)
        if here.heading is there.heading:
            shared = words & their_words
            if find.kind == "routing" or not (words and their_words) or (not find.states and shared):
                best = max(best, 0.6)
        elif not (words and their_words) and title & (their_words | their_title):
            best = max(best, 0.55)
        fewest = min(len(words), len(their_words))
        # Long sentences on one subject share a few words, never most of them.
        best = max(
            best, len(shared) / max(1, min(fewest, 3.5 + fewest / 12 if find.kind == "threshold" else 3.5 + fewest / 4))
        )
    return best


def _is_band(find: Find, other: Find) -> bool:
    """Whether one cell stops at a value and the other starts there."""
    rising = (
        bool(
            re.search(r"(?i)(?:over|above|more than|>|≥|at least) ?$", f.passage.text[: f.start])
            or re.match(r" ?(?:[-–—+]|to|or more|and (?:above|over))", f.passage.text[f.end :])
        )
        for f in (find, other)
    )
    return sum(rising) == 1


def _name(rules: list[Rule], staff: Staff) -> None:
    """Name a rule for its heading, adding words from its sentence until the name is its own."""
    used: Counter[str] = Counter()
    for rule in rules:
        find = rule.first
        topic = _content(find.passage.title)[:2]
        stems = set(map(_stem, topic))
        own = [word for word in dict.fromkeys(_subject(find, staff)) if _stem(word) not in stems]
        suffix = _SUFFIXES.get(find.kind) or {"person": "recipient"}.get(str(find.value[1]), str(find.value[1]))
        sizes = range(max(1, 2 - len(topic)), 4)
        names = ["_".join([*topic, *own[:size], suffix]) for size in sizes]
        name = next((name for name in names if name not in used), names[0])
        name = name if "_" in name else f"rule_{name}"
        used[name] += 1
        rule.id = name if used[name] == 1 else f"{name}_{used[name]}"
