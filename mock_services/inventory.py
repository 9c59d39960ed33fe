from typing import Annotated

from mock_services.kernel import Context, Day, Instant, Limit, Offset, Query, Record, Refusal, Selection, Service

service = Service(
    "inventory", "What is in stock, and the orders placed for more.", audit_aliases={"created_orders": "orders"}
)

products = service.table(
    "products",
    {
        "name": str,
        "category": str,
        "status": str,
        "current_stock": int,
        "min_stock_threshold": int,
        "reorder_quantity": int,
        "unit_price": float,
        "supplier": str,
        "lead_time_days": int,
        "last_reorder_date": Day,
        "notes": str,
    },
    key="product_id",
    noun="Product",
    first_id="SKU-001",
)
orders = service.table(
    "orders", {"product_id": str, "quantity": int, "supplier": str, "timestamp": Instant}, stamps=("timestamp",)
)

ProductId = Annotated[str, "The id from a listing"]
_WEIGHTS = {"name": 3, "supplier": 2, "category": 1, "notes": 1}


@service.tool("/products")
def list_products(
    ctx: Context,
    category: Annotated[str | None, "Only products in this category"] = None,
    status: Annotated[str | None, "Only products in this state, such as low_stock"] = None,
    query: Query = None,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """List or search products, in full and with their stock."""
    found = Selection(ctx, products).label(category, "category").state(status, "status")
    return found.search(query, _WEIGHTS).page("products", None, max_results, offset)


@service.tool("/products/get")
def get_product(ctx: Context, product_id: ProductId) -> Record:
    """Read one product."""
    return ctx.get(products, product_id)


@service.tool("/orders/create", writes="orders")
def create_order(
    ctx: Context,
    product_id: ProductId,
    quantity: Annotated[int, "How many units to buy"],
    supplier: Annotated[str | None, "Whom to buy from"] = None,
) -> Record:
    """Place an order. It cannot be cancelled, and the stock stays as it is until the goods come."""
    if quantity < 1:
        raise Refusal(f"An order is for one unit or more, not {quantity}")
    fields = {"product_id": product_id, "quantity": quantity, "supplier": supplier, "timestamp": ctx.timestamp}
    return {"status": "created", "order": ctx.insert(orders, fields)}
