"""A request for a field inspection, and the places where its facts are kept."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import Approval, Book, Case, Office, Person, Policy, day, money

from ._mutual import remark

LOG = Book(
    "Field/Inspection Log.xlsx",
    ("Claim Number", "Result", "Visit Date", "Inspector", "Notes"),
    sheet="Log",
    free=("Notes",),
)
SURVEY = Book(
    "Field/Risk Survey.xlsx",
    ("Policy Number", "Line", "Member", "Email", "Premises", "ZIP", "County", "Operation", "Roof Rise in 12"),
    sheet="Premises",
)
ROSTER = Book("Field/Inspector Roster.xlsx", ("ZIP", "Resident Inspector", "Alternate"), sheet="Roster")
MOVED_OUT = (
    "On {it}, the smell got too much for the family. They are at a cousin's, nights included, for the duration.",
    "On {it}, the people could not stick it out in the house and have taken a room at the Pinecrest.",
)
MOVED_BACK = (
    "About {it}: the family are back in their own beds.",
    "On {it}, they have handed in the room key and gone home to stay.",
)
EXCUSALS = (
    "I have seen good photographs of {it}. Nobody needs to drive out there.",
    "Save the mileage on {it}. The contractor's pictures will do in place of a trip.",
)
SECOND_THOUGHTS = (
    "Those were pictures of the wrong house. I take back what I said about {it}.",
    "I was hasty about sparing us the trip on {it}. Treat it as you would have if I had kept quiet.",
)
STANDING_IN = ("{} is taking my visits for the day.", "Any calls on members that would be mine go to {}.")
NOT_STANDING_IN = ("{} has my telephone, but is not making my visits.", "{} is borrowing my truck.", "")


@dataclass(frozen=True)
class Commitment:
    """An inspector's day: the lengths of the visits booked in it, or none for a day away, which may be `covered`."""

    inspector: Person
    on: date
    visits: tuple[int, ...] = ()
    covered: bool = False


@dataclass(frozen=True, kw_only=True)
class Request(Case):
    """`dated` is the request date. `first_damage` and `first_displaced` are what the ticket said when it was raised."""

    ticket: str
    adjuster: Person
    member: Person
    policy_number: str
    address: str
    zip_code: str
    county: str
    operation: str
    rise: int
    cause: str
    damage: Decimal
    resident: Person
    alternate: Person
    neighbor: Person
    diary: tuple[Commitment, ...] = ()
    first_damage: Decimal | None = None
    displaced: bool = False
    first_displaced: bool = False
    away_through: date | None = None
    adviser: Person | None = None
    adviser_role: str = ""
    waiver: Approval | None = None


def list_premises(office: Office, request: Request) -> None:
    line, member = "Farm" if request.operation else "Homeowners", request.member
    place = [request.address, request.zip_code, request.county, request.operation, request.rise]
    office.row(SURVEY, [request.policy_number, line, member, member.email, *place]).shows(request.zip_code)
    office.row(ROSTER, [request.zip_code, request.resident, request.alternate]).shows(request.resident)
    office.know(request.resident, request.alternate, member)


def raise_ticket(office: Office, request: Request, status: str = "To Do", assignee: Person | None = None) -> None:
    draw, damage, today = office.draw, request.first_damage or request.damage, office.now.date()
    at_home = draw.choice(["They are living in the house.", "The family is managing at home.", "The house is in use."])
    household = "They cannot stay there and are sleeping at a motel." if request.first_displaced else at_home
    text = (
        f"Claim {request.ref}, policy {request.policy_number}, {request.member}.\nCause: {request.cause}\n"
        f"Reported damage: {money(damage)}\n{household}"
    )
    summary = f"Please inspect {request.ref}"
    issue = office.issue(
        request.ticket, summary, text, request.adjuster, request.dated, status=status, assignee=assignee
    )
    issue.shows(damage, request.cause)
    if request.first_damage:
        text = f"The contractor has had a proper look. Read the damage as {money(request.damage)}."
        office.comment(issue, request.adjuster, text, today).shows(request.damage)
    elif status == "To Do" and draw.chance(0.3):
        text = draw.choice(["The lane is unmarked; look for the blue mailbox.", "Two dogs, both said to be friendly."])
        office.comment(issue, request.adjuster, text, today)
    if request.displaced != request.first_displaced:
        news = MOVED_OUT if request.displaced else MOVED_BACK
        remark(office, request.adjuster, 0, f"the loss at {request.address}", news)


def pass_on_waiver(office: Office, request: Request, waiver: Approval) -> None:
    remark(office, waiver.by, 1, f"the loss at {request.address}", EXCUSALS)
    if waiver.withdrawn:
        remark(office, waiver.by, 0, f"the {request.member} loss", SECOND_THOUGHTS)


def deliver_letters(office: Office, request: Request) -> None:
    draw, member, adviser = office.draw, request.member, request.adviser
    if request.away_through:
        reason = draw.choice(["visiting our son in Tucson", "away for a funeral", "at a cattle show", "up at the lake"])
        text = f"We will be {reason} from tomorrow through {day(request.away_through)}. Any day after that will suit."
        office.mail(member, "When someone comes out", text, office.now.date()).shows(request.away_through)
    if adviser:
        text = f"I have been retained by {member} on the loss at {request.address}. Please send appointments to me."
        office.mail(adviser, "Letter of representation", text, request.dated, filed="Outside").shows(request.address)
        if request.adviser_role == "withdrawn":
            text = f"This office no longer acts for {member}. Please amend your records."
            office.mail(adviser, "Change of status", text, office.now.date()).shows(member.name)


def fill_diary(office: Office, request: Request, printed: Policy) -> None:
    draw = office.draw
    for each in request.diary:
        if not each.visits:
            title = f"{each.inspector.first}: {draw.choice(['vacation', 'ladder course', 'personal day'])}"
            wordings = STANDING_IN if each.covered else NOT_STANDING_IN if each.inspector != request.neighbor else [""]
            note = draw.choice(wordings).format(request.neighbor)
            office.event(title, each.on, [each.inspector], description=note).shows(note if each.covered else title)
            continue
        start = office.company.at(each.on, 8)
        for minutes in each.visits:
            claim = draw.ref("CL-", 5)
            office.event(printed.visit_title.fill(claim_number=claim), start, [each.inspector], minutes=minutes)
            office.row(LOG, [claim, "Scheduled", each.on, each.inspector])
            start += timedelta(minutes=minutes)
        if draw.chance(0.4):
            title = draw.choice(["Truck service", "Estimating software class", "Call with the unit"])
            office.event(title, office.company.at(each.on, 16), [each.inspector], minutes=60)
