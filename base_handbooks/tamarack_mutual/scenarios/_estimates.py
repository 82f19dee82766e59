"""A property claim's facts, and the arithmetic that turns its estimate into a settlement."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from dateutil.relativedelta import relativedelta

from mutagen_sop.scenarios import Approval, Approvals, Case, Draw, Person, Policy, cents

from ._mutual import binds

RATE_CLAUSES = {"Shingle roofing": "roofing_rate", "Siding": "siding_rate", "Flooring": "flooring_rate"}
FIXED_RATES = {"Gutters": "3.25", "Wallboard": "0.75", "Cabinetry": "1.75", "Mechanical": "4.25"}
STORMS, BACKUPS = ("Hail", "Windstorm"), ("Sewer backup", "Sump overflow")
_OUTSIDE = (("Replace shingles", "Shingle roofing"), ("Replace siding", "Siding"), ("Replace gutters", "Gutters"))
_STRUCK = (("Replace shingles", "Shingle roofing"), ("Sister rafters", "Framing"), ("Replace ceiling", "Wallboard"))
_INSIDE = (("Replace floor", "Flooring"), ("Replace wallboard", "Wallboard"), ("Replace cabinets", "Cabinetry"))
_CELLAR = (("Replace floor", "Flooring"), ("Replace water heater", "Mechanical"), ("Replace wallboard", "Wallboard"))
WORK = {
    **dict.fromkeys(STORMS, _OUTSIDE),
    **dict.fromkeys(BACKUPS, _CELLAR),
    "Lightning strike": _STRUCK,
    "Burst supply line": _INSIDE,
    "Kitchen fire": _INSIDE,
}


@dataclass(frozen=True)
class Line:
    work: str
    kind: str
    age: int
    materials: Decimal
    labor: Decimal


@dataclass(frozen=True, kw_only=True)
class Claim(Case):
    """`dated` is the date of loss. `first_age` is the first line's age as filed, where the estimator corrected it."""

    member: Person
    address: str
    policy_number: str
    farm: bool
    since: date
    coverage_a: Decimal
    deductible: Decimal
    wind_endorsed: bool
    cause: str
    lines: tuple[Line, ...]
    first_age: int | None
    lender: str
    next_lender: str
    loan_news: str
    advance: Decimal
    void_check: Decimal
    earlier_check: Decimal = Decimal(0)
    earlier_advance: Decimal = Decimal(0)
    approvals: Approvals = ()
    waiver: Approval | None = None
    inquiry: str = ""
    waiting: bool = False


def draw_lines(draw: Draw, cause: str, gross: Decimal) -> tuple[Line, ...]:
    """Two or three repairs, the first the largest, and then the clearing up."""
    work = [*WORK[cause][: draw.integer(2, 3)], ("Protect, clean and haul", "Services")]
    weights = [draw.integer(45, 70), *(draw.integer(12, 28) for _ in work[2:]), draw.integer(5, 9)]
    lines = []
    for (name, kind), weight in zip(work, weights, strict=True):
        cost, service = cents(gross * weight / sum(weights)), kind == "Services"
        materials = cents(cost * (draw.integer(10, 20) if service else draw.integer(42, 64)) / 100)
        lines.append(Line(name, kind, 0 if service else draw.integer(3, 19), materials, cost - materials))
    return tuple(lines)


def gross(claim: Claim) -> Decimal:
    return sum((line.materials + line.labor for line in claim.lines), Decimal(0))


def depreciation(policy: Policy, claim: Claim) -> Decimal:
    total = cents(0)
    if policy.depreciation_floor.catches(gross(claim)):
        for line in claim.lines:
            clause = RATE_CLAUSES.get(line.kind)
            rate = policy[clause].value if clause else Decimal(FIXED_RATES.get(line.kind, 0))
            cost = line.materials if policy.labor_exemption else line.materials + line.labor
            total += cents(cost * min(rate * line.age, policy.depreciation_cap.value) / 100)
    return total


def deductible(policy: Policy, claim: Claim) -> Decimal:
    if binds(policy, "waiver_approvers", claim.waiver):
        return Decimal(0)
    if claim.wind_endorsed and claim.cause in STORMS:
        return cents(claim.coverage_a * policy.wind_percent.value / 100)
    if policy.heritage_years.catches(relativedelta(claim.dated, claim.since).years) and policy.heritage_credit:
        return claim.deductible / 2 if policy.heritage_credit == "halved" else Decimal(0)
    return claim.deductible


def settlement(policy: Policy, claim: Claim) -> Decimal:
    value, borne = gross(claim) - depreciation(policy, claim), deductible(policy, claim)
    if claim.cause not in BACKUPS:
        return cents(value - borne)
    if policy.sublimit_order == "limit_first":
        return cents(min(value, policy.backup_limit.value) - borne)
    return cents(min(value - borne, policy.backup_limit.value))


def settling_at(policy: Policy, claim: Claim, target: Decimal) -> Claim:
    """The claim with its costs scaled to give this settlement, as nearly as the depreciation floor allows."""
    for _ in range(2):
        factor = (target + deductible(policy, claim)) / (gross(claim) - depreciation(policy, claim))
        lines = (replace(x, materials=cents(x.materials * factor), labor=cents(x.labor * factor)) for x in claim.lines)
        claim = claim.but(lines=tuple(lines))
    *repairs, services = claim.lines
    short = target - settlement(policy, claim)
    return claim.but(lines=(*repairs, replace(services, labor=services.labor + short))) if abs(short) < 1 else claim
