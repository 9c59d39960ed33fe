from datetime import timedelta
from typing import Annotated

from mock_services.families.actions import count, not_blank
from mock_services.kernel import Context, Day, Instant, Record, Refusal, Service

service = Service("site_shop", "A shop with a cart and a checkout, behind the site shop.example.")

store = service.table("store", {"name": str, "currency": str, "notice": str})
products = service.table(
    "products",
    {"name": str, "category": str, "description": str, "price": float, "stock": int},
    key="product_id",
    noun="Product",
)
cart = service.table("cart", {"quantity": int}, key="product_id", noun="Cart item", harmless=True)
deliveries = service.table("deliveries", {"days": int, "price": float}, key="name", noun="Delivery")
payments = service.table("payments", {}, key="name", noun="Payment method")
coupons = service.table("coupons", {"percent": float, "minimum": float, "expires": Day}, key="code", noun="Code")
orders = service.table(
    "orders",
    {
        "items": list[str],
        "recipient": str,
        "street": str,
        "city": str,
        "postcode": str,
        "delivery": str,
        "payment": str,
        "coupon": str,
        "total": float,
        "arrives": Day,
        "status": str,
        "placed_at": Instant,
    },
    key="order_id",
    noun="Order",
    first_id="ORD-7001",
    appears="placed_at",
)

Delivery = Annotated[str | None, "The name of a way of delivery"]
Coupon = Annotated[str, "A discount code"]


def _discount(ctx: Context, code: str, subtotal: float) -> float:
    coupon = ctx.get(coupons, code)
    if coupon.get("expires") and ctx.time_of(coupon, "expires").date() < ctx.now.date():
        raise Refusal(f"The code {code} has expired")
    if subtotal < (coupon.get("minimum") or 0):
        raise Refusal(f"The code {code} needs goods worth at least {coupon['minimum']:.2f}")
    return round(subtotal * float(coupon.get("percent") or 0) / 100, 2)


@service.tool("/quote")
def quote(ctx: Context, delivery: Delivery = None, coupon: Coupon = "") -> Record:
    """What is in the cart, what it would cost, and when it would arrive."""
    lines = [(ctx.find(products, each["product_id"]) or {}) | each for each in ctx.all(cart)]
    lines = [line | {"amount": round((line.get("price") or 0) * count(line, "quantity"), 2)} for line in lines]
    subtotal = round(sum(line["amount"] for line in lines), 2)
    way = {} if delivery is None else ctx.get(deliveries, delivery)
    discount, postage = _discount(ctx, coupon, subtotal) if coupon else 0.0, way.get("price") or 0.0
    return {
        "lines": lines,
        "subtotal": subtotal,
        "discount": discount,
        "postage": postage,
        "total": round(subtotal - discount + postage, 2),
        "arrives": (ctx.now.date() + timedelta(days=count(way, "days"))).isoformat(),
    }


@service.tool("/cart/set", writes="cart_changes")
def set_quantity(
    ctx: Context,
    product_id: Annotated[str, "The product's id"],
    quantity: Annotated[int, "How many the cart is to hold; 0 takes it out", range(10_000)],
) -> Record:
    """Put a product in the cart, or change how many of it are there."""
    if not quantity:
        return ctx.delete(cart, product_id)
    if quantity > (stock := count(ctx.get(products, product_id), "stock")):
        raise Refusal(f"Only {stock} in stock" if stock else "This product is out of stock")
    if ctx.find(cart, product_id):
        return ctx.update(cart, product_id, {"quantity": quantity})
    return ctx.insert(cart, {"quantity": quantity}, product_id)


@service.tool("/orders/place", writes="orders")
def place_order(
    ctx: Context,
    recipient: Annotated[str, "Who receives it"],
    street: Annotated[str, "The street and number"],
    city: Annotated[str, "The town or city"],
    postcode: Annotated[str, "The postcode"],
    delivery: Annotated[str, "The name of a way of delivery"],
    payment: Annotated[str, "The name of a saved payment method"],
    coupon: Coupon = "",
) -> Record:
    """Buy all that is in the cart. Each of the order's `items` reads like `2 x Paper cups`."""
    priced = quote(ctx, delivery, coupon)
    if not priced["lines"]:
        raise Refusal("The cart is empty")
    address = {"recipient": recipient, "street": street, "city": city, "postcode": postcode}
    address = {name: not_blank(text, name).strip() for name, text in address.items()}
    order = {"items": [f"{line.get('quantity')} x {line.get('name')}" for line in priced["lines"]]}
    terms = {"delivery": delivery, "payment": ctx.get(payments, payment)["name"], "coupon": coupon}
    state = {"total": priced["total"], "arrives": priced["arrives"], "status": "processing", "placed_at": ctx.timestamp}
    for line in priced["lines"]:
        ctx.delete(cart, line["product_id"])
    return ctx.insert(orders, order | address | terms | state)


@service.tool("/orders/cancel", writes="cancelled")
def cancel_order(ctx: Context, order_id: Annotated[str, "The order's id"]) -> Record:
    """Cancel an order that has not been sent yet."""
    if (status := ctx.get(orders, order_id).get("status")) in ("shipped", "delivered", "cancelled"):
        raise Refusal(f"This order is already {status}")
    return ctx.update(orders, order_id, {"status": "cancelled"})
