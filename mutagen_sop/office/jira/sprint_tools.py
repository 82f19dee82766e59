"""The tools for boards and sprints."""

from ..errors import ToolError
from ..toolbox import Context, Json
from .jql_fields import sprint_ids
from .models import Digits, SprintState, Timestamp, stored
from .site import DEFAULT_FIELDS, PageArguments, SiteArguments, find, issue_page, next_id, server, timestamp


class GetSprints(PageArguments):
    board_id: Digits = "1000"
    state: SprintState | None = None


@server.tool()
def get_sprints_from_board(context: Context, arguments: GetSprints) -> Json:
    """List a page of a board's sprints, or only those in one state."""
    board = find(context.state, "board", arguments.board_id)
    sprints = [
        sprint
        for sprint in context.state["sprints"].values()
        if sprint["originBoardId"] == board["id"] and arguments.state in (None, sprint["state"])
    ]
    start, end = arguments.startAt, arguments.startAt + arguments.limit
    return {
        "maxResults": arguments.limit,
        "startAt": start,
        "isLast": end >= len(sprints),
        "values": sprints[start:end],
    }


class GetSprintIssues(PageArguments):
    sprint_id: Digits
    fields: str = DEFAULT_FIELDS


@server.tool()
def get_sprint_issues(context: Context, arguments: GetSprintIssues) -> Json:
    """List a page of a sprint's issues. `fields` is a comma-separated list, or `*all`."""
    find(context.state, "sprint", arguments.sprint_id)
    issues = [issue for issue in context.state["issues"].values() if arguments.sprint_id in sprint_ids(issue)]
    return issue_page(issues, arguments.startAt, arguments.limit, arguments.fields)


class CreateSprint(SiteArguments):
    board_id: Digits
    sprint_name: str
    start_date: Timestamp
    end_date: Timestamp
    goal: str | None = None


@server.tool(mutates=True)
def create_sprint(context: Context, arguments: CreateSprint) -> Json:
    """Add a future sprint to a scrum board. Dates look like 2025-04-01T09:00:00Z."""
    board = find(context.state, "board", arguments.board_id)
    if board["type"] != "scrum":
        raise ToolError(f"Board {board['id']} is a {board['type']} board; only scrum boards have sprints")
    sprint_id = next_id(context.state, "sprintId")
    sprint = {"id": int(sprint_id), "state": "future", **_details(arguments), "originBoardId": board["id"]}
    context.state["sprints"][sprint_id] = sprint
    return sprint


class UpdateSprint(SiteArguments):
    sprint_id: Digits
    sprint_name: str | None = None
    state: SprintState | None = None
    start_date: Timestamp | None = None
    end_date: Timestamp | None = None
    goal: str | None = None


@server.tool(mutates=True)
def update_sprint(context: Context, arguments: UpdateSprint) -> Json:
    """Change a sprint's name, state, dates or goal. What you leave out stays as it is."""
    sprint = find(context.state, "sprint", arguments.sprint_id) | _details(arguments)
    if arguments.state:
        sprint["state"] = arguments.state
    if arguments.state == "closed":
        sprint["completeDate"] = timestamp(context)
    context.state["sprints"][arguments.sprint_id] = sprint
    return sprint


def _details(given: CreateSprint | UpdateSprint) -> Json:
    details: Json = stored(
        {"name": given.sprint_name, "startDate": given.start_date, "endDate": given.end_date, "goal": given.goal}
    )
    return details
