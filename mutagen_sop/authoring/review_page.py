"""One self-contained HTML page on which to review a task."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup, escape

from mutagen_sop.authoring.evidence import EvidenceReader
from mutagen_sop.documents.readers import read_document
from mutagen_sop.documents.tree import Block, Heading, passages, plain
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.policy.extract.quantities import QUANTITY, value_of
from mutagen_sop.scenarios.stock import procedure
from mutagen_sop.tasks.briefing import Briefing
from mutagen_sop.tasks.manifest import Manifest, PrintedClause, read_criteria, read_manifest

_ENVIRONMENT = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_LEADING_NUMBER = re.compile(r"Appendix [A-Z]+\b|(?:\d+|[A-Z])(?:\.\d+)+|\d+\b")
_CITATION = re.compile(r'\(((?:"[^"]*"|[^()])*)\)\.$')


@dataclass
class Part:
    """A heading and the blocks under it. `name` is what the manifest calls it, and `id` its anchor on the page."""

    id: str
    name: str
    heading: Heading | None
    blocks: list[Block] = field(default_factory=list)
    changes: dict[str, PrintedClause] = field(default_factory=dict)


def review_page(task: Path) -> str:
    manifest, criteria, evidence = read_manifest(task), read_criteria(task), EvidenceReader(Briefing(task))
    handbook = _parts(evidence.file(manifest.handbook), "h")
    desk = _parts(evidence.file(procedure.PATH), "d") if evidence.file(procedure.PATH).is_file() else []
    for part in handbook:
        part.changes = {name: c for name, c in manifest.policy.items() if c.changed and part.name in c.sections}
    anchors = {part.name: part.id for part in reversed(handbook)}
    anchors |= {f"{procedure.TITLE} {part.name}": part.id for part in desk}

    def linked(labels: str) -> Markup:
        links = ((label, anchors.get(label.removeprefix("Section ").strip('"'))) for label in labels.split("; "))
        return Markup("; ").join(
            Markup('<a href="#{}">{}</a>').format(to, label) if to else label for label, to in links
        )

    def cited(text: str) -> Markup:
        found = _CITATION.search(text)
        return Markup("{}({}).").format(text[: found.start()], linked(found[1])) if found else escape(text)

    in_cases = {name for case in manifest.cases for name in case.criteria}
    template = _ENVIRONMENT.from_string((TEMPLATES / "review.html.j2").read_text(encoding="utf-8"))
    return template.render(
        name=task.resolve().name,
        task=manifest,
        criteria={each.id: each for each in criteria},
        general=[each.id for each in criteria if each.id not in in_cases],
        changed=sorted((n for n, c in manifest.policy.items() if c.changed), key=lambda n: n not in manifest.deciding),
        documents=[(procedure.PATH, desk)] * bool(desk) + [(manifest.handbook, handbook)],
        read=evidence.read,
        linked=linked,
        cited=cited,
        marked=lambda text, part: _marked(text, part, manifest),
        plain=plain,
        kind=lambda block: type(block).__name__,
    )


def _parts(path: Path, prefix: str) -> list[Part]:
    parts = [Part(f"{prefix}0", "Front matter", None)]
    for block in read_document(path).document.blocks:
        if isinstance(block, Heading):
            title = plain(block.text)
            number = _LEADING_NUMBER.match(block.number or title)
            name = block.number.rstrip(".:") or (number[0] if number else title)
            parts.append(Part(f"{prefix}{len(parts)}", name, replace(block, level=min(block.level + 2, 6))))
        else:
            parts[-1].blocks.append(block)
    return parts


def _marked(text: str, part: Part, manifest: Manifest) -> Markup:
    """The text with each changed value of its section marked, after the base's value struck out.

    A task keeps values by section, not by position. Where the words may be another clause's or typed, the mark says so.
    """
    text = " ".join(text.split()) if "\n" not in text else text
    found: dict[tuple[int, int], list[str]] = {}
    for name, clause in part.changes.items():
        for span in _occurrences(text, clause):
            found.setdefault(span, []).append(name)
    pieces, done = list[str](), 0
    for (start, end), names in sorted(found.items(), key=lambda pair: (pair[0][0], -pair[0][1])):
        if start < done:
            continue
        clause = part.changes[names[0]]
        alike = [c for c in manifest.policy.values() if part.name in c.sections and c.setting[0] == clause.setting[0]]
        is_unique = len(alike) == 1 and (clause.kind in ("threshold", "window") or _count(part, clause) == 1)
        is_sure = clause.kind == "option" or is_unique
        classes = ["deciding"] * any(name in manifest.deciding for name in names) + ["shared"] * (not is_sure)
        old = Markup("<del>{}</del> ").format(clause.base_text) if is_sure and clause.base_text else ""
        title = "; ".join(f"{name} was: {part.changes[name].base_text or 'absent'}" for name in names)
        mark = Markup('{}<mark class="{}" title="{}">{}</mark>').format(old, " ".join(classes), title, text[start:end])
        pieces += [text[done:start], mark]
        done = end
    return Markup("").join([*pieces, text[done:]])


def _count(part: Part, clause: PrintedClause) -> int:
    return sum(len(list(_occurrences(text, clause))) for text in passages(part.blocks))


def _occurrences(text: str, clause: PrintedClause) -> Iterator[tuple[int, int]]:
    if form := clause.text.removeprefix("the "):
        pattern = r"\s+".join(map(re.escape, form.split()))
        yield from (found.span() for found in re.finditer(rf"(?<![\w,.#-]){pattern}(?![,.-]?\w)", text, re.IGNORECASE))
    if clause.kind in ("threshold", "window"):  # in any other spelling
        wanted = (float(str(clause.setting[0])), clause.setting[1])
        for found in QUANTITY.finditer(text):
            number, unit = value_of(found)
            if (float(number), unit) == wanted:
                yield found.span()
