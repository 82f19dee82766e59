"""The fields JQL can name, and how each one is read from an issue and ordered."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from ..toolbox import Json
from .site import plain_text
from .stock import SPRINT_FIELD

_ALIASES = {
    "issue": "key",
    "issuekey": "key",
    "id": "key",
    "type": "issuetype",
    "label": "labels",
    "component": "components",
    "fixversion": "fixVersions",
    "affectedversion": "versions",
    "epic link": "parent",
    "parentepic": "parent",
    "due": "duedate",
    "resolved": "resolutiondate",
    "createddate": "created",
    "updateddate": "updated",
}
_STORED = {
    *("project", "status", "issuetype", "priority", "assignee", "reporter", "creator", "labels", "components"),
    *("fixVersions", "versions", "parent", "created", "updated", "duedate", "resolutiondate"),
}
_NAMING_KEYS = ("key", "name", "displayName", "value", "accountId", "emailAddress", "id")
_PRIORITIES = ("lowest", "low", "medium", "high", "highest")


class Operand(NamedTuple):
    """A value in a clause, or a call of a function with that text as its argument."""

    text: str
    function: str = ""


class SearchField(NamedTuple):
    """`values` gives every string that an issue's field answers to, the one to order by first."""

    name: str
    values: Callable[[Json], list[str]]

    def rank(self, issue: Json) -> tuple[str, float, str]:
        return self.scale(self.values(issue)[0])

    def scale(self, text: str) -> tuple[str, float, str]:
        """A value's kind and its place among values of that kind."""
        text = text.casefold()
        project, _, number = text.rpartition("-")
        if self.name in ("key", "parent") and project and number.isdecimal():
            return f"key {project}", float(number), ""
        if self.name == "priority" and text in _PRIORITIES:
            return "priority", _PRIORITIES.index(text), ""
        with suppress(ValueError):
            return "number", float(text), ""
        if moment := parse_moment(text):
            return "time", moment.timestamp(), ""
        return "text", 0, text


def parse_moment(text: str) -> datetime | None:
    """A date or time as JQL or a seed writes it, in UTC unless it says otherwise."""
    try:
        moment = datetime.fromisoformat(text.upper().replace("/", "-"))
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def sprint_ids(issue: Json) -> list[str]:
    value = issue["fields"].get(SPRINT_FIELD, [])
    sprints = value if isinstance(value, list) else [value]
    return [str(sprint.get("id") if isinstance(sprint, dict) else sprint) for sprint in sprints]


def find_field(state: Json, written: str) -> SearchField | None:
    """The field that a query names, by its JQL name or by a custom field's id or title."""
    name = written.casefold()
    name = _ALIASES.get(name, name)
    if name.startswith("cf[") and name.endswith("]"):
        name = f"customfield_{name[3:-1]}"
    if reader := _derived(state).get(name):
        return SearchField(name, reader)
    if name not in _STORED:
        ids = [field["id"] for field in state["fields"] if name in (field["id"].casefold(), field["name"].casefold())]
        if not ids:
            return None
        name = ids[0]
    return SearchField(name, lambda issue: _names(issue["fields"].get(name)))


def _derived(state: Json) -> dict[str, Callable[[Json], list[str]]]:
    def prose(issue: Json, name: str) -> list[str]:
        return [text] if (text := plain_text(issue["fields"].get(name))) else []

    def comments(issue: Json) -> list[str]:
        return [plain_text(comment["body"]) for comment in state["comments"].get(issue["key"], ())]

    def category(issue: Json) -> list[str]:
        return _names(issue["fields"]["status"].get("statusCategory"))

    def sprints(issue: Json) -> list[str]:
        ids = sprint_ids(issue)
        return ids + [state["sprints"][sprint]["name"] for sprint in ids if sprint in state["sprints"]]

    return {
        "key": lambda issue: [issue["key"], issue["id"]],
        "summary": lambda issue: prose(issue, "summary"),
        "description": lambda issue: prose(issue, "description"),
        "comment": comments,
        "text": lambda issue: prose(issue, "summary") + prose(issue, "description") + comments(issue),
        "statuscategory": category,
        "resolution": lambda issue: _names(issue["fields"].get("resolution")) or ["done"] * ("done" in category(issue)),
        "sprint": sprints,
    }


def _names(value: Any) -> list[str]:
    if isinstance(value, list):
        return [name for item in value for name in _names(item)]
    if isinstance(value, dict):
        return [str(value[key]) for key in _NAMING_KEYS if key in value]
    return [] if value in (None, "") else [str(value)]
