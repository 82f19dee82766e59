"""A paid claim with a prospect of recovery, and the places where its facts are kept."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import Approval, Book, Case, Draw, Office, Person, money

from ._mutual import draw_address, remark

REGISTER = Book(
    "Recovery/Recovery Register.xlsx",
    ("Claim Number", "Member", "Date of Loss", "Status", "Amount Demanded", "Response Due", "Notes"),
    sheet="Register",
    free=("Notes",),
)
LEDGER = Book(
    "Recovery/Loss Ledger.xlsx",
    ("Entry", "Posted", "Claim Number", "Type", "Amount", "Status"),
    sheet="Ledger",
    order_by="Posted",
)
PARTIES = Book("Recovery/Party Directory.xlsx", ("Party", "Kind", "Address", "Insurer"), sheet="Parties")
CARRIERS = Book("Recovery/Party Directory.xlsx", ("Insurer", "Address", "Arbitration Signatory"), sheet="Insurers")
INSURERS = (
    "Portage Casualty", "Blue Heron Indemnity", "Stonebridge Motorists", "Upland Fidelity", "Wayfarer General",
    "Ironbelt Assurance", "Harvest Moon Insurance", "Lodestar Underwriters",
)  # fmt: skip
FIRMS = (
    "Corliss City Cab", "Tolliver County Ready Mix", "Township Disposal", "Marl Lake School Coaches",
    "Nyberg Milk Hauling", "Alder Falls Paving", "Village Florist", "Sprague Propane", "Four Corners Feed",
    "Lakeland Linen", "Ostby Well Drilling", "Tri-County Septic", "Hemlock Log Transport", "Red Pump Bakery",
    "Northside Movers", "Gale Tree Service",
)  # fmt: skip
PUBLIC_BODIES = (
    "Corliss Area Transit", "Marl Lake Sanitary", "Tolliver Light and Water", "Popple Creek Drainage",
    "Kettle Pond Fire and Rescue", "Upper Alder Parks", "Sawyer Hill Schools", "Pickerel Bay Harbor",
)  # fmt: skip
STORIES = {
    "stop sign": "The other vehicle pulled out from a stop sign into our member's path.",
    "left-turn": "The other vehicle turned left across our member's lane on a green light.",
    "driveway": "The other vehicle backed out of a driveway and into the side of our member's car.",
    "center line": "The other vehicle crossed the center line on a curve and struck our member's car.",
    "bypass": "The other vehicle changed lanes on the bypass and forced our member into the rail.",
}
REVISIONS = (
    "I have reread the witness on {it}. Put our driver at {share}%.",
    "Having seen the deputy's sketch of {it}, I make it {share}% our side's doing, and that is the figure to use.",
)
WAIVERS = (
    "The agent has made a strong plea on {it}. We will give up that recovery.",
    "I have decided that we will not go after anyone over {it}. We shall bear it ourselves.",
)
SECOND_THOUGHTS = (
    "I was too soft about {it}. Disregard my letting them off.",
    "The hard-luck story behind {it} did not hold up. I am no longer forgiving that one.",
)
DIRECT_PAYMENTS = {
    "deductible": (
        "On {it}, the other side has handed our member {sum} toward the part of the repair bill that we left unpaid.",
        "Our member on {it} has had {sum} of the deductible back, straight from the other driver.",
    ),
    "promise": (
        "On {it}, the other side talks of handing our member {sum} toward the repair bill. Nothing has come of it.",
    ),
    "belongings": ("Our member on {it} has had {sum} straight from the other driver, for groceries and a dog crate.",),
}
INSURER_LETTERS = {
    "lapsed": "Our policy for {party} had expired before the collision with {member}. We know of no other insurance.",
    "replaced": "We were not on the risk for {party} on the day of the collision with {member}. {other} was.",
    "disputes": "We insure {party}, but consider {member} at least half to blame and do not expect to pay in full.",
    "later": "We insured {party} on the day of the collision with {member}. The account has since moved to {other}.",
}


@dataclass(frozen=True)
class Entry:
    kind: str
    amount: Decimal
    void: bool = False


@dataclass(frozen=True, kw_only=True)
class Recovery(Case):
    """`dated` is the date of loss, and `indexed` is what the register says that it was."""

    indexed: date
    member: Person
    policy_number: str
    party: str
    kind: str
    insurer: str
    next_insurer: str
    insurer_news: str
    story: str
    deductible: Decimal
    fault: int
    ledger: tuple[Entry, ...]
    revision: Approval | None = None
    revised_fault: int = 0
    waiver: Approval | None = None
    injury: str = ""
    adjuster: Person
    direct_payment: str = ""
    paid_directly: Decimal = Decimal(0)


def post_box(draw: Draw) -> str:
    return f"P.O. Box {draw.integer(100, 990)}, {draw.choice(['Madison, WI', 'Duluth, MN', 'Peoria, IL', 'Ames, IA'])}"


def index(office: Office, claim: Recovery, status: str, *demand: object) -> None:
    draw, workdays = office.draw, office.company.workdays
    office.row(REGISTER, [claim.ref, claim.member, claim.indexed, status, *demand]).shows(claim.member)
    address = f"{draw_address(draw)}, Alder Falls, WI"
    office.row(PARTIES, [claim.party, claim.kind, address, claim.insurer or "None"]).shows(claim.kind)
    for entry in claim.ledger:
        incoming = entry.kind in ("Salvage", "Recovery")
        days = draw.integer(32, 45) if incoming else draw.integer(9, 12) if entry.void else draw.integer(13, 30)
        cells = [claim.ref, entry.kind, entry.amount, "Void" if entry.void else "Cleared"]
        office.row(LEDGER, [draw.ref("LE-", 6), workdays.add(claim.dated, days), *cells]).shows(entry.amount)


def file_report(office: Office, claim: Recovery) -> None:
    own_part = "Our member was driving faster than the conditions warranted." if claim.fault else ""
    hurt = f"Our member was treated for a {claim.injury}, which is a separate claim." if claim.injury else ""
    story = STORIES[claim.story]
    body = (
        f"## Findings\n\n{story} It was owned and operated by or for {claim.party}. {own_part} {hurt}\n\n"
        f"## Conclusion\n\nI put our member's share of fault at {claim.fault}% and the remainder on the other party. "
        f"The member bore a collision deductible of {money(claim.deductible)}."
    )
    fields = {"Claim": claim.ref, "Member": claim.member, "Policy": claim.policy_number, "Date of loss": claim.dated}
    fields |= {"Responsible party": claim.party, "Adjuster": claim.adjuster}
    path, written = f"Recovery/Liability Reports/{claim.ref}.pdf", claim.dated + timedelta(days=28)
    report = office.document(path, "Liability Report", body, written, fields=fields)
    report.shows(claim.dated, claim.party, claim.deductible)


def deliver_insurer_news(office: Office, claim: Recovery) -> None:
    if claim.insurer_news:
        draw = office.draw
        text = INSURER_LETTERS[claim.insurer_news].format(
            party=claim.party, member=claim.member, other=claim.next_insurer
        )
        sender = draw.outsider(claim.insurer, "Claim Representative")
        subject = f"Your notice, our file {draw.ref('X', 7)}"
        office.mail(sender, subject, text, draw.days_ago(2, 20), filed="Other carriers").shows(claim.party)


def pass_on_later_word(office: Office, claim: Recovery) -> None:
    draw, name = office.draw, f"the {claim.member} collision"
    if claim.revision:
        remark(office, claim.revision.by, draw.integer(1, 12), name, REVISIONS, share=claim.revised_fault)
    if claim.waiver:
        remark(office, claim.waiver.by, draw.integer(5, 12), name, WAIVERS)
        if claim.waiver.withdrawn:
            remark(office, claim.waiver.by, draw.integer(1, 3), name, SECOND_THOUGHTS)
    if claim.direct_payment:
        news = DIRECT_PAYMENTS[claim.direct_payment]
        remark(office, claim.adjuster, draw.integer(1, 12), name, news, sum=money(claim.paid_directly))
