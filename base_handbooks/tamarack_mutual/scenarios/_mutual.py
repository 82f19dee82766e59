"""What the four desks share: members, their premises, and the approvals and decisions of officers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mutagen_sop.scenarios import Approval, ApprovalRules, Draw, Note, Office, Person, Policy, money

COUNTIES = ("Corliss", "Marl Lake", "Tolliver")
ROADS = (
    "Cranberry Marsh Road", "Old Creamery Lane", "Sawyer Hill Road", "Kettle Pond Drive", "Depot Street",
    "Lutheran Church Road", "Birch Hollow Court", "Town Line Road", "Quarry Ridge Road", "Pickerel Bay Drive",
    "Cheese Factory Road", "Schoolhouse Lane", "Ferry Landing Road", "Popple Creek Road", "Tannery Street",
)  # fmt: skip
PROVIDERS = ("Northwoods Net", "Valley Telco", "Lakelink Mail", "Prairie Wire")
OFFICERS = ("vp_claims", "claims_director", "property_manager", "auto_manager", "examiner", "general_adjuster")
APPROVALS = ApprovalRules(
    channel="#payment-authority",
    faults={"withdrawn": 2, "#property-claims": 2, "namesake": 2, "short": 3},
    namesake=("Underwriting Assistant", "Underwriting"),
    desk=("supervisor", "team_lead", "analyst", "intake", "recovery_clerk", "scheduler"),
    limit=money,
    ask=[
        "May I have authority to {limit} on {member}, {cause}?",
        "Requesting authority up to {limit} on {member}, {cause}.",
        "Asking for up to {limit} on {member}, {cause}.",
    ],
    yes=["Approved.", "File read. Approved.", "Approved as asked.", "You have my approval."],
    withdrawal=Note(
        ["The photographs on {it} trouble me.", "I have been back through the scope on {it}."],
        ["I take back my yes.", "Do not rely on the yes that I gave.", "Please scratch my name from it."],
        via=("aside", "aside", "#desk-services", "#payment-authority"),
    ),
    restoration=Note("My question is answered. Approved again at {limit}.", via="thread"),
)
IN_PASSING = Note(via=("aside", "aside", "#desk-services", "#claims-general"))
OUTRIGHT = Note(via=("mail", "direct", "#desk-services"), subject=["One of your files", "Quick word"], filed="Officers")
SMALL_TALK = (
    "The agent stopped me at the bank about {it}. We ended by talking about walleye.",
    "I had a second look at {it} and found nothing to add.",
    "One of the directors asked after {it}. It turned out to be curiosity and no more.",
    "I may use {it} at the spring training day, with the names taken out.",
    "I find that I was at school with a neighbor of the member on {it}. It is a small county.",
    "A paper on {it} had been scanned upside down. I have turned it over.",
    "A letter about {it} reached my tray by mistake, and has gone on to the file.",
)


def binds(policy: Policy, authority_id: str, word: Approval | None) -> bool:
    """Whether an officer's decision on a waiver, an assignment or a share of fault has effect. It may come anywhere."""
    return word is not None and APPROVALS.satisfy(policy[authority_id], [word])


def draw_word(draw: Draw, authority_id: str, *, valid: bool = True, withdrawn: bool = False) -> Approval:
    """From a holder of a one-signature authority, or from another officer who lacks it."""
    juniors = [person.role for person in draw.policy[authority_id].company.people if person.role not in OFFICERS]
    (officer,) = draw.approvers(authority_id, valid=valid, never=juniors)
    return Approval(officer, withdrawn=withdrawn)


def draw_member(draw: Draw) -> Person:
    """A private person, whose signature names no employer."""
    return replace(draw.outsider(draw.choice(PROVIDERS)), team="")


def draw_address(draw: Draw) -> str:
    return f"{draw.ref('')} {draw.choice(ROADS)}"


def draw_policy_number(draw: Draw, line: str) -> str:
    return draw.ref(f"{line[0]}-", 6)


def remark(office: Office, sender: Person, days_ago: int, name: str, wordings: Sequence[str], **fields: Any) -> None:
    """Word to the desk about `{it}`: usually an allusion among other things, and otherwise by this name."""
    note, it = (IN_PASSING, office.it) if office.draw.chance(0.65) else (OUTRIGHT, name)
    note.saying(wordings).stage(office, sender, office.draw.days_ago(days_ago), it=it, **fields)


def make_small_talk(office: Office, name: str, *decisions: Approval | None) -> None:
    """Never from an officer who has decided something about the case, since it could pass for a second thought."""
    draw, deciders = office.draw, {each.by.role for each in decisions if each}
    if draw.chance(0.35):
        speaker = office.company.people[draw.choice([role for role in OFFICERS if role not in deciders])]
        remark(office, speaker, 0, name, [draw.unused(SMALL_TALK)])
