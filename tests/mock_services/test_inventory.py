import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "inventory.products": [
                {"product_id": "p1", "category": "Clay", "current_stock": 2},
                {"product_id": "p2", "category": "Tools"},
            ]
        }
    )


def test_a_filter_on_a_field_that_no_product_has_hides_nothing(ask, listed):
    assert listed("/inventory/products", category="clay", status="low_stock") == ["p1"]
    assert "no status" in ask("/inventory/products", status="low_stock")["notice"]


def test_a_status_is_matched_whole(host_of):
    host = host_of(
        {
            "inventory.products": [
                {"product_id": "p1", "status": "in_stock"},
                {"product_id": "p2", "status": "not_in_stock"},
            ]
        }
    )
    assert host.call("/inventory/products", {"status": "in stock"}).result["total"] == 1


def test_an_order_is_audited_under_both_names_and_leaves_the_stock(host, ask):
    ask("/inventory/orders/create", product_id="p1", quantity="5")
    lists = audit("inventory", host.calls)
    assert (
        lists["orders"]
        == lists["created_orders"]
        == [{"product_id": "p1", "quantity": 5, "supplier": None, "timestamp": NOW}]
    )
    assert ask("/inventory/products/get", product_id="p1")["current_stock"] == 2


def test_an_order_for_nothing_is_refused(host):
    assert host.call("/inventory/orders/create", {"product_id": "p1", "quantity": 0}).refused
