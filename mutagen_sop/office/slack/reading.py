"""Tools that list channels, people and messages."""

from ..toolbox import Context, Json
from .seed import Timestamp, UserId, is_reply, replies_to
from .workspace import InChannel, Limit, SlackArguments, find_message, find_user, messages_in, page_of, tool


class Page(SlackArguments):
    limit: Limit = 100
    cursor: str | None = None


class Conversations(SlackArguments):
    limit: Limit = 20


class OneUser(SlackArguments):
    user_id: UserId


class History(InChannel):
    limit: Limit = 10


class Thread(InChannel):
    thread_ts: Timestamp


@tool(blank={"channels": []})
def list_channels(context: Context, arguments: Page) -> Json:
    """List the public and private channels that you are in, with their ids. Archived ones are left out."""
    channels = [
        channel
        for channel in context.state["channels"].values()
        if channel["is_member"] and not (channel["is_archived"] or channel["is_im"] or channel["is_mpim"])
    ]
    shown, cursor = page_of(channels, arguments.cursor, arguments.limit)
    return {"channels": shown, "response_metadata": {"next_cursor": cursor}}


@tool(blank={"channels": []})
def list_dms(context: Context, arguments: Conversations) -> Json:
    """List direct and group direct conversations. Read one by passing its id to get_channel_history."""
    direct = [channel for channel in context.state["channels"].values() if channel["is_im"] or channel["is_mpim"]]
    # The clock stands still, so conversations opened now are ordered by when they were opened.
    now = int(context.now.timestamp())
    opened = {channel["id"]: index for index, channel in enumerate(direct) if channel["updated"] == now}
    direct.sort(key=lambda channel: (channel["updated"], opened.get(channel["id"], 0)), reverse=True)
    return {"channels": direct[: arguments.limit]}


@tool(blank={"members": []})
def get_users(context: Context, arguments: Page) -> Json:
    """List the people in the workspace, with their ids and profiles."""
    shown, cursor = page_of(list(context.state["users"].values()), arguments.cursor, arguments.limit)
    return {"members": shown, "response_metadata": {"next_cursor": cursor}}


@tool(blank={"profile": {}})
def get_user_profile(context: Context, arguments: OneUser) -> Json:
    """Show one person's profile, such as their title, email address and status."""
    return {"profile": find_user(context.state, arguments.user_id)["profile"]}


@tool(blank={"messages": [], "has_more": False})
def get_channel_history(context: Context, arguments: History) -> Json:
    """Read the newest `limit` messages of a channel or direct conversation, newest first. If `has_more` is true,
    raise `limit` to see older ones. Replies in threads are left out: read them with get_thread_replies."""
    messages = [message for message in messages_in(context.state, arguments.channel_id) if not is_reply(message)]
    messages.sort(key=lambda message: message["ts"], reverse=True)
    return {"messages": messages[: arguments.limit], "has_more": len(messages) > arguments.limit}


@tool(blank={"messages": [], "has_more": False})
def get_thread_replies(context: Context, arguments: Thread) -> Json:
    """Read a thread: the message whose ts is `thread_ts`, then its replies, oldest first."""
    messages = messages_in(context.state, arguments.channel_id)
    parent = find_message(messages, arguments.thread_ts, "thread_not_found")
    return {"messages": [parent, *replies_to(parent, messages)], "has_more": False}
