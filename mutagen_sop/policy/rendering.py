"""Print a base as a handbook file, as it stands or mutated."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from mutagen_sop.documents import writers
from mutagen_sop.documents.tree import FORMATS, Format
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base, Chapter, find_bases
from mutagen_sop.policy.company import Company
from mutagen_sop.policy.edition import Edition, draw_edition
from mutagen_sop.policy.handbook import Handbook, print_handbook
from mutagen_sop.policy.mutate import mutate
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.seeds import stream
from mutagen_sop.stored import write_whole

_TODAY = date(2026, 3, 2)


@dataclass(frozen=True)
class Rendering:
    """`changed` maps each mutated clause to its old and new value."""

    file: Path
    changed: dict[str, tuple[str, str]]


class Printer:
    """Prints a base with the same people and edition each time, so that two printings differ only in policy."""

    def __init__(self, base: Base) -> None:
        self.base = base
        self.company: Company = base.draw_company(stream("render", base.details.company, "people"))
        self.edition: Edition = draw_edition(base, _TODAY, stream("render", base.details.company, "edition"))
        self.policy = base.policy(self.company)

    def handbook(self, policy: Policy | None = None, chapters: Sequence[Chapter] | None = None) -> Handbook:
        handbook = print_handbook(self.base, policy or self.policy, self.company, self.edition, chapters)
        if not self.base.details.handbook.imported:
            return handbook
        document = replace(handbook.document, organisation="", control=(), running_header=handbook.document.title)
        return replace(handbook, document=document)


def one_base(name: Path | str) -> Base:
    bases = find_bases(name)
    if len(bases) > 1:
        choices = ", ".join(base.name for base in bases)
        raise MutagenError(f'"{name}" is a domain. Name one of its bases: {choices}.', rule="unknown-base")
    return bases[0]


def render(
    base: Path | str,
    *,
    out: Path | str,
    spec: Path | str | None = None,
    seed: int | None = None,
    format: Format | None = None,
) -> Rendering:
    """Write a base as a handbook, unchanged unless there is a spec or a seed. The format defaults to `out`'s."""
    out = Path(out)
    named = next((each for each in FORMATS if out.suffix.lower() in (f".{each}", f".{each}".removesuffix("l"))), None)
    if (chosen := format or named) is None or (named and named != chosen):
        endings = f".{format}" if format else ".pdf, .docx or .html"
        raise MutagenError(f"Give the file a name that ends in {endings}.", out, "unknown-format")
    printer = Printer(one_base(base))
    policy, chapters = printer.policy, printer.base.chapters
    if spec is not None or seed is not None:
        loaded = load_spec(spec)
        loaded.check_names([printer.base])
        policy = mutate(printer.base, loaded, printer.company, stream("render", seed or 0, "policy"))
        chapters = loaded.chapters(printer.base)
    write_whole(out, writers.render(printer.handbook(policy, chapters).document, chosen, printer.base.details.theme))
    old, new = printer.policy.clauses, policy.clauses
    return Rendering(out, {name: (old[name].phrase, new[name].phrase) for name in policy.differences(printer.policy)})
