"""The tools that change issues."""

import json
from typing import Any

from pydantic import Field, ValidationError

from ..errors import ToolError
from ..toolbox import Context, Json
from .models import Digits, IssueKey, Named, ProjectKey, stored
from .site import SiteArguments, document, find, me, next_id, server, status_named, timestamp, view

_MEDIUM = {"id": "3", "name": "Medium"}
_EDITABLE = ("summary", "description", "priority", "assignee", "labels")
_HIERARCHY_LEVELS = {"epic": 1, "sub-task": -1, "subtask": -1}


class IssueArguments(SiteArguments):
    issue_key: IssueKey


class CreateIssue(SiteArguments):
    project_key: ProjectKey
    summary: str
    issue_type: str = Field(min_length=1, max_length=255, examples=["Task", "Bug", "Story", "Epic", "Sub-task"])
    assignee: str | None = None
    description: str = ""
    components: str = ""
    additional_fields: str = "{}"


@server.tool(mutates=True)
def create_issue(context: Context, arguments: CreateIssue) -> Json:
    """Create an issue and return its id and key. `assignee` is an accountId from get_users, and `components` a
    comma-separated list of names. `additional_fields` is a JSON object in a string; it may set `labels` (a list),
    `parent` (an issue key) and `priority` (such as {"id": "2", "name": "High"})."""
    state = context.state
    extra = _json_object(arguments.additional_fields or "{}", "additional_fields")
    labels = _labels(extra.get("labels"))
    priority = _priority(extra["priority"]) if extra.get("priority") else dict(_MEDIUM)
    parent = _parent(state, extra["parent"]) if extra.get("parent") else None
    # HANDBOOK.md's Jira takes the id before it looks up the assignee, so an unknown assignee leaves a gap in the ids.
    issue_id = next_id(state, "issueId")
    assignee = _user(state, arguments.assignee) if arguments.assignee else None
    now = timestamp(context)
    fields = {
        "summary": arguments.summary,
        "description": document(arguments.description) if arguments.description else None,
        "issuetype": _issue_type(arguments.issue_type),
        "project": _project(state, arguments.project_key),
        "status": status_named(state, state["defaultStatusValue"]),
        "priority": priority,
        "assignee": assignee,
        "reporter": me(state),
        "creator": me(state),
        "created": now,
        "updated": now,
        "labels": labels,
        "components": [{"name": name.strip()} for name in arguments.components.split(",") if name.strip()],
        "fixVersions": [],
        "versions": [],
        "parent": parent,
    }
    prefix = f"{arguments.project_key}-"
    highest = max((int(key.removeprefix(prefix)) for key in state["issues"] if key.startswith(prefix)), default=0)
    created = {"id": issue_id, "key": f"{prefix}{highest + 1}"}
    state["issues"][created["key"]] = created | {"fields": _without_nulls(fields)}
    return created


class UpdateIssue(IssueArguments):
    fields: str


@server.tool(mutates=True)
def update_issue(context: Context, arguments: UpdateIssue) -> Json:
    """Edit an issue. `fields` is a JSON object in a string, with any of `summary`, `description`, `priority` (a name),
    `assignee` (an accountId, or null to unassign) and `labels` (replaces the list). For status use transition_issue."""
    issue = find(context.state, "issue", arguments.issue_key)
    requested = _json_object(arguments.fields, "fields")
    if "status" in requested:
        raise ToolError("A status changes through the workflow: call get_transitions, then transition_issue")
    if refused := [name for name in requested if name not in _EDITABLE]:
        raise ToolError(f"Cannot edit {', '.join(refused)}. The editable fields are {', '.join(_EDITABLE)}")
    changes = {name: _edited(context.state, issue, name, value) for name, value in requested.items()}
    return _apply(issue, changes | {"updated": timestamp(context)})


class TransitionIssue(IssueArguments):
    transition_id: Digits


@server.tool(mutates=True)
def transition_issue(context: Context, arguments: TransitionIssue) -> Json:
    """Move an issue one step through its workflow, by a transition id from get_transitions."""
    issue = find(context.state, "issue", arguments.issue_key)
    current = issue["fields"]["status"]["name"]
    targets = {step["id"]: step["to"] for step in context.state["workflow"].get(current, ())}
    if arguments.transition_id not in targets:
        choices = ", ".join(f"{step} (to {target})" for step, target in targets.items()) or "none"
        raise ToolError(
            f"{issue['key']} is {current}, which has no transition {arguments.transition_id}. It has: {choices}"
        )
    status = status_named(context.state, targets[arguments.transition_id])
    now = timestamp(context)
    done = status.get("statusCategory", {}).get("key") == "done"
    return _apply(issue, {"status": status, "updated": now, "resolutiondate": now if done else None})


class AddComment(IssueArguments):
    comment: str


@server.tool(mutates=True)
def add_comment(context: Context, arguments: AddComment) -> Json:
    """Comment on an issue as the current user."""
    state = context.state
    find(state, "issue", arguments.issue_key)
    now = timestamp(context)
    body = document(arguments.comment)
    comment = {"id": next_id(state, "commentId"), "author": me(state), "body": body, "created": now, "updated": now}
    state["comments"].setdefault(arguments.issue_key, []).append(comment)
    return comment


class LinkIssues(SiteArguments):
    inward_issue_key: IssueKey
    outward_issue_key: IssueKey
    link_type: str
    comment: str | None = None


@server.tool(mutates=True)
def link_issues(context: Context, arguments: LinkIssues) -> Json:
    """Link two issues. `link_type` is a name or phrase from get_link_types: with "Blocks", the outward issue blocks the
    inward one, and an inward phrase such as "is blocked by" swaps them. `comment` is not stored; use add_comment."""
    state = context.state
    inward = find(state, "issue", arguments.inward_issue_key)
    outward = find(state, "issue", arguments.outward_issue_key)
    if inward is outward:
        raise ToolError("An issue cannot be linked to itself")
    link_type, swapped = _link_type(state, arguments.link_type)
    if swapped:
        inward, outward = outward, inward
    link = _attach(state, outward, link_type, "outwardIssue", inward)
    _attach(state, inward, link_type, "inwardIssue", outward)
    return {
        "id": link["id"],
        "type": link_type,
        "inwardIssue": {"key": inward["key"], "summary": inward["fields"]["summary"]},
        "outwardIssue": {"key": outward["key"], "summary": outward["fields"]["summary"]},
    }


@server.tool(mutates=True)
def delete_issue(context: Context, arguments: IssueArguments) -> Json:
    """Delete an issue for good, with its comments, its worklogs and every link to it."""
    state, key = context.state, arguments.issue_key
    find(state, "issue", key)
    for section in ("issues", "comments", "worklogs"):
        state[section].pop(key, None)
    for issue in state["issues"].values():
        fields = issue["fields"]
        if fields.get("parent", {}).get("key") == key:
            del fields["parent"]
        if "issuelinks" in fields:
            fields["issuelinks"] = [
                link
                for link in fields["issuelinks"]
                if all(link.get(side, {}).get("key") != key for side in ("inwardIssue", "outwardIssue"))
            ]
    return {"message": f"Deleted issue {key}"}


def _json_object(text: str, argument: str) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ToolError(f"{argument} is not valid JSON: {error}") from None
    if not isinstance(value, dict):
        raise ToolError(f"{argument} must hold a JSON object")
    return value


def _without_nulls(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def _apply(issue: Json, changes: Json) -> Json:
    issue["fields"] = _without_nulls(issue["fields"] | changes)
    return view(issue)


def _edited(state: Json, issue: Json, name: str, value: Any) -> Any:
    """The value to store for one field of update_issue."""
    match name, value:
        case "labels", _:
            return _labels(value)
        case "summary", str():
            return value
        case "description" | "priority" | "assignee", None | "":
            return None
        case "description", str():
            return document(value)
        case "description", {"type": "doc"}:
            return stored(value)
        case "assignee", str(account) | {"accountId": str(account)}:
            return _user(state, account)
        case "priority", {"id": _, "name": _}:
            return _priority(value)
        case "priority", str(label) | {"name": str(label)}:
            return {"id": issue["fields"].get("priority", _MEDIUM)["id"], "name": label}
    raise ToolError(f"{json.dumps(value)} is not a valid {name}")


def _user(state: Json, account: str) -> Json:
    return dict(find(state, "user", account))


def _labels(value: Any) -> list[str]:
    if value is None:
        return []
    if not isinstance(value, list) or not all(isinstance(label, str) for label in value):
        raise ToolError("labels must be a list of strings")
    return value


def _priority(value: Any) -> Json:
    try:
        priority: Json = stored(Named.model_validate(value).model_dump())
    except ValidationError:
        raise ToolError('priority must be an object such as {"id": "2", "name": "High"}') from None
    return priority


def _parent(state: Json, value: Any) -> Json:
    key = value.get("key") if isinstance(value, dict) else value
    if not isinstance(key, str):
        raise ToolError("parent must be an issue key")
    return _reference(find(state, "issue", key))


def _reference(issue: Json) -> Json:
    fields = {name: stored(issue["fields"][name]) for name in ("summary", "status", "issuetype")}
    return {"id": issue["id"], "key": issue["key"], "fields": fields}


def _issue_type(name: str) -> Json:
    level = _HIERARCHY_LEVELS.get(name.lower(), 0)
    return {
        "id": "10001",
        "name": name,
        "description": f"A {name.lower()}",
        "subtask": level < 0,
        "hierarchyLevel": level,
    }


def _project(state: Json, key: str) -> Json:
    """The project with a key, created if it is new."""
    projects = state["projects"]
    if key not in projects:
        highest = max([10000, *(int(project["id"]) for project in projects.values())])
        projects[key] = {"id": str(highest + 1), "key": key, "name": f"{key} Project"}
    return dict(projects[key])


def _link_type(state: Json, phrase: str) -> tuple[Json, bool]:
    """The link type that a name or phrase means, and whether the phrase is its inward one."""
    for side in ("name", "outward", "inward"):
        for link_type in state["linkTypes"]:
            if link_type[side].casefold() == phrase.strip().casefold():
                return link_type, side == "inward"
    names = ", ".join(link_type["name"] for link_type in state["linkTypes"])
    raise ToolError(f"There is no link type {phrase}. Choose from: {names}")


def _attach(state: Json, issue: Json, link_type: Json, side: str, other: Json) -> Json:
    """One issue's half of a link, added unless it is there already."""
    links: list[Json] = issue["fields"].get("issuelinks", [])
    for link in links:
        if link["type"]["id"] == link_type["id"] and link.get(side, {}).get("key") == other["key"]:
            return link
    link = {"id": next_id(state, "issueLinkId"), "type": dict(link_type), side: _reference(other)}
    issue["fields"]["issuelinks"] = [*links, link]
    return link
