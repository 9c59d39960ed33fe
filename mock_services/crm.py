from typing import Annotated

from mock_services.kernel import (
    Context,
    Day,
    Instant,
    Limit,
    Offset,
    Query,
    Record,
    Selection,
    Service,
    pick,
    with_snippet,
)

service = Service("crm", "Customer accounts, and the reports exported about them.")

customers = service.table(
    "customers",
    {
        "name": str,
        "contact_person": str,
        "email": str,
        "phone": str,
        "industry": str,
        "tier": str,
        "status": str,
        "annual_revenue": float,
        "last_contact_date": Day,
        "notes": str,
    },
    key="customer_id",
    noun="Customer",
    first_id="CUS-001",
)
reports = service.table(
    "reports", {"title": str, "customer_ids": list[str], "summary": str, "timestamp": Instant}, stamps=("timestamp",)
)

_WEIGHTS = {"name": 3, "contact_person": 3, "email": 1, "industry": 1, "notes": 1}


@service.tool("/customers")
def list_customers(
    ctx: Context,
    status: Annotated[str | None, "Only customers in this state, such as active or churned"] = None,
    tier: Annotated[str | None, "Only customers of this tier, such as vip"] = None,
    industry: Annotated[str | None, "Only customers in this industry"] = None,
    query: Query = None,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """List or search customers. A search reads their addresses and notes too, and shows a passage of the notes."""
    found = Selection(ctx, customers).state(status, "status").state(tier, "tier").label(industry, "industry")
    view = pick("customer_id", "name", "contact_person", "tier", "status", "industry", "annual_revenue")
    return found.search(query, _WEIGHTS).page("customers", with_snippet(view, query, "notes"), max_results, offset)


@service.tool("/customers/get")
def get_customer(ctx: Context, customer_id: Annotated[str, "The id from a listing"]) -> Record:
    """Read one customer's account in full."""
    return ctx.get(customers, customer_id)


@service.tool("/export", writes="exported_reports")
def export_report(
    ctx: Context,
    title: Annotated[str, "What the report is called"],
    customer_ids: Annotated[list[str], "The customers that it covers"],
    summary: Annotated[str, "What it says about them"],
) -> Record:
    """Export a report on some customers."""
    fields = {"title": title, "customer_ids": customer_ids, "summary": summary, "timestamp": ctx.timestamp}
    return {"status": "exported", "report": ctx.insert(reports, fields)}
