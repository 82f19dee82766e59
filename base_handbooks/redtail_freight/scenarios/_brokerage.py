"""What Redtail's jobs share: carriers, customers and the load board."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from mutagen_sop.scenarios import Book, Draw, Office

BOARD = Book(
    "Loads/Load Board.xlsx",
    ("Load", "Customer", "Consignee", "Carrier", "Carrier email", "Trailer", "Set point", "Appointment",
     "Customer rate"),
)  # fmt: skip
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
class Code:
    purpose: str
    amount: Decimal
    status: str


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
