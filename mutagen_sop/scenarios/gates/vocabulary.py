"""The shapes that values have, the places that messages go, and the services as books."""

import re
from collections.abc import Iterable
from typing import Literal

from mutagen_sop.scenarios.books import Book

DATE, MONEY = r"[A-Z][a-z]+\s+\d\d?,\s+\d{4}", r"[$€£]\d[\d,]*(?:\.\d+)?"
NUMBER, LINE = r"(?<![\w-])\d[\d,]*(?:\.\d+)?", r"[^\n]+"
BY_MAIL, DIRECT = "by mail", "by direct message"
WordList = Literal["takes back", "puts off", "holds back", "has no news"]
Meaning = WordList | tuple[str, ...]

ISSUES = Book("jira:", ("Key", "Project", "Summary", "Description", "Text", "Status", "Created", "Reporter"))
MAIL = Book("mail:", ("Id", "From", "Date", "Subject", "Body"))
ORDERS = Book("shop:", ("Order", "Placed", "Customer", "Payment", "Tags"))
ORDER_LINES = Book("shop lines:", ("Order", "Title", "Price"))


def any_of(words: Iterable[str]) -> str:
    """The shape of a value that is one of these."""
    spelt = (r"\s+".join(map(re.escape, each.split())) for each in sorted(words, key=len, reverse=True))
    return "|".join(rf"(?<!\w){each}(?!\w)" for each in spelt)
