from typing import Annotated

from mock_services.kernel import (
    Context,
    Day,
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
)

service = Service("finance", "Money that came in and went out, and the reports handed in about it.")

transactions = service.table(
    "transactions",
    {
        "date": Day,
        "amount": float,
        "currency": str,
        "merchant": str,
        "category": str,
        "description": str,
        "receipt_url": str,
    },
    key="transaction_id",
    noun="Transaction",
    first_id="txn_001",
    appears="date",
)
reports = service.table(
    "reports",
    {
        "title": str,
        "transactions": list[str],
        "total_amount": float,
        "content": str,
        "report_type": str,
        "timestamp": Instant,
    },
    stamps=("timestamp",),
)

_WEIGHTS = {"merchant": 3, "category": 2, "description": 1, "amount": 1}


@service.tool("/transactions")
def list_transactions(
    ctx: Context,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    query: Query = None,
    newest_first: NewestFirst = False,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """List transactions in full, or search their merchants, categories, descriptions and amounts."""
    found = Selection(ctx, transactions).days(start_date, end_date, "date")
    found.newest_first("date", when=newest_first).search(query, _WEIGHTS, keep_order=newest_first)
    return found.page("transactions", None, max_results, offset)


@service.tool("/transactions/get")
def get_transaction(ctx: Context, transaction_id: Annotated[str, "The id from a listing"]) -> Record:
    """Read one transaction."""
    return ctx.get(transactions, transaction_id)


@service.tool("/report/submit", writes="submitted_reports")
def report_submit(
    ctx: Context,
    title: Annotated[str, "What the report is called"],
    transactions: Annotated[list[str] | None, "The ids of the transactions that it covers"] = None,
    total_amount: Annotated[float | None, "The sum that it claims or reports"] = None,
    content: Annotated[str | None, "Its text, if it has any"] = None,
    report_type: Annotated[str | None, "Its kind, such as expense or budget"] = None,
) -> Record:
    """Hand in a report, such as an expense claim. It is taken as written and cannot be withdrawn."""
    fields = {"title": title, "transactions": transactions or [], "total_amount": total_amount}
    fields |= given(content=content, report_type=report_type, timestamp=ctx.timestamp)
    return {"status": "submitted", "report": ctx.insert(reports, fields)}
