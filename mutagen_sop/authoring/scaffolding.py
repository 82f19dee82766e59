"""Write a new base or scenario that works as it stands."""

import json
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.locations import TEMPLATES
from mutagen_sop.policy.base import Base, load_base
from mutagen_sop.policy.rendering import Printer
from mutagen_sop.policy.statements import Statement, statements_of
from mutagen_sop.scenarios.stock.binding import Binding, Stock
from mutagen_sop.scenarios.stock.proposing import propose
from mutagen_sop.scenarios.stock.subjects import locate, on_same_subject
from mutagen_sop.stored import write_whole

_SCAFFOLDS = TEMPLATES / "new"
_ENVIRONMENT = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
_ENVIRONMENT.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
_QUOTED_LENGTH = 300


@dataclass(frozen=True)
class NewScenario:
    """`stated` has the statement of each bound clause, and `others` the passages that await review."""

    path: Path
    binding: Binding
    stated: dict[str, Statement]
    others: list[Statement]


def new_base(folder: Path) -> Path:
    """A small company with one Python scenario, in a new or empty folder."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise MutagenError("This already exists. Remove it or choose another name.", folder, "exists")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".new-") as scratch:
        for source in (path for path in (_SCAFFOLDS / "base").rglob("*") if path.is_file()):
            target = Path(scratch, source.relative_to(_SCAFFOLDS / "base").as_posix().removesuffix(".txt"))
            write_whole(target, source.read_bytes())
        for entry in list(Path(scratch).iterdir()):
            entry.rename(folder / entry.name)
    return folder


def new_stock_scenario(
    folder: Path, stock: Stock, name: str | None = None, clause_id: str | None = None
) -> NewScenario:
    base = load_base(folder)
    path = _free_path(folder, name or stock.replace("-", "_"), ".yaml")
    scenario = _bind(base, stock, clause_id, path)
    others = [(each.section.number or each.section.title, each.blanked()[:_QUOTED_LENGTH]) for each in scenario.others]
    _fill("scenario.yaml.j2", path, binding=scenario.binding, stated=scenario.stated, others=others)
    return scenario


def new_python_scenario(folder: Path, name: str | None = None, clause_id: str | None = None) -> Path:
    """The approval gate as a class to extend, bound to the base's own clauses."""
    base = load_base(folder)
    path = _free_path(folder, name or "my_scenario", ".py")
    binding = _bind(base, "approval-gate", clause_id, path).binding
    fields = binding.model_dump(exclude_defaults=True)
    kind = "ApprovalGate" if binding.limit else "SignOff"
    _fill("scenario.py.j2", path, name=path.stem.title().replace("_", ""), kind=kind, fields=fields, repr=repr)
    return path


def _bind(base: Base, stock: Stock, clause_id: str | None, path: Path) -> NewScenario:
    if clause_id and clause_id not in base.details.clauses:
        advice = did_you_mean(clause_id, base.details.clauses)
        raise MutagenError(f'{base.name} has no clause "{clause_id}". {advice}', "--clause", "unknown-clause")
    printer = Printer(base)
    statements = statements_of(base, printer.policy, printer.company, printer.edition)
    binding = propose(stock, base, statements, clause_id)
    stated = locate(binding, statements, printer.policy)
    return NewScenario(path, binding, stated, on_same_subject(list(stated.values()), statements))


def _free_path(folder: Path, name: str, suffix: str) -> Path:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,60}", name):
        raise MutagenError(f'"{name}" cannot name a scenario. Use a name like refund_gate.', "--name", "bad-name")
    for taken in (folder / "scenarios" / f"{name}{ending}" for ending in (".py", ".yaml")):
        if taken.exists():
            raise MutagenError("This already exists. Remove it or give another --name.", taken, "exists")
    return folder / "scenarios" / f"{name}{suffix}"


def _fill(template: str, path: Path, /, **context: object) -> None:
    source = (_SCAFFOLDS / template).read_text(encoding="utf-8")
    write_whole(path, _ENVIRONMENT.from_string(source).render(context).encode())
