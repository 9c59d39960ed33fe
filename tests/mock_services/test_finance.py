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


@pytest.fixture
def ledger(host_of):
    paid = [
        {"transaction_id": "glass", "merchant": "Fern Glass", "amount": 1838.26},
        {"transaction_id": "back", "merchant": "Oak Hire", "amount": -69.5},
        {"transaction_id": "round", "merchant": "Oak Hire", "amount": 2302.0},
    ]
    return lambda query: host_of({"finance.transactions": paid}).call("/finance/transactions", {"query": query}).result


@pytest.mark.parametrize("query, wanted", [("€1,838.26", "glass"), ("69.50", "back"), ("£2,302", "round")])
def test_a_payment_is_found_by_its_amount(ledger, query, wanted):
    assert [each["transaction_id"] for each in ledger(query)["transactions"]] == [wanted]


def test_a_search_says_that_it_left_out_a_currency_sign(ledger):
    assert ledger("€ glass")["notice"].endswith("€")
    assert "notice" not in ledger("€1,838.26 glass")
