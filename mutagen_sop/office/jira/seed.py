"""Turn a Jira seed into the site's state, refusing one whose parts disagree."""

from collections.abc import Iterator

from ..toolbox import Json
from .models import Site, stored
from .stock import SECTIONS, STOCK_USER

_MAP_KEYS = {
    "users": "accountId",
    "projects": "key",
    "issues": "key",
    "boards": "id",
    "sprints": "id",
    "statuses": "id",
}


def empty() -> Json:
    """The state of a site with no seed."""
    return normalise({})


def normalise(seed: Json) -> Json:
    """The seed with every default filled in. Raises ValueError, naming the field, if it is broken."""
    given = {key: value for key, value in seed.items() if value is not None}
    state: Json = stored(Site.model_validate(SECTIONS | given).model_dump())
    _check_map_keys(state)
    _adopt_top_level_records(state)
    if not state["currentUserAccountId"]:
        state["currentUserAccountId"] = _first_user(state) if "users" in given else STOCK_USER
    _check_references(state)
    _check_workflow(state)
    _raise_counters(state)
    return state


def _check_map_keys(state: Json) -> None:
    for section, field in _MAP_KEYS.items():
        for key, item in state[section].items():
            if key != str(item[field]):
                raise ValueError(f"{section}.{key}.{field}: is {item[field]!r}; make it equal the map key")


def _user_slots(state: Json) -> Iterator[tuple[Json, str]]:
    """Each record that holds a whole user, with the key it is under."""
    for issue in state["issues"].values():
        yield from ((issue["fields"], role) for role in ("assignee", "reporter", "creator") if role in issue["fields"])
    for entries in (*state["comments"].values(), *state["worklogs"].values()):
        yield from ((entry, role) for entry in entries for role in ("author",) if role in entry)


def _adopt_top_level_records(state: Json) -> None:
    for holder, role in _user_slots(state):
        holder[role] = stored(state["users"].setdefault(holder[role]["accountId"], holder[role]))
    statuses = {status["name"].casefold(): status for status in state["statuses"].values()}
    for issue in state["issues"].values():
        fields = issue["fields"]
        fields["project"] = stored(state["projects"].setdefault(fields["project"]["key"], fields["project"]))
        fields["status"] = stored(statuses.get(fields["status"]["name"].casefold(), fields["status"]))


def _first_user(state: Json) -> str:
    for holder, role in _user_slots(state):
        return str(holder[role]["accountId"])
    return str(next(iter(state["users"]), ""))


def _check_references(state: Json) -> None:
    if state["currentUserAccountId"] not in state["users"]:
        raise ValueError(f"currentUserAccountId: {state['currentUserAccountId']!r} is not in users; add that user")
    for key, issue in state["issues"].items():
        if key.rpartition("-")[0] != issue["fields"]["project"]["key"]:
            raise ValueError(f"issues.{key}.fields.project.key: must be the prefix of the issue's key")
    for key, board in state["boards"].items():
        if board["projectKey"] not in state["projects"]:
            raise ValueError(
                f"boards.{key}.projectKey: {board['projectKey']} is not in projects. "
                "A seed that gives projects must give its own boards too; {} is enough"
            )
    for key, sprint in state["sprints"].items():
        if state["boards"].get(str(sprint["originBoardId"]), {}).get("type") != "scrum":
            raise ValueError(f"sprints.{key}.originBoardId: must be the id of a scrum board in boards")
    for section in ("comments", "worklogs"):
        seen: set[str] = set()
        for key, entries in state[section].items():
            if key not in state["issues"]:
                raise ValueError(f"{section}.{key}: there is no such issue; add it or remove these {section}")
            for index, entry in enumerate(entries):
                if entry["id"] in seen:
                    raise ValueError(f"{section}.{key}.{index}.id: {entry['id']} is used twice; give it its own id")
                seen.add(entry["id"])


def _check_workflow(state: Json) -> None:
    names = {status["name"] for status in state["statuses"].values()}
    for source, steps in state["workflow"].items():
        for name in (source, *(step["to"] for step in steps)):
            if name not in names:
                raise ValueError(f"workflow.{source}: {name!r} is not in statuses; add it there")
    if state["defaultStatusValue"] not in state["workflow"]:
        raise ValueError(f"defaultStatusValue: {state['defaultStatusValue']!r} needs an entry in workflow")


def _raise_counters(state: Json) -> None:
    issues = state["issues"].values()
    counted = {
        "issueId": issues,
        "sprintId": state["sprints"].values(),
        "boardId": state["boards"].values(),
        "commentId": [comment for comments in state["comments"].values() for comment in comments],
        "worklogId": [worklog for worklogs in state["worklogs"].values() for worklog in worklogs],
        "issueLinkId": [link for issue in issues for link in issue["fields"].get("issuelinks", ())],
    }
    for counter, records in counted.items():
        state["counters"][counter] = max([state["counters"][counter], *(int(record["id"]) for record in records)])
