"""Gmail's search operators."""

import re
from datetime import datetime
from functools import partial
from operator import itemgetter

from ..search_query import Query, Test, start_of_day
from ..toolbox import Json
from .mailbox import sent_at

_HEADERS = {"from": "from_addr", "to": "to_addr", "cc": "cc_addr", "bcc": "bcc_addr", "subject": "subject"}
_searched_text = itemgetter("subject", "body_text", "from_addr", "to_addr")
_FLAGS = {
    "read": ("is_read", True),
    "unread": ("is_read", False),
    "important": ("is_important", True),
    "starred": ("is_important", True),
}
_HOURS_IN = {"h": 1, "d": 24, "w": 7 * 24, "m": 30 * 24, "y": 365 * 24}


def parse(text: str, state: Json, now: datetime) -> Query[Json]:
    return Query(text, _word, partial(_operator, state["mailbox"]["email"].lower(), now))


def _word(word: str) -> Test[Json]:
    return lambda email: word in "\0".join(_searched_text(email)).lower()


def _operator(me: str, now: datetime, name: str, value: str) -> Test[Json]:
    if name in _HEADERS:
        wanted = me if value == "me" and name != "subject" else value
        return lambda email: wanted in (email[_HEADERS[name]] or "").lower()
    if name == "is" and value in _FLAGS:
        flag, setting = _FLAGS[value]
        return lambda email: email[flag] is setting
    if name == "has" and value in ("attachment", "attachments"):
        return lambda email: bool(email["attachments"])
    if name == "filename":
        return lambda email: any(value in attachment["filename"].lower() for attachment in email["attachments"])
    if name == "in":
        return lambda email: value in ("anywhere", email["folder"].lower())
    if name == "label":
        return lambda email: any(value == label.lower() for label in [email["folder"], *email["labels"]])
    if name in ("before", "after"):
        midnight = start_of_day(value)
        return lambda email: (sent_at(email) < midnight) == (name == "before")
    if name in ("older_than", "newer_than"):
        age = re.fullmatch(r"(\d{1,9})([hdwmy])", value)
        if age is None:
            raise ValueError("write the age like 7d, 2m or 1y")
        seconds = int(age[1]) * _HOURS_IN[age[2]] * 3600
        return lambda email: ((now - sent_at(email)).total_seconds() > seconds) == (name == "older_than")
    raise ValueError("mail search has no such operator")
