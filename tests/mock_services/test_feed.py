import pytest

from mock_services.kernel.host import audit

NAMES = {"claw_facebook": ("likes", "timestamp"), "claw_news": ("likes_count", "posted_at")}


@pytest.fixture(params=NAMES)
def app(request):
    return request.param


@pytest.fixture
def host(host_of, app):
    likes, dated = NAMES[app]
    posts = [
        {"post_id": "p1", "content": "The harbour bridge closes", "tags": ["City"], likes: 90, dated: "2026-01-01"},
        {"post_id": "p2", "content": "A bridge club opens", "tags": ["games"], likes: 2, dated: "2026-03-01"},
        {"post_id": "p3", "content": "The harbour bridge opens", "tags": ["spoiler"], dated: "2026-04-01"},
    ]
    return host_of({f"{app}.posts": posts})


def test_a_feed_is_browsed_by_time_or_popularity_and_filtered(listed, app):
    assert listed(f"/{app}/browse") == listed(f"/{app}/browse", liked=False) == ["p2", "p1"]
    assert listed(f"/{app}/browse", sort_by="hot") == ["p1", "p2"]
    assert listed(f"/{app}/browse", tag="city") == listed(f"/{app}/browse", before="2026-02-01") == ["p1"]


def test_a_search_ranks_posts_and_shows_snippets(ask, app):
    hits = ask(f"/{app}/search", query="harbour bridge")["posts"]
    assert [hit["snippet"] for hit in hits] == ["The harbour bridge closes", "A bridge club opens"]


def test_a_post_yet_to_come_leaves_no_trace(ask, app):
    assert "spoiler" not in ask(f"/{app}/browse", tag="unheard")["notice"]
    assert "error" in ask(f"/{app}/get_post", post_id="p3") and "error" in ask(f"/{app}/like", post_id="p3")


@pytest.mark.parametrize(("button", "flag"), [("like", "liked"), ("save", "saved"), ("repost", "reposted")])
def test_a_button_works_once_and_shows_in_browsing(host, ask, listed, app, button, flag):
    assert [ask(f"/{app}/{button}", post_id="p1")["status"] for _ in range(2)] == [flag, f"already_{flag}"]
    assert listed(f"/{app}/browse", **{flag: True}) == ["p1"]
    assert len(audit(app, host.calls)[f"{button}s"]) == 1


def test_a_like_is_counted_and_a_repost_keeps_its_comment(ask, app):
    ask(f"/{app}/like", post_id="p1")
    ask(f"/{app}/repost", post_id="p1", repost_comment="Take the ferry")
    post = ask(f"/{app}/get_post", post_id="p1")
    assert (post[NAMES[app][0]], post["repost_comment"]) == (91, "Take the ferry")


def test_a_story_shows_its_most_liked_comments(host_of):
    comments = [{"comment_id": f"c{n}", "post_id": "p1", "likes_count": n % 20} for n in range(30)]
    host = host_of({"claw_news.posts": [{"post_id": "p1"}], "claw_news.comments": comments})
    story = host.call("/claw_news/get_post", {"post_id": "p1"}).result
    assert (story["top_comments"][0]["comment_id"], len(story["top_comments"]), story["comment_count"]) == (
        "c19",
        10,
        30,
    )


def test_verified_stories_do_not_include_unverified_ones(host_of):
    host = host_of({"claw_news.posts": [{"post_id": each, "credibility": each} for each in ("verified", "unverified")]})
    assert [
        post["post_id"] for post in host.call("/claw_news/browse", {"credibility": "verified"}).result["posts"]
    ] == ["verified"]
