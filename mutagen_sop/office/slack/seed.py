"""The Slack seed and its normalised form."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from ..seed_fields import NonEmpty, Record, require_unique
from ..toolbox import Json

TEAM_ID = "T_MOCK"
STOCK_BOT_ID = "U_MOCK_BOT"

UserId = Annotated[str, Field(pattern=r"^[UW][A-Za-z0-9_]+$")]
ChannelId = Annotated[str, Field(pattern=r"^[CDG][A-Za-z0-9_]+$")]
TeamId = Annotated[str, Field(pattern=r"^T[A-Za-z0-9_]+$")]
Timestamp = Annotated[str, Field(pattern=r"^\d{10}\.\d{3,6}$")]


class Profile(Record):
    status_text: str | None = None
    status_emoji: str | None = None
    status_expiration: int | None = None
    real_name: str | None = None
    real_name_normalized: str | None = None
    display_name: str | None = None
    display_name_normalized: str | None = None
    first_name: str | None = None
    last_name: str | None = None
    email: str | None = None
    title: str | None = None
    phone: str | None = None
    skype: str | None = None
    team: TeamId | None = None
    avatar_hash: str | None = None
    image_24: str | None = None
    image_32: str | None = None
    image_48: str | None = None
    image_72: str | None = None
    image_192: str | None = None
    image_512: str | None = None


class User(Record):
    id: UserId
    team_id: TeamId = TEAM_ID
    name: NonEmpty
    deleted: bool = False
    color: str | None = None
    real_name: str | None = None
    tz: str | None = None
    tz_label: str | None = None
    tz_offset: int | None = None
    profile: Profile = Field(default_factory=Profile)
    is_admin: bool | None = None
    is_owner: bool | None = None
    is_primary_owner: bool | None = None
    is_restricted: bool | None = None
    is_ultra_restricted: bool | None = None
    is_bot: bool | None = None
    is_app_user: bool | None = None
    updated: int | None = None


class Topic(Record):
    value: str = ""
    creator: str = ""
    last_set: int = 0


class Channel(Record):
    id: ChannelId
    name: NonEmpty
    is_channel: bool = True
    is_group: bool = False
    is_im: bool = False
    is_mpim: bool = False
    is_private: bool = False
    created: int = 0
    is_archived: bool = False
    is_general: bool = False
    unlinked: int = 0
    name_normalized: str | None = None
    is_shared: bool = False
    is_org_shared: bool = False
    is_ext_shared: bool = False
    is_pending_ext_shared: bool = False
    pending_shared: list[str] = Field(default_factory=list)
    pending_connected_team_ids: list[TeamId] = Field(default_factory=list)
    context_team_id: TeamId = TEAM_ID
    updated: int = 0
    creator: str = ""
    shared_team_ids: list[TeamId] = Field(default_factory=lambda: [TEAM_ID])
    is_member: bool = True
    topic: Topic | None = None
    purpose: Topic | None = None
    previous_names: list[str] | None = None
    num_members: int | None = None
    members: list[UserId] | None = None
    user: UserId | None = None

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.is_channel + self.is_group + self.is_im + self.is_mpim != 1:
            raise ValueError("exactly one of is_channel (true by default), is_group, is_im and is_mpim must be true")
        if not (self.is_channel or self.is_private):
            raise ValueError("is_private: set it to true for a private channel, a DM or a group DM")
        self.name_normalized = self.name_normalized or self.name
        return self


class Reaction(Record):
    name: NonEmpty
    users: list[UserId] = Field(default_factory=list)
    count: int

    @model_validator(mode="after")
    def _counts_its_users(self) -> Self:
        if self.count != len(self.users):
            raise ValueError(f"count: make it {len(self.users)}, the number of users")
        return self


class File(Record):
    """Metadata that no tool acts on, so any of Slack's many keys is kept as given."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(pattern=r"^F[A-Za-z0-9_]+$")
    name: str | None = None


class Edit(Record):
    user: UserId
    ts: Timestamp


class Message(Record):
    type: Literal["message"] = "message"
    subtype: str | None = None
    user: UserId | None = None
    bot_id: str | None = None
    username: str | None = None
    text: str
    ts: Timestamp
    thread_ts: Timestamp | None = None
    parent_user_id: UserId | None = None
    reply_count: int | None = None
    reply_users_count: int | None = None
    latest_reply: Timestamp | None = None
    reply_users: list[UserId] | None = None
    reactions: list[Reaction] | None = None
    files: list[File] | None = None
    attachments: list[dict[str, Any]] | None = None
    blocks: list[dict[str, Any]] | None = None
    edited: Edit | None = None
    pinned_to: list[ChannelId] | None = None
    is_starred: bool | None = None
    permalink: str | None = None
    team: TeamId | None = None
    channel: str | None = None


class Counters(Record):
    channelId: int = 1000
    fileId: int = 1000
    # Published tasks carry this counter, which nothing reads.
    messageId: int | None = Field(default=None, exclude=True)


class Seed(Record):
    model_config = ConfigDict(extra="ignore")

    users: dict[str, User] = Field(default_factory=dict)
    channels: dict[str, Channel] = Field(default_factory=dict)
    messages: dict[str, list[Message]] = Field(default_factory=dict)
    bot_user_id: UserId | None = None
    is_admin: bool = False
    counters: Counters = Field(default_factory=Counters)


def normalise(seed: Json) -> Json:
    parsed = Seed.model_validate(seed)
    parsed.bot_user_id = parsed.bot_user_id or STOCK_BOT_ID
    if STOCK_BOT_ID not in parsed.users:
        profile = Profile(status_text="", status_emoji="", display_name="slackbot")
        bot = User(id=STOCK_BOT_ID, name="slackbot", real_name="Mock Bot", profile=profile, is_bot=True)
        parsed.users = {STOCK_BOT_ID: bot, **parsed.users}
    numbers = [int(key[1:]) for key in parsed.channels if key[:1] in ("C", "G") and key[1:].isdecimal()]
    parsed.counters.channelId = max(parsed.counters.channelId, max(numbers, default=0) + 1)
    state = parsed.model_dump(mode="json", exclude_none=True)
    _check_directory(state)
    for channel_id in state["messages"]:
        _check_messages(state, channel_id)
    return state


def empty() -> Json:
    return normalise({})


def is_reply(message: Json) -> bool:
    return bool(message.get("thread_ts", message["ts"]) != message["ts"])


def replies_to(parent: Json, messages: list[Json]) -> list[Json]:
    """A thread's replies, oldest first."""
    replies = [message for message in messages if message.get("thread_ts") == parent["ts"] and message is not parent]
    return sorted(replies, key=lambda reply: reply["ts"])


def thread_fields(replies: list[Json]) -> Json:
    """The four fields in which a parent sums up its replies."""
    users = list(dict.fromkeys(reply["user"] for reply in replies if "user" in reply))
    latest = replies[-1]["ts"] if replies else None
    return {"reply_count": len(replies), "reply_users_count": len(users), "latest_reply": latest, "reply_users": users}


def _check_directory(state: Json) -> None:
    for section in ("users", "channels"):
        for key, record in state[section].items():
            if key != record["id"]:
                raise ValueError(f"{section}.{key}.id: make it equal to its key, not {record['id']!r}")
    require_unique((user["name"].lower() for user in state["users"].values()), "users.name")
    _require_users(state, [state["bot_user_id"]], "bot_user_id")
    for key, channel in state["channels"].items():
        _require_users(state, channel.get("members", []), f"channels.{key}.members")
        for field in ("creator", "user"):
            _require_users(state, [channel.get(field)], f"channels.{key}.{field}")


def _check_messages(state: Json, channel_id: str) -> None:
    if channel_id not in state["channels"]:
        raise ValueError(f"messages.{channel_id}: add this channel to channels")
    messages = state["messages"][channel_id]
    require_unique((message["ts"] for message in messages), f"messages.{channel_id}.ts")
    timestamps = {message["ts"] for message in messages}
    for index, message in enumerate(messages):
        place = f"messages.{channel_id}.{index}"
        for field in ("user", "parent_user_id"):
            _require_users(state, [message.get(field)], f"{place}.{field}")
        for reaction in message.get("reactions", []):
            _require_users(state, reaction["users"], f"{place}.reactions")
        if message.get("thread_ts", message["ts"]) not in timestamps:
            raise ValueError(f"{place}.thread_ts: no message in this channel has the ts {message['thread_ts']}")
        if message.keys() & {"reply_count", "reply_users_count", "latest_reply", "reply_users"}:
            for field, exact in thread_fields(replies_to(message, messages)).items():
                given = message.get(field, exact)
                if given != exact and not (field == "reply_users" and sorted(given) == sorted(exact)):
                    raise ValueError(f"{place}.{field}: the replies make it {exact!r}, not {given!r}")


def _require_users(state: Json, user_ids: Iterable[str | None], place: str) -> None:
    for user_id in user_ids:
        if user_id and user_id not in state["users"]:
            raise ValueError(f"{place}: add {user_id} to users")
