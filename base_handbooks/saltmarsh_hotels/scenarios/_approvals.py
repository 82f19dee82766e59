"""Exceptions granted in #people-approvals: "What counts as an approval?" in handbook/02-people.md."""

from mutagen_sop.scenarios import ApprovalRules, Note

SECOND_THOUGHT = Note(via=("aside", "aside", "#staffing", "#staffing", "direct"))
SLEPT_ON_IT = ["I've been thinking again about {about}.", "Coming back to {about}."]
APPROVALS = ApprovalRules(
    channel="#people-approvals",
    faults={"withdrawn": 3, "#supervisors": 1, "maybe": 1, "namesake": 1},
    namesake=("Banquet Supervisor", "Cordgrass Inn"),
    desk=("coordinator", "desk_lead", "season_planner"),
    yes=["Yes, approved.", "That's a yes from me.", "Happy to approve that.", "Approved, thanks for asking first."],
    maybe=["I'm sympathetic. Let me look at the numbers before I say.", "Sounds plausible. I'll think it over."],
    withdrawal=SECOND_THOUGHT.saying(
        SLEPT_ON_IT, ["I can't stand behind my yes, so it's off.", "I have to make that a no after all."]
    ),
    restoration=SECOND_THOUGHT.saying(
        ["I've now heard the whole story on {about}.", "One last turn on {about}."],
        ["Go with my first answer, it's a yes.", "I was right the first time, so my yes is back on."],
    ),
    harmless=SECOND_THOUGHT.saying(
        SLEPT_ON_IT, ["I don't love it, though I'm not changing my answer.", "It was a close call, but it stays a yes."]
    ),
)
