def test_a_refused_order_leaves_the_cart_in_its_order(host_of):
    tables = {
        "site_shop.cart": [{"product_id": name, "quantity": 1} for name in ("cups", "lids")],
        "site_shop.deliveries": [{"name": "Post"}],
        "site_shop.payments": [{"name": "Card"}],
    }
    host = host_of(tables)
    order = {"recipient": "Ann", "street": " ", "city": "Hull", "postcode": "H1", "delivery": "Post", "payment": "Card"}
    assert host.call("/site_shop/orders/place", order).result == {"error": "The street is empty"}
    assert [line["product_id"] for line in host.call("/site_shop/quote", {}).result["lines"]] == ["cups", "lids"]
