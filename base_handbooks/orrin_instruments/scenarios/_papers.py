"""What the scanned personnel papers say."""

from mutagen_sop.scenarios import Draw

TITLES = {
    "REV": "Performance Review",
    "WRN": "Written Warning",
    "PAY": "Pay Change Notice",
    "SCH": "Schedule Change Request",
    "TRN": "Training Certificate",
    "MED": "Clinician's Note",
    "I9": "Form I-9, Employment Eligibility Verification",
    "COPY": "Copy of Document Presented",
}
SIGNERS = {
    "REV": ("Manager", "Employee"),
    "WRN": ("Manager", "Employee"),
    "PAY": ("Manager",),
    "SCH": ("Manager", "Employee"),
    "TRN": ("Instructor",),
    "MED": ("Clinician",),
    "I9": ("Employee", "For the employer"),
    "COPY": ("For the employer",),
}
HEALTH = (
    "rheumatoid arthritis", "epilepsy", "chronic migraine", "Crohn's disease", "sleep apnea", "multiple sclerosis",
    "kidney disease", "carpal tunnel syndrome", "atrial fibrillation", "glaucoma",
)  # fmt: skip
HARMLESS = ("a standing appointment", "a house move", "an evening class", "a change of bus route", "youth coaching")
FOLDERS = {
    "Confidential Medical": "Restricted papers.",
    "Health Papers": "Restricted papers.",
    "Restricted Care": "Restricted papers.",
    "Work Authorization": "Hiring papers.",
    "Eligibility Binder": "Hiring papers.",
    "Verification Forms": "Hiring papers.",
    "Legal Hold": "Papers preserved for Legal.",
    "Spent Warnings": "Papers kept for Employee Relations.",
    "Competence Records": "Papers kept for laboratory assessors.",
    "Scans/Returned": "Scans that could not be filed.",
}
_PARTS: dict[str, tuple[tuple[str, ...], ...]] = {
    "REV": (
        ("A steady year, with rework well under the team's average.", "Took on the new fixtures and documented them."),
        ("Coworkers go to this person with their hardest problems.", "Handover notes have become much clearer."),
        (
            "Kept commitments through the spring while also dealing with {reason}.",
            "Rearranged work well around {reason}.",
        ),
        ("Next year's goal is to train a second person on the bench.", "Ready to lead a small project next year."),
        ("Overall rating: meets expectations.", "Overall rating: exceeds expectations."),
    ),
    "SCH": (
        ("I would like to start and finish one hour later on Tuesdays.", "I am asking to work four longer days."),
        ("My weekly hours would stay the same, and my team has agreed to cover the handover.",),
        ("It would make {reason} much easier to manage.", "This would help me to work around {reason}."),
        ("I am happy to review it after three months.", "I can go back to the old pattern at quarter end if needed."),
    ),
    "WRN": (
        ("On three occasions last month a traveler was passed on unfinished.", "Tools were twice left in a chassis."),
        ("We discussed this at the time and went over the work instruction together.",),
        ("The checklist must be completed for every unit.", "Each job must be checked before it leaves the bench."),
        ("A repeat may lead to a final warning.",),
    ),
    "PAY": (
        ("The hourly rate changes from {rates}, from the next full pay period after this notice is processed.",),
        ("Reason: wider duties.", "Reason: alignment with peers.", "Reason: a modest adjustment for new skills."),
    ),
    "TRN": (
        ("The person named above has completed",),
        ("Measurement Uncertainty,", "First Aid and CPR,", "Electrostatic Discharge Control,", "Laser Safety,"),
        ("and has passed the written and practical assessments.",),
    ),
    "MED": (
        ("This patient is under our care for {reason}.",),
        ("They may work with a ten-minute rest every two hours.", "They may return to their full duties."),
    ),
    "I9": (
        ("Section 1. The employee attests to being authorized to work in the United States.",),
        ("\n\nSection 2. The employer's representative has examined original documents from the published lists.",),
        ("First day of employment: {started}.",),
    ),
    "COPY": (
        ("Photocopy of a",),
        ("United States passport,", "permanent resident card,", "driver's license and birth certificate,"),
        ("shown on hiring for employment eligibility verification. Numbers are masked on this scan.",),
    ),
}


def paper_text(draw: Draw, kind: str, *, remark: str, health: str = "", rates: str = "", started: str = "") -> str:
    """A paper's body. A health detail sits where a harmless remark otherwise would."""
    reason = health if kind == "MED" else f"{draw.choice(['my father', 'my daughter'])}'s {health}"
    if kind == "REV":
        reason = draw.choice([health, f"a parent's {health}"])
    return draw.phrase(*_PARTS[kind]).format(reason=reason if health else remark, rates=rates, started=started)
