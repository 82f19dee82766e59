"""Print a clause in the style of a sample, so that an imported handbook keeps its own spelling when it is mutated."""

import re
from decimal import Decimal

from mutagen_sop.policy import spelling
from mutagen_sop.policy.clauses import Authority, Routing, Threshold, Window
from mutagen_sop.policy.people import Person

_WORD_VALUES = {spelling.words(value): value for value in (*range(20), *range(20, 100, 10))}
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6, "m": 10**6, "billion": 10**9}
_WORD = "|".join(sorted(_WORD_VALUES, key=len, reverse=True))
IN_WORDS = rf"(?i:\b(?:{_WORD})(?:[ -](?:{_WORD}|hundred|thousand|million)|(?<=d) and (?:{_WORD})){{0,9}}\b)"
IN_FIGURES = (
    r"(?:\d{1,3}(?:\.\d{3})+,\d\d|\d{1,3}(?:\.\d{3})+(?= ?(?:€|EUR))"
    r"|(?<=€)\d{1,3}(?:\.\d{3})+|\d{1,9},\d\d(?= ?(?:€|EUR))"
    r"|\d{1,3}(?:,\d{2,3}){0,3},\d{3}(?:\.\d{1,4})?|\d{1,12}(?:\.\d{1,4})?)(?:[kKM]\b| (?:million|billion)\b)?"
)
TIME_UNIT = (
    r"(?i:(?:(?:business|working|calendar|consecutive|banking)[ -])?(?:minute|min|hour|hr|day|week|month|year)s?\b)"
)
_NUMBER = re.compile(f"{IN_WORDS}|{IN_FIGURES}")


def read_number(text: str) -> Decimal:
    """The value of a match of IN_WORDS or IN_FIGURES."""
    if text[0].isdigit():
        figures, scale = _split_scale(text)
        return Decimal(_anglicised(figures).replace(",", "")) * _SCALES.get(scale.strip().lower(), 1)
    total = group = 0
    for word in re.split("[ -]", text.lower()):
        group = group * 100 if word == "hundred" else group + _WORD_VALUES.get(word, 0)
        if word in ("thousand", "million"):
            total, group = total + group * _SCALES[word], 0
    return Decimal(total + group)


def window_unit(printed: str) -> str:
    """The unit that a match of TIME_UNIT stands for."""
    *qualifier, unit = re.split("[ -]", printed.lower().removesuffix("s"))
    if unit == "day":
        return "business days" if {"business", "working", "banking"} & set(qualifier) else "calendar days"
    return {"min": "minute", "hr": "hour"}.get(unit, unit) + "s"


def asks_for_all(names: str) -> bool:
    """Whether a list of approvers is joined by "and" rather than "or"."""
    return bool(re.search(r"(?i)\band\b|[&+]", names)) and not re.search(r"(?i)\bor\b|/", names)


def like(clause: object, sample: str, *roles: str, plus: float = 0) -> str:
    """`like("five (5) days")` prints ten as "ten (10) days". `plus` is for a band that starts just above the value.

    A sample that names people is followed by their roles, and is printed as it stands while the clause holds those.
    """
    if isinstance(clause, Threshold | Window):
        return _quantity(clause, sample, clause.value + Decimal(str(plus)))
    if isinstance(clause, Authority):
        together = len(roles) > 1 and asks_for_all(sample)
        if set(clause.value) == set(roles) and together == (clause.signatures == 2):
            return sample
        names = [_person(person, sample, clause.company.people[roles[0]]) for person in clause.holders]
        if clause.signatures == 2 and len(names) > 2:
            return f"any two of {spelling.series(names)}"
        return spelling.series(names, "or" if clause.signatures == 1 else "AND" if " AND " in sample else "and")
    if isinstance(clause, Routing) and roles:
        return sample if clause.value == roles[0] else _person(clause.person, sample, clause.company.people[roles[0]])
    return str(clause)


def _person(person: Person, sample: str, original: Person) -> str:
    before, _, bracketed = sample.partition("(")
    if "@" in before:
        return person.email
    if original.last in before:
        return person.name + (f" ({person.email if '@' in bracketed else person.title})" if bracketed else "")
    if "@" in bracketed or original.last in bracketed:
        return f"{person.title} ({person.email if '@' in bracketed else person.name})"
    return person.title


def _quantity(clause: Threshold | Window, sample: str, value: Decimal) -> str:
    numbers, unit = _NUMBER.findall(sample), re.search(TIME_UNIT, sample)
    if not numbers or (isinstance(clause, Window) and unit and window_unit(unit[0]) != clause.unit):
        return clause.text
    if isinstance(clause, Threshold) and any(
        sign in sample and clause.unit in spelling.CURRENCIES and clause.unit != code
        for code, (sign, _) in spelling.CURRENCIES.items()
    ):
        return clause.spell(value)
    old = read_number(numbers[0])
    if old == value:
        return sample
    text = _NUMBER.sub(lambda found: _respelled(found[0], value), sample)
    noun = re.search(r"(?<= )(?!percent|cent)[A-Za-z][a-z]+$", text)
    if noun and 1 in (old, value) and not _NUMBER.fullmatch(noun[0]):
        plural = noun[0].removesuffix("s") + "s"
        return text[: noun.start()] + spelling.counted(value, plural)
    return text


def _split_scale(text: str) -> tuple[str, str]:
    figures = re.sub(r"[ A-Za-z]+$", "", text)
    return figures, text[len(figures) :]


def _anglicised(figures: str) -> str:
    """`1.250,00` as `1,250.00`."""
    continental = re.fullmatch(r"[\d.]+,\d\d|[1-9]\d{0,2}(?:\.\d{3})+", figures)
    return figures.translate(str.maketrans(".,", ",.")) if continental else figures


def _respelled(sample: str, value: Decimal) -> str:
    if not sample[0].isdigit():
        words = spelling.words(value)
        return words.upper() if sample.isupper() else spelling.upper_first(words) if sample[0].isupper() else words
    figures, scale = _split_scale(sample)
    english = _anglicised(figures)
    value /= _SCALES.get(scale.strip().lower(), 1)
    text = spelling.number(value)
    if re.search(r"\.\d\d$", english) and value == spelling.cents(value):
        text = spelling.money(value, "")
    if re.match(r"\d{4}", english):
        text = text.replace(",", "")
    return (text if english == figures else text.translate(str.maketrans(".,", ",."))) + scale
