"""How numbers, dates and lists are printed, whatever the locale."""

from collections.abc import Sequence
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
CURRENCIES = {"USD": ("$", "dollars"), "EUR": ("€", "euros"), "GBP": ("£", "pounds")}
_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))


def cents(amount: Decimal | int | str) -> Decimal:
    """Rounded to the cent, halves upward."""
    return Decimal(amount).quantize(Decimal("0.01"), ROUND_HALF_UP)


def money(amount: Decimal | int, symbol: str = "$") -> str:
    """`$5,000.00`, always with cents."""
    return f"{'-' if amount < 0 else ''}{symbol}{abs(cents(amount)):,}"


def round_money(amount: Decimal | int, symbol: str = "$") -> str:
    """`$5,000`, with cents only where there are some."""
    return money(amount, symbol).removesuffix(".00")


def number(value: Decimal | int) -> str:
    return f"{Decimal(value).normalize():,f}"


def words(value: Decimal | int) -> str:
    """`two thousand five hundred`. A fraction stays in figures."""
    if value != int(value) or value < 0:
        return number(value)
    whole = int(value)
    if whole < 20:
        return _SMALL[whole]
    if whole < 100:
        return _TENS[whole // 10 - 2] + (f"-{_SMALL[whole % 10]}" if whole % 10 else "")
    size, name = next(scale for scale in _SCALES if whole >= scale[0])
    return f"{words(whole // size)} {name}" + (f" {words(whole % size)}" if whole % size else "")


def day(when: date) -> str:
    """`March 9, 2026`."""
    return f"{MONTHS[when.month - 1]} {when.day}, {when.year}"


def month(when: date) -> str:
    """`March 2026`."""
    return f"{MONTHS[when.month - 1]} {when.year}"


def weekday(when: date) -> str:
    return WEEKDAYS[when.weekday()]


def clock(when: datetime) -> str:
    """`2:30 PM`."""
    return f"{when.hour % 12 or 12}:{when.minute:02} {'AM' if when.hour < 12 else 'PM'}"


def series(items: Sequence[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: Decimal | int, plural: str) -> str:
    """The unit that goes with a count: `day` for one, else `days`."""
    if count != 1:
        return plural
    return f"{plural[:-3]}y" if plural.endswith("ies") else plural.removesuffix("s")


def upper_first(text: object) -> str:
    return str(text)[:1].upper() + str(text)[1:]


def with_article(text: object) -> str:
    """`an 8-day`, `an 11-day`, `a 12-day`, `an Auditor`."""
    phrase = str(text)
    figures = phrase.lstrip("$€£").replace("-", " ").split(" ")[0].split(",")[0].split(".")[0].rstrip("%")
    spoken = words(int(figures)) if figures.isdigit() else phrase.lower()
    vowel = spoken.startswith(("a", "e", "i", "o", "u", "hour", "hr ")) and not spoken.startswith(("one", "uni", "us"))
    return f"{'an' if vowel else 'a'} {phrase}"
