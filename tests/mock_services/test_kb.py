import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "kb.articles": [
                {
                    "article_id": "k1",
                    "title": "Studio rules",
                    "category": "Policy",
                    "content": "Clean the studio and the kiln shelf.",
                    "views": 5,
                },
                {
                    "article_id": "k2",
                    "title": "Firing a kiln",
                    "category": "Craft",
                    "content": "Heat the studio oven slowly. " * 9,
                    "views": 1,
                },
                {
                    "article_id": "k3",
                    "title": "Delivery policies",
                    "category": "Policy",
                    "tags": ["shipping"],
                    "content": "Ask IT at the studio.",
                    "views": 9,
                },
                {"article_id": "k4", "title": "釉料配方", "content": "配好的釉料要过筛，再做pH测试。"},
                {"article_id": "k5", "title": "材料采购", "content": "每月清点一次。"},
                {"article_id": "k6", "title": "Cracks", "content": "Migrating moisture stopped the drying."},
            ]
        }
    )


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("kilns", ["k2", "k1"]),
        ("how is it fired?", ["k2"]),
        ("ship", ["k3"]),
        ("deliveries", ["k3"]),
        ("migration", ["k6"]),
        ("stop", ["k6"]),
        ("IT", ["k3"]),
        ("the", []),
        ("tudi", []),
        ("釉料怎么配", ["k4"]),
        ("釉", ["k4"]),
        ("ＰＨ", ["k4"]),
        ("料理", []),
    ],
)
def test_search_matches_whole_words_in_any_form_and_chinese_by_pairs(listed, query, ids):
    assert listed("/kb/search", query=query) == ids


def test_a_rare_word_outweighs_a_common_one(listed):
    assert listed("/kb/search", query="studio moisture")[0] == "k6"


def test_a_category_narrows_a_search_or_can_be_browsed(listed):
    assert listed("/kb/search", query="kiln", category="policy") == ["k1"]
    assert listed("/kb/search", query="", category="policy") == ["k1", "k3"]


def test_a_result_shows_only_the_start_of_the_text(ask):
    [article] = ask("/kb/search", query="oven")["articles"]
    assert (len(article["snippet"]), "content" in article) == (153, False)


def test_a_search_that_finds_little_suggests_the_most_read_of_the_rest(ask):
    assert [article["article_id"] for article in ask("/kb/search", query="kiln")["most_read"]] == ["k3", "k4", "k5"]
    assert "most_read" not in ask("/kb/search", query="studio 釉料 cracks")


def test_an_edit_is_dated_and_searchable_in_its_own_trial_only(host, ask, listed):
    twin = host.fork()
    assert listed("/kb/search", query="porcelain") == []
    ask("/kb/articles/update", article_id="k1", content="Porcelain only")
    assert listed("/kb/search", query="porcelain") == ["k1"]
    assert twin.call("/kb/search", {"query": "porcelain"}).result["total"] == 0
    assert ask("/kb/articles/get", article_id="k1")["last_updated"] == "2026-03-09"
    assert audit("kb", host.calls)["updates"] == [{"article_id": "k1", "timestamp": NOW}]
