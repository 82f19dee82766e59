"""Mend what a PDF does to words: ligatures with no character, and words broken over a line."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from mutagen_sop.documents.readers.pdf_lines import MARKER, UNMAPPED, Line
from mutagen_sop.documents.readers.reading import Draft, clean, excerpt, tidy
from mutagen_sop.documents.tree import Span, Text

_GLYPH = re.compile("[\ue000-\uf8ff\ufffd\U000f0000-\U000fffff]")
_EDGES = "\"'“”‘’()[]<>.,;:!?"
# Stretches of common words that each ligature completes.
_CLUES = {
    "ti": "tion tive time ting tial ntil tice tify tifi tient tine ticle tinu tity ties tica",
    "tt": "letter written attach attempt mitted mittee atten matter better pattern little settl",
    "ft": "after draft shift left often soft gift theft",
    "tf": "platform portfolio outfit shortfall tfield tford",
    "tti": "setting mitting getting atting",
    "fi": "file first fied fica final benefi confi defin specifi field find five",
    "fl": "flag flow conflict reflect floor",
    "ff": "effect staff differ offer affect",
    "ffi": "offic suffic effici diffic",
    "ffl": "offline",
    "Th": "The This That",
}


def has_mislabelled_ligatures(lines: Sequence[Line]) -> bool:
    """Some PDF writers map a ligature to any spare character, which gives "sec3on"."""
    suspects = re.findall(r"[a-z]{2}[\d:?@;<=>A-Z](?:ons?|ve|ng|al)\b", " ".join(line.text for line in lines))
    return len(set(suspects)) >= 5


def unmap_mislabelled_ligatures(lines: Sequence[Line]) -> None:
    """Such a glyph differs in width from the character that it claims to be, and a ligature makes words of it."""
    words = [word for line in lines for word in line.words]
    places: dict[tuple[str, str, int], set[str]] = defaultdict(set)
    for word in words:
        for at, width in enumerate(word.widths):
            places[word.font.name, word.text[at], width].add(f"{word.text[:at]}\ufffd{word.text[at + 1 :]}")
    usual = {glyph[:2]: glyph[2] for glyph in sorted(places, key=lambda glyph: len(places[glyph])) if glyph[2]}
    mislabelled: dict[tuple[str, str, int], str] = {}
    for glyph, seen in places.items():
        odd = not glyph[1].islower() or abs(glyph[2] - usual.get(glyph[:2], 0)) > 8
        if odd and glyph[2] > 50 and any(re.search("[a-z]\ufffd", word) for word in seen):
            sample = sorted(seen)[:: 1 + len(seen) // 60]
            share = max(
                sum(_completes(word, "\ufffd", letters) for word in sample) for letters in _CLUES if letters != "Th"
            )
            if share >= 0.35 * len(sample):
                mislabelled[glyph] = chr(UNMAPPED + 0xF000 + len(mislabelled) % 0xFF0)
    for word in (word for word in words if word.widths):
        glyphs = zip(word.text, word.widths, strict=True)
        word.text = "".join(mislabelled.get((word.font.name, letter, width), letter) for letter, width in glyphs)


def mend_glyphs(lines: Sequence[Line], draft: Draft) -> None:
    """Give each unmapped glyph the letters that make words of the most places where it stands."""
    damaged = [
        word
        for line in lines
        for word in line.words
        if _GLYPH.search(word.text) and not (word is line.words[0] and MARKER.fullmatch(word.text))
    ]
    places: dict[str, set[str]] = defaultdict(set)
    for word in damaged:
        for glyph in _GLYPH.findall(word.text):
            places[glyph].add(word.text)
    meanings = {}
    for glyph, words in places.items():
        votes = {letters: sum(_completes(word, glyph, letters) for word in words) for letters in _CLUES}
        best = max(votes, key=lambda letters: (votes[letters], len(letters)))
        meanings[ord(glyph)] = best if votes[best] else "\ufffd"
    guessed: list[str] = []
    lost: list[str] = []
    for word in damaged:
        word.text = word.text.translate(meanings)
        (lost if "\ufffd" in word.text else guessed).append(word.text)
    for line in lines:
        if line.words[0].text == "\ufffd":
            line.words[0].text = "•"
    lost = [word for word in lost if word != "\ufffd"]
    if guessed:
        examples = excerpt(", ".join(dict.fromkeys(guessed)))
        draft.warn(f"Guessed the ligatures in {len(guessed)} words, such as {examples}. Check names and addresses.")
    if lost:
        examples = excerpt(", ".join(dict.fromkeys(lost)))
        draft.warn(f"{len(lost)} words hold a glyph that maps to no character, shown as \ufffd: {examples}.")


def _completes(word: str, glyph: str, letters: str) -> bool:
    mended = clean(word.replace(glyph, letters))
    mended = mended if letters[0].isupper() else mended.lower()
    return any(clue in mended and clue not in word.lower() for clue in _CLUES[letters].split())


def _bare(word: str) -> str:
    return clean(word).strip(_EDGES).lower()


class Joiner:
    """Joins lines into running text, by how the same document spells its words where no line breaks them."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._seen = Counter(_bare(word.text) for line in lines for word in line.words)
        self._domains = Counter(word.partition("@")[2] for word in self._seen if "@" in word)
        breaks = [
            (_bare(before.words[-1].text), _bare(after.words[0].text))
            for before, after in pairwise(lines)
            if re.search(r"[^\W\d]-$", before.words[-1].text)
        ]
        split = sum(head[:-1] + tail in self._seen and head + tail not in self._seen for head, tail in breaks)
        # In a long document that never splits a known word, every hyphen was typed.
        self._hyphenates = len(lines) < 200 or 4 * split > len(breaks)

    def text(self, lines: Sequence[Line], *, narrow: bool = False) -> Text:
        """`narrow` is for a table cell, where a long word may be cut with no hyphen."""
        spans: list[Span] = []
        for index, line in enumerate(lines):
            if index:
                last = spans.pop()
                ending = self._ending(last.text[:-1], line.words[0].text, narrow and len(lines[index - 1].words) == 1)
                spans.append(Span(ending, last.bold, last.italic, last.code))
            spans += (Span(word.text + " ", word.font.bold, word.font.italic, word.font.code) for word in line.words)
        return tidy(spans)

    def _ending(self, word: str, following: str, may_be_cut: bool) -> str:
        """A line's last word, with whatever joins it to the next line."""
        head, tail = _bare(word), _bare(following)
        if word.endswith("\u00ad"):
            return word
        if re.search(r"\w-$", word) and tail not in ("and", "or"):
            whole = head[:-1] + tail
            if not (head[:-1].isalpha() and following[0].islower()) or head + tail in self._seen:
                return word
            both_words = head[:-1] in self._seen and self._seen[tail] > 1
            return word[:-1] if whole in self._seen or (self._hyphenates and not both_words) else word
        if re.search(r"\S[/–—]$", word) or (head == "-" and tail[:1].isdigit() and head + tail in self._seen):
            return word
        if may_be_cut and tail:
            joined = _bare(word + following)
            known = joined in self._seen and min(self._seen[head], self._seen[tail]) <= self._seen[joined] + 3
            address = "@" in joined and not tail.startswith("@") and self._domains[joined.partition("@")[2]] > 0
            if known or (address and joined.count("@") == 1 and "@" not in tail):
                return word
        return word + " "
