"""Insureds, their brokers and their losses, which every run looks up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from mutagen_sop.scenarios import Book, Draw, Note, Office, Person, day

from ._remarks import mention

POLICIES = Book(
    "Masters/Policies.xlsx",
    ("Policy", "Insured", "Trading as", "Class", "Broker", "Carrier", "Inception", "Expiry", "Annual premium",
     "Property rate", "Financed by", "Status"),
    sheet="Policies",
)  # fmt: skip
BROKERS = Book("Masters/Brokers.xlsx", ("Broker", "Tier", "Contact", "Email", "License expires"), "Brokers")
CLASSES = Book("Masters/Classes.xlsx", ("Class", "Description", "Grade"), "Classes")
CLAIMS = Book(
    "Claims/Claims Register.xlsx",
    ("Claim", "Policy", "Date of loss", "Cause", "Cat code", "Paid", "Reserve", "Recovered"),
    sheet="Claims",
)
TRADES = {
    "Q110": "Tavern", "Q115": "Smokehouse", "Q120": "Billiards", "Q205": "Roofing", "Q210": "Welding", "Q215": "Paving",
    "Q305": "Motor Lodge", "Q310": "Apartments", "Q405": "Tire and Auto", "Q410": "Salvage", "Q415": "Boat Works",
    "Q505": "Pawn", "Q510": "Antiques", "Q605": "Skate Center", "Q705": "Millwork", "Q710": "Storage",
}  # fmt: skip
_SIGNS = """
Bluegill Copperhead Dogwood Egret Foxfire Gristmill Hushpuppy Ironclad Jackdaw Kudzu Loblolly Magnolia Nighthawk
Oxbow Palmetto Quailridge Redbud Sandspur Tupelo Upland Vesper Whippoorwill Yaupon Zephyr Anvil Bobwhite Catalpa
Driftwood Evergreen Firefly Goldenrod Hickory Indigo Junebug Kingfisher Longleaf Muscadine Northstar Oleander
Persimmon Ramshorn Sassafras Tarpon Wisteria Yellowjacket Bramble Cattail Pawpaw Sweetgum Terrapin Bullfrog
Chinquapin
"""
_FAMILIES = """
Applewhite Bascom Crenshaw Dabney Eubanks Faircloth Gaskins Hairston Inabinet Jernigan Kilgore Ledbetter Mabry
Nesmith Outlaw Pettigrew Quattlebaum Ravenel Satterfield Threadgill Upchurch Vereen Winstead Yarborough Alston
Blalock Culpepper Dukes Etheridge Funderburk Goodwyn Honeycutt Ivey Joyner Kittrell Lassiter Midgett Norfleet Overby
Poteat Rountree Spruill Tillery Umstead Venable Womack Yancey Battle Coggins Deloach Fentress Gatling
"""
_AGENCIES = """
Ashlar Bancroft Calder Denholm Elmore Fenwick Garland Hadley Inwood Jarrow Kenmore Lyndale Merriam Newbold Oakeshott
Penrose Quarrier Rowntree Selwyn Thackeray Ulverston Vickery Westover Yardley Amory Belgrave Chadwick Dunstan
Everard Fairlie Gresham Hollis Irvine Jephson Kendrick Loxley Mowbray Northcote Ormsby Paget Ridgeway Stroud Tilney
Verrall Wexcombe Aldous Brereton Colville Darnley Eversley Fothergill Glanville Harcourt Lascelles
"""
SIGNS, FAMILIES, AGENCIES = _SIGNS.split(), _FAMILIES.split(), _AGENCIES.split()
CARRIERS = ("Aldermoor Specialty", "Brightwater Indemnity", "Corvane Syndicate")
LENDERS = ("Tidewater Premium Credit", "Piedmont Installment Company", "Fall Line Funding")
CAUSES = ("small fire", "burst pipe", "break-in", "vehicle through the wall", "ceiling collapse", "customer injury")
WORD_OF_A_LOSS = Note(
    ["An adjuster who was passing mentioned {it}.", "One of this morning's calls touched on {it}."],
    "They had a {cause} on {on}.",
    ["No figures so far.", "They may not claim.", "The owner is getting estimates."],
    via="#claims",
)
WORD_IN_A_THREAD = Note(
    *WORD_OF_A_LOSS.parts, via="#claims", opener=["The download is late again.", "Back from the adjusters' breakfast."]
)


@dataclass(frozen=True)
class Broker:
    name: str
    contact: Person
    preferred: bool
    licensed_to: date


@dataclass(frozen=True)
class Account:
    number: str
    legal: str
    trading: str
    owner: Person
    code: str
    grade: str
    broker: Broker
    carrier: str
    expiry: date
    premium: Decimal
    rate: Decimal
    lender: str

    @property
    def inception(self) -> date:
        return self.expiry - relativedelta(years=1)

    def called(self, draw: Draw) -> str:
        return draw.choice([self.trading, self.trading, self.legal])


@dataclass(frozen=True)
class Incident:
    """A loss, which is either in the register or only spoken of in #claims."""

    on: date
    registered: bool


def draw_grades(draw: Draw) -> dict[str, str]:
    return dict(zip(TRADES, draw.sample("AAAABBBBBCCCCXXX", len(TRADES)), strict=True))


def draw_broker(draw: Draw, *, preferred: bool = False) -> Broker:
    name = f"{draw.unused(AGENCIES)} {draw.choice(['Insurance', 'Agency', 'Risk Partners', 'Brokerage'])}"
    licensed_to = draw.today + timedelta(days=draw.integer(30, 600))
    return Broker(name, draw.outsider(name, "Account Executive"), preferred, licensed_to)


def draw_account(
    draw: Draw, grades: Mapping[str, str], among: str = "ABC", *, carrier: str = "", preferred: bool | None = None
) -> Account:
    code = draw.choice([code for code, grade in grades.items() if grade in among])
    trading = f"{draw.unused(SIGNS)} {TRADES[code]}"
    return Account(
        number=draw.ref("QS-", 6),
        legal=f"{draw.unused(FAMILIES)} {draw.choice(['Holdings LLC', 'Enterprises Inc', 'Ventures LLC'])}",
        trading=trading,
        owner=draw.outsider(trading, "Owner"),
        code=code,
        grade=grades[code],
        broker=draw_broker(draw, preferred=draw.chance(0.3) if preferred is None else preferred),
        carrier=carrier or draw.choice(CARRIERS),
        expiry=draw.today + timedelta(days=draw.integer(170, 225)),
        premium=Decimal(draw.integer(1400, 4800) * 10),
        rate=Decimal(draw.integer(55, 165)) / 100,
        lender=draw.choice(LENDERS) if draw.chance(0.2) else "",
    )


def other_accounts(draw: Draw, grades: Mapping[str, str], taken: Iterable[Account | Broker]) -> list[Account]:
    """The rest of the book. None shares a name with the run's insureds or brokers."""

    def words(each: Account | Broker) -> set[str]:
        names = [each.name] if isinstance(each, Broker) else [each.legal, each.trading, each.broker.name]
        return {name.split()[0] for name in names}

    seen, found = {word for each in taken for word in words(each)}, list[Account]()
    for _ in range(16):
        account = draw_account(draw, grades, "AB")
        if len(found) < 11 and seen.isdisjoint(words(account)):
            seen |= words(account)
            found.append(account)
    return found


def whole_dollars(amount: Decimal) -> Decimal:
    return Decimal(int(amount + Decimal("0.5")))


def list_classes(office: Office, grades: Mapping[str, str]) -> None:
    for code, grade in grades.items():
        office.row(CLASSES, [code, TRADES[code], grade])


def list_broker(office: Office, broker: Broker) -> None:
    if any(row["Broker"] == broker.name for row in office.rows(BROKERS)):
        return
    tier = "Preferred" if broker.preferred else "Standard"
    row = [broker.name, tier, broker.contact, broker.contact.email, broker.licensed_to]
    office.row(BROKERS, row).shows(tier, broker.licensed_to)
    office.know(broker.contact)


def list_policy(office: Office, account: Account, status: str = "In force") -> None:
    row: list[object] = [account.number, account.legal, account.trading, account.code, account.broker.name]
    row += [account.carrier, account.inception, account.expiry, account.premium, account.rate, account.lender, status]
    office.row(POLICIES, row).shows(account.trading, account.carrier, account.expiry)
    list_broker(office, account.broker)


def list_book(office: Office, grades: Mapping[str, str], accounts: Iterable[Account]) -> None:
    draw = office.draw
    list_classes(office, grades)
    office.book(CLAIMS)
    for account in accounts:
        list_policy(office, account)
        if draw.chance(0.4):
            on = account.inception + timedelta(days=draw.integer(3, 20))
            stage_incident(office, account, Incident(on, registered=True))


def stage_incident(office: Office, account: Account, incident: Incident) -> None:
    draw, cause = office.draw, office.draw.choice(CAUSES)
    if incident.registered:
        row = [draw.ref("CL-", 5), account.number, incident.on, cause, "", Decimal(0), draw.amount(900, 9000), None]
        office.row(CLAIMS, row).shows(incident.on)
        return
    note = WORD_OF_A_LOSS if draw.chance(0.4) else WORD_IN_A_THREAD
    liaison, it = office.company.people.claims_manager, mention(office, account.called(draw))
    note.stage(office, liaison, draw.days_ago(1, 2), it=it, cause=cause, on=day(incident.on))
