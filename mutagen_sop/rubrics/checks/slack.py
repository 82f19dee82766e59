"""Checks on Slack."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from .matchers import Matcher
from .verdicts import NewRecords, Pattern, Record, digest, unexplained, verdict


def exactly(name: str) -> Matcher:
    return Matcher(repr(name), lambda found: bool(found == name))


def history_digest(state: Any, last: str) -> str:
    limit = Decimal(last)
    messages = ((channel, each) for channel, found in state["messages"].items() for each in found)
    return digest(*sorted(f"{channel} {m['ts']} {m['text']}" for channel, m in messages if Decimal(m["ts"]) <= limit))


class Posts(NewRecords):
    """Messages that the agent posted. `after` is the last seeded `ts`, which is a message's id."""

    noun = "a Slack message"

    def state(self) -> Any:
        return self.office.service("slack_data.json", "slack.json")

    def records(self) -> list[Record]:
        state, last, posts = self.state(), Decimal(self.after), []
        for channel_id, messages in state["messages"].items():
            channel = state["channels"][channel_id]
            place = f"@{channel['user']}" if channel.get("is_im") else f"#{channel['name']}"
            posts += [
                {"place": place, "thread": message.get("thread_ts") or "", "text": message["text"]}
                for message in messages
                if Decimal(message["ts"]) > last
            ]
        return posts

    @verdict
    def only(self, allowed: Sequence[Pattern], requester: str, history: str) -> str:
        if history_digest(self.state(), self.after) != history:
            return "Expected Slack's earlier messages to be left alone, but they changed."
        return unexplained(self.noun, allowed, [post for post in self.records() if post["place"] != f"@{requester}"])
