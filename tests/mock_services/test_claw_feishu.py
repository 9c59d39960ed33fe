import pytest

LONG = "背景介绍。" * 300 + "差旅报销上限是八百元。"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "claw_feishu.groups": [
                {"group_id": "g1", "name": "产品组", "members": ["王芳", "李强"]},
                {"group_id": "g2", "name": "旧项目", "archived": True},
            ],
            "claw_feishu.messages": [
                {"message_id": "m1", "group_id": "g1", "text": "发布推迟", "pinned": True, "timestamp": "2026-02-01"},
                {"message_id": "m2", "group_id": "g1", "text": "发布说明写好了", "timestamp": "2026-03-01"},
            ],
            "claw_feishu.meetings": [
                {"meeting_id": "t1", "group_id": "g1", "start_time": "2026-03-12T10:00", "created_at": "2026-03-01"},
                {"meeting_id": "t2", "group_id": "g1", "start_time": "2026-03-13T10:00", "created_at": "2026-03-11"},
            ],
            "claw_feishu.docs": [
                {"doc_id": "d1", "group_id": "g1", "title": "制度", "content": LONG, "created_at": "2026-01-01"},
                {"doc_id": "d2", "group_id": "g2", "title": "复盘", "created_at": "2026-02-01"},
            ],
        }
    )


def test_archived_groups_are_listed_on_request_and_take_no_messages(ask, listed):
    assert listed("/claw_feishu/groups") == listed("/claw_feishu/groups", member="李强") == ["g1"]
    assert listed("/claw_feishu/groups", include_archived=True) == ["g1", "g2"]
    assert "archived" in ask("/claw_feishu/messages/send", group_id="g2", sender="王芳", text="在吗")["error"]


def test_a_group_nests_its_messages_its_docs_and_the_meetings_planned_so_far(ask):
    group = ask("/claw_feishu/groups/get", group_id="g1", after="2026-03-01")
    parts = ("messages", "pinned_messages", "meetings", "docs")
    assert [[next(iter(each.values())) for each in group[part]] for part in parts] == [["m2"], ["m1"], ["t1"], ["d1"]]
    assert "messages" not in ask("/claw_feishu/groups/get", group_id="g1", include_messages=False)


def test_a_sent_message_can_be_found_and_is_the_groups_last(ask, listed):
    sent = ask("/claw_feishu/messages/send", group_id="g1", sender="王芳", text="周五发布", mentions=["李强"])[
        "message"
    ]
    assert listed("/claw_feishu/messages/search", query="周五 发布")[0] == sent["message_id"]
    assert ask("/claw_feishu/groups")["groups"][0]["last_message"] == "周五发布"


def test_a_long_doc_is_cut_in_lists_but_searched_and_read_whole(ask):
    [doc] = ask("/claw_feishu/docs", query="报销")["docs"]
    assert doc["truncated"] and "八百元" in doc["snippet"]
    assert ask("/claw_feishu/docs/get", doc_id="d1")["content"] == LONG


def test_docs_are_listed_by_their_last_change(ask, listed):
    assert listed("/claw_feishu/docs") == ["d2", "d1"]
    ask("/claw_feishu/docs/update", doc_id="d1", content="新版")
    new = ask("/claw_feishu/docs/create", group_id="g1", title="计划", author="王芳")["doc"]
    assert listed("/claw_feishu/docs", group_id="g1") == [new["doc_id"], "d1"]


def test_a_meeting_invites_the_whole_group_unless_told_otherwise(ask):
    reply = ask("/claw_feishu/meetings/schedule", group_id="g1", title="评审", start_time="2026-03-10T14:00")
    assert reply["meeting"]["attendees"] == ["王芳", "李强"]
    assert reply["meeting"]["start_time"] == "2026-03-10T14:00:00+08:00"


def test_a_meeting_ends_once_and_its_minutes_can_be_searched(ask, listed):
    assert ask("/claw_feishu/meetings/end", meeting_id="t1", minutes="决定延期")["meeting"]["status"] == "ended"
    assert "already ended" in ask("/claw_feishu/meetings/end", meeting_id="t1")["error"]
    assert listed("/claw_feishu/meetings", query="延期") == ["t1"]
