"""What the four desks share: members, their premises, and the approvals and decisions of officers."""

from dataclasses import replace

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
        "The photographs from {address} trouble me. I withdraw my approval on that one.", via="#payment-authority"
    ),
    restoration=Note("My question is answered. Approved again at {limit}.", via="thread"),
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


def tell(office: Office, sender: Person, text: str, days_ago: int, fact: object) -> None:
    """Word to the desk by whichever route the sender had open: mail, a direct message or a channel."""
    draw, on = office.draw, office.draw.days_ago(days_ago)
    route = draw.choice(["mail", "direct", "channel"])
    if route == "mail":
        subject = draw.choice(["One of your files", "Before you get to it", "Quick word", "For the desk"])
        mail = office.mail(sender, subject, f"{office.me.first},\n\n{text}", on, filed=draw.choice(["", "Officers"]))
        mail.shows(fact)
    elif route == "direct":
        office.direct_message(sender, text, on).shows(fact)
    else:
        office.post("desk-services", sender, f"{office.me.first}: {text}", on).shows(fact)
