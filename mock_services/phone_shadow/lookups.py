"""Reading the apps whose own tools already write as these tasks expect."""

import math
from typing import Annotated

from mock_services import phone_calendar, phone_clock, phone_contacts, phone_dialer, phone_shop
from mock_services.kernel import Context, FirstDay, LastDay, Limit, Offset, Query, Record, Selection
from mock_services.phone_shadow.declaration import borrowed, service

events = borrowed(phone_calendar.events)
contacts = borrowed(phone_contacts.contacts)
calls = borrowed(phone_dialer.calls)
alarms = borrowed(phone_clock.alarms)
products = borrowed(phone_shop.products)

Id = Annotated[str, "The id from a listing"]


@service.tool("/calendar/list_events")
def list_events(
    ctx: Context,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    date_from: FirstDay = None,
    date_to: LastDay = None,
    query: Query = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List or search the calendar's events, earliest first."""
    found = Selection(ctx, events).days(start_date or date_from, end_date or date_to, "start_time")
    found.become(reversed(found.newest_first("start_time").records))
    found.search(query, {"title": 3, "location": 2, "description": 1}, keep_order=True)
    return found.page("events", None, max_results, offset)


@service.tool("/calendar/get_event")
def get_event(ctx: Context, event_id: Id) -> Record:
    """Read one event."""
    return ctx.get(events, event_id)


@service.tool("/contacts/list")
def list_contacts(
    ctx: Context,
    query: Query = None,
    group: Annotated[str | None, "Only this group"] = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List or search the contacts."""
    weights = {"name": 3} | dict.fromkeys(("phone", "email", "company", "title", "note"), 1)
    found = Selection(ctx, contacts).label(group, "group").search(query, weights)
    return found.page("contacts", None, max_results, offset)


@service.tool("/contacts/get")
def get_contact(ctx: Context, contact_id: Id) -> Record:
    """Read one contact."""
    return ctx.get(contacts, contact_id)


@service.tool("/dialer/list_calls")
def list_calls(
    ctx: Context,
    call_type: Annotated[str | None, "incoming, outgoing or missed"] = None,
    query: Query = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List the call log, newest first."""
    found = Selection(ctx, calls).state(call_type, "call_type").newest_first("timestamp")
    found.search(query, {"contact_name": 1, "phone_number": 1}, keep_order=True)
    return found.page("calls", None, max_results, offset)


@service.tool("/dialer/get_call")
def get_call(ctx: Context, call_id: Id) -> Record:
    """Read one entry of the call log."""
    return ctx.get(calls, call_id)


@service.tool("/clock/list_alarms")
def list_alarms(ctx: Context, query: Query = None) -> Record:
    """List or search the alarms."""
    return Selection(ctx, alarms).search(query, {"label": 1, "time": 1}).page("alarms")


@service.tool("/clock/get_alarm")
def get_alarm(ctx: Context, alarm_id: Id) -> Record:
    """Read one alarm."""
    return ctx.get(alarms, alarm_id)


@service.tool("/shop/list_products")
def list_products(
    ctx: Context,
    query: Query = None,
    category: Annotated[str | None, "Only this category"] = None,
    min_price: Annotated[float, "The lowest price"] = 0,
    max_price: Annotated[float | None, "The highest price"] = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List or search what the shop sells."""
    found = Selection(ctx, products).label(category, "category")
    highest = math.inf if max_price is None else max_price
    found.keep(lambda each: min_price <= (each.get("price") or 0) <= highest)
    return found.search(query, {"name": 3, "category": 2, "description": 1}).page("products", None, max_results, offset)


@service.tool("/shop/get_product")
def get_product(ctx: Context, product_id: Id) -> Record:
    """Read about one product."""
    return ctx.get(products, product_id)
