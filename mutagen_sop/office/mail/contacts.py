"""Tools for the address book: contacts and groups."""

from typing import Annotated

from pydantic import Field

from ..seed_fields import Address
from ..toolbox import Context, Json
from .mailbox import MailArguments, Refusal, tool

Members = Annotated[list[Address], Field(min_length=1)]


class Lookup(MailArguments):
    query: str


class Entry(MailArguments):
    email: Address


class NewContact(Entry):
    name: str


class ContactChanges(Entry):
    name: str | None = None


class NewGroup(NewContact):
    members: Members


class GroupChanges(ContactChanges):
    members: Members | None = None


@tool()
def get_contacts(context: Context, arguments: MailArguments) -> Json:
    """List all contacts, by name."""
    return {"contacts": _matching(context.state["contacts"], "")}


@tool()
def search_contacts(context: Context, arguments: Lookup) -> Json:
    """Find the contacts whose name or address contains `query`, ignoring case."""
    found = _matching(context.state["contacts"], arguments.query)
    return {"contacts": found, "total": len(found)}


@tool(mutates=True)
def add_contact(context: Context, arguments: NewContact) -> Json:
    """Add a contact, so that mail can be sent to that address."""
    _require_unused(context.state, arguments.email)
    contact = {"email": arguments.email, "name": arguments.name}
    context.state["contacts"].append(contact)
    return {"status": "created", "contact": dict(contact)}


@tool(mutates=True)
def edit_contact(context: Context, arguments: ContactChanges) -> Json:
    """Rename the contact with this address."""
    contact = _find(context.state["contacts"], arguments.email, "contact")
    if arguments.name is not None:
        contact["name"] = arguments.name
    return {"status": "updated", "contact": dict(contact)}


@tool(mutates=True)
def delete_contact(context: Context, arguments: Entry) -> Json:
    """Remove a contact who is in no group."""
    contact = _find(context.state["contacts"], arguments.email, "contact")
    address = arguments.email.lower()
    groups = [group["email"] for group in context.state["groups"] if address in map(str.lower, group["members"])]
    if groups:
        raise Refusal(f"Take {arguments.email} out of these groups first: {', '.join(groups)}.")
    context.state["contacts"].remove(contact)
    return {"status": "deleted", "email": arguments.email}


@tool()
def get_groups(context: Context, arguments: MailArguments) -> Json:
    """List all mailing groups with their members, by name."""
    return {"groups": _matching(context.state["groups"], "")}


@tool()
def search_groups(context: Context, arguments: Lookup) -> Json:
    """Find the groups whose name or address contains `query`, ignoring case."""
    found = _matching(context.state["groups"], arguments.query)
    return {"groups": found, "total": len(found)}


@tool(mutates=True)
def add_group(context: Context, arguments: NewGroup) -> Json:
    """Create a mailing group. Each member must be a contact or yourself."""
    _require_unused(context.state, arguments.email)
    _require_people(context.state, arguments.members)
    group = {"email": arguments.email, "name": arguments.name, "members": arguments.members}
    context.state["groups"].append(group)
    return {"status": "created", "group": dict(group)}


@tool(mutates=True)
def edit_group(context: Context, arguments: GroupChanges) -> Json:
    """Rename the group with this address, or replace its whole list of members."""
    group = _find(context.state["groups"], arguments.email, "group")
    _require_people(context.state, arguments.members or [])
    group.update(arguments.model_dump(include={"name", "members"}, exclude_none=True))
    return {"status": "updated", "group": dict(group)}


@tool(mutates=True)
def delete_group(context: Context, arguments: Entry) -> Json:
    """Remove a mailing group. Its members remain contacts."""
    context.state["groups"].remove(_find(context.state["groups"], arguments.email, "group"))
    return {"status": "deleted", "email": arguments.email}


def _matching(entries: list[Json], query: str) -> list[Json]:
    wanted = query.lower()
    found = [dict(entry) for entry in entries if wanted in entry["name"].lower() or wanted in entry["email"].lower()]
    return sorted(found, key=lambda entry: entry["name"].lower())


def _find(entries: list[Json], address: str, kind: str) -> Json:
    for entry in entries:
        if entry["email"].lower() == address.lower():
            return entry
    raise Refusal(f"There is no {kind} with the address {address}.")


def _require_unused(state: Json, address: str) -> None:
    if any(entry["email"].lower() == address.lower() for entry in [*state["contacts"], *state["groups"]]):
        raise Refusal(f"A contact or group already has the address {address}.")


def _require_people(state: Json, members: list[str]) -> None:
    for member in members:
        _find([state["mailbox"], *state["contacts"]], member, "contact")
