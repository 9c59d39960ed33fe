from typing import Annotated

from mock_services.kernel import Context, FirstDay, Instant, LastDay, Record, Selection, Service, given, pick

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


@service.tool("/tickets")
def list_tickets(
    ctx: Context,
    status: Annotated[str, "Only tickets in this state, such as open or closed; all for every ticket"] = "open",
    priority: Annotated[str | None, "Only tickets of this priority"] = None,
    category: Annotated[str | None, "Only tickets in this category"] = None,
    date_from: FirstDay = None,
    date_to: LastDay = None,
) -> Record:
    """List tickets, without their descriptions. The dates are those on which they were opened."""
    found = Selection(ctx, tickets).state(status, "status").state(priority, "priority").label(category, "category")
    view = pick("ticket_id", "title", "reporter", "department", "priority", "status", "created_at")
    return found.days(date_from, date_to, "created_at").page("tickets", view)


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
