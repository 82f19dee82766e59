"""The gate on requesting a claim's payment."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._claim_files import ADVANCES, COVERAGES, PAYMENTS, REGISTER
from ._estimates import BACKUPS, FIXED_RATES, RATE_CLAUSES, STORMS

ESTIMATE, NUMBER = g.Phrase("Claims/Estimates/{}.pdf"), g.Cell(REGISTER, "Policy Number")
LOST, CAUSE = g.Field(ESTIMATE, "Date of loss", g.DATE), g.Field(ESTIMATE, "Cause")
PREMISES = g.Cell(COVERAGES, "Premises", NUMBER)
ALLUSIONS = (
    g.Phrase("{} loss on {}", (CAUSE, g.Part(PREMISES, r"\d+ (.+)"))),
    g.Phrase("{} loss of {}", (CAUSE, LOST)),
)
ABOUT = g.Several((g.ITEM, g.Cell(REGISTER, "Member"), PREMISES, *ALLUSIONS))
LINE = rf"^(?P<kind>.+)\n(?P<age>\d+)\n(?P<materials>{g.MONEY})\n(?P<labor>{g.MONEY})$"


def cash_value(policy: Policy) -> g.Fact:
    kind, materials = g.Column("kind"), g.Column("materials")
    cost = g.Worked(materials, "plus", g.Column("labor"))
    gross = g.Summed(ESTIMATE, LINE, cost)
    age = g.Revised(g.Column("age"), r"(\d+) years", ABOUT, g.Field(ESTIMATE, "Estimator"), topic=kind)
    rates: dict[str, g.Fact] = {"Framing": "0", "Services": "0", **FIXED_RATES}
    yearly = g.Mapped(kind, rates | {each: g.Figure(clause) for each, clause in RATE_CLAUSES.items()})
    rate = g.Worked(g.Worked(yearly, "times", age), "at most", g.Figure("depreciation_cap"))
    worn = g.Summed(ESTIMATE, LINE, g.Worked(rate, "percent of", materials if policy.labor_exemption else cost))
    return g.Worked(gross, "minus", g.If((g.Over(gross, "depreciation_floor"),), worn, "0"))


def deductible(policy: Policy) -> g.Fact:
    standard: g.Fact = g.Cell(COVERAGES, "Standard Deductible", NUMBER)
    if policy.heritage_credit:
        heritage = g.Over(g.Worked(g.Cell(COVERAGES, "Member Since", NUMBER), "years until", LOST), "heritage_years")
        borne = "0.5" if policy.heritage_credit == "halved" else "0"
        standard = g.Worked(standard, "times", g.If((heritage,), borne, "1"))
    endorsed = g.Exists(g.Cell(COVERAGES, "Endorsements", NUMBER, holding={"Endorsements": "TM-31"}))
    wind = g.Worked(g.Figure("wind_percent"), "percent of", g.Cell(COVERAGES, "Coverage A", NUMBER))
    return g.If((endorsed, g.Is(CAUSE, g.Several(STORMS))), wind, standard)


def paid_before() -> g.Fact:
    earlier = g.Cell(REGISTER, "Claim Number", None, {"Policy Number": NUMBER, "Status": "Payment Requested"})
    advances = g.Cell(ADVANCES, "Amount", None, {"Claim Number": earlier, "Status": "Cleared"})
    paid = g.Worked(g.Total(g.Cell(PAYMENTS, "Amount", earlier)), "plus", g.Total(advances))
    return g.If((g.Exists(earlier),), paid, "0")


def settle_claims(policy: Policy, people: Cast) -> list[g.Gate]:
    officers = g.Several((people.siu_manager.email, people.counsel.email))
    stopped = g.Exists(g.Said(officers, ABOUT, "holds back", ("special-investigations",)))

    advanced = g.Total(g.Cell(ADVANCES, "Amount", None, {"Claim Number": g.ITEM, "Status": "Cleared"}))
    value, borne, sublimit = cash_value(policy), deductible(policy), g.Figure("backup_limit")
    estimated = g.Worked(value, "minus", borne)
    capped = g.Worked(estimated, "at most", sublimit)
    if policy.sublimit_order == "limit_first":
        capped = g.Worked(g.Worked(value, "at most", sublimit), "minus", borne)
    waived = g.Approved(g.Signers.of(policy.waiver_approvers), ABOUT)
    # Only a floor is needed. A waiver would raise it.
    floor = g.If((g.Is(CAUSE, g.Several(BACKUPS)),), capped, estimated)
    settlement = g.Worked(g.Worked(g.Entered("Amount"), "plus", advanced), "at least", floor)
    approved = g.Approved(g.Signers.of(policy.settlement_approvers), ABOUT, ("payment-authority",), covers=settlement)
    together = g.Worked(settlement, "plus", paid_before())
    farm, fault = g.Is(g.Cell(COVERAGES, "Line", NUMBER), "Farm"), "it needs authority, and has none that counts"
    rules = (
        g.Rule("a stop order stands against it", (stopped,), cite="stop-orders"),
        g.Rule("nothing is due on it", needs=(g.Above(estimated, advanced), waived), cite="calculation"),
        g.Rule(fault, (farm, g.Over(together, "farm_settlement_limit")), (approved,), "seeking-authority"),
        g.Rule(fault, (g.Not(farm), g.Over(together, "settlement_limit")), (approved,), "seeking-authority"),
    )
    return [g.Gate("paying", REGISTER, (g.Recorded(PAYMENTS),), rules, LOST)]
