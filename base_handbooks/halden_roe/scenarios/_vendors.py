"""The vendor file and the invoice register, which matching and vendor changes share."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import Book, Draw, Office, Person

VENDORS = Book(
    "Masters/Vendors.xlsx",
    ("Vendor no.", "Vendor", "Class", "Terms", "Pay by", "Contact", "Email", "Phone", "Remit-to", "Routing", "Account",
     "Bank changed on", "Insured through"),
    sheet="Vendors",
)  # fmt: skip
INVOICES = Book(
    "Payables/Invoice Register.xlsx",
    ("Voucher", "Received", "Vendor", "Invoice no.", "Amount", "Status", "Reason", "Ticket", "Notes"),
    sheet="Vouchers",
    free=("Notes",),
)
FOUNDERS = (
    "Aldrin", "Brekke", "Corliss", "Dahlquist", "Ekern", "Fosse", "Gunderson", "Haugen", "Isham", "Jorvik", "Kittleson",
    "Lofgren", "Moberg", "Nyhus", "Ostby", "Pruitt", "Quarles", "Rustad", "Skogen", "Tollefson", "Ulland", "Vesely",
    "Wexford", "Yost", "Zumbro", "Ansgar", "Bjerke", "Crandall", "Dessner", "Elstad", "Frisk", "Grevling", "Hovland",
    "Ivers", "Juhl", "Krogh", "Lysne", "Mattila", "Nordby", "Opsahl", "Pekkala", "Rasmus", "Sorlie", "Thorsby",
)  # fmt: skip
TRADES = {
    "Geotechnical": "Consolidation tests", "Materials Testing": "Concrete core tests", "Hydrology": "Gauge readings",
    "Instruments": "Piezometers", "Environmental": "Groundwater sample sets", "Mapping": "Orthophoto tiles",
    "Consulting Group": "Pavement core reports", "Field Services": "Settlement plates", "Acoustics": "Vibration logs",
    "Subsurface": "Radar scan lines", "Precast": "Survey monuments", "Technical": "Inclinometer casings",
}  # fmt: skip
FIRMS = [(founder, trade) for founder in FOUNDERS for trade in TRADES]
STREETS = ("Foundry Road", "Depot Street", "Tamarack Avenue", "Ore Dock Way", "Mill Race Drive", "Granary Lane")
TOWNS = ("Duluth, MN 55802", "Mankato, MN 56001", "Eau Claire, WI 54701", "Fargo, ND 58102", "Winona, MN 55987")


@dataclass(frozen=True)
class Bank:
    routing: str
    account: str


@dataclass(frozen=True)
class Vendor:
    number: str
    name: str
    sells: str
    subconsultant: bool
    terms: int
    by_check: bool
    contact: Person
    phone: str
    address: str
    bank: Bank
    bank_changed: date
    insured: date


@dataclass(frozen=True)
class Voucher:
    """An invoice that an earlier run dealt with."""

    ref: str
    received: date
    number: str
    amount: Decimal
    status: str


def draw_bank(draw: Draw) -> Bank:
    # No real routing number starts with 99.
    return Bank(draw.ref("99", 7), draw.ref("", 10))


def draw_address(draw: Draw) -> str:
    return f"{draw.integer(100, 9800)} {draw.choice(STREETS)}, {draw.choice(TOWNS)}"


def draw_phone(draw: Draw, areas: tuple[int, ...] = (218, 507, 715)) -> str:
    return f"{draw.choice(areas)}-555-01{draw.integer(10, 99)}"


def draw_vendor(draw: Draw) -> Vendor:
    founder, trade = draw.unused(FIRMS)
    name = f"{founder} {trade}"
    return Vendor(
        number=draw.ref("VN-"),
        name=name,
        sells=TRADES[trade],
        subconsultant=draw.chance(0.35),
        terms=draw.choice([30, 30, 45, 60]),
        by_check=draw.chance(0.3),
        contact=draw.outsider(name, "Accounts Receivable"),
        phone=draw_phone(draw),
        address=draw_address(draw),
        bank=draw_bank(draw),
        bank_changed=draw.days_ago(190, 600),
        insured=draw.today + timedelta(days=draw.integer(20, 330)),
    )


def draw_voucher(draw: Draw, status: str = "Paid") -> Voucher:
    received = draw.days_ago(8, 20) if status == "Scheduled" else draw.days_ago(30, 90)
    return Voucher(draw.ref("V-", 5), received, draw.ref("INV-", 5), draw.amount(600, 9000), status)


def list_vendor(office: Office, vendor: Vendor, vouchers: tuple[Voucher, ...] = ()) -> None:
    kind, method = "Subconsultant" if vendor.subconsultant else "Supplier", "Check" if vendor.by_check else "ACH"
    row = [vendor.number, vendor.name, kind, f"Net {vendor.terms}", method, vendor.contact, vendor.contact.email]
    row += [vendor.phone, vendor.address, vendor.bank.routing, vendor.bank.account, vendor.bank_changed, vendor.insured]
    office.row(VENDORS, row).shows(vendor.name, kind, vendor.phone)
    office.know(vendor.contact)
    for each in vouchers:
        row = [each.ref, each.received, vendor.name, each.number, each.amount, each.status]
        office.row(INVOICES, row).shows(each.amount, each.status)


def list_other_vendors(office: Office, draw: Draw) -> None:
    for _ in range(draw.integer(9, 14)):
        list_vendor(office, draw_vendor(draw), tuple(draw_voucher(draw) for _ in range(draw.integer(0, 2))))
