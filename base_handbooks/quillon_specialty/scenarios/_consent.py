"""An officer's consent to an endorsement or a reinstatement: handbook/02-appetite.md."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from mutagen_sop.scenarios import ApprovalRules, Approvals, Draw, Note, Office, Policy

from ._accounts import Account
from ._remarks import mention

YES = ["Agreed{limit}.", "You have my consent{limit}.", "Yes from me{limit}."]
SECOND_THOUGHT = Note(via=("#underwriting", "#policy-service", "aside"))
REREAD = ["I have now read the inspection on {again}.", "Slept on {again}."]
CONSENTS = ApprovalRules(
    channel="#referrals",
    faults={"withdrawn": 4, "short": 2, "#underwriting": 1, "hearsay": 1, "namesake": 2},
    namesake=("Trainee Underwriter", "Underwriting"),
    desk=("assistant", "service_lead", "operations_manager"),
    silence_chance=0.2,
    ask=["{name}: may we do the {matter}?", "{name}: any objection to the {matter}?"],
    yes=YES,
    unasked=Note("On the {matter}:", YES, via="mail", subject="{account.trading}", filed="Internal"),
    hearsay="Caught {by} in the corridor, who agrees to the {matter} for {account.trading}.",
    withdrawal=SECOND_THOUGHT.saying(
        REREAD, ["I spoke too soon, and you no longer have my yes.", "Please strike my name from that one."]
    ),
    restoration=Note(
        "The broker has answered my questions on {again}. Put my yes back as it was.", via=("direct", "aside")
    ),
    harmless=SECOND_THOUGHT.saying(
        REREAD, ["I don't love it, but what I said stands.", "No change from me, though I shall watch it."]
    ),
)


def consented(policy: Policy, authority_id: str, consents: Approvals, extent: Decimal) -> bool:
    emailed = any(each.place == "mail" for each in consents) and policy.emailed_consent
    return CONSENTS.satisfy(policy[authority_id], consents, extent, also=["mail"] if emailed else [])


def draw_consents(draw: Draw, authority_id: str, enough: Decimal, *, valid: bool = True) -> Approvals:
    """Officers often put a limit on a yes, even one that is `enough`."""
    return CONSENTS.draw(draw, authority_id, enough if draw.chance(0.4) else None, valid=valid)


def unusual(draw: Draw, consents: Approvals) -> Approvals:
    """The same consents, with one given by email, or taken back and restored."""
    return (replace(consents[0], place="mail"), *consents[1:]) if draw.chance(0.4) else CONSENTS.waver(consents)


def stage_consents(
    office: Office, consents: Approvals, account: Account, matter: str, limit: Callable[[Decimal], str]
) -> None:
    """`matter` is what is asked for, and `limit` words the extent of a yes."""
    again = mention(office, account.called(office.draw))
    names = {"account": account, "name": account.called(office.draw), "again": again}
    CONSENTS.but(limit=limit).stage(office, consents, office.company.people.service_lead, matter=matter, **names)
