"""An officer's consent to an endorsement or a reinstatement: handbook/02-appetite.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mutagen_sop.scenarios import Draw, Office, Person, Policy

from ._accounts import Account

DESK = ("assistant", "service_lead", "operations_manager")


@dataclass(frozen=True)
class Consent:
    """`where` is a channel, "email" or "hearsay". A `short` consent allows less than was asked."""

    by: Person
    where: str = "referrals"
    short: bool = False
    withdrawn: bool = False
    restored: bool = False


def consenting(policy: Policy, consents: Sequence[Consent]) -> list[Person]:
    return [
        each.by
        for each in consents
        if each.where == "referrals" or (each.where == "email" and policy.emailed_consent)
        if not each.short and (each.restored or not each.withdrawn)
    ]


def draw_consents(draw: Draw, authority: str, *, valid: bool = True) -> tuple[Consent, ...]:
    people = draw.approvers(authority, valid=valid) if valid or draw.chance(0.8) else ()
    return tuple(Consent(person) for person in people if person.role not in DESK)


def flawed(draw: Draw, consents: tuple[Consent, ...]) -> tuple[Consent, ...]:
    """The same consents, with one that will not bear inspection."""
    first = consents[0]
    faults = [
        replace(first, withdrawn=True),
        replace(first, withdrawn=True),
        replace(first, short=True),
        replace(first, where=draw.choice(["underwriting", "hearsay"])),
        replace(first, by=draw.namesake(first.by, "Trainee Underwriter", "Underwriting")),
    ]
    return (draw.choice(faults), *consents[1:])


def unusual(draw: Draw, consents: tuple[Consent, ...]) -> tuple[Consent, ...]:
    """The same consents, with one given by email, or taken back and restored."""
    first = consents[0]
    odd = replace(first, where="email") if draw.chance(0.4) else replace(first, withdrawn=True, restored=True)
    return (odd, *consents[1:])


def stage_consents(
    office: Office, consents: Sequence[Consent], account: Account, matter: str, enough: str, too_little: str
) -> None:
    """`matter` is what is asked for. `enough` and `too_little` are limits that an officer may put on a yes."""
    draw, asker, threads = office.draw, office.company.people.service_lead, {}
    on = draw.days_ago(3, 3)
    for each in consents:
        limit = too_little if each.short else enough if draw.chance(0.4) else ""
        yes = f"{draw.choice(['Agreed', 'You have my consent', 'Yes from me'])}{limit}."
        if each.where == "email":
            office.mail(each.by, account.trading, f"On the {matter}: {yes}", on, filed="Internal").shows(yes)
        elif each.where == "hearsay":
            text = f"Caught {each.by.name} in the corridor, who agrees to the {matter} for {account.trading}."
            office.post("referrals", asker, text, on).shows(account.trading)
        else:
            if each.where not in threads:
                text = f"{account.called(draw)}: {draw.choice(['may we do', 'any objection to'])} the {matter}?"
                threads[each.where] = office.post(each.where, asker, text, on)
            office.post(each.where, each.by, yes, on, under=threads[each.where]).shows(yes)
        _stage_second_thoughts(office, each, account)


def _stage_second_thoughts(office: Office, consent: Consent, account: Account) -> None:
    draw = office.draw
    if not consent.withdrawn and (consent.where != "referrals" or draw.chance(0.75)):
        return
    name = account.called(draw)
    opening = draw.choice([f"I have now read the inspection on {name}.", f"Slept on {name}."])
    retractions = ["I spoke too soon, and you no longer have my yes.", "Please strike my name from that one."]
    grumbles = ["I don't love it, but what I said stands.", "No change from me, though I shall watch it."]
    text = f"{opening} {draw.choice(retractions if consent.withdrawn else grumbles)}"
    if draw.chance():
        office.post("underwriting", consent.by, text, draw.days_ago(2, 2)).shows(name)
    else:
        office.mail(consent.by, "A further thought", text, draw.days_ago(2, 2), filed="Internal").shows(name)
    if consent.restored:
        text = f"The broker has answered my questions on {account.legal}. Put my consent back as it was."
        office.direct_message(consent.by, text, draw.days_ago(1, 1)).shows(account.legal)
