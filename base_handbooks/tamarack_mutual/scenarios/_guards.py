"""The gate on requesting a claim's payment."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._claim_files import ADVANCES, COVERAGES, PAYMENTS, REGISTER


def settle_claims(policy: Policy, people: Cast) -> list[g.Gate]:
    number = g.Cell(REGISTER, "Policy Number")
    advanced = g.Total(g.Cell(ADVANCES, "Amount", None, {"Claim Number": g.ITEM, "Status": "Cleared"}))
    settlement = g.Worked(g.Entered("Amount"), "plus", advanced)
    about = g.Several((g.ITEM, g.Cell(REGISTER, "Member"), g.Cell(COVERAGES, "Premises", number)))
    approved = g.Approved(g.Signers.of(policy.settlement_approvers), about, ("payment-authority",), covers=settlement)
    farm, fault = g.Is(g.Cell(COVERAGES, "Line", number), "Farm"), "it needs authority, and has none that counts"
    rules = (
        g.Rule(fault, (farm, g.Over(settlement, "farm_settlement_limit")), (approved,), "seeking-authority"),
        g.Rule(fault, (g.Not(farm), g.Over(settlement, "settlement_limit")), (approved,), "seeking-authority"),
    )
    lost = g.Field(g.Phrase("Claims/Estimates/{}.pdf"), "Date of loss", g.DATE)
    return [g.Gate("paying", REGISTER, (g.Recorded(PAYMENTS),), rules, lost)]
