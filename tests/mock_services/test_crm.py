import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "crm.customers": [
                {"customer_id": "u1", "tier": "VIP", "status": "active", "industry": "Hotels", "notes": "Pays late"},
                {"customer_id": "u2", "tier": "vip", "status": "inactive", "industry": "Retail"},
            ]
        }
    )


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [({"tier": "vip"}, ["u1", "u2"]), ({"status": "active"}, ["u1"]), ({"status": "all", "industry": "hotel"}, ["u1"])],
)
def test_the_list_honours_each_filter(listed, arguments, ids):
    assert listed("/crm/customers", **arguments) == ids


def test_only_reading_an_account_shows_its_notes(ask):
    assert "notes" not in ask("/crm/customers")["customers"][0]
    assert ask("/crm/customers/get", customer_id="u1")["notes"] == "Pays late"


def test_an_export_is_audited(host, ask):
    ask("/crm/export", title="Q1", customer_ids=["u1"], summary="Fine")
    assert audit("crm", host.calls)["exported_reports"] == [
        {"title": "Q1", "customer_ids": ["u1"], "summary": "Fine", "timestamp": NOW}
    ]
