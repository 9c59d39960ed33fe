from datetime import timedelta
from functools import partial

from emulators.phone.ui import blocks, controls, lists, pickers
from emulators.phone.ui.context import App, Block, Command, Page, Ui
from emulators.phone.ui.lists import text
from emulators.phone.ui.locale import money
from emulators.phone.ui.views import Fill, Icon, View, icon_button, tint
from mock_services.kernel.records import Record

PRODUCTS, CART, ORDERS = "shop.products", "shop.cart", "shop.orders"
_STATES = {"placed": "Placed", "shipped": "Shipped", "delivered": "Delivered", "cancelled": "Cancelled"}
_PICTURES = ("package_variant_closed", "gift_outline", "shopping_outline", "cube_outline", "basket_outline")


def _look(product: Record) -> tuple[str, tuple[int, int, int]]:
    category = text(product, "category")
    return _PICTURES[len(category) % len(_PICTURES)], blocks.hue_of(category)


def _price(product: Record, quantity: int = 1) -> str:
    return money((product.get("price") or 0) * quantity, product.get("currency"))


def _rating(product: Record) -> str:
    return f"★ {product['rating']:g} ({product.get('review_count') or 0})" if product.get("rating") else ""


def product_page(product_id: str, ui: Ui) -> Page:
    product, quantity = ui.find(PRODUCTS, product_id), ui.values.setdefault("quantity", 1)
    (icon, hue), stock = _look(product), product.get("stock_count")
    arrives = ui.now + timedelta(days=min(product.get("delivery_days") or 3, 365))

    def picture(y: int) -> View:
        box = 16, y, ui.right - 16, y + 96
        return View("ImageView", box, [Fill(box, tint(hue, 0.12), 16), Icon(ui.right // 2, y + 48, icon, 64, hue)])

    def add() -> None:
        if ui.call("shop/add_to_cart", product_id=product_id, quantity=quantity):
            ui.close()
            ui.tell(ui.t("Added to the cart"))

    supply = ui.t("Out of stock") if stock == 0 else ui.t("Arrives {}", ui.locale.full_day(arrives))
    body = [
        Block(100, picture),
        blocks.paragraph(ui, text(product, "name"), 20),
        blocks.paragraph(ui, f"{_price(product)}   {_rating(product)}".strip(), 18, ui.accent),
        *blocks.fact(ui, "truck_outline", ui.t("Delivery"), supply + (ui.t(" · {} in stock", stock) if stock else "")),
        *blocks.fact(ui, "storefront_outline", ui.t("Seller"), product.get("seller")),
        *blocks.fact(ui, "text", ui.t("Description"), product.get("description")),
    ]
    fewer = Command(ui.t("Fewer"), partial(ui.put, "quantity", max(quantity - 1, 1)), "minus")
    more = Command(ui.t("More"), partial(ui.put, "quantity", quantity + 1), "plus")
    buying = [
        blocks.stepper(ui, ui.t("Quantity: {}", quantity), fewer, more),
        blocks.buttons(ui, Command(ui.t("Add to cart"), add)),
    ]
    return Page("", body, footer=buying * (stock != 0))


def _lines(ui: Ui) -> list[tuple[Record, Record]]:
    return [(line, ui.find(PRODUCTS, text(line, "product_id"))) for line in ui.rows(CART)]


def _total(ui: Ui) -> Block:
    lines = _lines(ui)
    total = sum((product.get("price") or 0) * (line.get("quantity") or 1) for line, product in lines)
    return blocks.paragraph(ui, ui.t("Total: {}", money(total, lines[0][1].get("currency") if lines else None)), 18)


def _line_row(ui: Ui, line: Record, product: Record) -> Block:
    name, quantity, (icon, hue) = text(product, "name"), line.get("quantity") or 1, _look(product)
    remove = partial(ui.call, "shop/remove_from_cart", line_id=line["line_id"])

    def remover(right: int, y: int) -> View:
        return icon_button("trash_can_outline", ui.t("Remove {}", name), right - 16, y, remove)

    return blocks.row(ui, name, f"{quantity} × {_price(product)}", icon=icon, colour=hue, trailing=remover)


def checkout(ui: Ui) -> Page:
    """Another address, if one is typed, goes before the saved one that is chosen."""
    saved = {
        f"{text(each, 'label')}: {text(each, 'address')}": text(each, "address") for each in ui.rows("shop.addresses")
    }
    chosen = ui.values.setdefault("saved", next(iter(saved.values()), ""))
    field = controls.text_field(ui, "other", ui.t("Another address"))
    other = ui.values["other"].strip()

    def choose(address: str) -> None:
        ui.values.update(saved=address, other="")

    def order() -> None:
        if not (other or chosen):
            ui.tell(ui.t("{} is required", ui.t("Address")))
        elif ui.call("shop/place_order", address=other or chosen):
            ui.close()
            ui.tell(ui.t("Order placed"))

    ticks = [
        controls.tick(ui, shown, address == chosen and not other, partial(choose, address), one_of_many=True)
        for shown, address in saved.items()
    ]
    body = [blocks.heading(ui, ui.t("Deliver to")), *ticks, field, *(_line_row(ui, *each) for each in _lines(ui))]
    return Page(ui.t("Checkout"), body, footer=[_total(ui), blocks.buttons(ui, Command(ui.t("Place order"), order))])


def _state(ui: Ui, order: Record) -> str:
    status = text(order, "status")
    return ui.t(_STATES[status]) if status in _STATES else status


def order_page(order_id: str, ui: Ui) -> Page:
    order = ui.find(ORDERS, order_id)
    due = order.get("arrives") and order.get("status") != "cancelled" and ui.time_of(order, "arrives")
    body = [
        blocks.paragraph(ui, f"{order.get('quantity') or 1} × {text(order, 'name')}", 20),
        *blocks.fact(ui, "information_outline", ui.t("Status"), _state(ui, order)),
        *blocks.fact(ui, "pound", ui.t("Order number"), order_id),
        *blocks.fact(ui, "calendar", ui.t("Ordered"), ui.locale.moment(ui.time_of(order, "ordered_at"))),
        *blocks.fact(ui, "truck_outline", ui.t("Delivery"), ui.locale.full_day(due) if due else ""),
        *blocks.fact(ui, "map_marker_outline", ui.t("Deliver to"), order.get("address")),
        *blocks.fact(ui, "cash", ui.t("Amount"), money(order.get("total"), order.get("currency"))),
    ]
    cancel = partial(ui.call, "shop/cancel_order", order_id=order_id)
    ask = partial(pickers.confirm, ui, ui.t("Cancel this order?"), text(order, "name"), ui.t("Cancel order"), cancel)
    commands = [Command(ui.t("View product"), lists.opening(ui, product_page, text(order, "product_id")))]
    commands *= bool(ui.find(PRODUCTS, text(order, "product_id")))
    commands += [Command(ui.t("Cancel order"), ask)] * (order.get("status") == "placed")
    return Page(ui.t("Order details"), body, footer=[blocks.buttons(ui, *commands)] if commands else [])


def store(ui: Ui) -> Page:
    tab, bar = blocks.tabs(
        ui, {"Browse": "storefront_outline", "Cart": "cart_outline", "Orders": "package_variant_closed"}
    )

    def product_row(product: Record) -> Block:
        (icon, hue), tap = _look(product), lists.opening(ui, product_page, product["product_id"])
        about = " · ".join(
            filter(None, [_price(product), _rating(product), ui.t("Out of stock") * (product.get("stock_count") == 0)])
        )
        return blocks.row(ui, text(product, "name"), about, text(product, "seller"), icon=icon, colour=hue, tap=tap)

    def order_row(order: Record) -> Block:
        about = (
            f"{_state(ui, order)} · {order.get('quantity') or 1} · {money(order.get('total'), order.get('currency'))}"
        )
        when, tap = (
            ui.locale.briefly(ui.time_of(order, "ordered_at"), ui.now),
            lists.opening(ui, order_page, order["order_id"]),
        )
        return blocks.row(ui, text(order, "name"), about, order["order_id"], aside=when, icon=_PICTURES[0], tap=tap)

    if tab == "Cart":
        rows = [_line_row(ui, *each) for each in _lines(ui)]
        paying = [_total(ui), blocks.buttons(ui, Command(ui.t("Checkout"), partial(ui.open, checkout)))] * bool(rows)
        return Page(ui.t("Shop"), rows or [blocks.nothing(ui, ui.t("Your cart is empty"))], footer=[*paying, bar])
    if tab == "Orders":
        shown = lists.newest_first(ui, lists.found(ui, ui.rows(ORDERS), "name", "order_id", "address"), "ordered_at")
        body = lists.listed(ui, shown, order_row)
    else:
        shown = lists.found(ui, ui.rows(PRODUCTS), "name", "category", "description", "seller")
        shown.sort(key=lambda each: (text(each, "category"), text(each, "name")))
        body = lists.listed(ui, shown, product_row, lambda each: text(each, "category"))
    return Page(ui.t("Shop"), body, header=[lists.search_bar(ui)], footer=[bar])


app = App("Shop", "com.testmall.app", "shopping", (216, 67, 21), store)
