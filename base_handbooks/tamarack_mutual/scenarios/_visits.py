"""A request for a field inspection, and the places where its facts are kept."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import Approval, Book, Case, Office, Person, Policy, day, money

from ._mutual import tell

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


@dataclass(frozen=True)
class Commitment:
    """An inspector's day: the lengths of the visits booked in it, or none for a day away."""

    inspector: Person
    on: date
    visits: tuple[int, ...] = ()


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
        news = (
            "have had to move out and are sleeping at a cousin's" if request.displaced else "are back in their own beds"
        )
        tell(office, request.adjuster, f"The people at {request.address} {news}.", 0, request.address)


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
            office.event(title, each.on, [each.inspector]).shows(title)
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
