"""Waivers: "Getting a yes" in handbook/01-start.md. Any written channel will do, so no place is a fault."""

from datetime import date

from mutagen_sop.scenarios import ApprovalRules, Approvals, Note, Office, Person

ANYWHERE = ("aside", "aside", "aside", "#the-floor", "#risk-watch", "#capacity")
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
        [
            "Heard something I don't like. I'm taking back my yes on {topic}.",
            "I was too quick about {topic}. Take my name off it.",
            "Slept on {topic}, and you had better put me down as a no.",
            "Don't rely on what I said about {topic}. I have come down against it.",
        ],
        via=ANYWHERE,
    ),
    restoration=Note(
        [
            "Made a couple of calls and I'm easy again. My yes on {topic} stands.",
            "False alarm over {topic}. I'm back in favor, so go ahead.",
        ],
        via=ANYWHERE,
    ),
    harmless=Note(
        [
            "Slept on {topic}, and I feel just as I did when I answered.",
            "Heard some grumbling about {topic}. It hasn't moved me.",
        ],
        via=ANYWHERE,
    ),
)


def stage_waiver(office: Office, waiver: Approvals, rep: Person, ask: str, topic: str, on: date) -> None:
    WAIVERS.stage(office, waiver, rep, on, ask=ask, topic=topic)
