"""The mail seed and its normalised form."""

import base64
import re
from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from ..seed_fields import Address, NonEmpty, Record, bare_address, require_unique
from ..toolbox import Json

SYSTEM_FOLDERS = ("INBOX", "Sent", "Drafts", "Trash", "Scheduled")
FOLDERS_WITHOUT_RECIPIENTS = ("Drafts", "Trash")

_LIST_ITEM = re.compile(r'(?:"[^"]*"|[^,])+')


def split_addresses(text: str | None) -> list[str]:
    """The items of a comma-separated list. A comma inside a quoted display name does not split."""
    return [item.strip() for item in _LIST_ITEM.findall(text or "") if item.strip()]


def join_addresses(value: Any) -> str:
    """A list of addresses, or a comma-separated string, as the one string that is stored."""
    items = split_addresses(value) if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise ValueError("give a comma-separated string or a list of addresses")
    return ", ".join(bare_address(item) for item in items)


def _join_copies(value: Any) -> str | None:
    return None if value is None else join_addresses(value) or None


class Contact(Record):
    email: Address
    name: str


class Group(Contact):
    members: list[Address] = Field(min_length=1)


class Folder(Record):
    name: NonEmpty


class Attachment(Record):
    filename: NonEmpty
    content_type: str
    content_base64: str

    @field_validator("content_base64")
    @classmethod
    def _decodes(cls, content: str) -> str:
        try:
            base64.b64decode("".join(content.split()), validate=True)
        except ValueError:
            raise ValueError("encode the file as base64") from None
        return content


class Email(Record):
    email_id: NonEmpty
    folder: NonEmpty
    subject: str
    from_addr: Address
    to_addr: Annotated[str, BeforeValidator(join_addresses)]
    cc_addr: Annotated[str | None, BeforeValidator(_join_copies)] = None
    bcc_addr: Annotated[str | None, BeforeValidator(_join_copies)] = None
    date: datetime
    message_id: str
    in_reply_to: str | None = None
    body_text: str
    body_html: str | None = None
    is_read: bool = False
    is_important: bool = False
    labels: list[str] = Field(default_factory=list)
    attachments: list[Attachment] = Field(default_factory=list)
    scheduled_time: datetime | None = None

    @model_validator(mode="after")
    def _suits_its_folder(self) -> Self:
        if not (self.to_addr or self.cc_addr or self.bcc_addr or self.folder in FOLDERS_WITHOUT_RECIPIENTS):
            raise ValueError("to_addr: only mail in Drafts or Trash may have no recipient")
        if (self.folder == "Scheduled") != (self.scheduled_time is not None):
            raise ValueError("scheduled_time: give it for mail in Scheduled, and for no other")
        require_unique((attachment.filename for attachment in self.attachments), "attachments.filename")
        return self


class Seed(Record):
    mailbox: Contact
    contacts: list[Contact] = Field(default_factory=list)
    groups: list[Group] = Field(default_factory=list)
    folders: list[Folder] = Field(default_factory=list)
    emails: list[Email] = Field(default_factory=list)
    next_email_id: int = Field(default=1, ge=1)


def normalise(seed: Json) -> Json:
    parsed = Seed.model_validate(seed)
    _check_address_book(parsed)
    _check_emails(parsed)
    return parsed.model_dump(mode="json")


def empty() -> Json:
    return normalise({"mailbox": {"email": "agent@example.com", "name": "Agent"}})


def _check_address_book(seed: Seed) -> None:
    require_unique((entry.email.lower() for entry in [*seed.contacts, *seed.groups]), "contacts and groups: email")
    people = {person.email.lower() for person in [seed.mailbox, *seed.contacts]}
    for index, group in enumerate(seed.groups):
        for member in group.members:
            if member.lower() not in people:
                raise ValueError(f"groups.{index}.members: add {member} to contacts first")


def _check_emails(seed: Seed) -> None:
    folders = [*SYSTEM_FOLDERS, *(folder.name for folder in seed.folders)]
    require_unique(folders, f"folders (leave out {', '.join(SYSTEM_FOLDERS)}, which always exist)")
    require_unique((email.email_id for email in seed.emails), "emails.email_id")
    for index, email in enumerate(seed.emails):
        if email.folder not in folders:
            raise ValueError(f"emails.{index}.folder: add {email.folder!r} to folders, or use one of {folders}")
        if email.email_id.isdecimal() and int(email.email_id) >= seed.next_email_id:
            raise ValueError(f"next_email_id: make it larger than every numeric email_id, such as {email.email_id}")
