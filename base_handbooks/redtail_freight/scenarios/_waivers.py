"""Waivers: "Getting a yes" in handbook/01-start.md. Any written channel will do, so no place is a fault."""

from datetime import date

from mutagen_sop.scenarios import ApprovalRules, Approvals, Note, Office, Person

from ._brokerage import nickname

WAIVERS = ApprovalRules(
    channel="#waivers",
    faults={"withdrawn": 2, "maybe": 1, "hearsay": 1, "namesake": 1},
    namesake=("Carrier Rep", "Carrier Sales"),
    desk=("desk_supervisor", "floor_captain", "setup_specialist", "settlement_specialist", "claims_specialist"),
    waver_chance=0.33,
    yes=["Yes, do it.", "Okayed.", "You have my yes.", "Go ahead, that's a yes from me."],
    maybe="Leaning your way. Let me read the file and come back to you.",
    hearsay="Caught {by} at the elevator and got a yes.",
    withdrawal=Note(
        "Heard something I don't like about {carrier}. I'm taking back my yes on {topic}.",
        via=("#the-floor", "#risk-watch", "#capacity"),
    ),
    restoration=Note(
        "Made a couple of calls about {carrier} and I'm easy again. My yes on {topic} stands.",
        via="mail",
        subject="Made my calls",
        filed="Managers",
    ),
)


def stage_waiver(office: Office, waiver: Approvals, rep: Person, ask: str, carrier: str, topic: str, on: date) -> None:
    WAIVERS.stage(office, waiver, rep, on, ask=ask, carrier=nickname(carrier), topic=topic)
