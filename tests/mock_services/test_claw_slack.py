import pytest

from mock_services.kernel.host import audit

FIELDS = ("message_id", "channel_id", "sender", "text", "parent_message_id", "timestamp")
MESSAGES = [
    ("m1", "ops", "Ana", "The deploy failed", None, "2026-02-01T10:00"),
    ("m2", "ops", "Bo", "Rollback of the deploy is done", "m1", "2026-02-01T11:00"),
    ("m3", "ops", "Bo", "Lunch?", None, "2026-03-02T11:00"),
    ("m4", "old", "Ana", "We deploy on Fridays", None, "2025-06-01T11:00"),
    ("m5", "ops", "Ana", "The deploy failed again", "m1", "2026-03-20T11:00"),
]


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "claw_slack.channels": [
                {"channel_id": "hr", "name": "hr", "is_private": True, "members": ["Ana"]},
                {"channel_id": "ops", "name": "ops", "members": ["Ana", "Bo"], "pinned_message_ids": ["m5"]},
                {"channel_id": "old", "name": "old", "archived": True},
            ],
            "claw_slack.messages": [dict(zip(FIELDS, row, strict=True), reactions={}) for row in MESSAGES],
        }
    )


def test_channels_are_listed_by_activity_and_filtered(listed):
    assert listed("/claw_slack/channels") == ["ops", "hr"]
    assert listed("/claw_slack/channels", include_archived=True, is_private=False) == ["ops", "old"]
    assert listed("/claw_slack/channels", member="bo") == ["ops"]


def test_a_channel_lists_top_level_messages_and_counts_their_replies_so_far(ask, listed):
    messages = ask("/claw_slack/messages/list", channel_id="ops")["messages"]
    assert [(each["message_id"], each["reply_count"]) for each in messages] == [("m1", 1), ("m3", 0)]
    assert listed("/claw_slack/messages/list", channel_id="ops", max_results=1) == ["m3"]
    assert listed("/claw_slack/messages/list", channel_id="ops", before="2026-02-28") == ["m1"]


def test_a_message_yet_to_come_is_not_even_named(ask):
    assert "m5" not in str([ask("/claw_slack/channels"), ask("/claw_slack/channels/get", channel_id="ops")])


def test_reading_a_busy_channel_stays_small(host_of):
    messages = [{"message_id": f"m{n}", "channel_id": "ops", "text": "Hi"} for n in range(5000)]
    host = host_of({"claw_slack.channels": [{"channel_id": "ops"}], "claw_slack.messages": messages})
    channel = host.call("/claw_slack/channels/get", {"channel_id": "ops"}).result
    assert (channel["total"], len(channel["messages"]), channel["messages"][-1]["message_id"]) == (5000, 20, "m4999")


def test_a_search_covers_threads_and_archives_and_can_be_narrowed(listed):
    assert listed("/claw_slack/messages/search", query="rollback deploy")[0] == "m2"
    assert sorted(listed("/claw_slack/messages/search", query="deploy", by_user="Ana")) == ["m1", "m4"]
    assert listed("/claw_slack/messages/search", query="deploy", by_user="Ana", after="2026-01-01") == ["m1"]


def test_answering_a_reply_joins_its_thread(host, ask):
    reply = ask("/claw_slack/messages/post", channel_id="ops", sender="Ana", text="Thanks", parent_message_id="m2")
    thread = ask("/claw_slack/messages/thread", parent_message_id="m1")
    assert (thread["root"]["message_id"], thread["replies"][-1], thread["reply_count"]) == ("m1", reply["message"], 2)
    assert [change.table for change in host.diff()] == ["claw_slack.messages"]


def test_a_thread_cannot_be_answered_from_another_channel(ask):
    reply = ask("/claw_slack/messages/post", channel_id="hr", sender="Ana", text="Hi", parent_message_id="m1")
    assert "not in channel" in reply["error"]


def test_an_archived_channel_can_only_be_read(ask):
    assert "archived" in ask("/claw_slack/messages/post", channel_id="old", sender="Ana", text="Hi")["error"]
    assert "archived" in ask("/claw_slack/reactions/add", message_id="m4", emoji="eyes", user="Ana")["error"]
    assert "archived" in ask("/claw_slack/pins/add", channel_id="old", message_id="m4")["error"]


def test_a_reaction_counts_once_with_or_without_colons(host, ask):
    reaction = {"message_id": "m1", "user": "Bo"}
    assert ask("/claw_slack/reactions/add", emoji=":eyes:", **reaction)["reactions"] == {"eyes": ["Bo"]}
    assert ask("/claw_slack/reactions/add", emoji="eyes", **reaction)["status"] == "already_reacted"
    assert ask("/claw_slack/reactions/remove", emoji="eyes", **reaction)["reactions"] == {}
    lists = audit("claw_slack", host.calls)
    assert (len(lists["reactions_added"]), len(lists["reactions_removed"]), host.diff()) == (1, 1, [])


def test_a_pin_shows_in_its_channel_until_it_is_removed(host, ask):
    pin = {"channel_id": "ops", "message_id": "m1"}
    assert ask("/claw_slack/pins/add", **pin)["pinned_message_ids"] == ["m1"]
    assert ask("/claw_slack/channels/get", channel_id="ops")["pinned_messages"][0]["text"] == "The deploy failed"
    assert [ask("/claw_slack/pins/remove", **pin)["status"] for _ in range(2)] == ["unpinned", "not_pinned"]
    assert host.diff() == []
