"""Compare two handbooks or bases, and write the spec that turns one into the other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import yaml

from mutagen_sop.documents.readers import Reading, read_document
from mutagen_sop.documents.tree import Block, Document, Paragraph, Table, literal, passages
from mutagen_sop.documents.writers.arrangement import CONTROL_TITLE
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.base import Base
from mutagen_sop.policy.diff.alignment import share_kept, words_in
from mutagen_sop.policy.diff.changes import Change, compare
from mutagen_sop.policy.diff.edits import derive_edits, derive_renamings
from mutagen_sop.policy.diff.pins import closest_policy, pin
from mutagen_sop.policy.rendering import Printer, one_base
from mutagen_sop.policy.spec import Edit, apply_edits
from mutagen_sop.stored import write_whole


@dataclass(frozen=True)
class Diff:
    """`rebuilt` is the share of B's words that A prints under the derived spec, if one was asked for."""

    changes: tuple[Change, ...]
    warnings: tuple[str, ...]
    rebuilt: float | None = None


def diff(a: Path | str, b: Path | str, *, spec_out: Path | str | None = None) -> Diff:
    """Each of `a` and `b` is a handbook file, a base's folder or a shipped base's name. A spec needs a base as `a`."""
    if spec_out is not None and not _is_base(a):
        raise MutagenError(
            "A spec changes a base, and this is a file. Run `mutagen import` on it first.", a, "not-a-base"
        )
    if spec_out is not None and (Path(spec_out).suffix not in (".yaml", ".yml") or Path(spec_out).name == "base.yaml"):
        raise MutagenError("Give the spec a name of its own that ends in .yaml.", spec_out, "bad-name")
    old, new = _read(a), _read(b)
    warnings = [f"{name}: {warning}" for name, side in ((a, old), (b, new)) for warning in side.warnings]
    changes, rebuilt = tuple(compare(old.document, new.document)), None
    if spec_out is not None:
        printer = Printer(one_base(a))
        spec = _derive(printer, _without_cover(new.document, printer), changes)
        about = f"Turns {printer.base.name} into {Path(b).name}."
        fields = {"format": 1, "about": about, "hold": "all", "clauses": spec.pins, "edits": spec.edits}
        fields = {key: value for key, value in fields.items() if value}
        text = yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)
        write_whole(Path(spec_out), text.encode())
        rebuilt = spec.rebuilt
        if rebuilt < 0.99:
            warnings.append(f"{spec_out}: The spec rebuilds only {rebuilt:.1%} of the text of {b}.")
        if spec.overwritten:
            warnings.append(
                f"{spec_out}: Its edits remove or overwrite mentions of these clauses, so check any scenario "
                f"that reads them: {', '.join(spec.overwritten)}."
            )
    return Diff(changes, tuple(warnings), rebuilt)


def _is_base(name: Path | str) -> bool:
    path = Path(name)
    return path.is_dir() or path.name == "base.yaml" or not (path.exists() or path.suffix)


def _read(name: Path | str) -> Reading:
    if not _is_base(name):
        return read_document(name)
    document = Printer(one_base(name)).handbook().document
    return Reading(replace(document, blocks=(*_cover(document), *document.blocks)))


def _cover(document: Document) -> list[Block]:
    """What the writers print before the text, as a reader finds it."""
    lines = (document.organisation, document.subtitle, CONTROL_TITLE if document.control else "")
    rows = tuple((literal(label), literal(value)) for label, value in document.control)
    return [*(Paragraph(literal(line)) for line in lines if line), *([Table((), rows)] if rows else [])]


def _without_cover(target: Document, printer: Printer) -> Document:
    """A base that prints its own cover must not be given another as text."""
    if printer.base.details.handbook.imported or CONTROL_TITLE not in passages(target.blocks[:6]):
        return target
    control = next((at for at, block in enumerate(target.blocks[:7]) if isinstance(block, Table)), -1)
    return replace(target, blocks=target.blocks[control + 1 :])


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as it stands, so that an edit reads like the passage it changes."""


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


class _Derived(NamedTuple):
    pins: dict[str, object]
    edits: list[dict[str, object]]
    rebuilt: float
    overwritten: list[str]


def _derive(printer: Printer, target: Document, changes: Sequence[Change]) -> _Derived:
    def edited(base: Base, edits: Sequence[Edit]) -> Printer:
        return Printer(replace(base, chapters=apply_edits(base, edits, lambda _: base.name)))

    policy = closest_policy(printer, target)
    renamings = derive_renamings(printer.base, changes, target)
    renamed = edited(printer.base, renamings)
    edits = derive_edits(renamed, policy, target)
    before, after = printer.handbook(policy), edited(renamed.base, edits).handbook(policy)
    # A pin whose every mention was then overwritten was a wrong guess, and prints nothing.
    pinned = [name for name in policy.differences(printer.policy) if after.mentions[name] or not before.mentions[name]]
    if not all(
        each.holds({**printer.policy.clauses, **{n: policy[n] for n in pinned}}) for each in printer.base.constraints
    ):
        pinned = policy.differences(printer.policy)
    wanted, got = (words_in("\n".join(passages(document.blocks))) for document in (target, after.document))
    return _Derived(
        {name: pin(policy[name], printer.policy[name]) for name in pinned},
        [edit.model_dump(exclude_defaults=True) for edit in (*renamings, *edits)],
        min(share_kept(wanted, got), share_kept(got, wanted)),
        [name for name, mentions in before.mentions.items() if len(after.mentions[name]) < len(mentions)],
    )
