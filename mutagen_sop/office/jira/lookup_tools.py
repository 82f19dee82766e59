"""The tools that read issues, users and the site's settings."""

from ..toolbox import Context, Json
from .issue_tools import IssueArguments
from .jql import run_query
from .models import IssueKey, ProjectKey
from .site import (
    DEFAULT_FIELDS,
    MAX_PAGE,
    Limit,
    PageArguments,
    SiteArguments,
    field_names,
    find,
    issue_page,
    me,
    server,
    status_named,
    view,
)


class GetIssue(IssueArguments):
    fields: str = DEFAULT_FIELDS
    expand: str | None = None
    comment_limit: int = 10


@server.tool()
def get_issue(context: Context, arguments: GetIssue) -> Json:
    """Read one issue. `fields` is a comma-separated list, or `*all`. Comments appear only if it has `comment` or
    `*all`: the oldest `comment_limit` of them, with their total. `expand` has no effect."""
    key = arguments.issue_key
    issue = view(find(context.state, "issue", key), arguments.fields)
    names = field_names(arguments.fields)
    if names & {"comment", "*all"}:
        issue["fields"]["comment"] = _entries(context.state, "comments", key, max(arguments.comment_limit, 0))
    if names & {"worklog", "*all"}:
        issue["fields"]["worklog"] = _entries(context.state, "worklogs", key, None)
    return issue


def _entries(state: Json, section: str, key: str, limit: int | None) -> Json:
    entries = state[section].get(key, [])
    most = len(entries) if limit is None else limit
    return {section: entries[:most], "maxResults": most, "total": len(entries), "startAt": 0}


class Search(SiteArguments):
    jql: str
    fields: str = DEFAULT_FIELDS
    limit: int | None = 10
    startAt: int | None = 0
    projects_filter: str | None = None


@server.tool()
def search(context: Context, arguments: Search) -> Json:
    """Find issues with JQL, such as `project = OPS AND status IN ("To Do", Done) AND text ~ invoice ORDER BY created
    DESC`. It knows =, !=, ~, !~, <, <=, >, >=, IN, IS EMPTY, AND, OR, NOT, currentUser() and dates like 2025-03-01 or
    -7d. An OR inside parentheses matches nothing, so use IN. An unknown field is ignored: check `warningMessages`.
    A page holds at most 50 issues; `startAt` gets the rest. `projects_filter` is a comma-separated list of keys."""
    issues, warnings = run_query(context, arguments.jql)
    if projects := {key.strip().upper() for key in (arguments.projects_filter or "").split(",")} - {""}:
        issues = [issue for issue in issues if issue["fields"]["project"]["key"] in projects]
    limit = 10 if arguments.limit is None else min(max(arguments.limit, 0), MAX_PAGE)
    return issue_page(issues, max(arguments.startAt or 0, 0), limit, arguments.fields) | {"warningMessages": warnings}


class GetProjectIssues(PageArguments):
    project_key: ProjectKey


@server.tool()
def get_project_issues(context: Context, arguments: GetProjectIssues) -> Json:
    """List a page of a project's issues. Comments are read with get_issue."""
    issues = [issue for key, issue in context.state["issues"].items() if key.startswith(f"{arguments.project_key}-")]
    return issue_page(issues, arguments.startAt, arguments.limit)


class GetEpicIssues(PageArguments):
    epic_key: IssueKey


@server.tool()
def get_epic_issues(context: Context, arguments: GetEpicIssues) -> Json:
    """List a page of the issues whose parent is an epic."""
    key = find(context.state, "issue", arguments.epic_key)["key"]
    issues = [
        issue for issue in context.state["issues"].values() if issue["fields"].get("parent", {}).get("key") == key
    ]
    return issue_page(issues, arguments.startAt, arguments.limit)


@server.tool()
def get_transitions(context: Context, arguments: IssueArguments) -> Json:
    """List the workflow steps open to an issue now, with the ids that transition_issue takes."""
    state = context.state
    current = find(state, "issue", arguments.issue_key)["fields"]["status"]["name"]
    unset = dict.fromkeys(("description", "iconUrl", "statusCategory"))
    flags = dict.fromkeys(("hasScreen", "isGlobal", "isInitial", "isConditional", "isLooped"), False)
    return {
        "transitions": [
            {"id": step["id"], "name": step["name"], "to": unset | status_named(state, step["to"]), "isAvailable": True}
            | flags
            for step in state["workflow"].get(current, ())
        ]
    }


@server.tool()
def get_current_user(context: Context, arguments: SiteArguments) -> Json:
    """Show the user you are signed in as."""
    return me(context.state)


class GetUsers(PageArguments):
    query: str = ""
    active: bool | None = None


@server.tool()
def get_users(context: Context, arguments: GetUsers) -> Json:
    """List a page of users. `query` matches part of a name, email address or accountId."""
    query, start = arguments.query.strip().casefold(), arguments.startAt
    users = [
        user
        for user in context.state["users"].values()
        if arguments.active in (None, user["active"])
        and any(query in user.get(name, "").casefold() for name in ("accountId", "displayName", "emailAddress"))
    ]
    shown = users[start : start + arguments.limit]
    return {"startAt": start, "maxResults": arguments.limit, "total": len(users), "values": shown}


class SearchFields(SiteArguments):
    keyword: str = ""
    limit: Limit = 10
    refresh: bool = False


@server.tool()
def search_fields(context: Context, arguments: SearchFields) -> list[Json]:
    """Find issue fields, custom ones included, whose name or id contains a keyword."""
    keyword = arguments.keyword.casefold()
    fields = context.state["fields"]
    found = [field for field in fields if keyword in field["name"].casefold() or keyword in field["id"].casefold()]
    return found[: arguments.limit]


@server.tool()
def get_link_types(context: Context, arguments: SiteArguments) -> Json:
    """List the kinds of link between issues, with their inward and outward phrases."""
    return {"issueLinkTypes": context.state["linkTypes"]}
