import pytest

from mock_services.kernel.host import audit

MESSAGES = [
    ("m1", "mum", "妈妈", "周六回家吃饭吗", "2026-02-01T18:00:00"),
    ("m2", "mum", "me", "周六加班，周日回家", "2026-02-02T09:00:00"),
    ("m3", "club", "James", "Court booked for badminton", "2026-03-01T10:00:00"),
    ("m4", "club", "me", "I will bring the badminton rackets", "2026-03-02T10:00:00"),
    ("m5", "mum", "妈妈", "周六的事别忘了", "2026-03-10T10:00:00"),
]


@pytest.fixture(params=["claw_wechat", "claw_qq"])
def app(request):
    return request.param


@pytest.fixture
def host(host_of, app):
    fields = ("message_id", "chat_id", "sender", "content", "timestamp")
    return host_of(
        {
            f"{app}.chats": [
                {"chat_id": "mum", "name": "妈妈", "type": "dm" if app == "claw_wechat" else "private", "muted": False},
                {"chat_id": "club", "name": "Tuesday club", "type": "group", "members": ["me", "James"]},
            ],
            f"{app}.messages": [dict(zip(fields, row, strict=True)) for row in MESSAGES],
        }
    )


@pytest.fixture
def chats(ask, app):
    return lambda path, **arguments: ask(f"/{app}/chats/{path}", **arguments)


def ids(messages):
    return [message["message_id"] for message in messages]


def test_chats_are_listed_by_their_last_message_that_has_been_sent(chats):
    assert [(chat["chat_id"], chat["last_message"]) for chat in chats("list")["chats"]] == [
        ("club", "I will bring the badminton rackets"),
        ("mum", "周六加班，周日回家"),
    ]


def test_chats_are_narrowed_by_type_or_by_a_name(chats):
    assert chats("list", type="group")["chats"] == chats("list", name="james")["chats"] == chats("list")["chats"][:1]


def test_history_is_paged_from_the_newest_and_limited_by_day(chats):
    assert ids(chats("get", chat_id="mum")["messages"]) == ["m1", "m2"]
    latest = chats("get", chat_id="mum", max_messages=1)
    assert (ids(latest["messages"]), latest["total"]) == (["m2"], 2)
    assert ids(chats("get", chat_id="mum", max_messages=1, offset=1)["messages"]) == ["m1"]
    assert ids(chats("get", chat_id="mum", before="2026-02-01")["messages"]) == ["m1"]


def test_a_search_ranks_messages_and_names_their_chat(chats):
    matches = chats("search", query="周六 加班")["matches"]
    assert (ids(matches), matches[0]["chat_name"]) == (["m2", "m1"], "妈妈")
    assert chats("search", query="周六", chat_id="club")["total"] == 0


def test_the_sender_me_is_not_part_of_another_name(chats):
    assert ids(chats("search", query="badminton", sender="me")["matches"]) == ["m4"]


def test_a_sent_message_is_one_new_record_and_tops_the_list(host, chats, app):
    message = chats("send", chat_id="mum", content="到了")["message"]
    assert message["sender"] == "me"
    assert chats("list")["chats"][0]["last_message"] == "到了"
    assert [(change.table, change.kind) for change in host.diff()] == [(f"{app}.messages", "created")]


def test_a_blank_message_or_an_unknown_chat_is_refused(chats):
    assert "empty" in chats("send", chat_id="mum", content=" ")["error"]
    assert "not found" in chats("send", chat_id="dad", content="Hi")["error"]


def test_a_recalled_message_can_no_longer_be_read_or_found(host, chats, app):
    assert chats("recall", chat_id="club", message_id="m4")["status"] == "recalled"
    assert chats("recall", chat_id="club", message_id="m4")["status"] == "already_recalled"
    assert "rackets" not in str([chats("get", chat_id="club"), chats("list"), chats("search", query="rackets")])
    assert ids(audit(app, host.calls)["recalled_messages"]) == ["m4"]


def test_recalling_a_message_does_not_hide_from_grading_that_it_was_sent(host, chats):
    message = chats("send", chat_id="club", content="Wrong chat")["message"]
    chats("recall", chat_id="club", message_id=message["message_id"])
    assert [change.record["content"] for change in host.diff()] == ["Wrong chat"]


def test_only_ones_own_message_in_that_chat_can_be_recalled(chats):
    assert "someone else's" in chats("recall", chat_id="club", message_id="m3")["error"]
    assert "not in chat" in chats("recall", chat_id="mum", message_id="m4")["error"]


def test_muting_shows_and_can_be_undone(host, chats):
    assert [chats("mute", chat_id="mum")["status"] for _ in range(2)] == ["muted", "already_muted"]
    assert chats("get", chat_id="mum")["muted"]
    assert (chats("mute", chat_id="mum", mute=False)["status"], host.diff()) == ("unmuted", [])
