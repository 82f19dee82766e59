"""What counts as an approval: handbook/04-approvals.md."""

from mutagen_sop.scenarios import ApprovalRules, Note, money

SECOND_THOUGHT = Note(via=("#finance-team", "mail"), subject="Second look", filed="Internal")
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
        ["I have been thinking about {topic}.", "Something has come up on {topic}."],
        ["Count me as not having signed.", "I'm taking my yes back.", "Please treat my OK as canceled."],
    ),
    restoration=Note("I now have my answer on {topic}. My sign-off stands after all.", via="direct"),
    harmless=SECOND_THOUGHT.saying(
        "I signed for {topic}, and I'd do so again, but I would like more notice next time."
    ),
)
