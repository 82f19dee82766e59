"""Word's styles and automatic numbers: work out the label that Word shows before a paragraph."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_ROMAN = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        re.findall(r"\w+", "m cm d cd c xc l xl x ix v iv i"),
        strict=True,
    )
)


def setting(parent: Element | None, *path: str) -> str | None:
    """The `w:val` at a path. An element without one is a switch that is on."""
    for name in path:
        parent = None if parent is None else parent.find(W + name)
    return None if parent is None else parent.get(W + "val", "1")


def whole(text: str | None, default: int = 0) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 7 else default


def formatted(number: int, style: str) -> str:
    label = f"{number:02}" if style == "decimalZero" else str(number)
    if style.endswith("Letter") and 0 < number < 260:
        label = chr(ord("a") + (number - 1) % 26) * ((number - 1) // 26 + 1)
    elif style.endswith("Roman") and 0 < number < 4000:
        label = ""
        for value, letters in _ROMAN:
            times, number = divmod(number, value)
            label += letters * times
    return label.upper() if style.startswith("upper") else label


class Styles:
    def __init__(self, root: Element) -> None:
        self._by_id = {style.get(W + "styleId"): style for style in root.iter(W + "style")}
        self._chains: dict[str | None, list[Element]] = {}

    def chain(self, style_id: str | None) -> list[Element]:
        """A style and those it is based on, nearest first."""
        if style_id not in self._chains:
            self._chains[style_id] = list(self._ancestry(style_id))
        return self._chains[style_id]

    def _ancestry(self, style_id: str | None) -> Iterator[Element]:
        for _ in range(20):  # a damaged file may base a style on itself
            if style_id is None or (style := self._by_id.get(style_id)) is None:
                return
            yield style
            style_id = setting(style, "basedOn")


def inherited(chain: list[Element], *path: str) -> str | None:
    return next((value for element in chain if (value := setting(element, *path)) is not None), None)


@dataclass(frozen=True, slots=True)
class Label:
    """`text` is empty for a bullet."""

    depth: int
    text: str
    count: int


class Numbering:
    def __init__(self, root: Element) -> None:
        abstracts = {item.get(W + "abstractNumId"): item for item in root.findall(W + "abstractNum")}
        by_style = {setting(item, "styleLink"): name for name, item in abstracts.items()}
        self._lists: dict[str | None, tuple[str | None, dict[int, Element]]] = {}
        self._restarts: dict[tuple[str | None, int], int] = {}
        self._counts: dict[str | None, dict[int, int]] = {}
        for instance in root.findall(W + "num"):
            list_id, name = instance.get(W + "numId"), setting(instance, "abstractNumId")
            if link := setting(abstracts.get(name), "numStyleLink"):
                name = by_style.get(link, name)
            levels = [*abstracts.get(name, instance).iter(W + "lvl"), *instance.iter(W + "lvl")]
            self._lists[list_id] = name, {whole(level.get(W + "ilvl")): level for level in levels}
            for override in instance.findall(W + "lvlOverride"):
                if (start := setting(override, "startOverride")) is not None:
                    self._restarts[list_id, whole(override.get(W + "ilvl"))] = whole(start, 1)

    def next_label(self, chain: list[Element]) -> Label | None:
        """Count the paragraph that heads `chain`, so call it once for each, in order."""
        list_id = inherited(chain, "pPr", "numPr", "numId")
        if list_id is None or list_id not in self._lists:
            return None
        name, levels = self._lists[list_id]
        style_id = setting(chain[0], "pPr", "pStyle")
        linked = (depth for depth, level in levels.items() if style_id and setting(level, "pStyle") == style_id)
        depth = whole(inherited(chain, "pPr", "numPr", "ilvl"), next(linked, 0))
        if depth not in levels:
            return None
        counts = self._counts[name] = {at: count for at, count in self._counts.get(name, {}).items() if at <= depth}
        following = counts[depth] + 1 if depth in counts else whole(setting(levels[depth], "start"), 1)
        counts[depth] = self._restarts.pop((list_id, depth), following)
        style = setting(levels[depth], "numFmt")
        if style == "bullet":
            return Label(depth, "", 0)

        def part(found: re.Match[str]) -> str:
            level = levels.get(int(found[1]) - 1)
            count = counts.setdefault(int(found[1]) - 1, whole(setting(level, "start"), 1))
            style = "decimal" if setting(levels[depth], "isLgl") else setting(level, "numFmt") or "decimal"
            return "" if style == "none" else formatted(count, style)

        text = re.sub(r"%([1-9])", part, setting(levels[depth], "lvlText") or "").strip()
        return Label(depth, text, counts[depth]) if text.strip(".()") else None
