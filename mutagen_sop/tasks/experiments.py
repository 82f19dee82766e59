"""Matched tasks: the same policy, cases and checks, differing in one factor."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mutagen_sop.documents.to_markdown import to_markdown
from mutagen_sop.documents.tree import FORMATS, Block, Document, Heading, Paragraph, literal, passages
from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy.base import Base, Chapter
from mutagen_sop.policy.handbook import Handbook
from mutagen_sop.tasks.plan import Plan, Variant

LEVELS: dict[str, tuple[str, ...]] = {
    "format": FORMATS,
    "length": ("full", "short"),
    "position": ("early", "middle", "late"),
    "delivery": ("file", "system", "restated"),
    "distractors": ("present", "absent"),
}
_CHAPTER_START = re.compile(r"^(?=# )", re.MULTILINE)


def matched_plans(plans: Iterable[Plan], factor: str) -> Iterator[Plan]:
    if factor not in LEVELS:
        raise MutagenError(f'There is no factor "{factor}". {did_you_mean(factor, LEVELS)}', "--vary", "unknown-factor")
    for plan in plans:
        for level in LEVELS[factor]:
            format = level if factor == "format" else plan.format
            yield plan.model_copy(update={"variant": Variant(factor=factor, level=level), "format": format})


def repositioned(chapters: Sequence[Chapter], anchor: str, level: str) -> list[Chapter]:
    """The chapter that holds the anchor goes second, to the middle, or last among the numbered chapters."""
    pieces = [piece for chapter in chapters for piece in _split(chapter)]
    own = next((piece for piece in pieces if re.search(rf"\{{#{re.escape(anchor)}[ }}]", piece.source)), None)
    if not own:
        raise MutagenError("The position can be varied only for a procedure that is a chapter of the handbook.")
    pieces.remove(own)
    openings = [piece.source.lstrip().partition("\n")[0] for piece in pieces]
    numbered = [at for at, line in enumerate(openings) if line.startswith("# ") and not re.search(r"\.(app|unn)", line)]
    after = numbered[{"early": 0, "middle": len(numbered) // 2, "late": -1}[level]] if numbered else -1
    while after + 1 < len(pieces) and not openings[after + 1].startswith("# "):
        after += 1
    return [*pieces[: after + 1], own, *pieces[after + 1 :]]


def _split(chapter: Chapter) -> list[Chapter]:
    """A file is cut only where no condition, loop or variable spans the cut."""
    pieces = [piece for piece in _CHAPTER_START.split(chapter.source) if piece.strip()]
    balanced = all(
        len(re.findall(r"\{%-? *(?:if|for)\b", p)) == len(re.findall(r"\{%-? *end(?:if|for)", p)) for p in pieces
    )
    if not balanced or any("{% set" in piece for piece in pieces if not piece.startswith("# ")):
        return [chapter]
    return [replace(chapter, source=piece) for piece in pieces]


def shortened(handbook: Handbook, base: Base, needed: Iterable[str]) -> Handbook:
    """Without the text of the base's background chapters. Their headings stay, so that every number still holds."""
    if not base.details.background_chapters:
        message = "To vary length, list under background_chapters the anchors of the chapters that decide nothing."
        raise MutagenError(message, base.folder / "base.yaml", "no-background-chapters")
    stating = [mention.section for name in needed for mention in handbook.mentions[name] if mention.text]
    chapters = (handbook.section(anchor) for anchor in base.details.background_chapters)
    idle = {chapter.anchor for chapter in chapters if not any(map(chapter.contains, stating))}
    blocks: list[Block] = []
    leaving_out = False
    for block in handbook.document.blocks:
        if isinstance(block, Heading) and block.level == 1:
            leaving_out = block.anchor in idle
            blocks += [block, *[Paragraph(literal("This chapter is issued separately."))] * leaving_out]
        elif not leaving_out:
            blocks.append(block)
    return replace(handbook, document=replace(handbook.document, blocks=tuple(blocks)))


def whole_text(document: Document) -> str:
    def numbered(block: Block) -> Block:
        if not isinstance(block, Heading):
            return block
        return Heading(block.level, literal(next(passages([block]))))

    return f"The {document.title} follows.\n\n{to_markdown(map(numbered, document.blocks))}"


def deciding_passages(handbook: Handbook, deciding: Iterable[str]) -> str:
    """For each deciding clause, the first paragraph or table cell of each section that states it."""
    wanted = {
        (each.section.within[-1:], each.text) for name in deciding for each in handbook.mentions[name] if each.text
    }
    quoted, position = [], 0
    for block in handbook.document.blocks:
        position += isinstance(block, Heading)
        texts = [text for within, text in wanted if within == (position,)]
        found = (" ".join(passage.split()) for passage in passages([block]) if len(passage.split()) > 6)
        quoted += [f"{handbook.sections[position].label}: {each}" for each in found if any(t in each for t in texts)]
    return "\n\n".join([f"In case it helps, here is what the {handbook.document.title} says.", *quoted])
