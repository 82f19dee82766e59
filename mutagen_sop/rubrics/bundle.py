"""Paste into a criterion just the helpers that it uses, so that it runs with nothing of ours installed."""

import ast
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HELPERS_MARK = "\n\n# ---- Helpers, the same in every task. The criterion itself is above. ----\n"
_MODULES = (
    "tokens", "matchers", "formulas", "state", "verdicts", "mail", "slack", "jira", "calendar", "shop",
    "files", "sheets",
)  # fmt: skip
_STRING = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")


@dataclass(frozen=True)
class _Definition:
    source: str
    uses: frozenset[str]
    is_import: bool = False


@cache
def _definitions() -> dict[str, _Definition]:
    """Every top-level name of the checks package, in an order in which they can be defined."""
    found: dict[str, _Definition] = {}
    for module in _MODULES:
        source = (Path(__file__).parent / "checks" / f"{module}.py").read_text(encoding="utf-8")
        lines = source.splitlines()
        for node in ast.parse(source).body:
            if isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and not node.level):
                opening = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
                found |= {alias.name: _Definition(f"{opening} {alias.name}", frozenset(), True) for alias in node.names}
            elif name := _defined_name(node):
                first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
                uses = frozenset(each.id for each in ast.walk(node) if isinstance(each, ast.Name))
                found[name] = _Definition("\n".join(lines[first - 1 : node.end_lineno]), uses)
    return found


def _defined_name(node: ast.stmt) -> str:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return ""


@cache
def _helpers(wanted: frozenset[str]) -> str:
    definitions, needed, pending = _definitions(), set(), list(wanted)
    while pending:
        if (name := pending.pop()) in definitions and name not in needed:
            needed.add(name)
            pending += definitions[name].uses
    chosen = [definition for name, definition in definitions.items() if name in needed]
    imports = "\n".join(sorted(definition.source for definition in chosen if definition.is_import))
    return "\n\n".join([imports, *(definition.source for definition in chosen if not definition.is_import)]) + "\n"


def with_helpers(criterion: str) -> str:
    called = re.findall(r"(?<![.\w])\w+(?=\()", _STRING.sub("", criterion))
    return criterion + HELPERS_MARK + _helpers(frozenset(called).intersection(_definitions()))


def all_helpers() -> str:
    return _helpers(frozenset(_definitions()))
