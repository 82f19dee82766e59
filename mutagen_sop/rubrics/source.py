"""Python source built from data. Text enters only through repr(), so it can never become code."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

WIDTH = 110


@dataclass(frozen=True)
class Call:
    """`on.name(*arguments, **options)`. With `bare`, just the name."""

    name: str
    arguments: tuple[object, ...] = ()
    options: Mapping[str, object] = field(default_factory=dict)
    on: "Call | None" = None
    bare: bool = False

    def then(self, method: str, /, *arguments: object, **options: object) -> "Call":
        return Call(method, arguments, options, self)

    @cached_property
    def flat(self) -> str:
        opening, items, closing = _pieces(self)
        if self.on:
            opening = f"{self.on.flat}.{opening}"
        return opening + ", ".join(label + _flat(item) for label, item in items) + closing


def call(name: str, /, *arguments: object, **options: object) -> Call:
    return Call(name, arguments, options)


OFFICE = Call("office", bare=True)


def source(value: object, indent: int = 0) -> str:
    """On one line where that fits, else with one item to a line."""
    flat = _flat(value)
    if len(flat) + indent <= WIDTH or not isinstance(value, Call | Mapping | list | tuple):
        return flat
    opening, items, closing = _pieces(value)
    if isinstance(value, Call) and value.on:
        opening = f"{source(value.on, indent)}.{opening}"
    margin, lines = " " * (indent + 4), [""]
    for label, item in items:
        text = f"{label}{source(item, indent + 4)},"
        packs = isinstance(item, str) and not isinstance(value, Call) and len(lines[-1] + text) + indent < WIDTH
        lines[-1:] = [f"{lines[-1]} {text}".lstrip()] if packs or not lines[-1] else [lines[-1], text]
    return f"{opening}\n" + "".join(f"{margin}{line}\n" for line in lines) + " " * indent + closing


def _pieces(value: object) -> tuple[str, list[tuple[str, object]], str]:
    if isinstance(value, Call):
        items = [*(("", item) for item in value.arguments), *((f"{k}=", item) for k, item in value.options.items())]
        return (value.name, [], "") if value.bare else (f"{value.name}(", items, ")")
    if isinstance(value, Mapping):
        return "{", [(f"{_flat(key)}: ", item) for key, item in value.items()], "}"
    assert isinstance(value, list | tuple)
    return "[", [("", item) for item in value], "]"


def _flat(value: object) -> str:
    if isinstance(value, str):
        return str.__repr__(value)
    if isinstance(value, Call):
        return value.flat
    if isinstance(value, int):
        return repr(value)
    opening, items, closing = _pieces(value)
    return opening + ", ".join(label + _flat(item) for label, item in items) + closing
