"""Compare two handbooks or bases, and write the spec that turns one into the other."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from mutagen_sop.documents.readers import Reading, read_document
from mutagen_sop.documents.tree import Document, passages
from mutagen_sop.errors import MutagenError
from mutagen_sop.policy.diff.alignment import share_kept, words_in
from mutagen_sop.policy.diff.changes import Change, compare
from mutagen_sop.policy.diff.edits import derive_edits
from mutagen_sop.policy.diff.pins import closest_policy, pin
from mutagen_sop.policy.rendering import Printer, one_base, write_whole
from mutagen_sop.policy.spec import apply_edits


@dataclass(frozen=True)
class Comparison:
    """`rebuilt` is the share of B's words that A prints under the derived spec, if one was asked for."""

    changes: tuple[Change, ...]
    warnings: tuple[str, ...]
    rebuilt: float | None = None


def diff(a: Path | str, b: Path | str, *, spec_out: Path | str | None = None) -> Comparison:
    """Each of `a` and `b` is a handbook file, a base's folder or a shipped base's name. A spec needs `a` to be a base."""
    if spec_out is not None and not _is_base(a):
        raise MutagenError(
            "A spec changes a base, and this is a file. Run `mutagen import` on it first.", a, "not-a-base"
        )
    if spec_out is not None and (Path(spec_out).suffix not in (".yaml", ".yml") or Path(spec_out).name == "base.yaml"):
        raise MutagenError("Give the spec a name of its own that ends in .yaml.", spec_out, "bad-name")
    old, new = _read(a), _read(b)
    warnings = [f"{name}: {warning}" for name, side in ((a, old), (b, new)) for warning in side.warnings]
    rebuilt = None
    if spec_out is not None:
        rebuilt = _write_spec(Printer(one_base(a)), new.document, Path(b).name, Path(spec_out))
        if rebuilt < 0.99:
            warnings.append(f"{spec_out}: The spec rebuilds only {rebuilt:.1%} of the text of {b}.")
    return Comparison(tuple(compare(old.document, new.document)), tuple(warnings), rebuilt)


def _is_base(name: Path | str) -> bool:
    path = Path(name)
    return path.is_dir() or path.name == "base.yaml" or not (path.exists() or path.suffix)


def _read(name: Path | str) -> Reading:
    return Reading(Printer(one_base(name)).handbook().document) if _is_base(name) else read_document(name)


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines as it stands, so that an edit reads like the passage it changes."""


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)
)


def _write_spec(printer: Printer, target: Document, target_name: str, out: Path) -> float:
    policy = closest_policy(printer, target)
    edits = derive_edits(printer, policy, target)
    printed = printer.handbook(policy, apply_edits(printer.base, edits, lambda _: str(out))).document
    fields = {
        "format": 1,
        "about": f"Turns {printer.base.name} into {target_name}.",
        "hold": "all",
        "clauses": {name: pin(policy[name], printer.policy[name]) for name in policy.differences(printer.policy)},
        "edits": [edit.model_dump(exclude_defaults=True) for edit in edits],
    }
    text = yaml.dump(
        {k: v for k, v in fields.items() if v}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120
    )
    write_whole(out, text.encode())
    wanted, got = (words_in("\n".join(passages(document.blocks))) for document in (target, printed))
    return min(share_kept(wanted, got), share_kept(got, wanted))
