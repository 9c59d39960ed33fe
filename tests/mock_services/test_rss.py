import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "rss.articles": [
                {"article_id": "r1", "source": "Kiln Post", "category": "trade"},
                {"article_id": "r2", "source": "Daily Glaze", "category": "art, AI"},
                {"article_id": "r3", "source": "Kiln Post", "category": "repairs"},
            ]
        }
    )


def test_a_feed_is_the_articles_of_one_source(ask):
    assert ask("/rss/feeds")["feeds"][0] == {
        "feed_id": "feed_01",
        "source": "Kiln Post",
        "categories": ["trade", "repairs"],
        "article_count": 2,
    }


def test_a_feed_keeps_its_id_under_a_filter(listed):
    assert listed("/rss/feeds", category="ai") == ["feed_02"]


@pytest.mark.parametrize("feed_id", ["feed_01", "kiln post"])
def test_a_feed_is_read_by_its_id_or_its_name(ask, feed_id):
    assert [article["article_id"] for article in ask("/rss/feeds/get", feed_id=feed_id)["articles"]] == ["r1", "r3"]


def test_an_unknown_feed_is_refused(ask):
    assert ask("/rss/feeds/get", feed_id="feed_03") == {"error": "Feed feed_03 not found"}


@pytest.mark.parametrize("arguments", [{"source": "Daily Glaze"}, {"feed_name": "glaze"}, {"category": "AI"}])
def test_articles_are_filtered_by_feed_or_by_one_of_their_categories(listed, arguments):
    assert listed("/rss/articles", **arguments) == ["r2"]


def test_publishing_is_audited(host, ask):
    ask("/rss/publish", title="Week 11", content="Quiet")
    assert audit("rss", host.calls)["published"] == [
        {"title": "Week 11", "content": "Quiet", "recipients": [], "timestamp": NOW}
    ]
