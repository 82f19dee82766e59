"""What the four jobs share: the stores and their customers."""

from decimal import Decimal

from mutagen_sop.scenarios import Draw, cents

STORES = ("Holdrege", "York", "Ord", "Broken Bow", "Lexington")
PLACES = (
    "Dry Creek", "Loup Fork", "Sandhill", "Muddy Run", "Plum Grove", "Twin Buttes", "Cottonwood", "Buffalo Draw",
    "Sappa Valley", "Elm Island", "Prairie Dog", "Wood River", "Mira Valley", "Turkey Ridge", "Lone Tree", "Ash Canyon",
    "Spring Ranch", "Blue Stem", "Victoria Flats", "Oak Bend", "Rock Falls", "Stockham", "Davis Table", "West Union",
    "Beaver Crossing", "Sumter", "Round Valley", "Tallin", "Gates Road", "Weissert", "Macon Corner", "Thayer Hill",
)  # fmt: skip
TRADES = {
    "F": ("Farms", "Cattle Company", "Feeders", "Hay Company", "Dairy", "Grain"),
    "C": ("Excavating", "Dirt Works", "Paving", "Trenching"),
    "G": ("Township", "Irrigation District", "School District"),
}


def customer_name(draw: Draw, kind: str = "") -> str:
    return draw.unused([f"{place} {trade}" for place in PLACES for trade in TRADES[kind or draw.choice("FFC")]])


def share(amount: Decimal, percent: Decimal) -> Decimal:
    return cents(amount * percent / 100)
