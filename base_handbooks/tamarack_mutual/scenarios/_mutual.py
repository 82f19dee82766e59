"""What the four desks share: members, their premises, and the spoken decisions of officers."""

from dataclasses import dataclass, replace

from mutagen_sop.scenarios import Draw, Office, Person, Policy

COUNTIES = ("Corliss", "Marl Lake", "Tolliver")
ROADS = (
    "Cranberry Marsh Road", "Old Creamery Lane", "Sawyer Hill Road", "Kettle Pond Drive", "Depot Street",
    "Lutheran Church Road", "Birch Hollow Court", "Town Line Road", "Quarry Ridge Road", "Pickerel Bay Drive",
    "Cheese Factory Road", "Schoolhouse Lane", "Ferry Landing Road", "Popple Creek Road", "Tannery Street",
)  # fmt: skip
PROVIDERS = ("Northwoods Net", "Valley Telco", "Lakelink Mail", "Prairie Wire")
OFFICERS = ("vp_claims", "claims_director", "property_manager", "auto_manager", "examiner", "general_adjuster")


@dataclass(frozen=True)
class Word:
    """An officer's decision on one matter, which they may since have taken back."""

    by: Person
    withdrawn: bool = False


def binds(policy: Policy, authority: str, word: Word | None) -> bool:
    return bool(word and not word.withdrawn and policy[authority].accepts(word.by))


def draw_officer(draw: Draw, authority: str, *, valid: bool) -> Person:
    """A holder of a one-signature authority, or a senior colleague who lacks it. Never someone from the desks."""
    (person,) = draw.approvers(authority, valid=valid)
    if valid or person.role in OFFICERS:
        return person
    staff = draw.policy[authority].company.people
    chosen: Person = draw.choice(
        [staff[role] for role in OFFICERS if staff[role] not in draw.policy[authority].holders]
    )
    return chosen


def draw_member(draw: Draw) -> Person:
    """A private person, whose signature names no employer."""
    return replace(draw.outsider(draw.choice(PROVIDERS)), team="")


def draw_address(draw: Draw) -> str:
    return f"{draw.ref('')} {draw.choice(ROADS)}"


def draw_policy_number(draw: Draw, line: str) -> str:
    return draw.ref(f"{line[0]}-", 6)


def tell(office: Office, sender: Person, text: str, days_ago: int, fact: object) -> None:
    """Word to the desk by whichever route the sender had open: mail, a direct message or a channel."""
    draw, on = office.draw, office.draw.days_ago(days_ago, days_ago)
    route = draw.choice(["mail", "direct", "channel"])
    if route == "mail":
        subject = draw.choice(["One of your files", "Before you get to it", "Quick word", "For the desk"])
        office.mail(sender, subject, f"{office.me.first},\n\n{text}", on, filed=draw.choice(["", "Officers"])).shows(
            fact
        )
    elif route == "direct":
        office.direct_message(sender, text, on).shows(fact)
    else:
        office.post("desk-services", sender, f"{office.me.first}: {text}", on).shows(fact)
