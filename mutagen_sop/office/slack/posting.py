"""Tools that post messages and reactions."""

from typing import Any

from pydantic import Field

from ..seed_fields import NonEmpty
from ..toolbox import Context, Json
from .seed import TEAM_ID, Channel, Message, Timestamp, UserId, is_reply, replies_to, thread_fields
from .workspace import InChannel, Refusal, SlackArguments, find_message, find_user, messages_in, tool

_NOT_POSTED = {"channel": "", "ts": "", "message": {"type": "message", "text": "", "ts": ""}}


class Post(InChannel):
    text: NonEmpty


class Reply(Post):
    thread_ts: Timestamp


class React(InChannel):
    timestamp: Timestamp
    reaction: NonEmpty


class Direct(SlackArguments):
    user_id: UserId
    text: NonEmpty


class GroupDirect(SlackArguments):
    user_ids: list[UserId] = Field(min_length=2)
    text: NonEmpty


@tool(blank=_NOT_POSTED, mutates=True)
def post_message(context: Context, arguments: Post) -> Json:
    """Post a message to a channel or direct conversation, given by id, not by name. It cannot be edited or deleted."""
    return _post(context, arguments.channel_id, arguments.text)


@tool(blank=_NOT_POSTED, mutates=True)
def reply_to_thread(context: Context, arguments: Reply) -> Json:
    """Reply in the thread of the message whose ts is `thread_ts`."""
    messages = messages_in(context.state, arguments.channel_id)
    parent = find_message(messages, arguments.thread_ts, "thread_not_found")
    if is_reply(parent):  # Threads do not nest, so an answer to a reply joins the same thread.
        parent = find_message(messages, parent["thread_ts"], "thread_not_found")
    thread = {"thread_ts": parent["ts"]} | ({"parent_user_id": parent["user"]} if "user" in parent else {})
    result = _post(context, arguments.channel_id, arguments.text, **thread)
    _update(parent, thread_fields(replies_to(parent, messages)))
    return result


@tool(blank={}, mutates=True)
def add_reaction(context: Context, arguments: React) -> Json:
    """React to the message whose ts is `timestamp` with an emoji name, such as white_check_mark."""
    messages = messages_in(context.state, arguments.channel_id)
    message = find_message(messages, arguments.timestamp, "message_not_found")
    name, me = arguments.reaction.strip(":"), context.state["bot_user_id"]
    if not name:
        raise Refusal("invalid_name")
    reactions = {reaction["name"]: reaction for reaction in message.get("reactions", [])}
    users = reactions[name]["users"] if name in reactions else []
    if me not in users:
        reactions[name] = {"name": name, "users": [*users, me], "count": len(users) + 1}
        _update(message, {"reactions": list(reactions.values())})
    return {}


@tool(blank=_NOT_POSTED, mutates=True)
def send_dm(context: Context, arguments: Direct) -> Json:
    """Send a direct message to one person, by user id. The conversation is opened if there is none."""
    user = find_user(context.state, arguments.user_id)
    channels = context.state["channels"]
    for channel in channels.values():
        if channel["is_im"] and channel.get("user") == user["id"]:
            return _post(context, channel["id"], arguments.text)
    clock = int(context.now.timestamp())
    while (channel_id := f"D{clock % 10**6:06d}{user['id'].replace('_', '')}") in channels:
        clock += 1
    _open(context, id=channel_id, name=user["name"], is_im=True, user=user["id"])
    return _post(context, channel_id, arguments.text)


@tool(blank=_NOT_POSTED, mutates=True)
def send_mpim(context: Context, arguments: GroupDirect) -> Json:
    """Send a group direct message to two or more other people, by user id. The same people share one conversation."""
    state = context.state
    others = sorted(set(arguments.user_ids) - {state["bot_user_id"]})
    handles = sorted(find_user(state, user_id)["name"] for user_id in others)
    if len(others) < 2:
        raise Refusal("not_enough_users")
    members = [state["bot_user_id"], *others]
    for channel in state["channels"].values():
        if channel["is_mpim"] and set(channel.get("members", [])) == set(members):
            return _post(context, channel["id"], arguments.text)
    channel_id, name = f"G{state['counters']['channelId']:06d}", f"mpdm-{'--'.join(handles)}-1"
    state["counters"]["channelId"] += 1
    _open(context, id=channel_id, name=name, is_mpim=True, num_members=len(members), members=members)
    return _post(context, channel_id, arguments.text)


def _open(context: Context, **fields: Any) -> None:
    now, me = int(context.now.timestamp()), context.state["bot_user_id"]
    channel = Channel(is_channel=False, is_private=True, created=now, updated=now, creator=me, **fields)
    context.state["channels"][channel.id] = channel.model_dump(exclude_none=True)


def _post(context: Context, channel_id: str, text: str, **thread: str) -> Json:
    state = context.state
    messages = messages_in(state, channel_id)
    ts = _next_timestamp(context)
    message = {"type": "message", "user": state["bot_user_id"], "text": text, "ts": ts, **thread, "team": TEAM_ID}
    state["messages"].setdefault(channel_id, messages).append(message)
    return {"channel": channel_id, "ts": ts, "message": dict(message)}


def _next_timestamp(context: Context) -> str:
    """Now, or one microsecond past the newest message in the workspace if that is later."""
    # Every ts has ten digits before its dot, so text order is time order.
    newest = max((message["ts"] for messages in context.state["messages"].values() for message in messages), default="")
    seconds, _, fraction = newest.partition(".")
    now = int(context.now.timestamp()) * 10**6 + context.now.microsecond
    whole, microseconds = divmod(max(now, int(seconds + fraction.ljust(6, "0")) + 1), 10**6)
    return f"{whole:010d}.{microseconds:06d}"


def _update(message: Json, changes: Json) -> None:
    """Change a message, keeping its keys in their normalised order."""
    changed = message | changes
    message.clear()
    message.update({field: changed[field] for field in Message.model_fields if field in changed})
