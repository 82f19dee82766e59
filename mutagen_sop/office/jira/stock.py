"""What a site holds in each section that its seed leaves out."""

from ..toolbox import Json

SPRINT_FIELD = "customfield_10002"
EPIC_FIELD = "customfield_10003"
STOCK_USER = "reporter-001"

_USERS = {
    STOCK_USER: "Robin Reporter",
    "assignee-001": "Avery Assignee",
    "commenter-001": "Casey Commenter",
    "creator-001": "Corey Creator",
    "user-001": "Uma User",
    "admin-001": "Ari Admin",
}
_FIELDS = {
    **{name: name.title() for name in ("summary", "description", "status", "priority", "assignee", "reporter")},
    **{name: name.title() for name in ("created", "updated", "labels")},
    "issuetype": "Issue Type",
    "customfield_10001": "Story Points",
    SPRINT_FIELD: "Sprint",
    EPIC_FIELD: "Epic Link",
}
_LINK_TYPES = (
    ("10001", "Blocks", "is blocked by", "blocks"),
    ("10002", "Cloners", "is cloned by", "clones"),
    ("10003", "Duplicate", "is duplicated by", "duplicates"),
    ("10004", "Relates", "relates to", "relates to"),
)
_NEW = {"id": 2, "key": "new", "name": "To Do", "colorName": "blue-gray"}
_UNDER_WAY = {"id": 4, "key": "indeterminate", "name": "In Progress", "colorName": "yellow"}
_DONE = {"id": 3, "key": "done", "name": "Done", "colorName": "green"}
_STATUSES = (
    ("10001", "To Do", "Issue is open and not yet started", _NEW),
    ("10002", "In Progress", "Issue is actively being worked on", _UNDER_WAY),
    ("10003", "In Review", "Issue is being reviewed", _UNDER_WAY),
    ("10004", "Done", "Issue is complete", _DONE),
)
_STEPS = {
    "To Do": [("1", "Start Progress", "In Progress")],
    "In Progress": [
        ("2", "Submit for Review", "In Review"),
        ("3", "Mark Done", "Done"),
        ("4", "Back to To Do", "To Do"),
    ],
    "In Review": [("5", "Approve", "Done"), ("6", "Request Changes", "In Progress")],
    "Done": [("7", "Reopen", "To Do")],
}

SECTIONS: Json = {
    "users": {account: {"accountId": account, "displayName": name} for account, name in _USERS.items()},
    "projects": {
        "MOCK": {"id": "10001", "key": "MOCK", "name": "Mock Project"},
        "TEST": {"id": "10002", "key": "TEST", "name": "Test Project"},
    },
    "boards": {
        "1000": {"id": 1000, "name": "MOCK board", "projectKey": "MOCK"},
        "1001": {"id": 1001, "name": "TEST board", "projectKey": "TEST"},
    },
    "fields": [
        {"id": key, "key": key, "name": name, "custom": key.startswith("customfield_")} for key, name in _FIELDS.items()
    ],
    "linkTypes": [dict(zip(("id", "name", "inward", "outward"), row, strict=True)) for row in _LINK_TYPES],
    "statuses": {
        row[0]: dict(zip(("id", "name", "description", "statusCategory"), row, strict=True)) for row in _STATUSES
    },
    "workflow": {
        status: [dict(zip(("id", "name", "to"), step, strict=True)) for step in steps]
        for status, steps in _STEPS.items()
    },
}
