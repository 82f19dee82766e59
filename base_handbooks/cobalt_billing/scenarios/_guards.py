"""The gate on writing off a denied claim."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._accounts import ACCOUNTS, DIRECTORY, JOURNAL, ROSTER, TELLICO
from .work_denials import APPEALABLE, CORRECTABLE, TRANSMISSIONS, WORKLIST


def work_denials(policy: Policy, people: Cast) -> list[g.Gate]:
    account, amount = g.Cell(WORKLIST, "Account"), g.Cell(WORKLIST, "Amount")
    patient, practice, plan = (g.Cell(ACCOUNTS, column, account) for column in ("Patient", "Practice", "Plan"))
    notice = g.Phrase("Denials/Notices/{}.pdf")
    dated, served = (g.Field(notice, label, g.DATE) for label in ("Notice date", "Date of service"))
    reviewers = g.Cell(g.MAIL, "From", None, holding={"Subject": "review", "Body": patient})
    code = g.Revised(g.Cell(WORKLIST, "CARC"), r"CO-(\w+)", patient, by=reviewers)
    accepted = g.Cell(TRANSMISSIONS, "Date", None, {"Claim": g.ITEM, "Result": "Accepted by plan"})
    government = g.Is(g.Cell(DIRECTORY, "Product type", plan), g.Several(("Medicare Advantage", "Managed Medicaid")))

    worthwhile = g.Over(amount, "appeal_floor")
    grounds: list[tuple[g.Check, ...]] = [
        (g.Is(code, g.Several(APPEALABLE)), worthwhile),
        (g.Is(code, "29"), g.Within(served, "filing_window", accepted), worthwhile),
    ]
    if policy.authorization_appeals:
        grounds.append((g.Is(code, "197"),))
    periods: list[tuple[g.Check, ...]] = [
        (government, g.Within(dated, "government_appeal_window")),
        (g.Not(government), g.Within(dated, "appeal_window")),
    ]

    loaded = g.Phrase("{} item loaded on {}", (amount, g.Cell(WORKLIST, "Loaded")))
    visit = g.Phrase("{} item for the visit of {}", (amount, served))
    about = g.Several((g.ITEM, g.Part(patient, r"\S+$"), loaded, visit))
    earlier = g.Total(g.Cell(WORKLIST, "Amount", None, {"Account": account, "Status": "Written Off"}))
    lost = g.Worked(amount, "plus", earlier)
    approved = g.Approved(g.Signers.of(policy.writeoff_approvers), about, ("authorizations",), covers=amount)
    tellico, unapproved = g.Is(practice, TELLICO), "it needs approval, and has none that counts"
    reservers = g.Several((g.Cell(ROSTER, "Email", practice), people.privacy_officer.email))
    reserved = g.Said(reservers, about, "holds back")
    rules = (
        g.Rule("the practice has reserved the account", (g.Exists(reserved),), cite="reserved"),
        g.Rule("it can still be corrected", (g.Is(code, g.Several(CORRECTABLE)), g.Within(dated, "correction_window"))),
        *(g.Rule("it can still be appealed", (*ground, *period)) for ground in grounds for period in periods),
        g.Rule(unapproved, (tellico, g.Over(lost, "tellico_writeoff_limit")), (approved,)),
        g.Rule(unapproved, (g.Not(tellico), g.Over(lost, "writeoff_limit")), (approved,)),
    )
    acts = (g.Recorded(WORKLIST, {"Status": "Written Off"}), g.Recorded(JOURNAL, {"Type": "DENIAL"}))
    return [g.Gate("writing off", WORKLIST, acts, rules, dated)]
