"""Tools that list, search, count and open mail."""

import base64

from ..seed_fields import NonEmpty
from ..toolbox import Context, Json
from . import search
from .mailbox import (
    MailArguments,
    OneEmail,
    Page,
    Refusal,
    emails_in,
    find_email,
    folder_names,
    newest_first,
    paged,
    summary,
    tool,
)
from .seed import SYSTEM_FOLDERS


class InFolder(MailArguments):
    folder: NonEmpty | None = None


class Listing(Page, InFolder):
    pass


class Search(Listing):
    query: str


class Download(OneEmail):
    filename: NonEmpty


@tool()
def get_emails(context: Context, arguments: Listing) -> Json:
    """List emails without their bodies, newest first, a page at a time. Covers every folder unless one is named.
    Folder names are case-sensitive: INBOX, Sent, Drafts, Trash, Scheduled and any custom ones."""
    return paged("emails", newest_first(emails_in(context.state, arguments.folder), context.now), arguments, summary)


@tool()
def search_emails(context: Context, arguments: Search) -> Json:
    """Search subjects, bodies, senders and To addresses, ignoring case; newest first. All words must match.
    Understands "exact phrases", -word, a OR b, brackets, from:, to:, cc:, bcc:, subject:, has:attachment, filename:,
    is:unread, is:read, is:important, in:, label:, after:YYYY/MM/DD (that day on, UTC), before:YYYY/MM/DD,
    newer_than:7d and older_than:2m. The contents of attachments are not searched."""
    query = search.parse(arguments.query, context.state, context.now)
    found = newest_first(filter(query.matches, emails_in(context.state, arguments.folder)), context.now)
    return paged("emails", found, arguments, summary) | {"warnings": query.warnings}


@tool(mutates=True)
def read_email(context: Context, arguments: OneEmail) -> Json:
    """Open an email, with its body and the names of its attachments, and mark it as read."""
    email = find_email(context.state, arguments.email_id)
    context.unchanged, email["is_read"] = email["is_read"], True
    details = {
        "cc": email["cc_addr"],
        "bcc": email["bcc_addr"],
        **{field: email[field] for field in ("message_id", "in_reply_to", "body_text", "body_html")},
        "attachments": [_describe(attachment) for attachment in email["attachments"]],
    }
    return {"email": summary(email) | details}


@tool()
def download_attachment(context: Context, arguments: Download) -> Json:
    """Return one attachment of an email as base64 text. No file is saved."""
    for attachment in find_email(context.state, arguments.email_id)["attachments"]:
        if attachment["filename"] == arguments.filename:
            return _describe(attachment) | {"content_base64": attachment["content_base64"]}
    raise Refusal(f"Email {arguments.email_id} has no attachment named {arguments.filename!r}.")


@tool()
def get_folders(context: Context, arguments: MailArguments) -> Json:
    """List the folders, each with its number of emails and of unread emails."""
    return {"folders": [_count(context.state, name) for name in folder_names(context.state)]}


@tool()
def get_unread_count(context: Context, arguments: InFolder) -> Json:
    """Count the unread emails in one folder, or in each."""
    names = [arguments.folder] if arguments.folder else folder_names(context.state)
    return {"unread_counts": {name: _count(context.state, name)["unread"] for name in names}}


@tool()
def get_mailbox_stats(context: Context, arguments: MailArguments) -> Json:
    """Show your own name and address, and totals for the mailbox and for each folder."""
    state = context.state
    return {
        "mailbox": dict(state["mailbox"]),
        "total_emails": len(state["emails"]),
        "total_unread": sum(not email["is_read"] for email in state["emails"]),
        "total_important": sum(email["is_important"] for email in state["emails"]),
        "total_drafts": len(emails_in(state, "Drafts")),
        "total_contacts": len(state["contacts"]),
        **get_folders(context, arguments),
    }


def _count(state: Json, folder: str) -> Json:
    emails = emails_in(state, folder)
    unread = sum(not email["is_read"] for email in emails)
    return {"name": folder, "total": len(emails), "unread": unread, "is_system": folder in SYSTEM_FOLDERS}


def _describe(attachment: Json) -> Json:
    size = len(base64.b64decode(attachment["content_base64"]))
    return {"filename": attachment["filename"], "content_type": attachment["content_type"], "size": size}
