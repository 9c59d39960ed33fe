import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "finance.transactions": [
                {"transaction_id": "x1", "date": "2026-02-28"},
                {"transaction_id": "x2", "date": "2026-03-01"},
                {"transaction_id": "x3", "date": "2026-03-02T23:30:00"},
            ]
        }
    )


def test_a_range_includes_all_of_its_first_and_last_day(listed):
    assert listed("/finance/transactions", start_date="2026-03-01", end_date="2026-03-02") == ["x2", "x3"]
    assert listed("/finance/transactions", start_date="", end_date="2026-02-28") == ["x1"]


def test_a_range_is_set_aside_when_no_transaction_has_a_date(host_of):
    host = host_of({"finance.transactions": [{"transaction_id": "x1"}]})
    reply = host.call("/finance/transactions", {"start_date": "2026-03-01"}).result
    assert reply["total"] == 1
    assert "not applied" in reply["notice"]


def test_an_expense_claim_is_stored_as_written(host, ask):
    ask("/finance/report/submit", title="March", transactions=["x2"], total_amount=40)
    assert audit("finance", host.calls)["submitted_reports"] == [
        {"title": "March", "transactions": ["x2"], "total_amount": 40, "timestamp": NOW}
    ]


def test_a_report_may_be_prose_with_no_transactions(ask):
    report = ask("/finance/report/submit", title="Kilns", content="Buy two", report_type="budget")["report"]
    assert (report["content"], report["report_type"], report["transactions"]) == ("Buy two", "budget", [])
