"""Slack behaviour that the recordings do not reach."""

import json
from datetime import UTC, datetime

import pytest

from mutagen_sop.office.errors import OfficeError
from mutagen_sop.office.office import Office
from mutagen_sop.office.services import normalise_seed

JUNE_1, JUNE_2, JULY_1 = "1748768400.000100", "1748854800.000100", "1751360400.999"


def seed(**sections):
    return {
        "users": {"U1": {"id": "U1", "name": "ana", "real_name": "Ana Ruiz"}, "U2": {"id": "U2", "name": "anand"}},
        "channels": {"C1": {"id": "C1", "name": "ops"}, "C2000": {"id": "C2000", "name": "quiet"}},
        "messages": {
            "C1": [
                {"user": "U1", "text": "dock shut", "ts": JUNE_1, "reply_count": 1},
                {"user": "U2", "text": "which dock", "ts": JUNE_2, "thread_ts": JUNE_1},
                {"user": "U2", "text": "dock open", "ts": JULY_1},
            ]
        },
    } | sections


@pytest.fixture
def office():
    return Office({"slack": normalise_seed("slack", seed(), "slack.json")}, datetime(2025, 6, 10, tzinfo=UTC), None)


def call(office, tool, **arguments):
    return office.call(f"slack__{tool}", arguments).data


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("dock from:@ana", [JUNE_1]),
        ("from:ruiz", [JUNE_1]),
        ("dock -is:thread", [JULY_1]),
        ("in:#quiet dock", []),
        ("after:2025-06-01 before:2025-07-01", [JUNE_2]),
        ("on:2025-06-01", [JUNE_1]),
        ("during:2025-06", [JUNE_2, JUNE_1]),
        ("shut OR open", [JULY_1, JUNE_1]),
    ],
)
def test_search_operators(office, query, found):
    assert [match["ts"] for match in call(office, "search_messages", query=query)["messages"]["matches"]] == found


def test_a_new_message_follows_the_newest_in_the_workspace(office):
    posted = [call(office, "post_message", channel_id="C2000", text="x")["ts"] for _ in range(2)]
    assert posted == ["1751360400.999001", "1751360400.999002"]


def test_an_answer_to_a_reply_joins_the_same_thread(office):
    call(office, "reply_to_thread", channel_id="C1", thread_ts=JUNE_2, text="north")
    thread = call(office, "get_thread_replies", channel_id="C1", thread_ts=JUNE_1)["messages"]
    assert (thread[0]["reply_count"], thread[-1]["text"]) == (2, "north")


def test_repeats_reuse_the_conversation_and_the_state_stays_normalised(office):
    for _ in range(2):
        call(office, "send_dm", user_id="U1", text="x")
        assert call(office, "send_mpim", user_ids=["U2", "U1"], text="x")["channel"] == "G002001"
        call(office, "add_reaction", channel_id="C1", timestamp=JUNE_1, reaction=":eyes:")
        call(office, "reply_to_thread", channel_id="C1", thread_ts=JUNE_1, text="x")
    state = office.states["slack"]
    assert (len(state["channels"]), state["messages"]["C1"][0]["reactions"][0]["count"]) == (4, 1)
    assert json.dumps(normalise_seed("slack", state, "final.json")) == json.dumps(state)


def test_i_do_not_count_towards_a_group_dm(office):
    assert call(office, "send_mpim", user_ids=["U1", "U_MOCK_BOT"], text="x")["error"] == "not_enough_users"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"user": "U9"}, "user"),
        ({"thread_ts": JUNE_2}, "thread_ts"),
        ({"reply_count": 2}, "reply_count"),
        ({"reactions": [{"name": "eyes", "count": 1}]}, "reactions"),
        ({"ts": "17"}, "ts"),
    ],
)
def test_a_bad_message_names_its_file_and_field(fields, named):
    with pytest.raises(OfficeError, match=f"^slack.json: messages.C1.0.{named}"):
        normalise_seed("slack", seed(messages={"C1": [{"text": "x", "ts": JUNE_1} | fields]}), "slack.json")
