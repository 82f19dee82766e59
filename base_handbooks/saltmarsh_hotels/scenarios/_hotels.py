"""The hotels, their staff, the pay bands and the former staff file, which several jobs look up."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from mutagen_sop.scenarios import Book, Draw, Note, Office, Person, cents

ROSTER = Book(
    "People/Roster.xlsx",
    ("Employee no.", "Employee", "Email", "Hotel", "Job", "Class", "Hired", "Last day", "Days off", "Shift hours",
     "Supervisor"),
    sheet="Roster",
)  # fmt: skip
BANDS = Book("People/Pay Bands.xlsx", ("Job", "Shore", "Minimum", "Midpoint", "Hard to fill"), "Bands")
FORMER = Book(
    "People/Former Staff.xlsx", ("File", "Name", "Date of birth", "Hotel", "Last day", "Rehire code"), "Former"
)
NORTH = ("Cordgrass Inn", "Wheelhouse Hotel", "Pamlico Rest")
HOTELS = (*NORTH, "Yaupon Court", "Loggerhead Lodge", "Marsh Hen House", "Oystercatcher Club")
FERRY = ("Pamlico Rest", "Oystercatcher Club")
TOWNS = dict(
    zip(
        HOTELS,
        ("Duck", "Nags Head", "Ocracoke", "Beaufort", "Topsail Beach", "Southport", "Bald Head Island"),
        strict=True,
    )
)
BY_ROAD = tuple(hotel for hotel in HOTELS if hotel not in FERRY)
MIDPOINTS = {
    "Room Attendant": 17, "Front Desk Agent": 18, "Line Cook": 20, "Bartender": 15, "Maintenance Technician": 23,
    "Night Auditor": 19, "Laundry Attendant": 16, "Server": 14, "Dishwasher": 16,
}  # fmt: skip
HARD_TO_FILL = {
    "North": ("Line Cook", "Room Attendant", "Night Auditor"),
    "South": ("Line Cook", "Maintenance Technician"),
}
WEEK = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
IN_PASSING = Note(via=("aside", "aside", "#supervisors"))
OPENERS = (
    "A few things from this morning's walk-through, in the thread.", "Odds and ends from the hotels below.",
    "Notes from today's call with the general managers to follow.", "Catching up after two days on the road.",
)  # fmt: skip


def days(count: int) -> timedelta:
    return timedelta(days=count)


def shore(hotel: str) -> str:
    return "North" if hotel in NORTH else "South"


def band(job: str, hotel: str) -> tuple[Decimal, Decimal]:
    """The minimum and the midpoint."""
    midpoint = cents(MIDPOINTS[job] + Decimal("1.25" if hotel in NORTH else 0))
    return midpoint - Decimal("1.50"), midpoint


@dataclass(frozen=True)
class Member:
    """An hourly employee. `off` holds weekday numbers."""

    number: str
    person: Person
    hotel: str
    seasonal: bool
    hired: date
    off: tuple[int, ...]
    shift: int
    supervisor: Person
    last_day: date | None = None

    @property
    def hard_to_fill(self) -> bool:
        return self.person.title in HARD_TO_FILL[shore(self.hotel)]

    @property
    def described(self) -> str:
        town = TOWNS[self.hotel]
        return f"the {self.person.title} {'on' if town.endswith('Island') else 'in'} {town}"

    def hours(self, first: date, last: date) -> int:
        dates = (first + days(offset) for offset in range((last - first).days + 1))
        return self.shift * sum(each.weekday() not in self.off for each in dates)


@dataclass(frozen=True)
class Spell:
    """A row of the former staff file."""

    name: str
    born: date
    last_day: date
    code: str


class Crew:
    """Draws the hotels' people."""

    def __init__(self, draw: Draw) -> None:
        self.supervisors = {hotel: [draw.employee("Supervisor", hotel) for _ in range(2)] for hotel in HOTELS}

    def member(
        self, draw: Draw, *, hotel: str = "", seasonal: bool | None = None, works: Iterable[date] = ()
    ) -> Member:
        """Someone well past their first weeks, whose days off avoid the dates in `works`."""
        hotel, seasonal = hotel or draw.choice(HOTELS), draw.chance(0.3) if seasonal is None else seasonal
        busy = {each.weekday() for each in works}
        pairs = [(n, (n + 1) % 7) for n in range(7) if not busy & {n, (n + 1) % 7}]
        return Member(
            number=draw.ref("S", 5),
            person=draw.employee(draw.choice(list(MIDPOINTS)), hotel),
            hotel=hotel,
            seasonal=seasonal,
            hired=draw.today - days(draw.integer(215, 240) if seasonal else draw.integer(600, 2400)),
            off=draw.choice(pairs),
            shift=draw.choice([6, 7, 8, 8, 8, 10]),
            supervisor=draw.choice(self.supervisors[hotel]),
        )


def list_members(office: Office, members: Iterable[Member]) -> None:
    for each in dict.fromkeys(members):
        kind, off = "Seasonal" if each.seasonal else "Year-round", ", ".join(WEEK[n] for n in each.off)
        row = [each.number, each.person, each.person.email, each.hotel, each.person.title, kind, each.hired]
        office.row(ROSTER, [*row, each.last_day, off, each.shift, each.supervisor]).shows(each.hotel, each.hired)
        office.know(each.person, each.supervisor)


def birthday(draw: Draw) -> date:
    return draw.today - days(draw.integer(20 * 366, 44 * 365))


def maiden_name(draw: Draw, person: Person) -> str:
    return f"{person.first} {draw.choice(['Midgett', 'Gaskill', 'Fulcher', 'Etheridge', 'Styron', 'Tillett'])}"


def list_spells(office: Office, spells: Iterable[Spell]) -> None:
    for each in spells:
        row = [office.draw.ref("F", 5), each.name, each.born, office.draw.choice(HOTELS), each.last_day, each.code]
        office.row(FORMER, row).shows(each.name, each.last_day)


def list_bands_and_leavers(office: Office, draw: Draw) -> None:
    for job in MIDPOINTS:
        for hotel in (HOTELS[0], HOTELS[-1]):
            office.row(BANDS, [job, shore(hotel), *band(job, hotel), job in HARD_TO_FILL[shore(hotel)]])
    names = [draw.employee("Server").name for _ in range(draw.integer(25, 35))]
    list_spells(office, [Spell(name, birthday(draw), draw.days_ago(30, 500), draw.choice("GGGGWWN")) for name in names])
