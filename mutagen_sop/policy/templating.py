"""Compile a handbook chapter so that what it prints can be traced to clauses.

Each `{{ }}` prints a slot, and its value is put in only after the Markdown is parsed. So a value is never
mistaken for markup, and the parse can be reused by every policy with the same options.
"""

import re
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.policy import spelling
from mutagen_sop.policy.base import RESERVED_NAMES, Chapter
from mutagen_sop.policy.imitation import like

SLOT = re.compile("\ue000(\\d+)\ue001")
BRANCH_MARK = re.compile("\ue002(\\d+)\ue003|\ue004")
_TAG_ALONE_ON_LINE = re.compile(r"^[ \t]*(\{%(?!-?\s*(?:end)?raw)(?:(?!%\}).)*?)(-?%\})[ \t]*\n", re.MULTILINE)

ENVIRONMENT = SandboxedEnvironment(undefined=StrictUndefined, comment_start_string="{##", comment_end_string="##}")
ENVIRONMENT.filters.update(
    money=spelling.round_money,
    cents=spelling.money,
    number=spelling.number,
    words=spelling.words,
    day=spelling.day,
    month=spelling.month,
    weekday=spelling.weekday,
    cap=spelling.upper_first,
    a=spelling.with_article,
    like=like,
)


@dataclass(frozen=True)
class Site:
    """A `{{ }}` or a branch of an `{% if %}`, with the clauses that it names."""

    clause_ids: tuple[str, ...]
    line: int


@dataclass
class Expansion:
    """A chapter's Markdown with slots and branch marks in it, and each slot's values in order."""

    markdown: str = ""
    values: dict[int, list[object]] = field(default_factory=dict)


class _Tracer(NodeTransformer):
    def __init__(self, clause_ids: frozenset[str]) -> None:
        self.clause_ids = clause_ids
        self.sites: list[Site] = []

    def _site(self, node: nodes.Node) -> int:
        names = [each.name for each in (node, *node.find_all(nodes.Name)) if isinstance(each, nodes.Name)]
        self.sites.append(Site(tuple(dict.fromkeys(name for name in names if name in self.clause_ids)), node.lineno))
        return len(self.sites) - 1

    def visit_Output(self, node: nodes.Output) -> nodes.Output:
        for index, child in enumerate(node.nodes):
            if not isinstance(child, nodes.TemplateData):
                arguments = [nodes.Const(self._site(child)), child]
                slot = nodes.Call(nodes.Name("_slot", "load"), arguments, [], None, None)
                node.nodes[index] = slot.set_lineno(child.lineno)  # type: ignore[call-overload]
        return node

    def visit_If(self, node: nodes.If) -> nodes.If:
        for branch in (node, *node.elif_):
            branch.body = self._marked(branch.body, self._site(branch.test))
        node.else_ = self._marked(node.else_, self._site(node.test))
        return node

    def _marked(self, body: list[nodes.Node], site: int) -> list[nodes.Node]:
        opening, closing = (nodes.Output([nodes.TemplateData(mark)]) for mark in (f"\ue002{site}\ue003", "\ue004"))
        return [opening, *(self.visit(child) for child in body), closing]


@dataclass(frozen=True)
class CompiledChapter:
    chapter: Chapter
    template: Template
    sites: tuple[Site, ...]

    def expand(self, context: Mapping[str, object]) -> Expansion:
        expansion = Expansion()

        def slot(site: int, value: object) -> str:
            if callable(value) and not isinstance(value, StrictUndefined):
                raise TypeError("this names a function without calling it")
            expansion.values.setdefault(site, []).append(value if isinstance(value, Reference) else str(value))
            return f"\ue000{site}\ue001"

        try:
            expansion.markdown = self.template.render(context, _slot=slot)
        except Exception as error:
            lines = [
                frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<template>"
            ]
            place = f"{self.chapter.path}:{lines[-1] if lines else 1}"
            raise MutagenError(f"Cannot print this: {error}", place, "bad-template") from None
        return expansion


@dataclass(frozen=True)
class Reference:
    """A cross reference, whose number is known only once every chapter is expanded."""

    anchor: str
    bare: bool = False


@lru_cache(maxsize=1024)
def compile_chapter(chapter: Chapter, clause_ids: frozenset[str]) -> CompiledChapter:
    if stray := re.search("[\ue000-\ue004]", chapter.source):
        place = f"{chapter.path}:{chapter.source.count(chr(10), 0, stray.start()) + 1}"
        raise MutagenError(f"Remove the private-use character U+{ord(stray[0]):04X}.", place, "bad-template")
    # Moving the newline inside a lone tag drops the line from the output but keeps the line numbers.
    source = _TAG_ALONE_ON_LINE.sub("\\1\n\\2", chapter.source + "\n")
    try:
        tree = ENVIRONMENT.parse(source)
        _check_names(tree, chapter, clause_ids)
        tracer = _Tracer(clause_ids)
        traced: Any = tracer.visit(tree)
        traced.set_environment(ENVIRONMENT)
        return CompiledChapter(chapter, ENVIRONMENT.from_string(traced), tuple(tracer.sites))
    except TemplateSyntaxError as error:
        raise MutagenError(f"{error.message}", f"{chapter.path}:{error.lineno}", "bad-template") from None


def _check_names(tree: nodes.Template, chapter: Chapter, clause_ids: frozenset[str]) -> None:
    names = list(tree.find_all(nodes.Name))
    known = {*clause_ids, *RESERVED_NAMES, *ENVIRONMENT.globals, "loop", *(n.name for n in names if n.ctx != "load")}
    for name in names:
        if name.name not in known:
            message = f'There is no clause "{name.name}". {did_you_mean(name.name, clause_ids)}'
            raise MutagenError(message, f"{chapter.path}:{name.lineno}", "unknown-clause")
