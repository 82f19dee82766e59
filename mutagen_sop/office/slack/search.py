"""Message search, with Slack's operators."""

import re
from functools import partial

from ..search_query import Query, Test, start_of_day
from ..seed_fields import NonEmpty
from ..toolbox import Context, Json
from .seed import ChannelId
from .workspace import Limit, Refusal, SlackArguments, messages_in, page_of, tool

_DEFAULT_LIMIT = 20
_SECONDS_IN_A_DAY = 24 * 60 * 60
_LINK = re.compile(r"https?://", re.IGNORECASE)
_FIELD_BEHIND = {
    "has:reaction": "reactions",
    "has:file": "files",
    "has:attachment": "attachments",
    "has:pin": "pinned_to",
    "has:star": "is_starred",
}


class Search(SlackArguments):
    query: NonEmpty
    channel_id: ChannelId | None = None
    limit: Limit | None = None
    cursor: str | None = None


@tool(blank={"messages": {"matches": [], "total": 0}})
def search_messages(context: Context, arguments: Search) -> Json:
    """Search the text of messages and thread replies in all channels and direct conversations, ignoring case; newest
    first, 20 at a time by default. All words must match. Understands "exact phrases", -word, a OR b, in:#channel,
    from:@handle, has:link, has:reaction, has:file, is:thread, before:, after: and on: (YYYY-MM-DD, UTC; before and
    after leave out the day itself), and during: (YYYY or YYYY-MM)."""
    state = context.state
    if not arguments.query.strip():
        raise Refusal("no_query")
    query: Query[Json] = Query(arguments.query, _word, partial(_operator, state))
    located = (
        message | {"channel": channel_id}
        for channel_id in ([arguments.channel_id] if arguments.channel_id else state["messages"])
        for message in messages_in(state, channel_id)
    )
    found = sorted(filter(query.matches, located), key=lambda message: message["ts"], reverse=True)
    shown, cursor = page_of(found, arguments.cursor, _DEFAULT_LIMIT if arguments.limit is None else arguments.limit)
    return {
        "messages": {"matches": [_match(state, message) for message in shown], "total": len(found)},
        "response_metadata": {"next_cursor": cursor, "warnings": query.warnings},
    }


def _word(word: str) -> Test[Json]:
    return lambda message: word in message["text"].lower()


def _operator(state: Json, name: str, value: str) -> Test[Json]:
    if name == "from":
        authors = _people_called(state, value)
        return lambda message: message.get("user") in authors
    if name == "in":
        channels = _channels_called(state, value)
        return lambda message: message["channel"] in channels
    if field := _FIELD_BEHIND.get(f"{name}:{value}".removesuffix("s")):
        return lambda message: bool(message.get(field))
    if (name, value) == ("has", "link"):
        return lambda message: bool(_LINK.search(message["text"]))
    if name == "has" and value.startswith(":"):
        return lambda message: any(reaction["name"] == value.strip(":") for reaction in message.get("reactions", []))
    if (name, value) == ("is", "thread"):
        return lambda message: bool(message.get("thread_ts") or message.get("reply_count"))
    if name in ("before", "after", "on", "during"):
        start, end = _period(value)
        earliest, latest = {"before": (0.0, start), "after": (end, float("inf"))}.get(name, (start, end))
        return lambda message: earliest <= float(message["ts"]) < latest
    raise ValueError("Slack search has no such operator")


def _period(text: str) -> tuple[float, float]:
    """The start and end, in epoch seconds, of a year, a month or a day."""
    if match := re.fullmatch(r"(\d{4})(?:[/-](\d\d?))?", text):
        year, first, last = int(match[1]), int(match[2] or 1), int(match[2] or 12)
        end = start_of_day(f"{year + last // 12}-{last % 12 + 1}-1")
        return start_of_day(f"{year}-{first}-1").timestamp(), end.timestamp()
    start = start_of_day(text).timestamp()
    return start, start + _SECONDS_IN_A_DAY


def _people_called(state: Json, text: str) -> set[str]:
    """Those with exactly this id, handle or name; failing that, those whose name contains it."""
    wanted = text.strip("<@>")
    if wanted == "me":
        return {state["bot_user_id"]}
    names = {
        user_id: [name.lower() for name in (user["name"], user.get("real_name", ""), _display_name(user))]
        for user_id, user in state["users"].items()
    }
    exact = {user_id for user_id in names if wanted in (user_id.lower(), *names[user_id])}
    return exact or {user_id for user_id in names if any(wanted in name for name in names[user_id])}


def _channels_called(state: Json, text: str) -> set[str]:
    people = _people_called(state, text) if "@" in text else set()
    return {
        channel_id
        for channel_id, channel in state["channels"].items()
        if text.strip("<#>") in (channel_id.lower(), channel["name"].lower()) or channel.get("user") in people
    }


def _display_name(user: Json) -> str:
    return str(user["profile"].get("display_name") or user.get("real_name") or user["name"])


def _match(state: Json, message: Json) -> Json:
    author = state["users"].get(message.get("user"))
    display_name = _display_name(author) if author else message.get("username")
    return {
        "channel": {"id": message["channel"], "name": state["channels"][message["channel"]]["name"]},
        "ts": message["ts"],
        "text": message["text"],
        "user": message.get("user"),
        "username": author["name"] if author else message.get("username"),
        "display_name": display_name,
        "user_name": display_name,
        **{field: message.get(field) for field in ("thread_ts", "reply_count", "reactions", "permalink")},
    }
