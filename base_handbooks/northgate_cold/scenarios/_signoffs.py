"""Managers' sign-offs: "Sign-offs" in handbook/01-start.md."""

from datetime import date

from mutagen_sop.scenarios import ApprovalRules, Approvals, Draw, Note, Office, Policy

ANYWHERE = ("aside", "aside", "#shift-log", "#plant", "direct")
SIGNOFFS = ApprovalRules(
    channel="#sign-offs",
    faults={"withdrawn": 2, "#front-office": 1, "namesake": 1},
    namesake=("Lift Operator", "Warehouse"),
    desk=("office_supervisor", "shift_supervisor", "clerk"),
    yes=["Signed off.", "Yes, go ahead.", "OK by me. Signed off.", "You have my yes."],
    withdrawal=Note(
        [
            "Scratch my yes on {it}.",
            "I've heard more about {it} since I answered. Count me as a no.",
            "I was too quick to agree to {it}. Take my name off that one.",
            "Don't rely on the answer I gave for {it}. I have changed my mind and am against it.",
        ],
        via=ANYWHERE,
    ),
    restoration=Note(
        [
            "Made a couple of calls about {it}. My yes stands after all.",
            "My worry over {it} came to nothing. Put my name back on it.",
        ],
        via=ANYWHERE,
    ),
    harmless=Note(
        [
            "I've heard more about {it} since I answered. None of it changes my mind.",
            "Had a second look at {it} and I am happy with what I told you.",
        ],
        via=ANYWHERE,
    ),
)


def draw_signoffs(draw: Draw, authority_id: str, *, valid: bool = True) -> Approvals:
    return SIGNOFFS.draw(draw, authority_id, valid=valid, on=draw.days_ago(1))


def signed_off(policy: Policy, authority_id: str, signoffs: Approvals, today: date) -> bool:
    fresh = [each for each in signoffs if not policy.signoff_expiry or policy.signoff_life.contains(each.on, today)]
    return SIGNOFFS.satisfy(policy[authority_id], fresh)


def stage_signoffs(office: Office, signoffs: Approvals, ask: str) -> None:
    """Asked yesterday afternoon, once the day's trucks and mail were in."""
    asked = office.company.at(office.draw.days_ago(1), 15, office.draw.integer(0, 25))
    SIGNOFFS.stage(office, signoffs, office.company.people.shift_supervisor, asked, ask=ask)
