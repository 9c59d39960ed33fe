import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "web.results": [
                {"url": "a", "keywords": ["kiln", "sale", "shop"]},
                {"url": "b", "keywords": ["kiln"]},
                {"url": "c", "keywords": ["kiln", "heating element", "维修"]},
                {"url": "d", "title": "Glaze recipes"},
            ],
            "web.pages": [
                {"url": "https://kiln.example/faq", "content": "Go slowly"},
                {"url": "https://kiln.example/blog", "status_code": 503, "content": "Unseen"},
            ],
        }
    )


@pytest.mark.parametrize(
    ("query", "urls"), [("kiln elements", ["c", "a", "b"]), ("怎么维修", ["c"]), ("glaze", ["d"]), ("", [])]
)
def test_results_are_ranked_by_shared_keywords_and_then_as_stored(listed, query, urls):
    assert listed("/web/search", query=query) == urls


@pytest.mark.parametrize("ending", ["", "/", "#top"])
def test_a_stored_page_is_served(ask, ending):
    reply = ask("/web/fetch", url="https://kiln.example/faq" + ending)
    assert (reply["status_code"], reply["content"], reply["fetched_at"]) == (200, "Go slowly", NOW)


@pytest.mark.parametrize(("url", "code"), [("https://kiln.example/blog", 503), ("https://kiln.example/gone", 404)])
def test_a_sites_failure_is_told_inside_a_successful_reply(host, url, code):
    call = host.call("/web/fetch", {"url": url})
    assert (call.status, call.result) == (
        200,
        {"status_code": code, "url": url, "error": f"HTTP {code}", "content": None},
    )


def test_a_notification_is_stored_alike_however_it_was_worded(host, ask):
    ask("/web/notify", channel="email", message="Down", recipients=["bo"])
    ask("/web/notify", body="Down", recipient="bo")
    assert audit("web", host.calls)["notifications"] == 2 * [
        {"channel": "email", "message": "Down", "recipients": ["bo"], "timestamp": NOW}
    ]


def test_a_notification_without_text_is_refused(host):
    assert host.call("/web/notify", {"channel": "sms"}).refused
