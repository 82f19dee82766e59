"""Approvals: "What counts as an approval" in handbook/01-start.md."""

from datetime import date
from decimal import Decimal

from mutagen_sop.scenarios import ApprovalRules, Approvals, Draw, Note, Office, cents

YES = ["I approve", "You have my OK for", "Signing off on"]
APPROVALS = ApprovalRules(
    channel="#approvals",
    faults={"direct": 1, "#accounting": 1, "hearsay": 1, "withdrawn": 3, "namesake": 3, "short": 6},
    namesake=("Setup Technician", "Service"),
    desk=(
        "assistant_controller",
        "office_manager",
        "floorplan_clerk",
        "staff_accountant",
        "credit_clerk",
        "refund_clerk",
    ),
    ask_chance=0.5,
    ask=[
        "Needs a yes or a no: {what}",
        "Passing this up for a signature: {what}",
        "Who can sign for this? It's {what}",
    ],
    yes=[words + " this one{limit}." for words in YES],
    unasked=Note(YES, "{what}{limit}.", via="#approvals"),
    hearsay="{by} phoned from the road and approves {what}{limit}.",
    withdrawal=Note(
        ["Slept on {it}.", "I've heard some more about {it}.", "I was in a hurry when I answered on {again}."],
        ["Scratch my name off that one.", "I'm pulling my OK.", "You no longer have my yes."],
        via=("#approvals", "#accounting", "aside", "aside"),
    ),
    restoration=Note(
        ["Got my questions answered on {it}.", "I've been set straight on {it}.", "I'm easy now about {again}."],
        "Approved again, same as I first wrote it.",
        via="#approvals",
    ),
    harmless=Note(
        ["Slept on {it}.", "I've heard some more about {it}."],
        ["I don't love it, but I'm leaving my answer as it is.", "Nothing there changes what I wrote."],
        via=("#accounting", "aside", "aside"),
    ),
)


def sign(
    draw: Draw, authority_id: str, amount: Decimal | None = None, *, valid: bool = True, on: date | None = None
) -> Approvals:
    """Signers often state a round figure a little above the amount."""
    ceiling = cents((amount // 50 + draw.integer(1, 4)) * 50) if amount and draw.chance(0.6) else None
    return APPROVALS.draw(draw, authority_id, ceiling, valid=valid, on=on or draw.days_ago(3))


def spoil(draw: Draw, approvals: Approvals, too_little: Decimal) -> Approvals:
    return APPROVALS.spoil(draw, approvals, cents(too_little // 50 * 50))


def stage_approvals(office: Office, approvals: Approvals, what: str, again: str = "") -> None:
    """`what` names the thing approved. A change of mind calls it `again`, in other words."""
    APPROVALS.stage(office, approvals, office.company.people.office_manager, what=what, again=again)
