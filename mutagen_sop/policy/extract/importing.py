"""Turn a handbook file into a base's folder, written whole or not at all."""

import json
import re
import tempfile
import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from mutagen_sop.documents.readers import read_document
from mutagen_sop.documents.tree import Document, passages
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base, BaseFile
from mutagen_sop.policy.extract.parties import CHANNEL
from mutagen_sop.policy.extract.passages import Passage, passages_of
from mutagen_sop.policy.extract.proposals import Proposer
from mutagen_sop.policy.extract.rules import Rule, find_rules
from mutagen_sop.policy.extract.source import Tag, chapters_of, link_references, mention_tag
from mutagen_sop.policy.extract.staff import EMAIL, Staff
from mutagen_sop.policy.people import slug
from mutagen_sop.seeds import stream

_PREFACE = """\
# Review each clause against the sentence above it. Narrow or remove its range, or rename it here and in handbook/.
# To drop a clause, delete it here and type its value in place of its tags in handbook/.
"""
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_ZONES = {"Eastern": "New_York", "Central": "Chicago", "Mountain": "Denver", "Pacific": "Los_Angeles"}


@dataclass(frozen=True)
class Quotation:
    text: str
    section: str
    sentence: str


@dataclass(frozen=True)
class ProposedClause:
    """`text` is the value as the handbook writes it in `sentence`, which is the first of its `mentions`."""

    id: str
    kind: str
    text: str
    section: str
    sentence: str
    mentions: tuple[Quotation, ...]
    definition: dict[str, Any]
    note: str


@dataclass(frozen=True)
class ImportedBase:
    folder: Path
    clauses: tuple[ProposedClause, ...]
    warnings: tuple[str, ...]


def import_handbook(file: Path | str, *, out: Path | str) -> ImportedBase:
    """Write a DOCX, PDF, HTML or Markdown handbook as a base in `out`, which must be a new or empty folder."""
    file, out = Path(file), Path(out)
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise MutagenError(
            "This already exists, and may hold your edits. Remove it or choose another --out.", out, "exists"
        )
    reading = read_document(file)
    texts = passages_of(reading.document.blocks)
    staff = Staff(texts)
    rules = find_rules(texts, staff)
    fields, clauses = _describe(reading.document, file, texts, staff, rules)
    base = Base(out, BaseFile.model_validate(fields), (), ())
    policy = base.policy(base.draw_company(stream("import")))
    tags: dict[int, list[Tag]] = defaultdict(list)
    for rule in rules:
        for find in rule.finds:
            tags[find.passage.index].append(mention_tag(find, policy.clauses[rule.id]))
    blocks, dead = link_references(reading.document.blocks, texts, tags)
    files = {f"handbook/{name}": source for name, source in chapters_of(blocks, tags).items()}
    _write(out, files | {"base.yaml": _base_yaml(fields, clauses)})
    warnings = [f"These references match no heading, so they stay as typed: {', '.join(dead)}."] if dead else []
    return ImportedBase(out, clauses, (*reading.warnings, *warnings))


def _describe(
    document: Document, file: Path, texts: Sequence[Passage], staff: Staff, rules: Sequence[Rule]
) -> tuple[dict[str, Any], tuple[ProposedClause, ...]]:
    everything = "\n".join(passages(document.blocks))
    domains = Counter(address.partition("@")[2].lower() for address in re.findall(EMAIL, everything))
    mail_domain = domains.most_common(1)[0][0] if domains else "company.example"
    channels = dict.fromkeys((name[1:] for name in re.findall(CHANNEL, everything)), "")
    for passage in texts:
        if passage.column == 1 and channels.get(passage.row[0][1:]) == "":
            channels[passage.row[0][1:]] = " ".join(passage.text.split())
    proposer = Proposer(rules, staff, channels, mail_domain)
    clauses = tuple(
        ProposedClause(
            rule.id,
            rule.first.kind,
            " ".join(rule.first.text.split()),
            rule.first.passage.section,
            rule.first.sentence,
            tuple(Quotation(find.text, find.passage.section, find.sentence) for find in rule.finds),
            *proposer.definition(rule),
        )
        for rule in rules
    )
    named: dict[str, set[str]] = defaultdict(set)
    for clause in clauses:
        named[clause.definition.get("to", "person")].update(clause.definition.get("from", ()))
    fields = {
        "format": 1,
        "company": _company(document.title, everything, mail_domain),
        "mail_domain": mail_domain,
        "timezone": _zone(everything),
        "handbook": {
            "title": document.title,
            "file_name": re.sub(r"[^\w &(),-]", "_", file.stem)[:100].strip() or "Handbook",
            "imported": True,
        },
        "roles": {
            role: {key: getattr(post, key) for key in ("title", "name", "email") if getattr(post, key)}
            for role, post in staff.posts.items()
            if post.name or role in named["person"]
        },
        "channels": channels,
        "mailboxes": {
            name: re.sub(r"[\W_]+", " ", name).title() for name in sorted(named["mailbox"]) if "@" not in name
        },
        "clauses": {clause.id: clause.definition for clause in clauses},
        "constraints": proposer.constraints,
    }
    return fields, clauses


def _company(title: str, text: str, mail_domain: str) -> str:
    """The commonest run of capitalised words that opens as the mail domain does, or else the title."""
    names = Counter(
        name
        for name in re.findall(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+){1,3}", text[:100_000])
        if mail_domain.startswith(name.split()[0].lower())
        and (name.lower() in title.lower() or slug(name) in slug(mail_domain))
    )
    return max(names, key=len) if names and not title.isupper() else title


def _zone(text: str) -> str:
    counts = Counter(
        {
            city: len(re.findall(rf"\b(?:{name} (?:Standard )?Time|{name[0]}[SD]T)\b", text))
            for name, city in _ZONES.items()
        }
    )
    city, count = counts.most_common(1)[0]
    return f"America/{city if count else 'Chicago'}"


def _base_yaml(fields: dict[str, Any], clauses: Sequence[ProposedClause]) -> str:
    def dump(value: object, flow: bool | None) -> str:
        return yaml.dump(
            value, Dumper=_DUMPER, sort_keys=False, allow_unicode=True, default_flow_style=flow, width=10**6
        )

    head = {key: value for key, value in fields.items() if value and key not in ("clauses", "constraints")}
    parts = [dump(head, False), "\n", _PREFACE, "clauses:\n" if clauses else "clauses: {}\n"]
    for clause in clauses:
        count = f" ({len(clause.mentions)} mentions)" if len(clause.mentions) > 1 else ""
        comment = (
            f"{clause.section or 'Opening'}{count}: {json.dumps(clause.sentence, ensure_ascii=False)} {clause.note}"
        )
        parts += (f"  # {line}\n" for line in textwrap.wrap(comment, 116, break_on_hyphens=False))
        parts.append(f"  {clause.id}: {dump(clause.definition, True)}\n")
    return "".join(parts) + (dump({"constraints": fields["constraints"]}, False) if fields["constraints"] else "")


def _write(out: Path, files: dict[str, str]) -> None:
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".import-") as scratch:
        folder = Path(scratch, "base")
        (folder / "handbook").mkdir(parents=True)
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
        if out.exists():  # an empty folder, which may be the one that the user's shell is in
            for entry in list(folder.iterdir()):
                entry.rename(out / entry.name)
        else:
            folder.rename(out)
