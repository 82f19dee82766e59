"""Text reduced to what it means, so that spelling, case and punctuation do not matter."""

import html
import re
import unicodedata
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

Token = tuple[str, str]

MONTH_NAMES = "jan feb mar apr may jun jul aug sep oct nov dec"
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
TOKEN = (
    r"(?P<address>\w[\w.+'-]{0,63}@[\w-]+(?:\.[\w-]+)+)"
    r"|(?<![\w-])(?P<iso>\d{4}[-/.]\d\d?[-/.]\d\d?)(?:t(?=\d)|(?!\d|-\w))"
    r"|(?<![\w-])(?P<slashed>\d\d?[-/]\d\d?[-/](?:\d{4}|\d\d))(?!\d|-\w)"
    rf"|\b(?P<named>{MONTH}\s*\d\d?(?:st|nd|rd|th)?\b(?![,.:]\d\d\b|[,.]\d{{3}}\b)(?:,?\s*(?:19|20)\d\d\b)?"
    rf"|(?<![\w-])\d\d?(?:st|nd|rd|th)?[ -](?:of )?{MONTH}(?:,?[ -](?:19|20)\d\d\b|(?! \d\d?\b)))"
    r"|(?<![\d:])(?P<time>\d\d?(?::\d\d){0,2} ?[ap]\.?m\b|\d\d?:\d\d(?::\d\d)?(?!\d))"
    r"|(?P<number>(?:(?<![\w)])-)?[$€£] ?-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
    r"|(?<![\w#])(?<!\w-)-?(?>(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)(?!\w|-\w))"
    r"|(?P<digits>\d+)|(?P<word>[^\W\d]+|\+)"
)


def fold(text: str) -> str:
    """Lower case, without accents, typographic dashes or currency codes."""
    text = html.unescape(text).lower()
    if not text.isascii():
        text = re.sub("[\u2010-\u2012\u2212]", "-", text.translate(str.maketrans("łøđ’", "lod'")))
        text = re.sub(r"(?<=[^\W\d])\u2013(?=\d)", "-", text)
        text = re.sub("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]", "", unicodedata.normalize("NFKD", text))
    return re.sub(r"(?<![a-z])(?:usd(?![a-z])|us(?=\$))", " ", text.replace("_", " ").replace("&", " and "))


@lru_cache(maxsize=8192)
def tokenize(text: str) -> tuple[Token, ...]:
    """Words, addresses, dates, times, free-standing numbers, and the digits inside identifiers."""
    tokens = []
    for found in re.finditer(TOKEN, fold(text)):
        kind = str(found.lastgroup)
        piece = found[kind]
        if kind == "number":
            piece = f"{Decimal(re.sub(r'[^0-9.]', '', piece)).normalize() * (-1 if '-' in piece else 1) + 0:f}"
        elif kind == "digits":
            piece = piece.lstrip("0") or "0"
        elif kind == "time":
            hour, minute = [*map(int, re.findall(r"\d+", piece)), 0][:2]
            piece = f"{hour % 12 + 12 * ('p' in piece) if 'm' in piece else hour}:{minute}"
        elif kind in ("iso", "slashed", "named"):
            kind, piece = "date", date_token(kind, piece)
        tokens.append((kind, piece))
    return tuple(tokens)


def date_token(kind: str, text: str) -> str:
    """`2026-3-9`, or `-3-9` where the year is left out. `3/9/2026` is read month first."""
    figures = [int(figure) for figure in re.findall(r"\d+", text)]
    if kind == "iso":
        year, month, day = figures
    elif kind == "slashed":
        month, day, year = figures if figures[0] <= 12 else (figures[1], figures[0], figures[2])
        year += 2000 * (year < 100)
    else:
        month = next(index for index, name in enumerate(MONTH_NAMES.split(), 1) if name in text)
        day, year = [*figures, 0][:2]
    return f"{year or ''}-{month}-{day}"


def same_token(wanted: Token, found: Token) -> bool:
    if wanted[0] == found[0] == "date" and found[1].startswith("-"):
        return wanted[1].endswith(found[1])
    return wanted == found or (wanted[1] == found[1] and {wanted[0], found[0]} == {"number", "digits"})


def locate(wanted: tuple[Token, ...], found: tuple[Token, ...]) -> int:
    """Where a run of tokens starts, or -1."""
    for start in range(len(found) - len(wanted) + 1 if wanted else 0):
        if all(map(same_token, wanted, found[start : start + len(wanted)])):
            return start
    return -1


def as_text(value: object) -> str:
    """A cell or field as text, the same whichever program saved it."""
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, int | float | Decimal) and not isinstance(value, bool):
        return f"{Decimal(f'{value:.6f}').normalize():f}"
    return "" if value is None else str(value).strip()
