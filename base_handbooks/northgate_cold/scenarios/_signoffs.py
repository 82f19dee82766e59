"""Managers' sign-offs: "Sign-offs" in handbook/01-start.md."""

from datetime import date

from mutagen_sop.scenarios import ApprovalRules, Approvals, Draw, Note, Office, Policy

SIGNOFFS = ApprovalRules(
    channel="#sign-offs",
    faults={"withdrawn": 2, "#front-office": 1, "namesake": 1},
    namesake=("Lift Operator", "Warehouse"),
    desk=("office_supervisor", "shift_supervisor", "clerk"),
    yes=["Signed off.", "Yes, go ahead.", "OK by me. Signed off.", "You have my yes."],
    withdrawal=Note(["Scratch my yes on {topic}.", "I've heard more about {topic}. Count me as a no."], via="direct"),
    restoration=Note(
        "Made a couple of calls about {topic}. My yes stands after all.", via="mail", subject="End of day"
    ),
)


def draw_signoffs(draw: Draw, authority_id: str, *, valid: bool = True) -> Approvals:
    return SIGNOFFS.draw(draw, authority_id, valid=valid, on=draw.days_ago(1))


def signed_off(policy: Policy, authority_id: str, signoffs: Approvals, today: date) -> bool:
    fresh = [each for each in signoffs if not policy.signoff_expiry or policy.signoff_life.contains(each.on, today)]
    return SIGNOFFS.satisfy(policy[authority_id], fresh)


def stage_signoffs(office: Office, signoffs: Approvals, ask: str, topic: str) -> None:
    """Asked yesterday afternoon, once the day's trucks and mail were in."""
    asked = office.company.at(office.draw.days_ago(1), 15, office.draw.integer(0, 25))
    SIGNOFFS.stage(office, signoffs, office.company.people.shift_supervisor, asked, ask=ask, topic=topic)
