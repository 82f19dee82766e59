"""Cheap copies of a service's state for the calls that only add a message, which are most of a proof's."""

from typing import Any

from mutagen_sop.office.toolbox import Json

ADDING_TOOLS = frozenset({
    "google_mail__send_email", "google_mail__reply_email", "google_mail__forward_email",
    "slack__post_message", "slack__reply_to_thread", "slack__send_dm",
})  # fmt: skip


def fork(state: Json, tool: str, arguments: dict[str, Any]) -> Json:
    """A state that one of ADDING_TOOLS may change. It shares with `state` every record that the call leaves alone."""
    if tool.startswith("google_mail"):
        return {**state, "emails": list(state["emails"])}
    messages = {channel: list(found) for channel, found in state["messages"].items()}
    if tool == "slack__reply_to_thread" and (channel := arguments["channel_id"]) in messages:
        messages[channel] = list(map(dict, messages[channel]))  # A reply is counted on its parent.
    return {**state, "channels": dict(state["channels"]), "messages": messages}
