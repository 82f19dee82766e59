"""What the mail tools share: their registry, look-ups in the state, and the short view of an email."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import lru_cache, wraps
from typing import Any, TypeVar

from pydantic import Field

from ..seed_fields import NonEmpty
from ..toolbox import Arguments, Context, Json, Server
from .seed import SYSTEM_FOLDERS

server = Server("google_mail")


class MailArguments(Arguments):
    mailbox_id: NonEmpty = "default"


class OneEmail(MailArguments):
    email_id: NonEmpty


class Page(MailArguments):
    page: int = Field(default=1, ge=1)
    page_size: int = Field(default=20, ge=1, le=100)


class Refusal(Exception):
    """A failure that the agent gets as an ordinary result, with `error` and any `details`."""

    def __init__(self, error: str, **details: str) -> None:
        super().__init__(error)
        self.result = {"error": error, **details}


Given = TypeVar("Given", bound=MailArguments)


def tool(*, mutates: bool = False) -> Callable[[Callable[[Context, Given], Json]], Callable[[Context, Given], Json]]:
    """Register a mail tool that may raise Refusal."""

    def register(function: Callable[[Context, Given], Json]) -> Callable[[Context, Given], Json]:
        @wraps(function)
        def run(context: Context, arguments: Given) -> Json:
            if arguments.mailbox_id != "default":
                return {"error": f"There is no mailbox {arguments.mailbox_id!r}. Leave out mailbox_id."}
            try:
                return function(context, arguments)
            except Refusal as refusal:
                return refusal.result

        return server.tool(mutates=mutates)(run)

    return register


def find_email(state: Json, email_id: str) -> Json:
    emails: list[Json] = state["emails"]
    for email in emails:
        if email["email_id"] == email_id:
            return email
    raise Refusal(f"There is no email with id {email_id}.")


def folder_names(state: Json) -> list[str]:
    return sorted([*SYSTEM_FOLDERS, *(folder["name"] for folder in state["folders"])])


def require_folder(state: Json, name: str) -> None:
    if name not in folder_names(state):
        raise Refusal(f"There is no folder {name!r}. The folders are {', '.join(folder_names(state))}.")


def emails_in(state: Json, folder: str | None) -> list[Json]:
    """The mail in one folder, or all mail."""
    if folder is not None:
        require_folder(state, folder)
    return [email for email in state["emails"] if folder in (None, email["folder"])]


def sent_at(email: Json) -> datetime:
    """The email's date. One without an offset is read as UTC."""
    return _parse_date(email["date"])


def _parse_date(written: str) -> datetime:
    date = datetime.fromisoformat(written)
    return date if date.tzinfo else date.replace(tzinfo=UTC)


@lru_cache(maxsize=4096)
def _seconds(written: str) -> float:
    """Numbers sort several times faster than times with offsets."""
    return _parse_date(written).timestamp()


def newest_first(emails: Iterable[Json], now: datetime) -> list[Json]:
    # The clock stands still, so mail dated now is ordered by when it was written. A copy stays behind its original.
    written: dict[str, int] = {}
    present = now.timestamp()

    def age(email: Json) -> tuple[float, int]:
        date = _seconds(email["date"])
        return date, written.setdefault(email["message_id"], len(written)) if date == present else 0

    return sorted(emails, key=age, reverse=True)


def paged(key: str, emails: list[Json], page: Page, view: Callable[[Json], Any]) -> Json:
    shown = emails[(page.page - 1) * page.page_size : page.page * page.page_size]
    return {key: [view(email) for email in shown], "total": len(emails), "page": page.page, "page_size": page.page_size}


def shown_date(email: Json) -> str:
    return datetime.fromisoformat(email["date"]).isoformat()


def summary(email: Json) -> Json:
    return {
        "email_id": email["email_id"],
        "folder": email["folder"],
        "subject": email["subject"],
        "from": email["from_addr"],
        "to": email["to_addr"],
        "date": shown_date(email),
        "is_read": email["is_read"],
        "is_important": email["is_important"],
        "has_attachments": bool(email["attachments"]),
    }
