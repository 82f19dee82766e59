"""Tools that send mail and keep drafts."""

import base64
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import Annotated, Any
from uuid import NAMESPACE_URL, uuid5

from pydantic import Field

from ..seed_fields import NonEmpty
from ..toolbox import Context, Json
from .mailbox import (
    MailArguments,
    OneEmail,
    Page,
    Refusal,
    emails_in,
    find_email,
    newest_first,
    paged,
    sent_at,
    shown_date,
    summary,
    tool,
)
from .seed import join_addresses, split_addresses

# A table of our own, because the mimetypes module reads the host's.
_OFFICE_XML = "application/vnd.openxmlformats-officedocument"
_CONTENT_TYPES = {
    ".csv": "text/csv",
    ".doc": "application/msword",
    ".docx": f"{_OFFICE_XML}.wordprocessingml.document",
    ".eml": "message/rfc822",
    ".gif": "image/gif",
    ".htm": "text/html",
    ".html": "text/html",
    ".ics": "text/calendar",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".md": "text/markdown",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".pptx": f"{_OFFICE_XML}.presentationml.presentation",
    ".tsv": "text/tab-separated-values",
    ".txt": "text/plain",
    ".xls": "application/vnd.ms-excel",
    ".xlsx": f"{_OFFICE_XML}.spreadsheetml.sheet",
    ".xml": "text/xml",
    ".zip": "application/zip",
}


class Extras(MailArguments):
    html_body: str | None = None
    cc: str | None = None
    bcc: str | None = None


class Send(Extras):
    to: str
    subject: str
    body: str
    attachments: Annotated[list[NonEmpty], Field(min_length=1)] | None = None


class Reply(OneEmail):
    body: str
    html_body: str | None = None
    reply_all: bool = False


class Forward(OneEmail):
    to: str
    body: str | None = None


class NewDraft(Extras):
    to: str | None = None
    subject: str = ""
    body: str = ""


class OneDraft(MailArguments):
    draft_id: NonEmpty


class DraftChanges(Extras, OneDraft):
    to: str | None = None
    subject: str | None = None
    body: str | None = None


@tool(mutates=True)
def send_email(context: Context, arguments: Send) -> Json:
    """Send a new email. `to`, `cc` and `bcc` are comma-separated bare addresses. Each must be a contact, a group or
    your own, or the whole email bounces. `attachments` are paths of files under /workdir."""
    advice = "Nothing was sent. Look the address up with get_contacts or get_groups."
    return _send(
        context,
        _recipients(context.state, arguments.to, arguments.cc, arguments.bcc, message=advice),
        subject=arguments.subject,
        body_text=arguments.body,
        body_html=arguments.html_body,
        attachments=_attach(context, arguments.attachments or []),
    )


@tool(mutates=True)
def reply_email(context: Context, arguments: Reply) -> Json:
    """Reply to an email's sender, who must be a contact, quoting the original below `body`. If the original had a Cc,
    `reply_all` copies its other recipients."""
    original = find_email(context.state, arguments.email_id)
    others = {}
    if arguments.reply_all and original["cc_addr"]:
        left_out = (context.state["mailbox"]["email"].lower(), original["from_addr"].lower())
        everyone = split_addresses(original["to_addr"]) + split_addresses(original["cc_addr"])
        others = {address.lower(): address for address in everyone if address.lower() not in left_out}
    quote = (
        f"--- Original Message ---\nFrom: {original['from_addr']}\nDate: {sent_at(original):%Y-%m-%d %H:%M}\n"
        f"Subject: {original['subject']}\n\n{original['body_text']}"
    )
    return _send(
        context,
        _recipients(context.state, original["from_addr"], ", ".join(others.values())),
        subject=_prefixed("Re:", original["subject"]),
        body_text=f"{arguments.body}\n\n{quote}",
        body_html=arguments.html_body,
        in_reply_to=original["message_id"],
    )


@tool(mutates=True)
def forward_email(context: Context, arguments: Forward) -> Json:
    """Forward an email and its attachments to contacts or groups (comma-separated), with an optional note on top."""
    original = find_email(context.state, arguments.email_id)
    quote = (
        f"---------- Forwarded message ---------\nFrom: {original['from_addr']}\n"
        f"Date: {datetime.fromisoformat(original['date'])}\nSubject: {original['subject']}\n"
        f"To: {original['to_addr']}\n\n{original['body_text']}"
    )
    return _send(
        context,
        _recipients(context.state, arguments.to),
        subject=_prefixed("Fwd:", original["subject"]),
        body_text=f"{arguments.body}\n\n{quote}" if arguments.body else quote,
        attachments=list(original["attachments"]),
    )


@tool(mutates=True)
def save_draft(context: Context, arguments: NewDraft) -> Json:
    """Save an email in Drafts without sending it. Its recipients need not be contacts."""
    return {"status": "saved", "draft": _draft_view(_store(context, folder="Drafts", **_draft_fields(arguments)))}


@tool(mutates=True)
def update_draft(context: Context, arguments: DraftChanges) -> Json:
    """Replace the given fields of a draft and keep the rest."""
    draft = _find_draft(context.state, arguments.draft_id)
    draft.update(_draft_fields(arguments), date=_stamp(context))
    return {"status": "updated", "draft": _draft_view(draft)}


@tool(mutates=True)
def delete_draft(context: Context, arguments: OneDraft) -> Json:
    """Remove a draft for good."""
    context.state["emails"].remove(_find_draft(context.state, arguments.draft_id))
    return {"status": "deleted", "draft_id": arguments.draft_id}


@tool()
def get_drafts(context: Context, arguments: Page) -> Json:
    """List drafts with their bodies, newest first, a page at a time."""
    return paged("drafts", newest_first(emails_in(context.state, "Drafts"), context.now), arguments, _draft_view)


def _recipients(state: Json, to: str, cc: str | None = None, bcc: str | None = None, **details: str) -> Json:
    """The three recipient fields as they are stored. `details` are added to a bounce."""
    known = {entry["email"].lower() for entry in [state["mailbox"], *state["contacts"], *state["groups"]]}
    to_list, cc_list, bcc_list = split_addresses(to), split_addresses(cc), split_addresses(bcc)
    everyone = to_list + cc_list + bcc_list
    if not everyone:
        raise Refusal("An email needs at least one recipient.")
    for address in everyone:
        if address.lower() not in known:
            raise Refusal(f"{address} is not the bare address of a contact or group.", status="bounced", **details)
    return {
        "to_addr": join_addresses(to_list),
        "cc_addr": join_addresses(cc_list) or None,
        "bcc_addr": join_addresses(bcc_list) or None,
    }


def _attach(context: Context, paths: list[str]) -> list[Json]:
    attachments: dict[str, Json] = {}
    for path in paths:
        file = PurePosixPath(path)
        if file.name in attachments:
            raise Refusal(f"Two attachments are named {file.name}. Rename or drop one.")
        try:
            content = context.files.read_bytes(path)
        except (OSError, ValueError):
            raise Refusal(f"Cannot attach {path}: it is not a readable file under /workdir.") from None
        attachments[file.name] = {
            "filename": file.name,
            "content_type": _CONTENT_TYPES.get(file.suffix.lower(), "application/octet-stream"),
            "content_base64": base64.b64encode(content).decode(),
        }
    return list(attachments.values())


def _send(context: Context, recipients: Json, **fields: Any) -> Json:
    email = _store(context, folder="Sent", **recipients, **fields)
    if _reaches_me(context.state, email):
        copy = _store(context, folder="INBOX", **recipients, **fields)
        copy.update(message_id=email["message_id"], bcc_addr=None, is_read=False)
    return {"status": "sent", "email": summary(email)}


def _reaches_me(state: Json, email: Json) -> bool:
    me = state["mailbox"]["email"].lower()
    mine = {me, *(group["email"].lower() for group in state["groups"] if me in map(str.lower, group["members"]))}
    return not mine.isdisjoint(f"{email['to_addr']}, {email['cc_addr'] or ''}".lower().split(", "))


def _store(context: Context, *, folder: str, **fields: Any) -> Json:
    """Append an email from me, dated now, under the next id."""
    state = context.state
    me, email_id = state["mailbox"]["email"], str(state["next_email_id"])
    email = {
        "email_id": email_id,
        "folder": folder,
        "subject": "",
        "from_addr": me,
        "to_addr": "",
        "cc_addr": None,
        "bcc_addr": None,
        "date": _stamp(context),
        "message_id": f"<{uuid5(NAMESPACE_URL, f'mailto:{me}#{email_id}')}@{me.rpartition('@')[2]}>",
        "in_reply_to": None,
        "body_text": "",
        "body_html": None,
        "is_read": True,
        "is_important": False,
        "labels": [],
        "attachments": [],
        "scheduled_time": None,
        **fields,
    }
    state["emails"].append(email)
    state["next_email_id"] += 1
    return email


def _stamp(context: Context) -> str:
    return context.now.astimezone(UTC).isoformat().replace("+00:00", "Z")


def _prefixed(prefix: str, subject: str) -> str:
    return subject if subject.lower().startswith(prefix.lower()) else f"{prefix} {subject}"


def _find_draft(state: Json, draft_id: str) -> Json:
    for draft in emails_in(state, "Drafts"):
        if draft["email_id"] == draft_id:
            return draft
    raise Refusal(f"There is no draft with id {draft_id}.")


def _draft_fields(arguments: NewDraft | DraftChanges) -> Json:
    texts = {"subject": arguments.subject, "body_text": arguments.body, "body_html": arguments.html_body}
    fields: Json = {field: text for field, text in texts.items() if text is not None}
    for field, addresses in (("to_addr", arguments.to), ("cc_addr", arguments.cc), ("bcc_addr", arguments.bcc)):
        if addresses is not None:
            try:
                fields[field] = join_addresses(addresses) or ("" if field == "to_addr" else None)
            except ValueError as problem:
                raise Refusal(str(problem)) from None
    return fields


def _draft_view(draft: Json) -> Json:
    return {
        "draft_id": draft["email_id"],
        "subject": draft["subject"],
        "to": draft["to_addr"],
        "cc": draft["cc_addr"],
        "bcc": draft["bcc_addr"],
        "body": draft["body_text"],
        "html_body": draft["body_html"],
        "date": shown_date(draft),
    }
