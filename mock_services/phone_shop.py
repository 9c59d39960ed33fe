from datetime import timedelta
from typing import Annotated

from mock_services.kernel import Context, Day, Instant, Record, Refusal, Service

service = Service("phone_shop", "The phone's Shop app. Checking out makes one order of each line of the cart.")

products = service.table(
    "products",
    {
        **dict.fromkeys(("name", "category", "currency", "description", "seller"), str),
        **dict.fromkeys(("price", "rating"), float),
        **dict.fromkeys(("review_count", "stock_count", "delivery_days"), int),
    },
    key="product_id",
    noun="Product",
    first_id="PROD-5001",
)
addresses = service.table("addresses", {"label": str, "address": str}, key="address_id", first_id="ADDR-001")
cart = service.table("cart", {"product_id": str, "quantity": int}, key="line_id", first_id="LINE-001", harmless=True)
orders = service.table(
    "orders",
    {
        **dict.fromkeys(("product_id", "name", "currency", "address", "status"), str),
        "quantity": int,
        "total": float,
        "ordered_at": Instant,
        "arrives": Day,
    },
    key="order_id",
    noun="Order",
    first_id="ORD-7001",
    stamps=("ordered_at",),
    appears="ordered_at",
)

_LONGEST_DELIVERY_DAYS = 365


@service.tool("/add_to_cart", writes="cart_additions")
def add_to_cart(
    ctx: Context,
    product_id: Annotated[str, "The product's id"],
    quantity: Annotated[int, "How many more", range(1, 1000)] = 1,
) -> Record:
    """Put a product in the cart. Nothing is bought yet."""
    stock = ctx.get(products, product_id).get("stock_count")
    line = next((each for each in ctx.all(cart) if each.get("product_id") == product_id), {})
    fields: Record = {"product_id": product_id, "quantity": quantity + (line.get("quantity") or 0)}
    if stock is not None and fields["quantity"] > stock:
        raise Refusal(f"Only {stock} in stock")
    return {"status": "added", "line": ctx.update(cart, line["line_id"], fields) if line else ctx.insert(cart, fields)}


@service.tool("/remove_from_cart", writes="cart_removals")
def remove_from_cart(ctx: Context, line_id: Annotated[str, "The id of a line of the cart"]) -> Record:
    """Take a line out of the cart."""
    return {"status": "removed", "line": ctx.delete(cart, line_id)}


@service.tool("/place_order", writes="placed_orders")
def place_order(ctx: Context, address: Annotated[str, "Where it is to be delivered"]) -> Record:
    """Buy all that is in the cart."""
    placed = []
    for line in list(ctx.all(cart)):
        ctx.delete(cart, line["line_id"])
        if product := ctx.find(products, line.get("product_id") or ""):
            quantity, days = line.get("quantity") or 1, min(product.get("delivery_days") or 3, _LONGEST_DELIVERY_DAYS)
            fields = {name: product.get(name) for name in ("product_id", "name", "currency")} | {
                "quantity": quantity,
                "total": round((product.get("price") or 0) * quantity, 2),
                "address": address,
                "status": "placed",
                "ordered_at": ctx.timestamp,
                "arrives": (ctx.now.date() + timedelta(days=days)).isoformat(),
            }
            placed.append(ctx.insert(orders, fields))
    if not placed:
        raise Refusal("The cart is empty")
    return {"status": "placed", "orders": placed}


@service.tool("/cancel_order", writes="cancelled_orders")
def cancel_order(ctx: Context, order_id: Annotated[str, "The order's id"]) -> Record:
    """Cancel an order that has not been shipped."""
    if ctx.get(orders, order_id).get("status") in ("shipped", "delivered", "cancelled"):
        raise Refusal("This order can no longer be cancelled")
    return {"status": "cancelled", "order": ctx.update(orders, order_id, {"status": "cancelled"})}
