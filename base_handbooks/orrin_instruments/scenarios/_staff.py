"""What the People Desk's jobs share: the roster, service dates, leave, tuition payments and people's written word."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, Self

from mutagen_sop.scenarios import Book, Draw, Note, Office, Person, Policy, cents, day

ROSTER = Book(
    "People/Roster.xlsx",
    ("Employee ID", "Name", "Title", "Department", "Manager", "Grade", "Shift", "Worker Type", "Weekly Hours",
     "Hourly Rate", "Hire Date", "Email"),
    sheet="Roster",
)  # fmt: skip
EARLIER = Book(ROSTER.path, ("Employee ID", "Worker Type", "Started", "Left"), sheet="Earlier Service")
DEPARTMENTS = Book(ROSTER.path, ("Department", "Site", "Controlled"), sheet="Departments")
LEAVES = Book("People/Leave Register.xlsx", ("Employee ID", "First Day", "Returned", "Status"), sheet="Leaves")
PAYMENTS = Book(
    "Tuition/Tuition Tracker.xlsx",
    ("Payment ID", "Employee ID", "Course", "Course Ended", "Paid On", "Amount", "Status"),
    sheet="Payments",
)
JOBS = {
    "Final Assembly": ("Instrument Assembler", "Test Technician", "Production Planner"),
    "Machine Shop": ("Machinist", "Toolmaker", "CNC Programmer"),
    "Optics Fabrication": ("Optical Technician", "Coating Specialist", "Process Engineer"),
    "Detector Lab": ("Cleanroom Technician", "Detector Physicist", "Wire Bonder"),
    "Laser Systems": ("Alignment Technician", "Laser Engineer", "Firmware Engineer"),
    "Calibration Laboratory": ("Metrologist", "Calibration Technician"),
    "Field Service": ("Field Service Engineer", "Installation Specialist"),
    "Service Depot": ("Repair Technician", "Service Engineer"),
    "Customer Applications": ("Applications Chemist", "Technical Writer", "Support Specialist"),
}
CONTROLLED = ("Optics Fabrication", "Detector Lab", "Laser Systems")
COMMERCIAL = ("Field Service", "Service Depot", "Customer Applications")
COURSES = (
    "Statics", "College Algebra", "Digital Electronics", "Technical Writing", "Geometric Optics", "Applied Statistics",
    "Organic Chemistry", "Materials Science", "Cost Accounting", "Embedded Programming", "Calculus II", "Fluid Power",
    "Project Management", "Analytical Chemistry", "Control Systems", "Dimensional Metrology", "Vacuum Technology",
)  # fmt: skip
OPENERS = [
    f"{what} {where}"
    for what in ("A couple of people matters", "Some loose ends", "Updates for the desk", "Notes from my list")
    for where in ("in this thread.", "below.", "to follow here.")
]


@dataclass(frozen=True)
class Spell:
    kind: str
    started: date
    left: date


@dataclass(frozen=True)
class Leave:
    first: date
    back: date
    canceled: bool = False

    def covers(self, when: date) -> bool:
        return not self.canceled and self.first <= when < self.back


@dataclass(frozen=True)
class Payment:
    course: str
    ended: date
    paid: date
    amount: Decimal
    reversed: bool = False


@dataclass(frozen=True)
class Aside:
    """Someone took an item out of the run, and perhaps handed it back."""

    by: Person
    handed_back: bool = False


@dataclass(frozen=True, kw_only=True)
class Colleague:
    id: str
    person: Person
    manager: Person
    grade: int
    shift: str
    kind: str = "Regular"
    hours: int
    rate: Decimal
    hired: date
    earlier: Spell | None = None
    leave: Leave | None = None
    payments: tuple[Payment, ...] = ()

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def department(self) -> str:
        return self.person.team

    @property
    def described(self) -> str:
        """How people refer to a colleague without naming them. No two cases' colleagues share a manager."""
        return f"the {self.person.title} on {self.manager.name}'s team"

    @property
    def by_hire_date(self) -> str:
        return f"the {self.person.title} we hired on {day(self.hired)}"

    def but(self, **facts: Any) -> Self:
        return replace(self, **facts)

    def service_date(self, policy: Policy) -> date:
        spell = self.earlier
        if spell is None or not (spell.kind == "Regular" or (spell.kind == "Agency" and policy.agency_credit)):
            return self.hired
        return spell.started if policy.bridge_gap.contains(spell.left, self.hired) else self.hired

    def long_serving(self, policy: Policy, on: date) -> bool:
        return not policy.long_service.contains(self.service_date(policy), on)


def set_aside(aside: Aside | None) -> bool:
    return aside is not None and not aside.handed_back


def days_before(draw: Draw, end: date, least: int, most: int) -> date:
    return draw.day_between(end - timedelta(days=most), end - timedelta(days=least))


def draw_colleague(draw: Draw, department: str = "", *, manager: Person | None = None) -> Colleague:
    department = department or draw.choice(list(JOBS))
    grade = draw.integer(3, 12)
    return Colleague(
        id=draw.ref("E", 5),
        person=draw.employee(draw.choice(JOBS[department]), department),
        manager=manager or draw.employee(draw.choice(["Supervisor", "Group Manager", "Section Manager"]), department),
        grade=grade,
        shift="Second" if department not in COMMERCIAL and draw.chance(0.3) else "First",
        hours=draw.choice([40, 40, 40, 38]),
        rate=cents(Decimal(1400 + 330 * grade + draw.integer(0, 400)) / 100),
        hired=days_before(draw, draw.today, 1350, 2100 if draw.chance(0.75) else 6000),
    )


def rehired(draw: Draw, who: Colleague, years: int, kinds: Sequence[str], *, inside: bool | None = None) -> Colleague:
    """With an earlier spell of about so many years, which ended close to the longest break that is bridged."""
    left = min(draw.start("bridge_gap", end=who.hired, inside=inside), who.hired - timedelta(days=14))
    return who.but(earlier=Spell(draw.choice(kinds), days_before(draw, left, years * 365, years * 365 + 300), left))


def list_colleague(office: Office, who: Colleague) -> None:
    office.know(who.person, who.manager)
    job = [who.person.title, who.department, who.manager, who.grade, who.shift, who.kind, who.hours, who.rate]
    office.row(ROSTER, [who.id, who.person, *job, who.hired, who.person.email]).shows(who.id, who.name, who.hired)
    if spell := who.earlier:
        office.row(EARLIER, [who.id, spell.kind, spell.started, spell.left]).shows(spell.started, spell.left)
    if leave := who.leave:
        status = "Canceled" if leave.canceled else "Completed"
        office.row(LEAVES, [who.id, leave.first, leave.back, status]).shows(leave.back)
    for each in who.payments:
        row = [who.id, each.course, each.ended, each.paid, each.amount, "Reversed" if each.reversed else "Paid"]
        office.row(PAYMENTS, [office.draw.ref("TP-"), *row]).shows(each.amount)


def fill_roster(office: Office, draw: Draw, *, payments: bool = False) -> list[Colleague]:
    """The departments, and colleagues who belong to no case."""
    for department in JOBS:
        site = "Stoughton" if department in ("Final Assembly", "Machine Shop") else "Madison"
        office.row(DEPARTMENTS, [department, site, department in CONTROLLED])
    staff: list[Colleague] = []
    for index in range(48):
        peer = staff[-1] if index % 2 and draw.chance(0.6) else None
        who = draw_colleague(draw, peer.department, manager=peer.manager) if peer else draw_colleague(draw)
        if index % 6 == 0:
            who = rehired(draw, who, draw.integer(1, 6), ["Regular", "Agency"])
        if index % 7 == 0:
            back = draw.days_ago(20, 300)
            who = who.but(leave=Leave(days_before(draw, back, 14, 80), back, canceled=index == 14))
        if index % 5 == 0:
            who = who.but(hours=draw.choice([20, 24, 30, 32]))
        if payments and index % 3 == 0:
            paid = draw.days_ago(15, 400)
            course = Payment(draw.choice(COURSES), days_before(draw, paid, 12, 22), paid, draw.amount(400, 1350))
            who = who.but(payments=(course,))
        list_colleague(office, who)
        staff.append(who)
    return staff


def own_word(*parts: str | Sequence[str], subject: str | Sequence[str], channel: str = "") -> Note:
    """By mail or direct message. Managers and office staff have a channel, and use its threads and asides too."""
    via = ["direct", *(["aside", f"#{channel}"] * 2 if channel else ["mail"])]
    return Note(*parts, via=via, subject=subject, filed="Casework", opener=OPENERS)


def write(office: Office, by: Person, subject: str, text: str, on: date, channel: str = "") -> None:
    own_word("{text}", subject=subject, channel=channel).stage(office, by, on, text=text)


def stage_aside(office: Office, aside: Aside | None, item: str) -> None:
    draw, people = office.draw, office.company.people
    note = own_word(subject="One from your list", channel="people-desk")
    if aside is None:
        if draw.chance(0.15):
            idle = ["I nearly took that {item} on myself, but it stays with you.", "ask me if that {item} puzzles you."]
            by = draw.choice([people.partner, people.ops_manager, people.team_lead])
            note.saying("About {it}:", idle).stage(office, by, draw.days_ago(1), item=item)
        return
    taken = ["I am handling that {item} myself, so skip it.", "leave that {item} with me, I will see to all of it."]
    note.saying("About {it}:", taken).stage(office, aside.by, draw.days_ago(1), item=item)
    if aside.handed_back:
        back = ["I won't get to that {item} after all. It is yours again.", "my week has filled up, so back to you."]
        note.saying("About {it}:", back).stage(office, aside.by, draw.today, item=item)
