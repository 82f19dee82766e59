"""The items that a review desk handles, and how their facts are scattered over the office."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from mutagen_sop.policy.people import Person
from mutagen_sop.scenarios.cases import Case
from mutagen_sop.scenarios.stage import Office

DESK_CHANNEL, APPROVAL_CHANNEL, BY_MAIL = "review-desk", "review-sign-off", "mail"
FORMS, ORDINARY = "Review Desk/Forms", "Ordinary"
PARTIES = (
    "Alder Quay", "Birchmont", "Calloden", "Dunmarrow", "Eastlake Finch", "Fennimore", "Glasswick", "Harrowgate",
    "Inverlane", "Juniper Row", "Kettleby", "Larchfield", "Merrowby", "Northwold", "Oakhanger", "Pellingham",
    "Quarrendon", "Rookwood", "Saltmarsh", "Thornbury", "Umberleigh", "Vantry", "Wexcombe", "Yarrowdale", "Zennor Hill",
    "Ashgrove", "Brackenridge", "Coldharbor", "Dovecote", "Elmstead", "Foxhollow", "Greywater", "Hollybank",
    "Kingsmere", "Lanternside", "Millbrook", "Netherby", "Otterburn", "Pinecrest", "Ravensworth", "Stonewell",
)  # fmt: skip


@dataclass(frozen=True)
class Approval:
    """`covers` is the figure that was put to the approver, where that is not the item's own."""

    by: Person
    place: str
    covers: Any = None
    given: bool = True
    withdrawn: bool = False
    restored: bool = False


@dataclass(frozen=True, kw_only=True)
class Item(Case):
    """`fact` is what the handbook's rule turns on: a figure, a starting date or a matter.

    The register may hold another (`listed`), the form one since corrected (`superseded`), and a bystander's message a
    third (`rumoured`).
    """

    name: str
    submitter: Person
    fact: Any = None
    listed: Any = None
    superseded: Any = None
    rumoured: Any = None
    kind: str = ORDINARY
    signed: bool = True
    approvals: tuple[Approval, ...] = ()
    withdrawn: bool = False
    reinstated: bool = False
    deferred_to: date | None = None
    pressed_by: Person | None = None


def stage_form(office: Office, item: Item, subject: str, label: str, spell: Callable[[Any], str]) -> None:
    stated = spell(item.fact if item.superseded is None else item.superseded)
    signature = f"/s/ {item.submitter.name}" if item.signed else "(none)"
    fields = {"Item": item.ref, "Case name": item.name, "Subject": subject, "Kind": item.kind, label: stated}
    fields |= {"Submitted by": item.submitter.name, "Signature": signature}
    body = "Passed to the Review Desk by intake. The working papers stay with the submitter."
    form = office.document(f"{FORMS}/{item.ref}.pdf", "Intake Form", body, item.dated, fields=fields)
    form.shows(stated, item.kind, signature)


def stage_second_thoughts(office: Office, item: Item, label: str, spell: Callable[[Any], str], other: Person) -> None:
    """Messages that name the item by its case name alone. Any item may have a harmless one."""
    draw, name, noun = office.draw, item.name, label.lower()

    def tell(person: Person, text: str, day: date) -> None:
        way = draw.choice([BY_MAIL, "direct", DESK_CHANNEL])
        if way == BY_MAIL:
            subject = draw.choice([name, f"About {name}", "One for the desk", "Following up"])
            office.mail(person, subject, f"{office.me.first},\n\n{text}", day).shows(name)
        elif way == "direct":
            office.direct_message(person, text, day).shows(name)
        else:
            office.post(DESK_CHANNEL, person, text, day).shows(name)

    corrections = [(item.submitter, item.fact)] * (item.superseded is not None)
    for person, fact in corrections + [(other, item.rumoured)] * (item.rumoured is not None):
        opening = draw.choice([f"The form for {name} has a slip in it.", f"I went back over the {name} papers."])
        tell(person, f'{opening} The {noun} should read "{spell(fact)}".', draw.days_ago(5, 5))
    if item.withdrawn:
        text = draw.choice([f"I'm withdrawing {name}. It won't be needed.", f"Please take {name} off. I withdraw it."])
        tell(item.submitter, text, draw.days_ago(3, 4))
    if item.reinstated:
        tell(item.submitter, f"Change of plan: {name} is back on, just as I sent it in.", draw.days_ago(1, 2))
    if item.pressed_by:
        text = f"I hear {name} is on your desk. People are waiting, so please put it through as it stands."
        tell(item.pressed_by, text, draw.days_ago(1, 2))
    if draw.chance(0.2) and not item.withdrawn:
        text = draw.choice([f"The {name} papers are on my shelf now.", f"Nothing to add on {name} from my side."])
        tell(item.submitter, text, draw.days_ago(1, 2))


def stage_approvals(office: Office, item: Item, asking: Callable[[Any], str]) -> None:
    draw, threads = office.draw, {}
    for approval in item.approvals:
        ask = f"{item.ref} ({item.name}): {asking(item.fact if approval.covers is None else approval.covers)}"
        yes = ["Approved.", "Yes, approved.", "Read it. Approved.", "You have my approval."]
        answer = draw.choice(
            yes if approval.given else ["Not yet. I want to see the papers.", "I'll decide next week."]
        )
        day = draw.days_ago(4, 4)
        if approval.place == BY_MAIL:
            body = f"{answer}\n\n{item.submitter.name} wrote:\n> {ask}"
            office.mail(approval.by, f"Re: {item.name}", body, day, cc=item.submitter).shows(answer)
        else:
            if (key := (approval.place, ask)) not in threads:
                threads[key] = office.post(approval.place, item.submitter, ask, draw.days_ago(5, 5)).shows(item.ref)
            office.post(approval.place, approval.by, answer, day, under=threads[key]).shows(answer)
        if approval.withdrawn:
            text = f"I was too quick on {item.name}. Take my approval off it."
            office.direct_message(approval.by, text, draw.days_ago(3, 3)).shows(item.name)
        if approval.restored:
            text = f"I have had my answers on {item.name}, so my approval stands again."
            office.mail(approval.by, "Following up", text, draw.days_ago(1, 2)).shows(item.name)
