"""What every job shares: customers, their items and their contacts."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from mutagen_sop.scenarios import Book, Draw, Office, Person

ACCOUNTS = Book("Masters/Accounts.xlsx", ("Account", "Customer", "Program"), sheet="Accounts")
CONTACTS = Book(ACCOUNTS.path, ("Name", "Account", "Email", "Function", "Ended"), sheet="Contacts", order_by="Account")
ITEMS = Book("Masters/Items.xlsx", ("Item", "Account", "Description", "Class", "Allergen", "Value per case"), "Items")
CUSTOMERS = (
    "Alder Run", "Birchmere", "Copper Kettle", "Dunlin Bay", "Elkhorn Ridge", "Foxglove", "Granite Falls",
    "Heron Point", "Isle Royale", "Juniper Lane", "Kewaunee", "Loon Lake", "Millrace", "Nokomis", "Otter Tail",
    "Quarry Hill", "Redwing", "Sandhill", "Trillium", "Upland Meadow", "Voyageur", "Wolf River", "Yarrow Creek",
    "Zumbro", "Bluestem", "Cedar Gap", "Driftless", "Pinecrest",
)  # fmt: skip
PRODUCTS = (
    ("Cheddar blocks", "Chilled", "Milk"), ("Smoked ham", "Chilled", ""), ("Cranberry juice", "Chilled", ""),
    ("Crab dip", "Chilled", "Shellfish"), ("Satay sauce", "Chilled", "Peanut"), ("Sweet corn", "Frozen", ""),
    ("Beef patties", "Frozen", ""), ("Gumbo base", "Frozen", "Shellfish"), ("Pizza crusts", "Frozen", "Wheat"),
    ("Seafood egg rolls", "Frozen", "Shellfish"), ("Vanilla custard tubs", "Ice cream", "Milk"),
    ("Sundae cones", "Ice cream", "Peanut"), ("Celebration cakes", "Ice cream", "Milk"),
)  # fmt: skip
CARRIERS = (
    "Arrowhead Reefer", "Badger Line", "Crosswind Freight", "Dahl Brothers", "Evenkeel Transport", "Frostline Express",
    "Gopher State Hauling", "Hiawatha Motor", "Ironside Cartage", "Jackpine Trucking", "Kowalke and Sons",
    "Lodestar Carriers", "Mesabi Transit", "Nightjar Logistics", "Oxbow Refrigerated", "Portage Haulage",
    "Quillback Freight", "Rimrock Lines", "Snowgoose Express", "Tern Transport", "Umber Motorways", "Vesper Trucking",
    "Whitetail Cartage", "Yellowjacket Lines", "Zenith Cold Haul", "Basswood Freight",
)  # fmt: skip
CONSIGNEES = ("Harvest Basket Markets", "Tri-County School Foods", "Penny Saver Grocers", "Marquee Restaurant Supply")


@dataclass(frozen=True)
class Item:
    number: str
    name: str
    storage: str
    allergen: str
    value: Decimal


@dataclass(frozen=True)
class Account:
    code: str
    name: str
    contract: bool
    notices: Person
    release: Person
    former: Person
    item: Item
    other_item: Item


def draw_account(draw: Draw, *, contract: bool | None = None, having: Sequence[str] = ()) -> Account:
    """A customer that no other case has. `having` limits its item to these classes or allergens."""
    name = draw.unused(CUSTOMERS)
    first = draw.choice([each for each in PRODUCTS if not having or set(having) & set(each)])
    second = draw.choice([each for each in PRODUCTS if each[1] != first[1]])
    item, other = (Item(draw.ref("IT-", 5), *each, draw.amount(18, 48)) for each in (first, second))
    titles = draw.sample(["Supply Planner", "Plant Manager", "Quality Lead", "Logistics Manager"], 3)
    notices, release, former = (draw.outsider(f"{name} Foods", title) for title in titles)
    program = draw.chance(0.3) if contract is None else contract
    return Account(draw.ref("AC", 3), name, program, notices, release, former, item, other)


def list_accounts(office: Office, accounts: Sequence[Account]) -> None:
    for account in dict.fromkeys(accounts):
        office.row(ACCOUNTS, [account.code, f"{account.name} Foods", "Contract" if account.contract else "Standard"])
        ended = office.draw.days_ago(25, 120)
        for person, function in ((account.notices, "Notices"), (account.release, "Release")):
            office.row(CONTACTS, [person.name, account.code, person.email, function])
        office.row(CONTACTS, [account.former.name, account.code, account.former.email, "Release", ended])
        for item in (account.item, account.other_item):
            office.row(ITEMS, [item.number, account.code, item.name, item.storage, item.allergen, item.value])
