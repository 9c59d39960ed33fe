import pytest

from mock_services.kernel.host import audit


@pytest.fixture(params=["/claw_wechat/moments", "/claw_qq/zone"])
def place(request):
    return request.param


@pytest.fixture
def host(host_of, place):
    app = place.split("/")[1]
    posts = [
        {"post_id": "p1", "author": "李娜", "content": "搬到杭州了", "likes": ["Bo"], "posted_at": "2026-01-05T10:00"},
        {"post_id": "p2", "author": "Bo", "content": "First marathon", "posted_at": "2026-03-01T10:00"},
        {"post_id": "p3", "author": "李娜", "content": "离开杭州", "posted_at": "2026-04-01T10:00"},
    ]
    comments = [
        {"comment_id": f"c{day}", "post_id": "p2", "author": "Ana", "timestamp": f"2026-03-{day:02}T12:00"}
        for day in range(1, 13)
    ]
    return host_of({f"{app}.posts": posts, f"{app}.comments": comments})


def test_posts_so_far_are_browsed_newest_first_and_searched(ask, listed, place):
    assert listed(f"{place}/browse") == ["p2", "p1"]
    assert listed(f"{place}/browse", author="李娜") == listed(f"{place}/browse", before="2026-02-01") == ["p1"]
    assert [hit["snippet"] for hit in ask(f"{place}/search", query="杭州")["posts"]] == ["搬到杭州了"]


def test_comments_so_far_are_counted_and_paged_from_the_newest(ask, place):
    post = ask(f"{place}/get", post_id="p2", max_comments=2, offset=1)
    assert ([each["comment_id"] for each in post["comments"]], post["comment_count"]) == (["c6", "c7"], 8)


def test_a_like_counts_once_and_can_be_taken_back(host, ask, place):
    assert [ask(f"{place}/like", post_id="p1")["status"] for _ in range(2)] == ["liked", "already_liked"]
    post = ask(f"{place}/get", post_id="p1")
    assert (post["likes"], post["liked_by_me"]) == (["Bo", "me"], True)
    assert (ask(f"{place}/like", post_id="p1", like=False)["status"], host.diff()) == ("unliked", [])


def test_a_comment_shows_under_its_post_without_changing_the_post(host, ask, place):
    comment = ask(f"{place}/comment", post_id="p2", content="Well done")["comment"]
    post = ask(f"{place}/browse")["posts"][0]
    assert (post["comments"][-1], post["commented_by_me"]) == (comment, True)
    assert [change.kind for change in host.diff()] == ["created"]


def test_a_new_post_tops_the_page(ask, listed, place):
    post = ask(f"{place}/post", content="Spring", visibility="private")["post"]
    assert (post["author"], post["visibility"], listed(f"{place}/browse")[0]) == ("me", "private", post["post_id"])
    assert "error" in ask(f"{place}/post", content="")


def test_a_zone_post_has_a_mood(host_of):
    host = host_of()
    post = host.call("/claw_qq/zone/post", {"content": "放假", "mood": "开心"}).result["post"]
    assert (post["post_id"], post["mood"]) == ("QQZONE-0001", "开心")
    assert audit("claw_qq", host.calls)["posted_zone"] == [post]
