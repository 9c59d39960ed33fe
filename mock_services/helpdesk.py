from typing import Annotated

from mock_services.kernel import (
    Context,
    FirstDay,
    Instant,
    LastDay,
    Limit,
    NewestFirst,
    Offset,
    Query,
    Record,
    Selection,
    Service,
    given,
    pick,
    with_snippet,
)

service = Service("helpdesk", "Support tickets.")

tickets = service.table(
    "tickets",
    {
        "title": str,
        "description": str,
        "reporter": str,
        "department": str,
        "assignee": str,
        "priority": str,
        "status": str,
        "category": str,
        "tags": list[str],
        "created_at": Instant,
        "resolution": str,
    },
    key="ticket_id",
    noun="Ticket",
    first_id="TK-001",
    appears="created_at",
)

TicketId = Annotated[str, "The id from a listing"]
_WEIGHTS = {"title": 3, "tags": 2, "reporter": 2, "assignee": 1, "category": 1, "description": 1, "resolution": 1}


@service.tool("/tickets")
def list_tickets(
    ctx: Context,
    status: Annotated[str, "Only tickets in this state, such as open or closed; all for every ticket"] = "open",
    priority: Annotated[str | None, "Only tickets of this priority"] = None,
    category: Annotated[str | None, "Only tickets in this category"] = None,
    date_from: FirstDay = None,
    date_to: LastDay = None,
    query: Query = None,
    newest_first: NewestFirst = False,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """List or search tickets: only the open ones, unless `status` says otherwise. Dates are those of opening."""
    found = Selection(ctx, tickets).state(status, "status").state(priority, "priority").label(category, "category")
    view = pick("ticket_id", "title", "reporter", "department", "priority", "status", "created_at")
    found.days(date_from, date_to, "created_at").newest_first("created_at", when=newest_first)
    found.search(query, _WEIGHTS, keep_order=newest_first)
    return found.page("tickets", with_snippet(view, query, "description", "resolution"), max_results, offset)


@service.tool("/tickets/get")
def get_ticket(ctx: Context, ticket_id: TicketId) -> Record:
    """Read one ticket in full."""
    return ctx.get(tickets, ticket_id)


@service.tool("/tickets/update", writes="updated_tickets")
def update_ticket(
    ctx: Context,
    ticket_id: TicketId,
    priority: Annotated[str | None, "low, medium, high or critical"] = None,
    tags: Annotated[list[str] | None, "All the labels that it has from now on"] = None,
    category: Annotated[str | None, "The new category"] = None,
    assigned_to: Annotated[str | None, "Who is to be its assignee"] = None,
) -> Record:
    """Triage a ticket or hand it to someone. What you leave out stays as it is."""
    # Fixtures have two names for this field, and a ticket must not end up with two owners.
    owner = "assigned_to" if "assigned_to" in ctx.get(tickets, ticket_id) else "assignee"
    fields = given(priority=priority, tags=tags, category=category, **{owner: assigned_to})
    return {"status": "updated", "ticket": ctx.update(tickets, ticket_id, fields)}


@service.tool("/tickets/close", writes="closed")
def close_ticket(ctx: Context, ticket_id: TicketId, resolution: Annotated[str, "How it was settled"]) -> Record:
    """Close a ticket. It cannot be reopened."""
    ticket = ctx.update(tickets, ticket_id, {"status": "closed", "resolution": resolution})
    return {"status": "closed", "ticket": ticket}
