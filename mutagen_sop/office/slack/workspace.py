"""What the Slack tools share: their registry, look-ups in the state, and paging."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, TypeVar

from pydantic import Field

from ..errors import ToolError
from ..seed_fields import NonEmpty
from ..toolbox import Arguments, Context, Json, Server
from .seed import ChannelId

server = Server("slack")

Limit = Annotated[int, Field(ge=0)]


class SlackArguments(Arguments):
    workspace_id: NonEmpty | None = None


class InChannel(SlackArguments):
    channel_id: ChannelId


class Refusal(Exception):
    """A failure that the agent gets as `ok: false`. Its message is one of Slack's error codes."""


Given = TypeVar("Given", bound=SlackArguments)


def tool(
    *, blank: Json, mutates: bool = False
) -> Callable[[Callable[[Context, Given], Json]], Callable[[Context, Given], Json]]:
    """Register a Slack tool that may raise Refusal. `blank` holds the other fields of a refused call's result."""

    def register(function: Callable[[Context, Given], Json]) -> Callable[[Context, Given], Json]:
        @wraps(function)
        def run(context: Context, arguments: Given) -> Json:
            if arguments.workspace_id not in (None, "default"):
                raise ToolError(f"There is no workspace {arguments.workspace_id!r}. Leave out workspace_id.")
            try:
                return {"ok": True, **function(context, arguments)}
            except Refusal as refusal:
                result = {"ok": False, "error": str(refusal), **blank}
                if "channel" in blank and isinstance(arguments, InChannel):
                    result["channel"] = arguments.channel_id
                return result

        return server.tool(mutates=mutates)(run)

    return register


def messages_in(state: Json, channel_id: str) -> list[Json]:
    if channel_id not in state["channels"]:
        raise Refusal("channel_not_found")
    messages: list[Json] = state["messages"].get(channel_id, [])
    return messages


def find_message(messages: list[Json], ts: str, error: str) -> Json:
    for message in messages:
        if message["ts"] == ts:
            return message
    raise Refusal(error)


def find_user(state: Json, user_id: str) -> Json:
    if user_id not in state["users"]:
        raise Refusal("user_not_found")
    user: Json = state["users"][user_id]
    return user


def page_of(items: list[Json], cursor: str | None, limit: int) -> tuple[list[Json], str]:
    """One page, and the cursor of the next, which is empty after the last. A cursor is an offset."""
    if cursor and not (cursor.isdecimal() and len(cursor) < 10):
        raise Refusal("invalid_cursor")
    start = int(cursor or 0)
    end = start + limit
    return items[start:end], str(end) if limit and end < len(items) else ""
