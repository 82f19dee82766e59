"""The gate on issuing an endorsement."""

from mutagen_sop.scenarios import Cast, Policy
from mutagen_sop.scenarios import gates as g

from ._accounts import BROKERS, CLAIMS, POLICIES
from .issue_endorsements import BORDEREAU, CORVANE, REGISTER


def issue_endorsements(policy: Policy, people: Cast) -> list[g.Gate]:
    number = g.Cell(REGISTER, "Policy")
    legal, trading, broker, carrier, inception = (
        g.Cell(POLICIES, column, number) for column in ("Insured", "Trading as", "Broker", "Carrier", "Inception")
    )
    logged = g.Phrase("{} that was logged at {}", (g.Cell(REGISTER, "Change"), g.Cell(REGISTER, "Value")))
    written = g.Phrase("policy that was written at {}", (g.Cell(POLICIES, "Annual premium", number),))
    about, contact = g.Several((g.ITEM, legal, trading, logged, written)), g.Cell(BROKERS, "Email", broker)
    subject = g.Phrase("Change for {}", (trading,))
    received, sender = (g.Cell(g.MAIL, column, None, holding={"Subject": subject}) for column in ("Date", "From"))
    effective = g.Field(g.Phrase("Endorsements/{}.pdf"), "Effective date wanted", g.DATE)
    value = g.Revised(g.Cell(REGISTER, "Value"), g.MONEY, about, by=contact)
    registered = g.Cell(CLAIMS, "Date of loss", None, {"Policy": number})
    loss = g.Revised(registered, g.DATE, about, by=people.claims_manager.email)
    places = ("referrals", g.BY_MAIL) if policy.emailed_consent else ("referrals",)
    consented = (g.Approved(g.Signers.of(policy.endorsement_approvers), about, places, reaches=effective),)
    corvane, increase = g.Is(carrier, CORVANE), g.Is(g.Cell(REGISTER, "Change"), "Increase")
    backdated, large = (f"it is {why}, and has no consent that counts" for why in ("backdated", "over the limit"))
    rules = [
        g.Rule("it did not come from the policy's broker", needs=(g.Is(sender, contact),), cite="instructions"),
        g.Rule("it reaches back over a loss", (g.Within(effective, end=loss), g.Within(loss, end=received))),
        g.Rule(backdated, (corvane, g.Not(g.Within(effective, "corvane_backdate", received))), consented),
        g.Rule(backdated, (g.Not(corvane), g.Not(g.Within(effective, "backdate_window", received))), consented),
        g.Rule(large, (increase, g.Over(value, "increase_limit")), consented),
    ]
    if policy.increases_accumulate:
        issued: dict[str, g.Fact] = {"Policy": number, "Change": "Increase", "Status": "Issued"}
        this_term = g.Within(inception, end=g.Cell(REGISTER, "Logged", None, issued))
        total = g.Worked(value, "plus", g.Total(g.Cell(REGISTER, "Value", None, issued)))
        rules.append(g.Rule(large, (increase, this_term, g.Over(total, "increase_limit")), consented))
    acts = (g.Recorded(REGISTER, {"Status": "Issued"}), g.Recorded(BORDEREAU))
    return [g.Gate("issuing", REGISTER, acts, tuple(rules), received)]
