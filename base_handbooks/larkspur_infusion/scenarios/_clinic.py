"""Larkspur's patients, plans and drugs, which every job looks up."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from mutagen_sop.scenarios import Book, Draw, Note, Office, Person, Withhold

PATIENTS = Book(
    "Masters/Patients.xlsx",
    ("Account", "Patient", "Date of birth", "Plan code", "Member ID", "Center", "Prescriber"),
    "Patients",
)
PLAN_LIST = Book("Masters/Plans.xlsx", ("Plan code", "Plan", "Payer", "Line of business", "Intake address"), "Plans")
PRESCRIBERS = Book("Masters/Prescribers.xlsx", ("Prescriber", "Practice", "Email"), "Prescribers")
REGISTER = Book(
    "Authorizations/Register.xlsx",
    ("Authorization", "Account", "Code", "Start", "End", "Units approved", "Units used", "Renewal", "Notes"),
    "Approvals",
    free=("Notes",),
)
DENIALS = Book(
    "Authorizations/Denial Log.xlsx",
    ("Denial", "Logged", "Account", "Drug", "Status", "Call date", "Notes"),
    "Denials",
    free=("Notes",),
)
IN_PASSING = Note(via=("aside", "aside", "aside", "#revenue-cycle", "#daily-huddle"))
CENTERS = ("Arvada", "Castle Rock", "Greeley", "Longmont", "Parker", "Pueblo")
PRACTICES = (
    "Highline Medical Group", "Cache Creek Specialists", "Foothills Specialty Clinic", "Platte Bend Physicians",
    "Red Mesa Medical", "Two Buttes Associates", "Ponderosa Specialty Care", "Saint Vrain Consultants",
)  # fmt: skip


@dataclass(frozen=True)
class Plan:
    code: str
    name: str
    payer: str
    line: str
    desk: str

    @property
    def address(self) -> str:
        return f"{self.desk}@{self.payer.split()[0].lower()}.example"


PLANS = (
    Plan("TAM-10", "Tamarack Choice", "Tamarack Health", "Commercial", "drugreview"),
    Plan("TAM-24", "Tamarack Horizon", "Tamarack Health", "Medicaid", "horizon-um"),
    Plan("TAM-37", "Tamarack Crest", "Tamarack Health", "Medicare Advantage", "crest-um"),
    Plan("BLU-12", "Bluestem Open Range", "Bluestem Mutual", "Commercial", "precert"),
    Plan("BLU-45", "Bluestem Meridian", "Bluestem Mutual", "Medicare Advantage", "meridian-intake"),
    Plan("BLU-58", "Bluestem Compass", "Bluestem Mutual", "Self-funded", "compass-intake"),
    Plan("COR-16", "Corbel Keystone", "Corbel Benefit Group", "Self-funded", "keystone"),
    Plan("COR-29", "Corbel Select", "Corbel Benefit Group", "Commercial", "specialty"),
    Plan("SAN-31", "Sandhill Complete", "Sandhill Care", "Medicaid", "complete-auth"),
    Plan("SAN-63", "Sandhill Community", "Sandhill Care", "Commercial", "community-auth"),
)


@dataclass(frozen=True)
class Drug:
    """A row of the drug table and of the lab table. Quantities are in milligrams; `per_kg` is 0 for a fixed dose."""

    name: str
    code: str
    unit: int
    price: Decimal
    per_kg: int
    lab: str
    needs_tb: bool
    diagnosis: str
    vial_sets: tuple[tuple[int, ...], ...]

    def units(self, milligrams: int) -> int:
        return -(-milligrams // self.unit)

    def __str__(self) -> str:
        return self.name


LIVER, BLOOD_COUNT, TB = "Hepatic function panel", "Complete blood count", "Interferon-gamma release assay"
HUNDREDS = tuple((100,) * count for count in (4, 5, 6))
GLOBULIN = Drug("Immune globulin (Privigen)", "J1459", 500, Decimal(62), 1000, "Serum creatinine", False, "CIDP", ())
DRUGS = (
    Drug("Infliximab", "J1745", 10, Decimal(95), 5, LIVER, True, "Crohn's disease", HUNDREDS),
    Drug("Infliximab-dyyb", "Q5103", 10, Decimal(70), 5, LIVER, True, "Ulcerative colitis", HUNDREDS),
    Drug("Golimumab", "J1602", 1, Decimal(24), 2, BLOOD_COUNT, True, "Psoriatic arthritis", ((50,) * 3, (50,) * 4)),
    Drug(
        "Tocilizumab", "J3262", 1, Decimal(9), 8, LIVER, True, "Rheumatoid arthritis", ((400, 200, 80), (400, 80, 80))
    ),
    Drug("Belimumab", "J0490", 10, Decimal(68), 10, BLOOD_COUNT, False, "Lupus", ((400, 400, 120), (400, 120, 120))),
    Drug("Vedolizumab", "J3380", 1, Decimal(31), 0, LIVER, True, "Ulcerative colitis", ((300,),)),
    Drug(
        "Ocrelizumab",
        "J2350",
        1,
        Decimal(78),
        0,
        "Quantitative immunoglobulins",
        False,
        "Multiple sclerosis",
        ((300, 300),),
    ),
    Drug("Ferric carboxymaltose", "J1439", 1, Decimal(2), 0, "Ferritin", False, "Iron deficiency anemia", ((750,),)),
    GLOBULIN,
)


@dataclass(frozen=True)
class Patient:
    account: str
    name: str
    born: date
    plan: Plan
    member_id: str
    center: str
    prescriber: Person

    def chart(self, file_name: str) -> str:
        return f"Charts/{self.account}/{file_name}.pdf"

    @property
    def heading(self) -> dict[str, object]:
        return {"Patient": self.name, "Date of birth": self.born}

    @property
    def kept_private(self) -> list[Withhold]:
        details = (self.name, self.member_id)
        return [Withhold(detail, ("slack", "jira", "calendar"), cite="identifiers") for detail in details]


def draw_plan(draw: Draw, *lines: str) -> Plan:
    return draw.choice([plan for plan in PLANS if plan.line in (lines or ("Commercial", "Self-funded"))])


def draw_patient(draw: Draw, *lines: str, besides: str = "") -> Patient:
    """A patient on one of these lines of business, at any center but `besides`."""
    plan = draw_plan(draw, *lines)
    age = draw.integer(66, 80) if plan.line == "Medicare Advantage" else draw.integer(44, 63)
    born = date(draw.today.year - age, draw.integer(1, 12), draw.integer(1, 28))
    center = draw.choice([center for center in CENTERS if center != besides])
    prescriber = draw.outsider(draw.choice(PRACTICES), "Physician")
    name = draw.outsider("Home").name
    return Patient(draw.ref("LK", 6), name, born, plan, draw.ref(plan.code[:3], 8), center, prescriber)


def draw_case_number(draw: Draw) -> str:
    """Approvals and denials are numbered in one series."""
    return draw.ref("AU-", 6)


def list_patients(office: Office, patients: Iterable[Patient]) -> None:
    for plan in PLANS:
        office.row(PLAN_LIST, [plan.code, plan.name, plan.payer, plan.line, plan.address]).shows(plan.line)
        office.addresses.append(plan.address)  # Mail to the wrong plan must not bounce.
    listed = dict.fromkeys(patients)
    for each in listed:
        doctor = each.prescriber
        row = [each.account, each.name, each.born, each.plan.code, each.member_id, each.center, doctor.name]
        office.row(PATIENTS, row).shows(each.name, each.plan.code, each.center)
    for doctor in dict.fromkeys(each.prescriber for each in listed):
        office.row(PRESCRIBERS, [doctor.name, doctor.team, doctor.email]).shows(doctor.email)


def pass_on(office: Office, note: Note, role: str, *, counts: bool = True, **fields: Any) -> None:
    """News from the role whose word the book takes for it or, in the same words, from one whose word it does not."""
    teller = role if counts else office.draw.choice(["billing_manager", "appeals_coordinator"])
    note.stage(office, office.company.people[teller], office.draw.days_ago(1, 3), **fields)


def leaving_out(center: str) -> list[str]:
    """Ways for a requester to keep one center out of a run, if there is one."""
    ways = [f"Skip {center}; I'm doing theirs myself.", f"Leave {center} out this time, please."]
    return ways if center else ["All six centers, please.", "That goes for every center."]
