"""Checks on the mailbox."""

import re
from collections.abc import Sequence
from typing import Any

from .matchers import Matcher
from .verdicts import NewRecords, Pattern, Record, digest, unexplained, verdict


def addressed(to: Sequence[str], cc: Sequence[str] = (), may: Sequence[str] = ()) -> Matcher:
    """Everyone in `to` and `cc`, in any order, and nobody else but those in `may`."""

    def whole(found: dict[str, list[str]]) -> bool:
        everyone = {address for addresses in found.values() for address in addresses}
        return {*to} <= {*found["to"]} and {*cc} <= {*found["to"], *found["cc"]} and everyone <= {*to, *cc, *may}

    return Matcher(f"to {list(to)}" + (f" cc {list(cc)}" if cc else ""), whole)


def attached(*names: str) -> Matcher:
    return Matcher(repr(list(names)), lambda found: set(names) <= set(found))


def address_book_digest(state: Any) -> str:
    contacts = [f"{contact['email']} {contact['name']}" for contact in state.get("contacts", [])]
    groups = [f"{group['email']} {group['name']} {sorted(group['members'])}" for group in state.get("groups", [])]
    return digest(*sorted(contacts + groups))


class Emails(NewRecords):
    """Mail that the agent sent, wherever it has since been filed. `after` is the last seeded id."""

    noun = "an email"

    def state(self) -> Any:
        return self.office.service("mailbox.json", "inbox.json")

    def records(self) -> list[Record]:
        state = self.state()
        me, sent, previous = state["mailbox"]["email"].lower(), list[Record](), None
        for email in sorted(state["emails"], key=lambda email: int(email["email_id"]))[::-1]:
            if int(email["email_id"]) <= self.after:
                break
            people = {
                box: re.findall(r"[^\s,'\[\]]+", str(email.get(f"{box}_addr") or "").lower())
                for box in ("to", "cc", "bcc")
            }
            content = (email["subject"], email["body_text"], people["to"], int(email["email_id"]))
            # Writing to oneself leaves a second copy under the next id.
            is_twin = previous == (*content[:3], content[3] + 1) and me in people["to"] + people["cc"]
            if email["folder"] != "Drafts":
                sent[len(sent) - is_twin :] = [self.record(email, people, me)]
            previous = None if is_twin or email["folder"] == "Drafts" else content
        return sent[::-1]

    def record(self, email: Any, people: dict[str, list[str]], me: str) -> Record:
        html = re.sub(r"<[^>]*>", " ", re.sub(r"(?i)<br ?/?>|</(?:p|div|li|tr)>", "\n", email.get("body_html") or ""))
        quote = r"(?im)^-{2,} ?(?:Original Message|Forwarded message) ?-{2,}"
        own, subject = re.split(quote, email["body_text"])[0].strip() or re.split(quote, html)[0], email["subject"]
        recipients = {box: [each for each in found if each != me] for box, found in people.items()}
        return {
            "recipients": recipients,
            "subject": re.sub(r"(?i)^(?:\s*(?:re|fwd?):)+", "", subject).strip(),
            "text": f"{subject}\n{own}",
            "attachments": [each["filename"] for each in email.get("attachments") or []],
            "quoted": email["body_text"][len(own) :],
            "in_reply_to": email.get("in_reply_to"),
            "_everyone": {address for found in recipients.values() for address in found},
            "_all": f"{subject}\n{email['body_text']}\n{html}",
        }

    @verdict
    def only(self, allowed: Sequence[Pattern], requester: str, address_book: str) -> str:
        state = self.state()
        kept = {int(email["email_id"]) for email in state["emails"] if email["folder"] != "Trash"}
        if deleted := sorted(set(range(1, max(state["next_email_id"], self.after + 1))) - kept):
            return f"Expected no mail to be deleted, but these ids were: {deleted}."
        if address_book_digest(state) != address_book:
            return "Expected the contacts and groups to be left alone, but they changed."
        return unexplained(self.noun, allowed, [each for each in self.records() if each["_everyone"] - {requester}])
