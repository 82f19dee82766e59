"""The kit that scenario files import. docs/scenarios.md is its guide."""

from mutagen_sop.policy.clauses import Authority
from mutagen_sop.policy.people import Cast, Person
from mutagen_sop.policy.policy import Policy
from mutagen_sop.policy.spelling import cents, clock, day, money, month, series, weekday
from mutagen_sop.policy.workdays import Workdays
from mutagen_sop.scenarios.approvals import Approval, ApprovalRules, Approvals
from mutagen_sop.scenarios.books import Book
from mutagen_sop.scenarios.cases import Case, Decision, Trap
from mutagen_sop.scenarios.draw import Draw
from mutagen_sop.scenarios.effects import (
    AddRow,
    CancelEvent,
    Comment,
    CreateIssue,
    DirectMessage,
    Effect,
    Either,
    Email,
    Forward,
    Meeting,
    MoveFile,
    Post,
    Reply,
    SetCells,
    UpdateIssue,
    Withhold,
    WriteDocument,
)
from mutagen_sop.scenarios.notes import Note
from mutagen_sop.scenarios.scenario import Scenario, recipe
from mutagen_sop.scenarios.stage import Office
from mutagen_sop.scenarios.tables import markdown_table
from mutagen_sop.scenarios.values import ANY, BLANK, FILLED, Containing, IssueKey, Listing, OneOf, Rows

__all__ = [
    "ANY", "BLANK", "FILLED", "AddRow", "Approval", "ApprovalRules", "Approvals", "Authority", "Book", "CancelEvent",
    "Case", "Cast", "Comment", "Containing", "CreateIssue", "Decision", "DirectMessage", "Draw", "Effect", "Either",
    "Email", "Forward", "IssueKey", "Listing", "Meeting", "MoveFile", "Note", "Office", "OneOf", "Person", "Policy",
    "Post", "Reply", "Rows", "Scenario", "SetCells", "Trap", "UpdateIssue", "Withhold", "Workdays", "WriteDocument",
    "cents", "clock", "day", "markdown_table", "money", "month", "recipe", "series", "weekday",
]  # fmt: skip
