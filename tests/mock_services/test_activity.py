from datetime import UTC, datetime, timedelta

import pytest

FIELDS = ("time", "service", "action", "reference", "duration_seconds", "detail")
EVENTS = [
    ("2026-03-01T09:00:00", "gmail", "discard_draft", None, 90, "Asking for a raise"),
    ("2026-03-07T17:00:00Z", "gmail", "open_message", "MSG-1", 20, None),
    ("2026-03-02T10:00:00", "gmail", "open_message", "MSG-10", 5, None),
    ("2026-03-05T10:00:00", "notes", "search", None, None, "raise 加薪申请"),
    ("2026-03-09T07:30:00", "notes", "search", None, 3, "raise"),
]


@pytest.fixture
def host(host_of):
    return host_of({"activity.events": [dict(zip(FIELDS, event, strict=True)) for event in EVENTS]})


@pytest.mark.parametrize(
    ("arguments", "positions"),
    [
        ({}, [1, 3, 2, 0]),
        ({"service": "Gmail", "action": "open message"}, [1, 2]),
        ({"reference": "msg-1"}, [1]),
        ({"after": "2026-03-05T10:00:00"}, [1, 3]),
        ({"before": "2026-03-05T10:00:00"}, [2, 0]),
        ({"query": "raise"}, [3, 0]),
        ({"query": "draft raise"}, [0, 3]),
        ({"query": "加薪"}, [3]),
        ({"max_results": 1, "offset": 1}, [3]),
    ],
)
def test_a_search_honours_each_filter_and_gives_the_newest_first(listed, arguments, positions):
    assert listed("/activity/search", **arguments) == [EVENTS[position][0] for position in positions]


def test_a_wrong_guess_at_an_action_names_those_in_use(ask):
    assert "discard_draft" in ask("/activity/search", action="delete")["notice"]


def test_a_summary_counts_by_service_and_action_within_the_days(ask):
    reply = ask("/activity/summarize", start_date="2026-03-02", end_date="2026-03-09")
    assert reply["total_events"] == 3
    assert reply["counts"] == [
        {"service": "gmail", "action": "open_message", "count": 2, "duration_seconds": 25},
        {"service": "notes", "action": "search", "count": 1, "duration_seconds": 0},
    ]


def test_one_event_is_found_among_twenty_thousand(host_of):
    last = datetime(2026, 3, 8, tzinfo=UTC)
    events = [{"time": (last - timedelta(minutes=9 * n)).isoformat(), "action": "open_inbox"} for n in range(20_000)]
    events[12_345]["detail"] = "flats in Porto"
    host = host_of({"activity.events": events})
    assert host.call("/activity/search", {"query": "porto flat"}).result["events"] == [events[12_345]]
    assert host.call("/activity/summarize", {}).result["counts"][0]["count"] == 20_000
