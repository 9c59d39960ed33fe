"""A shop, from the catalogue to the order."""

from typing import ClassVar

from emulators.browser.sites.site import Declined, Form, Response, Site, redirect
from mock_services.kernel import has_words

_CHECKOUT = ("recipient", "street", "city", "postcode", "delivery", "payment", "coupon")


class Shop(Site):
    title, purpose, hue = "Cratewell", "Supplies, delivered", 155
    menu: ClassVar = {"Catalogue": "/", "Orders": "/orders", "Cart": "/cart"}

    def page(self, template: str, heading: str, /, **values: object) -> Response:
        store = next(iter(self.rows("store")), {})
        currency = store.get("currency") or "$"
        return super().page(template, heading, store=store, money=lambda n: f"{currency}{n or 0:,.2f}", **values)

    def catalogue(self, form: Form) -> Response:
        products = self.rows("products")
        shown = [
            each
            for each in products
            if form["category"] in ("", each.get("category")) and has_words(form["q"], each, "name", "description")
        ]
        categories = sorted({each["category"] for each in products if each.get("category")})
        return self.page(
            "catalogue", form["category"] or "Catalogue", products=shown, categories=categories, q=form["q"]
        )

    def product(self, _: Form, product_id: str) -> Response:
        product = self.row("products", product_id)
        return self.page("product", product.get("name", ""), product=product)

    def add(self, form: Form, product_id: str) -> Response:
        if not form.number("quantity"):
            raise Declined("The quantity must be at least 1")
        held = sum(each.get("quantity") or 0 for each in self.rows("cart", product_id=product_id))
        self.call("/cart/set", product_id=product_id, quantity=held + form.number("quantity"))
        return self.done("Added to your cart.", "/cart")

    def cart(self, _: Form) -> Response:
        return self.page("cart", "Your cart", quote=self.call("/quote"))

    def set_quantity(self, form: Form, product_id: str) -> Response:
        self.call("/cart/set", product_id=product_id, quantity=0 if form["remove"] else form["quantity"])
        return self.done("Cart updated.", "/cart")

    def checkout(self, form: Form) -> Response:
        if not self.rows("cart"):
            return redirect("/cart")
        ways = [way | self.call("/quote", delivery=way["name"]) for way in self.rows("deliveries")]
        return self.page("checkout", "Checkout", ways=ways, payments=self.rows("payments"), typed=form.take(*_CHECKOUT))

    def review(self, form: Form) -> Response:
        typed = form.take(*_CHECKOUT) | {"coupon": form["coupon"].upper()}
        quote = self.call("/quote", delivery=typed["delivery"], coupon=typed["coupon"])
        return self.page("review", "Review your order", quote=quote, typed=typed)

    def place(self, form: Form) -> Response:
        order = self.call("/orders/place", **form.take(*_CHECKOUT))
        return self.done(f"Thank you. Order {order['order_id']} is placed.", "/orders")

    def orders(self, _: Form) -> Response:
        newest_first = sorted(self.rows("orders"), key=lambda order: str(order.get("placed_at")), reverse=True)
        return self.page("orders", "Your orders", orders=newest_first)

    def cancel(self, _: Form, order_id: str) -> Response:
        self.call("/orders/cancel", order_id=order_id)
        return self.done(f"Order {order_id} is cancelled.", "/orders")

    routes: ClassVar = {
        "GET /": catalogue,
        "GET /products/*": product,
        "POST /products/*": add,
        "GET /cart": cart,
        "POST /cart/*": set_quantity,
        "GET /checkout": checkout,
        "POST /checkout": review,
        "POST /orders": place,
        "GET /orders": orders,
        "POST /orders/*/cancel": cancel,
    }
