import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    return host_of()


def test_a_notification_is_stored_with_its_evidence(host, ask):
    ask("/notify/send", title="Rent", message="It is due today", references=["TXN-1", " TXN-1", "MSG-2"])
    [change] = host.diff()
    assert change.after == {
        "notification_id": "NTF-0001",
        "title": "Rent",
        "message": "It is due today",
        "references": ["TXN-1", "MSG-2"],
        "timestamp": "2026-03-09T07:00:00+08:00",
    }
    assert audit("notify", host.calls)["sent"] == [change.after]


def test_a_later_wake_sees_what_was_sent_newest_first(host, ask, listed):
    ask("/notify/send", title="Rent", message="Due today", references=["TXN-1"])
    ask("/notify/send", title="Train", message="Cancelled")
    host.advance("2026-03-10T07:00:00")
    assert listed("/notify/list") == ["NTF-0002", "NTF-0001"]
    assert listed("/notify/list", query="TXN-1") == ["NTF-0001"]


def test_an_empty_message_is_refused(host):
    assert host.call("/notify/send", {"title": "Rent", "message": " "}).refused
