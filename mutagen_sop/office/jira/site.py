"""What the Jira tools share: their server, common arguments, look-ups and views of an issue."""

from datetime import UTC
from typing import Annotated, Any

from pydantic import Field, field_validator

from ..errors import ToolError
from ..toolbox import Arguments, Context, Json, Server

server = Server("jira")

DEFAULT_FIELDS = "summary,status,assignee,issuetype,priority,created,updated,description,labels"
MAX_PAGE = 50
Limit = Annotated[int, Field(ge=0, le=MAX_PAGE)]


class SiteArguments(Arguments):
    site_id: str = Field("default", min_length=1)

    @field_validator("site_id")
    @classmethod
    def _only_site(cls, site_id: str) -> str:
        if site_id != "default":
            raise ValueError("the only site is 'default'")
        return site_id


class PageArguments(SiteArguments):
    limit: Limit = 10
    startAt: int = Field(0, ge=0)


def find(state: Json, kind: str, key: str) -> Json:
    """The issue, user, board or sprint stored under a key."""
    record: Json | None = state[f"{kind}s"].get(key)
    if record is None:
        raise ToolError(f"There is no {kind} {key}" + (". Give an accountId from get_users" if kind == "user" else ""))
    return record


def me(state: Json) -> Json:
    return dict(state["users"][state["currentUserAccountId"]])


def status_named(state: Json, name: str) -> Json:
    return dict(next(status for status in state["statuses"].values() if status["name"] == name))


def next_id(state: Json, counter: str) -> str:
    state["counters"][counter] += 1
    return str(state["counters"][counter])


def timestamp(context: Context) -> str:
    return context.now.astimezone(UTC).isoformat().replace("+00:00", "Z")


def document(text: str) -> Json:
    """Text as the document tree that tools store."""
    return {
        "type": "doc",
        "version": 1,
        "content": [{"type": "paragraph", "content": [{"type": "text", "text": text}]}],
    }


def plain_text(body: Any) -> str:
    """The words of a string or a document tree."""
    if isinstance(body, list):
        return " ".join(map(plain_text, body))
    if isinstance(body, dict):
        return plain_text(body.get("text") or body.get("content"))
    return "" if body is None else str(body)


def field_names(fields: str) -> set[str]:
    return {name.strip() for name in fields.split(",")} - {""} or {"*all"}


def view(issue: Json, fields: str = "*all") -> Json:
    """An issue with only the fields named in a comma-separated list."""
    names = field_names(fields)
    return issue | {"fields": {key: value for key, value in issue["fields"].items() if "*all" in names or key in names}}


def issue_page(issues: list[Json], start: int, limit: int, fields: str = "*all") -> Json:
    shown = [view(issue, fields) for issue in issues[start : start + limit]]
    return {"startAt": start, "maxResults": limit, "total": len(issues), "issues": shown}
