"""Approvals of write-offs, refunds and placements: "Form of approval" in handbook/01-general.md."""

from decimal import Decimal

from mutagen_sop.scenarios import ApprovalRules, Approvals, Draw, Note, Office, money

from ._accounts import IN_PASSING

SECOND_THOUGHT = Note(
    via="mail", subject=["Second look", "Since we spoke", "An account from the other day"], filed="Internal"
)
REREAD = ["I have reread the file on {patient}.", "The {act} for {patient} came back to mind last night."]
APPROVALS = ApprovalRules(
    channel="#authorizations",
    faults={"withdrawn": 2, "#billing-floor": 1, "short": 1, "namesake": 1},
    namesake=("Charge Entry Clerk", "Intake"),
    desk=("billing_supervisor", "workflow_coordinator", "account_specialist"),
    waver_chance=0.25,
    limit=money,
    ask=[
        "Putting up {act} of {ref}, {limit}.",
        "Requesting {act} of {ref}, {limit}.",
        "For decision: {act} of {ref}, {limit}.",
    ],
    yes=["I approve.", "Approved as requested.", "Reviewed and approved.", "You have my approval."],
    withdrawal=SECOND_THOUGHT.saying(
        REREAD,
        ["Something in it does not add up.", "I answered in a hurry.", "There is a page I had not seen."],
        ["Count my approval of the {act} out.", "I take back the yes I gave.", "You no longer have my approval."],
    ),
    restoration=SECOND_THOUGHT.saying(
        "My question on the {surname} {act} has been answered. My approval stands after all."
    ),
    harmless=SECOND_THOUGHT.saying(
        REREAD, ["The paperwork was in good order.", "I answered in a hurry, but I would say the same again."]
    ),
)
REVISITED = [
    "I went back through the {act} on {it}.",
    "The {act} on {it} kept me up last night.",
    "I have had a second look at the {act} on {it}.",
]
APPROVALS_IN_PASSING = APPROVALS.but(
    withdrawal=IN_PASSING.saying(
        REVISITED,
        [
            "I answered before I had read it all, so take my name off it.",
            "Knowing what I know now, I can't stand behind the answer I gave.",
            "Scratch my yes; it was given too fast.",
        ],
    ),
    restoration=IN_PASSING.saying(
        ["My doubt about {it} has been cleared up.", "The missing page for {it} turned up."],
        ["Put my name back on the {act}.", "My first answer on the {act} is good again."],
    ),
    harmless=IN_PASSING.saying(
        REVISITED, ["I answered fast, but I would answer the same today.", "It all adds up, so leave my name on it."]
    ),
)
ONLOOKER = IN_PASSING.saying(REVISITED, ["I can't see how anyone said yes to it.", "For my money it should be a no."])


def spoil(draw: Draw, approvals: Approvals, amount: Decimal) -> Approvals:
    return APPROVALS.spoil(draw, approvals, amount - draw.integer(9, 45))


def stage_approvals(office: Office, approvals: Approvals, act: str, ref: str, patient: str) -> None:
    asker, asked = office.company.people.workflow_coordinator, office.draw.days_ago(4, 5)
    rules = APPROVALS_IN_PASSING if office.draw.chance(0.7) else APPROVALS
    rules.stage(office, approvals, asker, asked, act=act, ref=ref, patient=patient, surname=patient.split()[-1])
    if approvals and office.draw.chance(0.25):
        ONLOOKER.stage(office, office.company.people.reimbursement_analyst, office.draw.days_ago(1, 2), act=act)
