"""Cut a base's source into lines, and learn the words that each line and each tag prints."""

import html
import re
from collections import defaultdict
from dataclasses import dataclass

from mutagen_sop.policy.base import Chapter
from mutagen_sop.policy.diff.alignment import words_in
from mutagen_sop.policy.handbook import printing_context
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.rendering import Printer
from mutagen_sop.policy.templating import ENVIRONMENT

CHAPTER_END = "\0"
TAG = re.compile(r'\{\{(?:"(?:[^"\\]|\\.)*"|[^"])*?\}\}|\{%[\s\S]*?%\}|\{##[\s\S]*?##\}')
_LINE = re.compile(rf"(?:{TAG.pattern}|[^\n])*\n\n*|.+")
_PRINTED_TAG = re.compile("\ue005(\\d+)\ue006(.*?)\ue007", re.DOTALL)


@dataclass(frozen=True)
class SourceLine:
    """A line with the blank lines after it. `setting` says what it continues, and is empty where no cut may go."""

    source: str
    words: list[str]
    setting: str


def lines_of_markdown(markdown: str) -> list[SourceLine]:
    lines = _LINE.findall(markdown)
    return _described(lines, [line.replace('{{ "{" }}', "{") for line in lines])


def lines_of_base(printer: Printer, policy: Policy) -> tuple[list[SourceLine], dict[str, str]]:
    """Every chapter's lines, each chapter closed by CHAPTER_END, and the text of each tag that prints only one."""
    handbook = printer.handbook(policy)
    context = printing_context(printer.base, policy, printer.company, printer.edition) | {
        "see": lambda anchor: handbook.section(anchor).label,
        "number": lambda anchor: handbook.section(anchor).number,
    }
    lines: list[SourceLine] = []
    texts: dict[str, set[str]] = defaultdict(set)
    for chapter in printer.base.chapters:
        lines += _chapter_lines(chapter, context, texts)
    return lines, {tag: min(printed) for tag, printed in texts.items() if len(printed) == 1}


def _chapter_lines(chapter: Chapter, context: dict[str, object], texts: dict[str, set[str]]) -> list[SourceLine]:
    sources = _LINE.findall(chapter.source) or [""]
    tags: list[str] = []

    def marked(tag: re.Match[str]) -> str:
        tags.append(tag[0])
        return f"\ue005{len(tags) - 1}\ue006{tag[0]}\ue007" if tag[0].startswith("{{") else tag[0]

    def unmarked(found: re.Match[str]) -> str:
        texts[tags[int(found[1])]].add(found[2])
        return found[2]

    template = "".join(f"\ue008{index}\ue009{TAG.sub(marked, line)}" for index, line in enumerate(sources))
    output = _PRINTED_TAG.sub(unmarked, ENVIRONMENT.from_string(template + "\n").render(context))
    printed: list[str | None] = [None] * len(sources)
    looped, reached = set[int](), -1
    for number, text in re.findall("\ue008(\\d+)\ue009([^\ue008]*)", output):
        if int(number) <= reached:  # a loop: all that it prints counts as its last line's
            looped.update(range(int(number), reached + 1))
        reached = max(reached, int(number))
        printed[reached] = (printed[reached] or "") + text
    described = _described(sources, printed)
    described = [
        SourceLine(line.source, line.words, "" if n in looped else line.setting) for n, line in enumerate(described)
    ]
    last = described.pop()
    return [*described, SourceLine(last.source + CHAPTER_END, last.words, last.setting)]


def _described(sources: list[str], printed: list[str] | list[str | None]) -> list[SourceLine]:
    lines, fence, columns, previous = [], "", 0, "\n\n"
    for source, text in zip(sources, printed, strict=True):
        if text is None or (not text.strip() and "{" in source):
            lines.append(SourceLine(source, [], ""))
            previous += text[1:] if text else ""
            continue
        if fence:
            setting = f"fence {fence}"
        elif previous.endswith("\n\n"):
            setting, columns = "block", 0
        else:
            setting = f"row {columns}" if columns and text.startswith("|") else ""
        marks = re.match(r"`{3,}(?=\w*\s*$)", text)
        lines.append(SourceLine(source, [] if marks else words_in(text if fence else _unescaped(text)), setting))
        if marks and (not fence or len(marks[0]) >= len(fence)):
            fence = "" if fence else marks[0]
        elif re.fullmatch(r"\|[-:| ]*-[-:| ]*\|\s*", text):
            columns = text.count("|") - 1
        previous = text
    return lines


def _unescaped(line: str) -> str:
    if heading := re.match(r"#+ (.*?)(?: \{([^{}]*)\})?\s*$", line):
        number = re.search(r'number="([^"]*)"', heading[2] or "")
        line = f"{number[1] if number else ''} {heading[1]}"
    return html.unescape(re.sub(r"\\(?=\W|_)|(?<!\\)[*`]|^(?:> ?)+", "", line.replace("<br>", " ")))
