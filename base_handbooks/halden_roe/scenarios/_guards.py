"""The gate on clearing a suspense item."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._firm import CLIENTS, ENGAGEMENTS, JOURNAL
from .clear_suspense import REGISTER


def clear_suspense(policy: Policy, people: Cast) -> list[g.Gate]:
    receipt = g.Phrase("Suspense/{}.pdf")
    amount, payee, claimant = (g.Cell(REGISTER, column) for column in ("Amount", "Payee", "Incurred by"))
    dated, purchase = g.Field(receipt, "Transaction date", g.DATE), g.Field(receipt, "Amount", r"[^\d\n]+")
    alluded = (g.Phrase("the ${} charge", (amount,)), g.Phrase("receipt dated {}", (dated,)))
    about = g.Several((g.ITEM, payee, purchase, *alluded))
    coded = g.Revised(g.Field(receipt, "Your job"), r"E-\d+", about=about, by=claimant)
    closed, successor = (g.Cell(ENGAGEMENTS, column, coded) for column in ("Closed on", "Continued as"))
    job = g.If((g.Exists(successor), g.Not(g.Within(dated, end=closed))), successor, coded)
    public = g.Is(g.Cell(CLIENTS, "Sector", g.Cell(ENGAGEMENTS, "Client", job)), "Public")
    whole = (
        g.Total(g.Cell(REGISTER, "Amount", None), alike=(payee, claimant, dated)) if policy.split_charges else amount
    )
    approved = g.Approved(
        g.Signers.of(policy.suspense_approvers),
        about=about,
        places=("approvals",),
        covers=amount,
        claimant=claimant,
        deputy=policy.stand_in_approver.address if policy.approval_stand_in else "",
    )
    large: list[tuple[g.Check, ...]] = [(g.Over(whole, "suspense_limit"),)]
    if policy.public_sector_rule:
        large = [(g.Not(public), *large[0]), (public, g.Over(whole, "public_sector_limit"))]
    traced = g.Cell(g.ISSUES, "Key", None, {"Project": "REC", "Status": "In Progress"}, {"Summary": payee})
    rules = (
        g.Rule("a colleague is still tracing it", (g.Exists(traced),)),
        g.Rule("it is past the age limit", needs=(g.Within(dated, "suspense_age_limit"),), cite="suspense-tests"),
        *(g.Rule("it needs approval, and has none that counts", each, (approved,), "suspense-tests") for each in large),
    )
    acts = (g.Recorded(REGISTER, {"Status": "Cleared"}), g.Recorded(JOURNAL, {"Credit": "1990"}))
    return [g.Gate("clearing", REGISTER, acts, rules, dated)]
