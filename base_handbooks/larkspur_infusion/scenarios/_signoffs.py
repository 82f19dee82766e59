"""Sign-offs, as handbook/02-privacy.md defines them for three of the jobs."""

from mutagen_sop.scenarios import ApprovalRules, Approvals, Note, Office

from ._clinic import Patient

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


def stage_signoffs(office: Office, signoffs: Approvals, ref: str, patient: Patient, matter: str) -> None:
    """The item must be at least four business days old."""
    asker, asked = office.company.people.operations_lead, office.draw.days_ago(4)
    SIGNOFFS.stage(office, signoffs, asker, asked, ref=ref, patient=patient, matter=matter)
