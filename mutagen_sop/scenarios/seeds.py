"""Turn staged records into the five services' seeds, giving each record its id."""

import base64
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from mutagen_sop.errors import MutagenError, did_you_mean
from mutagen_sop.office.errors import OfficeError
from mutagen_sop.office.services import normalise_seed
from mutagen_sop.policy.base import BaseFile
from mutagen_sop.policy.people import Person, slack_id
from mutagen_sop.policy.spelling import cents
from mutagen_sop.scenarios import records
from mutagen_sop.scenarios.stage import Office

Json = dict[str, Any]
STATUSES = ("To Do", "In Progress", "In Review", "Done")
PRIORITIES = ("Highest", "High", "Medium", "Low", "Lowest")
_FINISHED = ("Done", "Closed", "Resolved", "Cancelled", "Complete", "Completed")
_FIRST_ISSUE_ID = 10_001


def build_seeds(office: Office, details: BaseFile, statuses: Sequence[str]) -> dict[str, Json]:
    """Each service's seed, already in the normalised form of its final state."""
    seeds = {
        "google_mail": _mail(office, details),
        "slack": _slack(office, details),
        "google_calendar": _calendar(office),
        "jira": _jira(office, details, statuses),
        "shopify": _shop(office),
    }
    try:
        return {service: normalise_seed(service, seed, f"the staged {service}") for service, seed in seeds.items()}
    except OfficeError as error:
        raise MutagenError(str(error)) from None


def _staff(office: Office) -> list[Person]:
    return sorted((person for person in office.people.values() if person.slack_id), key=lambda person: person.slack_id)


def _mail(office: Office, details: BaseFile) -> Json:
    mails, emails = sorted(office.of_type(records.Mail), key=lambda mail: mail.at), []
    for number, mail in enumerate(mails, 1):
        mail.id = str(number)
        mail.message_id = f"<{office.draw.random.getrandbits(64):016x}@{mail.sender.partition('@')[2]}>"
    for mail in mails:
        attachments = [
            {
                "filename": name,
                "content_type": "text/csv" if name.endswith(".csv") else "text/plain",
                "content_base64": base64.b64encode(text.encode()).decode(),
            }
            for name, text in mail.attachments.items()
        ]
        emails.append(
            {
                "email_id": mail.id,
                "folder": mail.folder,
                "subject": mail.subject,
                "from_addr": mail.sender,
                "to_addr": ", ".join(mail.to),
                "cc_addr": ", ".join(mail.cc) or None,
                "date": mail.at.isoformat(),
                "message_id": mail.message_id,
                "in_reply_to": mail.answers.message_id if mail.answers else None,
                "body_text": mail.body,
                "is_read": not mail.unread,
                "attachments": attachments,
            }
        )
    routed = [
        setting[0]
        for clause in details.clauses.values()
        if getattr(clause, "to", "") == "mailbox"
        for setting in (clause.setting, *clause.choices)
    ]
    seen = [*map(office.company.mailbox, routed), *office.addresses]
    seen += [address for mail in mails for address in (mail.sender, *mail.to, *mail.cc)]
    contacts = {address: address.partition("@")[0].replace(".", " ").title() for address in seen}
    contacts |= {office.company.mailbox(local): name for local, name in details.mailboxes.items()}
    contacts |= {person.email: person.name for person in office.people.values()}
    del contacts[office.me.email]
    return {
        "mailbox": {"email": office.me.email, "name": office.me.name},
        "contacts": [{"email": address, "name": name} for address, name in sorted(contacts.items())],
        "folders": [{"name": name} for name in sorted({mail.folder for mail in mails} - {"INBOX", "Sent"})],
        "emails": emails,
        "next_email_id": len(emails) + 1,
    }


def _slack(office: Office, details: BaseFile) -> Json:
    random, staff, me = office.draw.random, _staff(office), office.me.slack_id
    profiles = {profile.person: profile for profile in office.of_type(records.Profile)}
    users = {}
    for person in staff:
        own = profiles.get(person)
        profile = {"real_name": person.name, "display_name": person.name, "email": person.email, "title": person.title}
        users[person.slack_id] = {
            "id": person.slack_id,
            "name": person.handle,
            "real_name": person.name,
            "tz": office.company.zone.key,
            "deleted": bool(own and not own.active),
            "profile": {**profile, "phone": person.phone, "status_text": own.status if own else ""},
        }
    opened = int((office.now - timedelta(days=random.randint(700, 1500))).timestamp())
    channels: dict[str | Person, Json] = {
        name: {
            "id": slack_id(random, "C"),
            "name": name,
            "created": opened,
            "members": list(users),
            "is_general": name == "general",
            "purpose": {"value": purpose, "creator": staff[0].slack_id, "last_set": opened},
        }
        for name, purpose in details.channels.items()
    }
    messages: dict[str, list[Json]] = {}
    posted: dict[records.Message, Json] = {}
    last = Decimal(0)
    for message in sorted(office.of_type(records.Message), key=lambda message: message.at):
        place = message.channel
        if isinstance(place, Person) and place not in channels:
            direct = {"is_channel": False, "is_private": True, "is_im": True, "user": place.slack_id}
            channels[place] = {"id": slack_id(random, "D"), "name": place.handle, "created": opened, **direct}
        if place not in channels:
            raise MutagenError(f'base.yaml has no channel "{place}". {did_you_mean(str(place), details.channels)}')
        if not message.sender.slack_id:
            raise MutagenError(f"{message.sender} is an outsider, and cannot write in Slack.")
        stamp = Decimal(f"{int(message.at.timestamp())}.{random.randrange(1000):03}{random.randrange(10)}00")
        last = max(stamp, last + Decimal("0.000100"))
        message.id = f"{last:.6f}"
        entry = posted[message] = {"user": message.sender.slack_id, "text": message.text, "ts": message.id}
        if message.parent:
            parent = posted[message.parent.parent or message.parent]
            entry["thread_ts"] = parent["ts"]
            repliers = list(dict.fromkeys([*parent.get("reply_users", []), entry["user"]]))
            parent |= {"reply_count": parent.get("reply_count", 0) + 1, "latest_reply": message.id}
            parent |= {"reply_users": repliers, "reply_users_count": len(repliers)}
        messages.setdefault(channels[place]["id"], []).append(entry)
    by_id = {channel["id"]: channel for channel in channels.values()}
    return {"users": users, "channels": by_id, "messages": messages, "bot_user_id": me}


def _calendar(office: Office) -> Json:
    def edge(when: date) -> Json:
        if isinstance(when, datetime):
            return {"dateTime": when.astimezone(office.company.zone).isoformat(), "timeZone": office.company.zone.key}
        return {"date": when.isoformat()}

    events = {}
    for event in sorted(office.of_type(records.Event), key=lambda event: event.start.isoformat()):
        event.id = f"ev{office.draw.random.getrandbits(40):010x}"
        guests = [{"email": p.email, "displayName": p.name, "responseStatus": "accepted"} for p in event.attendees]
        events[event.id] = {
            "id": event.id,
            "summary": event.title,
            "start": edge(event.start),
            "end": edge(event.end),
            "status": event.status,
            "description": event.description or None,
            "location": event.location or None,
            "attendees": guests or None,
        }
    return {"timeZone": office.company.zone.key, "events": events}


def _jira(office: Office, details: BaseFile, extra_statuses: Sequence[str]) -> Json:
    issues = sorted(office.of_type(records.Issue), key=lambda issue: issue.at)
    names = list(dict.fromkeys([*STATUSES, *extra_statuses, *sorted(issue.status for issue in issues)]))
    statuses = {
        name: {"id": str(n), "name": name, "statusCategory": _category(name)} for n, name in enumerate(names, 10_001)
    }
    users = {p: {"accountId": p.account_id, "displayName": p.name, "emailAddress": p.email} for p in _staff(office)}
    projects = {
        key: {"id": str(n), "key": key, "name": name} for n, (key, name) in enumerate(details.projects.items(), 10_001)
    }
    comments: dict[str, list[Json]] = {}
    for number, comment in enumerate(sorted(office.of_type(records.IssueComment), key=lambda each: each.at), 1):
        comment.id, at = str(number), comment.at.isoformat()
        entry = {"id": comment.id, "author": users[comment.author], "body": comment.text, "created": at, "updated": at}
        comments.setdefault(comment.issue, []).append(entry)
    seeded = {}
    for number, issue in enumerate(issues, _FIRST_ISSUE_ID):
        issue.id, project = str(number), issue.key.rpartition("-")[0]
        if project not in projects:
            raise MutagenError(f'base.yaml has no project "{project}". {did_you_mean(project, projects)}')
        fields = {
            "summary": issue.summary,
            "description": issue.description,
            "issuetype": {"id": "10001", "name": "Task"},
            "project": projects[project],
            "status": statuses[issue.status],
            "priority": priority(issue.priority),
            "reporter": users.get(issue.reporter),
            "assignee": users[issue.assignee] if issue.assignee else None,
            "labels": list(issue.labels),
            "duedate": issue.due.isoformat() if issue.due else None,
            "created": issue.at.isoformat(),
            "updated": comments[issue.key][-1]["created"] if issue.key in comments else issue.at.isoformat(),
        }
        seeded[issue.key] = {"id": issue.id, "key": issue.key, "fields": fields}
    moves = [{"id": str(10 * number + 1), "name": name, "to": name} for number, name in enumerate(names, 1)]
    return {
        "users": _by("accountId", users.values()),
        "currentUserAccountId": office.me.account_id,
        "projects": projects,
        "boards": {
            str(number): {"id": number, "name": f"{project['name']} board", "projectKey": key, "type": "kanban"}
            for number, (key, project) in enumerate(projects.items(), 1)
        },
        "sprints": {},
        "issues": seeded,
        "comments": comments,
        "statuses": _by("id", statuses.values()),
        "workflow": {name: [move for move in moves if move["to"] != name] for name in names},
        "defaultStatusValue": STATUSES[0],
    }


def priority(name: str) -> Json:
    return {"id": str(PRIORITIES.index(name) + 1 if name in PRIORITIES else 3), "name": name}


def _category(status: str) -> Json:
    if status in _FINISHED:
        return {"id": 3, "key": "done", "name": "Done", "colorName": "green"}
    if status == STATUSES[0]:
        return {"id": 2, "key": "new", "name": "To Do", "colorName": "blue-gray"}
    return {"id": 4, "key": "indeterminate", "name": "In Progress", "colorName": "yellow"}


def _shop(office: Office) -> Json:
    def price(amount: Decimal | int) -> Json:
        return {"amount": str(cents(amount)), "currencyCode": "USD"}

    orders = []
    for number, order in enumerate(sorted(office.of_type(records.Order), key=lambda order: order.at), 501):
        order.id = f"gid://shopify/Order/{number}"
        total = price(sum(count * each for _, count, each in order.items))
        lines = [
            {"id": f"gid://shopify/OrderLineItem/{number}{line:02}", "title": title, "quantity": count}
            | {"price": price(each), "totalPrice": price(count * each)}
            for line, (title, count, each) in enumerate(order.items, 1)
        ]
        orders.append(
            {"id": order.id, "name": order.name, "email": order.customer.email, "note": order.note or None}
            | {"createdAt": order.at.isoformat(), "updatedAt": order.at.isoformat(), "tags": list(order.tags)}
            | {"subtotalPrice": total, "totalPrice": total, "lineItems": lines}
            | {"financialStatus": order.payment, "fulfillmentStatus": order.fulfilment}
        )
    return {"orders": _by("id", orders)}


def _by(field: str, items: Iterable[Json]) -> Json:
    return {item[field]: item for item in items}
