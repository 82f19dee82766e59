"""Tie the mentions of one rule together, keep apart rules that only share a value, and name each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from mutagen_sop.policy.extract.parties import find_parties
from mutagen_sop.policy.extract.passages import Find, Passage
from mutagen_sop.policy.extract.quantities import QUANTITY, find_quantities
from mutagen_sop.policy.extract.staff import EMAIL, Staff
from mutagen_sop.policy.people import slug

# Words that any rule might use, and so say nothing of which rule this is.
_COMMON = frozenset(
    """
    about above according action additional advance after again all also always amount and another any applies apply
    approval approvals approve approved approver approves are ask authorised authorization authorized automatically
    based been before being below between both business but calendar can cannot case cases channel contact copy could
    critical date day days directly does done each either email emailed escalate escalated even ever every exceed
    exceeding exceeds first following for format forward forwarded from get give goes greater has have her here his
    hour hours how however immediately important including into its later least less limit made make manager maximum
    may minimum more most must need needed needs never next none nor not note notify obtain off once one only other
    otherwise our out over per please post posted prior procedure procedures receive received regardless remember
    reminder require required requires route routed rule rules same section see send sent shall should sign signed
    slack step still such summary take than that the their them then there these they this those threshold through
    time total two under unless until upon use using value via was were what when where whether which who will with
    within without would writing written yes you your
    """.split()  # noqa: SIM905
)
_SUMMARY = re.compile(r"(?i)definition|glossary|vocabulary|channels|summary|quick reference|at a glance|template")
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
    uses = Counter(stem for passage in passages for stem in {_stem(word) for word in _content(passage.text)})
    everywhere = {stem for stem, count in uses.items() if count > max(15, len(passages) / 25)}
    rules: list[Rule] = []
    by_value: dict[object, list[Rule]] = defaultdict(list)
    for find in sorted(finds, key=lambda find: (not find.states, bool(_SUMMARY.search(find.passage.title)))):
        # Two rules seldom share a large amount by chance, so there even the handbook's favourite words are evidence.
        ignored = set() if _is_large(find) else everywhere
        words, title = (
            set(map(_stem, each)) - ignored for each in (_subject(find, staff), _content(find.passage.title))
        )
        rivals = by_value[find.kind in ("authority", "routing") and find.kind, find.value]
        scores = {rule: _likeness(find, (words, title), rule) for rule in reversed(rivals[-_CANDIDATES:])}
        if scores and scores[best := max(scores, key=scores.__getitem__)] > 0.5:
            best.finds.append(find)
            best.subjects.append((words, title))
        elif find.states:
            rules.append(Rule([find], [(words, title)]))
            rivals.append(rules[-1])
    rules.sort(key=lambda rule: (rule.first.passage.index, rule.first.start))
    _name(rules, staff, uses)
    return rules


def _is_large(find: Find) -> bool:
    return isinstance(number := find.value[0], Decimal) and number >= 1000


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
    text = re.sub(rf"{EMAIL}|#[\w-]+|\[[^\[\]]*\]", " ", find.sentence[:1000])
    for named in reversed(list(staff.named_in(text))):
        text = f"{text[: named.start]} {text[named.end :]}"
    return _content(QUANTITY.sub(" ", text))


def _likeness(find: Find, subject: tuple[set[str], set[str]], rule: Rule) -> float:
    """Over a half if the mention is of this rule."""
    words, title = subject
    best = 0.0
    for other, (their_words, their_title) in zip(rule.finds[-8:], rule.subjects[-8:], strict=True):
        here, there = find.passage, other.passage
        both_sides = find.kind == "threshold" and _rises(find) != _rises(other)
        if here.row and here.block == there.block and here.row != there.row:
            if both_sides and here.column == there.column and (_is_tier(find) or _is_tier(other)):
                return 2.0
            if here.column == there.column:
                return 0.0  # each row of a table is its own rule
        if here is there and find.kind != other.kind:
            return 2.0  # "within 10 days", and then what happens to those "older than 10 days"
        if (find.plus or other.plus) and abs(here.block - there.block) <= 2:
            return 2.0
        shared = (words & (their_words | their_title)) | (their_words & title)
        if here.heading is there.heading:
            shared = words & their_words
            bare = not (_content(here.text[:200]) and _content(there.text[:200])) and not here.row
            restates_tier = find.kind == "threshold" and _is_tier(find) != _is_tier(other)
            if find.kind == "routing" or bare or restates_tier or (shared and (both_sides or not find.states)):
                best = max(best, 0.6)
        elif not (words and their_words) and title & (their_words | their_title):
            best = max(best, 0.55)
        fewest = min(len(words), len(their_words))
        # Long sentences on one subject share a few words, never most of them.
        enough = 3.5 + fewest / (12 if find.kind == "threshold" or here.heading is there.heading else 4)
        best = max(best, len(shared) / max(1, min(fewest, enough)))
    return best


def _rises(find: Find) -> bool:
    """Whether the mention speaks of amounts above its value, and not of those below."""
    before, after = find.passage.around(find.start, find.end)
    above = re.search(r"(?i)(?:over|above|(?<!no )(?:more|greater) than|exceed\w*|[>≥]|at least) ?$", before[-20:])
    return bool(above or re.match(r" ?(?:[-–—] ?\W?\d|\+|to \W?\d|(?:or|and) (?:more|greater|above|over))", after))


def _is_tier(find: Find) -> bool:
    """Whether the mention is in a table row whose first cell is nothing but a band of amounts."""
    row = find.passage.row
    return bool(row) and bool(QUANTITY.search(row[0])) and not _content(QUANTITY.sub("", row[0]))


def _name(rules: list[Rule], staff: Staff, uses: Counter[str]) -> None:
    """Name a rule for its heading, adding words from its sentence until the name is its own."""
    used: Counter[str] = Counter()
    for rule in rules:
        find = rule.first
        heading = re.sub(r"(?i)\bnon-", "non", find.passage.title)
        topic = [] if _SUMMARY.search(heading) else _content(heading)[:2]
        stems = set(map(_stem, topic))
        own = [word for word in dict.fromkeys(_subject(find, staff)) if _stem(word) not in stems]
        own = [word for word in own if uses[_stem(word)] > 1 or len(uses) < 200] or own
        suffix = _SUFFIXES.get(find.kind) or {"person": "recipient"}.get(str(find.value[1]), str(find.value[1]))
        names = ["_".join([*topic, *own[:size], suffix]) for size in range(max(0, 2 - len(topic)), 4 - len(topic) // 2)]
        name = (
            "_".join([*topic, "tier", suffix])
            if _is_tier(find)
            else next((n for n in names if n not in used), names[0])
        )
        name = name if "_" in name else f"rule_{name}"
        used[name] += 1
        rule.id = name if used[name] == 1 else f"{name}_{used[name]}"
