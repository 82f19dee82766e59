"""Sign-offs, as handbook/02-privacy.md defines them for three of the jobs."""

from mutagen_sop.scenarios import ApprovalRules, Approvals, Note, Office

from ._clinic import IN_PASSING, Patient

SECOND_THOUGHT = Note(
    via="mail", subject=["One I looked at this week", "Went back to the chart", "Further thought"], filed="Colleagues"
)
SIGNOFFS = ApprovalRules(
    channel="#sign-offs",
    faults={"withdrawn": 2, "maybe": 1, "#revenue-cycle": 1, "namesake": 1},
    namesake=("Infusion Nurse", "Clinical"),
    desk=("intake_supervisor", "operations_lead", "auth_specialist", "charge_analyst", "counselor"),
    ask=[
        "Second look wanted at the {matter} on {ref}.",
        "Could someone sign for the {matter} on {ref}?",
        "Up for sign-off: the {matter} on {ref}.",
    ],
    yes=["Signed off.", "Read the chart. Yes.", "Agreed, go ahead.", "Yes from me.", "Checked, and I agree."],
    maybe=["Yes, provided the paperwork checks out. Will confirm once I've seen it.", "Seen. I'll read it tonight."],
    withdrawal=SECOND_THOUGHT.saying(
        "I have reread the file for {patient.name} and I am no longer comfortable with the {matter}.",
        "Please don't rely on my yes.",
    ),
    restoration=Note(
        "Got what I was missing on account {patient.account}. Ignore my email, my yes stands.", via="direct"
    ),
    harmless=SECOND_THOUGHT.saying(
        "I have reread the file for {patient.name}. The scan is hard to make out, but my answer is the same."
    ),
)
REREAD = [
    "I went back over the {matter} on {it} last night.",
    "The {matter} on {it} has been nagging at me.",
    "I had another look at the {matter} on {it}.",
]
SIGNOFFS_IN_PASSING = SIGNOFFS.but(
    withdrawal=IN_PASSING.saying(
        REREAD,
        [
            "I was too quick, so take my name off it.",
            "Having seen the rest of the file, I can't stand behind the answer I gave.",
            "Scratch my earlier answer; I should not have given it.",
        ],
    ),
    restoration=IN_PASSING.saying(
        ["I now have the page I was missing for {it}.", "My worry about {it} came to nothing."],
        ["Put my name back on the {matter}.", "My first answer on the {matter} is good again."],
    ),
    harmless=IN_PASSING.saying(
        REREAD, ["I was quick about it, but I would answer the same today.", "It reads as it did, so leave my name on."]
    ),
)
ONLOOKER = IN_PASSING.saying(REREAD, ["I can't see how anyone said yes to it.", "For my money it should be a no."])


def stage_signoffs(office: Office, signoffs: Approvals, ref: str, patient: Patient, matter: str) -> None:
    """The item must be at least four business days old."""
    asker, asked = office.company.people.operations_lead, office.draw.days_ago(4)
    rules = SIGNOFFS_IN_PASSING if office.draw.chance(0.7) else SIGNOFFS
    rules.stage(office, signoffs, asker, asked, ref=ref, patient=patient, matter=matter)
    if signoffs and office.draw.chance(0.25):
        ONLOOKER.stage(office, office.company.people.billing_manager, office.draw.days_ago(1, 2), matter=matter)
