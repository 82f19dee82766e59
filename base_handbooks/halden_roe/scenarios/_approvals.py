"""What counts as an approval (handbook/04-approvals.md), and how people take an item out of a run."""

from mutagen_sop.scenarios import ApprovalRules, Note, money

SECOND_THOUGHT = Note(via=("#finance-team", "aside", "aside"))
APPROVALS = ApprovalRules(
    channel="#approvals",
    faults={"withdrawn": 2, "#ap-desk": 1, "namesake": 1, "short": 1},
    namesake=("Bridge Inspector", "Projects"),
    desk=("ap_specialist", "ap_supervisor", "close_coordinator"),
    silence_chance=0.25,
    limit=lambda figure: f", {money(figure)}",
    ask=[
        "Approval wanted for {ref}, {topic}{limit}",
        "Please look at {ref}, {topic}{limit}",
        "Needs a signature: {ref}, {topic}{limit}",
    ],
    yes=["Approved.", "Seen it, approved.", "Approved, go ahead.", "No objection. Approved."],
    withdrawal=SECOND_THOUGHT.saying(
        ["I have been thinking about {it}.", "Something has come up on {it}.", "I have looked again at {topic}."],
        ["Count me as not having signed.", "I'm taking my yes back.", "My name should come off it."],
    ),
    restoration=Note(
        ["I now have my answer on {it}.", "My worry about {it} came to nothing."],
        ["My signature stands after all.", "Put my name back on it."],
        via=("direct", "aside"),
    ),
    harmless=SECOND_THOUGHT.saying(
        ["I have been thinking about {it}.", "Something has come up on {it}.", "I have looked again at {topic}."],
        ["I'd sign again, but I would like more notice next time.", "It makes no difference to the answer I gave."],
    ),
)
SET_ASIDE = Note(
    ["I have a question of my own about {it}.", "I want a word with somebody about {it}."],
    ["Pass over it in your next run.", "Do the others and let that one sit.", "Keep it out of your run for now."],
    via=("aside", "aside", "direct"),
)
LEFT_IN = SET_ASIDE.saying(
    ["I had a question of my own about {it}.", "I wanted a word with somebody about {it}."],
    ["That is dealt with, so treat it like the others.", "There is no need to let it sit on my account."],
)
