"""Print a base under a policy: the document, with the section and words of every mention of every clause."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from mutagen_sop.documents.markdown import number_headings, parse_markdown
from mutagen_sop.documents.tree import (
    Block,
    Callout,
    Document,
    Heading,
    ListBlock,
    Paragraph,
    Table,
    Text,
    Verbatim,
    passages,
    plain,
)
from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy import spelling
from mutagen_sop.policy.base import Base, Chapter
from mutagen_sop.policy.clauses import Option
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.edition import Edition
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.templating import BRANCH_MARK, SLOT, CompiledChapter, Reference, compile_chapter
from mutagen_sop.policy.workdays import observed

Mark = Callable[[Sequence[str], str], str]
_HEADING_OR_FENCE = re.compile(r"^(```|~~~).*?^\1|^(#{1,6}) ", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Section:
    """`within` holds the section's own index among the headings, and those of the sections around it."""

    number: str
    title: str
    anchor: str
    within: tuple[int, ...]

    @property
    def label(self) -> str:
        if not self.number:
            return f'"{self.title}"'
        return f"Section {self.number}" if self.number[0].isdigit() or " " not in self.number else self.number

    def contains(self, other: "Section") -> bool:
        return bool(self.within) and self.within[-1] in other.within


@dataclass(frozen=True)
class Mention:
    """The text of an absent option's mention is empty."""

    section: Section
    text: str


@dataclass(frozen=True)
class Handbook:
    document: Document
    policy: Policy
    sections: tuple[Section, ...]
    mentions: dict[str, list[Mention]]

    def section(self, anchor: str) -> Section:
        return _find(self.sections, anchor)

    def text_of(self, clause_id: str) -> str:
        """A clause's value in the handbook's own words."""
        clause = self.policy.clauses[clause_id]
        printed = [mention.text for mention in self.mentions[clause_id]]
        if isinstance(clause, Option):
            return max(printed, key=len, default="")
        forms = (form for form in (clause.phrase, clause.text) if any(form in text for text in printed))
        return next(forms, printed[0] if printed else "")

    def sections_of(self, clause_id: str) -> list[str]:
        sections = (mention.section for mention in self.mentions[clause_id])
        return list(dict.fromkeys(section.number or section.title for section in sections))


def template_context(company: Company, policy: Policy) -> dict[str, object]:
    """The names that a base's templates may use."""
    return {**policy.clauses, "company": company, "people": company.people, "mailbox": company.mailbox}


def printing_context(base: Base, policy: Policy, company: Company, edition: Edition) -> dict[str, object]:
    years = range(edition.effective.year, edition.effective.year + 2)
    return template_context(company, policy) | {
        "edition": edition,
        "holidays": [{"name": name, "dates": [observed(name, y) for y in years]} for name in base.details.holidays],
        "see": Reference,
        "number": lambda anchor: Reference(anchor, bare=True),
    }


def print_handbook(
    base: Base,
    policy: Policy,
    company: Company,
    edition: Edition,
    chapters: Sequence[Chapter] | None = None,
    *,
    mark: Mark | None = None,
) -> Handbook:
    """`chapters` replaces the base's own text, as a spec's edits do. `mark` rewrites what each tag prints."""
    context = printing_context(base, policy, company, edition)
    clause_ids = frozenset(policy.clauses)
    drafts = [_Draft(compile_chapter(chapter, clause_ids), context, mark) for chapter in chapters or base.chapters]
    numbered = number_headings(tuple(block for draft in drafts for block in draft.blocks))
    sections = _outline(numbered)
    mentions: dict[str, list[Mention]] = {name: [] for name in policy.clauses}
    blocks: list[Block] = []
    current = 0
    for draft in drafts:
        own = numbered[len(blocks) : len(blocks) + len(draft.blocks)]
        blocks += draft.fill(own, sections, current, mentions)
        current += sum(isinstance(block, Heading) for block in own)
    return Handbook(_document(base, company, edition, tuple(blocks)), policy, _outline(blocks), mentions)


class _Draft:
    """One chapter between expansion and the filling of its slots."""

    def __init__(self, compiled: CompiledChapter, context: dict[str, object], mark: Mark | None = None) -> None:
        self.compiled, self.mark, expansion = compiled, mark, compiled.expand(context)
        self.values = expansion.values
        self.markdown, self.branches = _strip_branch_marks(expansion.markdown)
        parsed = [_parse(section) for section in _cut_at_headings(self.markdown)]
        self.blocks = [block for blocks, _ in parsed for block in blocks]
        self.has_slots = [flag for _, flags in parsed for flag in flags]

    def fill(
        self, blocks: Sequence[Block], sections: Sequence[Section], first: int, mentions: dict[str, list[Mention]]
    ) -> Iterator[Block]:
        queues = {site: iter(values) for site, values in self.values.items()}
        current = first

        def printed(slot: re.Match[str]) -> str:
            site = int(slot[1])
            text = self._spell(site, next(queues[site]), sections)
            for name in self.compiled.sites[site].clause_ids:
                mentions[name].append(Mention(sections[current], text))
            return self.mark(self.compiled.sites[site].clause_ids, text) if self.mark else text

        for block, has_slots in zip(blocks, self.has_slots, strict=True):
            current += isinstance(block, Heading)
            yield _map_text(block, lambda text: SLOT.sub(printed, text)) if has_slots else block
        self._note_branches(sections, first, mentions)

    def _note_branches(self, sections: Sequence[Section], first: int, mentions: dict[str, list[Mention]]) -> None:
        headings = [found.start() for found in _HEADING_OR_FENCE.finditer(self.markdown) if found[2]]
        for site, start, end in self.branches:
            source = self.markdown[start:end].strip()
            section = sections[min(first + bisect_right(headings, end - 1), len(sections) - 1)]
            prose = " ".join(passages(_parse(source.strip("|").replace("|", " "))[0]))
            text = SLOT.sub(lambda slot: self._spell(int(slot[1]), self.values[int(slot[1])][0], sections), prose)
            for name in self.compiled.sites[site].clause_ids:
                mentions[name].append(Mention(section, " ".join(text.split())))

    def _spell(self, site: int, value: object, sections: Sequence[Section]) -> str:
        if not isinstance(value, Reference):
            return str(value)
        section = _find(sections, value.anchor, f"{self.compiled.chapter.path}:{self.compiled.sites[site].line}")
        return section.number if value.bare else section.label


def _find(sections: Sequence[Section], anchor: str, place: str = "") -> Section:
    for section in sections:
        if anchor and section.anchor == anchor:
            return section
    advice = did_you_mean(anchor, filter(None, (section.anchor for section in sections)))
    raise MutagenError(f"No printed heading has the anchor {{#{anchor}}}. {advice}", place, "dead-reference")


def _strip_branch_marks(marked: str) -> tuple[str, list[tuple[int, int, int]]]:
    """The text without its marks, and the site, start and end of each branch that was taken."""
    branches, opened, removed = [], [], 0
    for mark in BRANCH_MARK.finditer(marked):
        if mark[1]:
            opened.append((int(mark[1]), mark.start() - removed))
        else:
            branches.append((*opened.pop(), mark.start() - removed))
        removed += len(mark[0])
    return BRANCH_MARK.sub("", marked), branches


def _cut_at_headings(markdown: str) -> list[str]:
    """Pieces that parse alone, so that an option costs the cache one section and not a chapter."""
    fence = re.search("```|~~~", markdown)  # From here on, a line that looks like a heading may not be one.
    end = fence.start() if fence else len(markdown)
    sections = re.split("(?m)^(?=#{1,6} )", markdown[:end])
    return [*sections[:-1], sections[-1] + markdown[end:]]


@lru_cache(maxsize=4096)
def _parse(markdown: str) -> tuple[tuple[Block, ...], tuple[bool, ...]]:
    # An absent option leaves the spaces on both sides of it.
    blocks = tuple(
        block if isinstance(block, Verbatim) else _map_text(block, lambda text: re.sub("  +", " ", text))
        for block in parse_markdown(markdown)
    )
    return blocks, tuple(any(SLOT.search(text) for text in passages([block])) for block in blocks)


def _map_text(block: Block, change: Callable[[str], str]) -> Block:
    def spans(text: Text) -> Text:
        return tuple(span if (new := change(span.text)) == span.text else replace(span, text=new) for span in text)

    match block:
        case Heading() | Paragraph():
            return replace(block, text=spans(block.text))
        case Verbatim():
            return Verbatim(change(block.text))
        case Callout():
            return Callout(tuple(_map_text(child, change) for child in block.blocks))
        case ListBlock():
            return replace(block, items=tuple(tuple(_map_text(each, change) for each in item) for item in block.items))
        case Table():
            header = tuple(map(spans, block.header))
            return replace(block, header=header, rows=tuple(tuple(map(spans, row)) for row in block.rows))


def _outline(blocks: Sequence[Block]) -> tuple[Section, ...]:
    """A section for the text before any heading, then one for each heading."""
    sections, parents = [Section("", "Front matter", "", ())], list[tuple[int, int]]()
    anchors = set()
    for heading in (block for block in blocks if isinstance(block, Heading)):
        if heading.anchor and heading.anchor in anchors:
            raise MutagenError(
                f"Two headings have the anchor {{#{heading.anchor}}}. Rename one.", rule="repeated-anchor"
            )
        anchors.add(heading.anchor)
        parents = [parent for parent in parents if parent[0] < heading.level] + [(heading.level, len(sections))]
        within = tuple(index for _, index in parents)
        sections.append(Section(heading.number.rstrip(".:"), plain(heading.text), heading.anchor, within))
    return tuple(sections)


def _document(base: Base, company: Company, edition: Edition, blocks: tuple[Block, ...]) -> Document:
    details = base.details.handbook
    control = [("Document", details.document_id), ("Version", edition.version)]
    control.append(("Effective date", spelling.day(edition.effective)))
    for label, role in (("Owner", details.owner), ("Approved by", details.approver)):
        if role:
            control.append((label, f"{company.people[role].name}, {company.people[role].title}"))
    return Document(
        title=details.title,
        blocks=blocks,
        organisation=company.name,
        subtitle=details.subtitle,
        control=tuple(pair for pair in control if pair[1]),
        running_header=f"{details.document_id or details.title}, version {edition.version}",
        dated=edition.effective,
    )
