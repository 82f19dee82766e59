"""Expected values. Each can be the whole of a cell or labelled line, or appear within prose."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from .tokens import Token, as_text, fold, locate, same_token, tokenize

HEDGES = {("word", word) for word in ("or", "not", "maybe", "either")}
NOTHING = ("", "none", "n a", "na", "nil")


class Matcher:
    """`forms` are the runs of tokens that spell the value, and `extras` are tokens that may stand beside it."""

    def __init__(
        self,
        description: str,
        whole: Callable[[Any], bool],
        within: Callable[[str], bool] | None = None,
        forms: Sequence[tuple[Token, ...]] = (),
        extras: Sequence[Token] = (),
    ) -> None:
        self.description, self.whole, self.within = description, whole, within or whole
        self.forms, self.extras = forms, extras

    def __repr__(self) -> str:
        return self.description


def matcher(wanted: object) -> Matcher:
    return wanted if isinstance(wanted, Matcher) else words(str(wanted))


def words(text: str) -> Matcher:
    """These words and nothing else; or, in prose, these words in a row."""
    wanted = tokenize(text)

    def whole(value: object) -> bool:
        found = tokenize(as_text(value))
        if not wanted:
            return as_text(value) == text.strip()
        return len(found) == len(wanted) and all(map(same_token, wanted, found))

    return Matcher(repr(text), whole, lambda prose: locate(wanted, tokenize(prose)) >= 0, [wanted])


def amount(figure: str) -> Matcher:
    """A number to the cent, however it is written. Digits that are part of an identifier do not count."""
    wanted, cent = Decimal(figure), Decimal("0.005")
    spelt = "zero one two three four five six seven eight nine ten eleven twelve"

    def whole(value: object) -> bool:
        text = as_text(value)
        tokens, sign = tokenize(text), -1 if re.fullmatch(r"\$?\([$\d,. ]+\)", text) else 1
        numbers = [Decimal(piece) for kind, piece in tokens if kind == "number"]
        if not numbers and tokens:
            first = "zero" if " ".join(piece for _, piece in tokens) in NOTHING else tokens[0][1]
            numbers = [Decimal(index) for index, name in enumerate(spelt.split()) if name == first]
        clear = len(numbers) == 1 and not HEDGES.intersection(tokens) and not text.startswith("=")
        return clear and abs(numbers[0] * sign - wanted) < cent

    def within(prose: str) -> bool:
        numbers = (Decimal(piece) for kind, piece in tokenize(prose) if kind == "number")
        return any(abs(abs(number) - abs(wanted)) < cent for number in numbers)

    return Matcher(figure, whole, within, [tokenize(figure)])


def day(iso: str) -> Matcher:
    """A date in any usual spelling, with or without a weekday or a time."""
    (wanted,) = tokenize(iso)

    def whole(value: object) -> bool:
        tokens = tokenize(as_text(value))
        dates = [token for token in tokens if token[0] == "date"]
        return len(dates) == 1 and same_token(wanted, dates[0]) and not HEDGES.intersection(tokens)

    return Matcher(iso, whole, lambda prose: locate((wanted,), tokenize(prose)) >= 0, [(wanted,)])


def instant(iso: str) -> Matcher:
    """A moment: with an offset, in any zone; without one, on the company's clock."""
    wanted = datetime.fromisoformat(iso)

    def within(value: object) -> bool:
        text = as_text(value)
        stamps = re.findall(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)", text)
        if stamps:
            return any(datetime.fromisoformat(stamp) == wanted for stamp in stamps)
        return day(iso[:10]).within(text) and ("time", f"{wanted.hour}:{wanted.minute}") in tokenize(text)

    return Matcher(iso, lambda value: within(value) and not HEDGES.intersection(tokenize(as_text(value))), within)


def person(name: str, address: str, slack_id: str = "", title: str = "") -> Matcher:
    """By full name, address or Slack mention. The title may follow."""
    *given, family = name.split()
    forms = [tokenize(text) for text in (name, " ".join([family, *given]), address, slack_id) if text]

    def whole(value: object) -> bool:
        return listing(found).whole(value)

    def within(prose: str) -> bool:
        return any(locate(form, tokenize(prose)) >= 0 for form in forms)

    found = Matcher(name, whole, within, forms, tokenize(f"the {title}"))
    return found


def listing(*items: object) -> Matcher:
    """Exactly these items, in any order."""
    parts = [matcher(item) for item in items]

    def whole(value: object) -> bool:
        left = tokenize(as_text(value))
        for part in sorted(parts, key=lambda part: -max(map(len, part.forms), default=0)):
            before = len(left)
            for form in part.forms:
                if (start := locate(form, left)) >= 0:
                    left = left[:start] + left[start + len(form) :]
            if len(left) == before:
                return False
        if not parts:
            return " ".join(piece for _, piece in left) in (*NOTHING, "0")
        return set(left) <= {("word", "and"), *(extra for part in parts for extra in part.extras)}

    return Matcher(f"exactly {parts}", whole, lambda prose: all(part.within(prose) for part in parts))


def one_of(*choices: object) -> Matcher:
    parts = [matcher(choice) for choice in choices]
    return Matcher(
        " or ".join(map(repr, parts)),
        lambda value: any(part.whole(value) for part in parts),
        lambda prose: any(part.within(prose) for part in parts),
        [form for part in parts for form in part.forms],
    )


def containing(*items: object) -> Matcher:
    parts = [matcher(item) for item in items]
    return Matcher(f"naming {parts}", lambda value: all(part.within(as_text(value)) for part in parts))


def blank() -> Matcher:
    def whole(value: object) -> bool:
        text = as_text(value)
        return not text.startswith("=") and " ".join(piece for _, piece in tokenize(text)) in NOTHING

    return Matcher("a blank", whole)


def filled() -> Matcher:
    return Matcher("anything but a blank", lambda value: not blank().whole(value))


def anything() -> Matcher:
    return Matcher("anything", lambda value: True)


def labelled(lines: Mapping[str, object], *mentions: object) -> Matcher:
    """Text with these `Label: value` lines and these mentions. A label that comes twice must be right both times."""
    wanted, others = {label: matcher(value) for label, value in lines.items()}, containing(*mentions)

    def whole(text: str) -> bool:
        found = line_values(text, list(wanted))
        return others.whole(text) and all(
            (found[label] or value.description == "anything") and all(line_fits(value, each) for each in found[label])
            for label, value in wanted.items()
        )

    return Matcher(f"the lines {wanted}" + (f" and {others}" if mentions else ""), whole)


def line_values(text: str, labels: list[str]) -> dict[str, list[str]]:
    """Labels start a line, or follow one another on it. An empty value is read from the bullets below it."""
    longest_first = sorted(labels, key=len, reverse=True)
    names = "|".join("(" + r"[^\w\n]*".join(re.findall(r"\w+", fold(label))) + ")" for label in longest_first)
    plain = re.sub(r"(?<=\S)\*+|\*+(?=\S)|`", "", fold(text[:50_000]))
    marks = list(re.finditer(rf"(?:^[^\w\n]*(?:\d+[.)] )?|[|;,.] *)(?:{names})[?#)]? *(?:[:=\t]|[-–—] )", plain, re.M))
    values: dict[str, list[str]] = {label: [] for label in labels}
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        first, *below = plain[mark.end() : following.start() if following else None].split("\n")
        bullets = re.match(r"(?: *[-*•].*\n?)*", "\n".join(below))
        values[longest_first[(mark.lastindex or 1) - 1]].append(first.strip() or (bullets[0] if bullets else ""))
    return values


def line_fits(wanted: Matcher, value: str) -> bool:
    """A remark may follow the value, in brackets or after a dash, unless it hedges."""
    bare = re.sub(r"\s\([^()]*\)", "", value)
    if wanted.whole(value):
        return True
    hedged = bool((HEDGES - {("word", "not")}).intersection(tokenize(value)))
    return not hedged and (wanted.whole(bare) or wanted.whole(re.split(r" -+ | ?[–—] ?(?=[^\W\d])", bare)[0]))
