"""What Redtail's jobs share: carriers, customers, the load board, and waivers (handbook/01-start.md)."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from mutagen_sop.scenarios import Book, Draw, Office, Person

BOARD = Book(
    "Loads/Load Board.xlsx",
    (
        "Load",
        "Customer",
        "Consignee",
        "Carrier",
        "Carrier email",
        "Trailer",
        "Set point",
        "Appointment",
        "Customer rate",
    ),
)
CUSTOMERS = Book("Customers/Customer List.xlsx", ("Customer", "Program", "Terms"))
ADVANCES = Book("Settlements/Advances.xlsx", ("Code", "Load", "Issued", "Purpose", "Amount", "Status"))
CARRIERS = (
    "Anvil Ridge Trucking", "Bluestem Carriers", "Cimarron Haulage", "Dogleg Transport", "Elkhorn Motor Lines",
    "Flintlock Express", "Gumbo Flats Trucking", "Hackberry Transit", "Ivanov Brothers Freight", "Jackrabbit Lines",
    "Kaw Point Cartage", "Longspur Transport", "Mesquite Road Carriers", "Neosho Motor Freight", "Ocotillo Express",
    "Pawpaw Trucking", "Quapaw Transfer", "Rimrock Haulers", "Sandhu Roadways", "Tallgrass Transit", "Umpqua Lines",
    "Verdigris Carriers", "Windrow Trucking", "Yellowjacket Express", "Zamora Transport", "Big Sioux Haulage",
    "Chisholm Cartage", "Dunmore Motor Lines", "Eight Mule Freight", "Fencepost Trucking", "Gasconade Carriers",
    "Hoot Owl Express", "Iron Gate Transfer", "Juniper Gap Lines", "Kovac Hauling", "Loess Hills Transport",
    "Moonshot Roadways", "Niobrara Trucking", "Okafor Freightways", "Prairie Dog Transit", "Roustabout Carriers",
    "Smoky Hill Haulers", "Two Rivers Cartage", "Warsame Express",
)  # fmt: skip
CONSIGNEES = (
    "Abbott Creek Wholesale", "Brandywine Depot", "Caprock Distributing", "Dellwood Stores", "Eastgate Supply",
    "Foxhollow Markets", "Greer Mercantile", "Hatteras Wholesale", "Inwood Distribution", "Jessup Trading",
    "Kingfisher Depot", "Lomax Stores", "Merriam Supply", "Nodaway Wholesale", "Overbrook Markets", "Pruitt Storage",
    "Ransom Valley Stores", "Stillwell Distributing", "Tipton Mercantile", "Upshaw Depot", "Vandalia Trading",
    "Wexford Supply", "Yarbrough Wholesale", "Zeller Markets", "Alcott Warehousing", "Bascom Stores", "Colfax Trading",
    "Drexel Distributing", "Emporia Mercantile", "Fairlane Depot",
)  # fmt: skip
SHIPPERS = (
    "Amberly Brands", "Boxelder Group", "Crestline Products", "Dunlap Trading Company", "Everhart Industries",
    "Farrow and Sons", "Goodnight Supply", "Hollis Consolidated", "Imperial Bend Sales", "Jubilee Holdings",
    "Keystone Prairie", "Lindqvist Company",
)  # fmt: skip


@dataclass(frozen=True)
class Waiver:
    """The last person's word: `given`, `withdrawn`, `restored`, `noncommittal` or `hearsay`. The rest said yes."""

    by: tuple[Person, ...] = ()
    word: str = "given"

    @property
    def signers(self) -> tuple[Person, ...]:
        return self.by if self.word in ("given", "restored") else self.by[:-1]


@dataclass(frozen=True)
class Code:
    purpose: str
    amount: Decimal
    status: str


def good_waiver(draw: Draw, authority: str) -> Waiver:
    return Waiver(draw.approvers(authority), draw.choice(["given", "given", "restored"]))


def wrong_signer(draw: Draw, authority: str) -> Waiver:
    """A yes from a manager who lacks the power."""
    while (people := draw.approvers(authority, valid=False))[-1].team == "Back Office":
        pass
    return Waiver(people)


def spoiled(draw: Draw, waiver: Waiver) -> Waiver:
    word = draw.choice(["withdrawn", "withdrawn", "noncommittal", "hearsay", "namesake"])
    if word == "namesake":
        return Waiver((*waiver.by[:-1], draw.namesake(waiver.by[-1], "Carrier Rep", "Carrier Sales")))
    return Waiver(waiver.by, word)


def stage_waiver(office: Office, waiver: Waiver, rep: Person, ask: str, carrier: str, topic: str, asked: date) -> None:
    """`asked` is at least three business days ago, which leaves room for second thoughts."""
    if not waiver.by:
        return
    draw, last = office.draw, waiver.by[-1]
    thread = office.post("waivers", rep, ask, asked).shows(carrier)
    for person in waiver.by[:-1] if waiver.word in ("noncommittal", "hearsay") else waiver.by:
        yes = draw.choice(["Yes, do it.", "Okayed.", "You have my yes.", "Go ahead, that's a yes from me."])
        office.post("waivers", person, yes, asked, under=thread).shows(yes)
    if waiver.word == "noncommittal":
        office.post(
            "waivers", last, "Leaning your way. Let me read the file and come back to you.", asked, under=thread
        )
    if waiver.word == "hearsay":
        office.post("waivers", rep, f"Caught {last.name} at the elevator and got a yes.", asked, under=thread)
    if waiver.word in ("withdrawn", "restored"):
        text = f"Heard something I don't like about {nickname(carrier)}. I'm taking back my yes on {topic}."
        office.post(draw.choice(["the-floor", "risk-watch", "capacity"]), last, text, draw.days_ago(2, 2))
    if waiver.word == "restored":
        text = f"Made a couple of calls about {nickname(carrier)} and I'm easy again. My yes on {topic} stands."
        office.mail(last, "Made my calls", text, draw.days_ago(1, 1), filed="Managers").shows(nickname(carrier))


def nickname(company: str) -> str:
    """What the floor calls a company: its name without the last word."""
    return company.rsplit(" ", 1)[0]


def spare_carriers(draw: Draw, taken: Iterable[str], count: int) -> list[str]:
    names = set(taken)
    return draw.sample([name for name in CARRIERS if name not in names], count)


def draw_programs(draw: Draw) -> dict[str, str]:
    programs = ("Standard", "Grocery", "Released Value")
    return {name: programs[index % 3] for index, name in enumerate(draw.sample(SHIPPERS, len(SHIPPERS)))}


def customer_on(draw: Draw, programs: dict[str, str], *wanted: str) -> str:
    return draw.choice([name for name, program in programs.items() if program in wanted])


def list_customers(office: Office, programs: dict[str, str]) -> None:
    for name, program in programs.items():
        office.row(CUSTOMERS, [name, program, office.draw.choice(["Net 30", "Net 45", "Net 60"])])


def list_code(office: Office, load: str, issued: date, code: Code) -> None:
    row = [office.draw.ref("EX-", 6), load, issued, code.purpose, code.amount, code.status]
    office.row(ADVANCES, row).shows(code.amount)
