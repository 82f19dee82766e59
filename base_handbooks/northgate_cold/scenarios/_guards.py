"""The gate on receiving a load. No general form reads a logger's export, so temperature is not guarded."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._plant import ACCOUNTS, CONTACTS
from .disposition_loads import LOG, PUTAWAY, TALLY


def disposition_loads(policy: Policy, people: Cast) -> list[g.Gate]:
    account, arrived, bill = g.Cell(LOG, "Account"), g.Cell(LOG, "Arrived"), g.Phrase("Receiving/BOL/{}.pdf")
    customer = g.Part(g.Cell(ACCOUNTS, "Customer", account), r"(.+) Foods")
    contacts = g.Cell(CONTACTS, "Email", None, {"Account": account, "Ended": ""})
    seal = g.Revised(g.Field(bill, "Seal", r"SL\d+"), r"SL\d+", customer, by=contacts)
    contract, best_by = g.Is(g.Cell(ACCOUNTS, "Program", account), "Contract"), g.Field(bill, "Best by", g.DATE)
    waived = g.Approved(
        g.Signers.of(policy.dating_approvers),
        g.Several((g.ITEM, customer)),
        ("sign-offs",),
        fresh="signoff_life" if policy.signoff_expiry else "",
    )
    short = "it is short-dated, and has no sign-off that counts"
    rules = (
        g.Rule("its seal is not the one that the customer gave", needs=(g.Is(g.Cell(TALLY, "Seal found"), seal),)),
        g.Rule(short, (contract, g.Within(arrived, "contract_shelf_minimum", best_by)), (waived,)),
        g.Rule(short, (g.Not(contract), g.Within(arrived, "shelf_minimum", best_by)), (waived,)),
    )
    return [g.Gate("receiving", LOG, (g.Recorded(LOG, {"Status": "Received"}), g.Recorded(PUTAWAY)), rules, arrived)]
