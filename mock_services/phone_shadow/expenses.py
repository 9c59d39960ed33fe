"""The Expenses app stores what was spent. These tools show a bank's signs: spending is negative."""

from typing import Annotated

from mock_services import phone_expenses
from mock_services.kernel import (
    Context,
    FirstDay,
    LastDay,
    Limit,
    Offset,
    Query,
    Record,
    Refusal,
    Selection,
    Table,
    fold,
    given,
)
from mock_services.phone_shadow.declaration import borrowed, service

accounts = borrowed(phone_expenses.accounts)
categories = borrowed(phone_expenses.categories)
transactions = borrowed(phone_expenses.transactions)

TransactionId = Annotated[str, "The id from a listing"]
Account = Annotated[str | None, "An account's id or name"]
Category = Annotated[str | None, "A category's id or name"]
Date = Annotated[str | None, "Its day, as YYYY-MM-DD"]
Payee = Annotated[str | None, "Who was paid"]
Comment = Annotated[str | None, "A note on it"]
Tags = Annotated[list[str] | None, "All its labels"]
Status = Annotated[str | None, "Such as pending or cleared"]


def _label(ctx: Context, table: Table, name: str | None) -> str | None:
    """Transactions name their account and category by label."""
    named = (each for each in ctx.all(table) if fold(name) in (fold(each[str(table.key)]), fold(each.get("label"))))
    return name and next((each.get("label") for each in named), name)


def _account(ctx: Context, name: str | None) -> Record:
    label = _label(ctx, accounts, name)
    if found := [each for each in ctx.all(accounts) if each.get("label") == label or not name]:
        return found[0]
    raise Refusal(f"Account {name} not found. There are: {', '.join(str(a.get('label')) for a in ctx.all(accounts))}")


def _with_balance(ctx: Context, account: Record) -> Record:
    spent = sum(
        each.get("amount") or 0 for each in ctx.all(transactions) if each.get("account") == account.get("label")
    )
    return account | {"balance": round((account.get("opening_balance") or 0) - spent, 2)}


def _shown(ctx: Context, transaction: Record) -> Record:
    account = next((each for each in ctx.all(accounts) if each.get("label") == transaction.get("account")), {})
    facts = given(account_id=account.get("account_id"), currency=account.get("currency"))
    return facts | transaction | {"amount": 0 - (transaction.get("amount") or 0)}


@service.tool("/expenses/list_accounts")
def list_accounts(ctx: Context, query: Query = None) -> Record:
    """List or search the accounts, with their balances."""
    found = Selection(ctx, accounts).search(query, {"label": 3, "description": 1, "currency": 1})
    return found.page("accounts", lambda account: _with_balance(ctx, account))


@service.tool("/expenses/get_account")
def get_account(ctx: Context, account_id: Account = None, account: Account = None) -> Record:
    """Read one account; the first by default."""
    return _with_balance(ctx, _account(ctx, account_id or account))


@service.tool("/expenses/list_transactions")
def list_transactions(
    ctx: Context,
    account_id: Account = None,
    account: Account = None,
    category: Category = None,
    category_id: Category = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    date_from: FirstDay = None,
    date_to: LastDay = None,
    query: Query = None,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """List or search the transactions, newest first. Amounts are in whole units of the currency."""
    found = Selection(ctx, transactions).days(start_date or date_from, end_date or date_to, "date")
    if name := account_id or account:
        label = _account(ctx, name).get("label")
        found.keep(lambda each: each.get("account") == label)
    found.label(_label(ctx, categories, category or category_id), "category").newest_first("date")
    found.search(query, {"payee": 2, "category": 2, "comment": 1})
    return found.page("transactions", lambda each: _shown(ctx, each), max_results, offset)


@service.tool("/expenses/get_transaction")
def get_transaction(ctx: Context, transaction_id: TransactionId) -> Record:
    """Read one transaction."""
    return _shown(ctx, ctx.get(transactions, transaction_id))


def _add_recording(action: str, unit: str, to_a_whole: int) -> None:
    @service.tool(f"/expenses/{action}", writes="created_transactions", name=action)
    def record(
        ctx: Context,
        amount: Annotated[float, f"In {unit}; spending is negative"],
        account_id: Account = None,
        account: Account = None,
        category: Category = None,
        category_id: Category = None,
        date: Date = None,
        payee: Payee = None,
        comment: Comment = None,
        description: Comment = None,
        tags: Tags = None,
        status: Status = None,
    ) -> Record:
        """Record spending or income, by default today and in the first account."""
        fields = given(
            amount=0 - amount / to_a_whole,
            account=_account(ctx, account_id or account).get("label") if ctx.all(accounts) else None,
            category=_label(ctx, categories, category or category_id),
            date=(ctx.day(date) if date else ctx.now.date()).isoformat(),
        )
        fields |= given(payee=payee, comment=comment or description, tags=tags, status=status)
        return {"status": "created", "transaction": _shown(ctx, ctx.insert(transactions, fields))}


_add_recording("add_transaction", "cents", 100)
_add_recording("create_transaction", "whole units of the currency", 1)


@service.tool("/expenses/update_transaction", writes="updated_transactions")
def update_transaction(
    ctx: Context,
    transaction_id: TransactionId,
    amount: Annotated[float | None, "In whole units of the currency; spending is negative"] = None,
    category: Category = None,
    category_id: Category = None,
    date: Date = None,
    payee: Payee = None,
    comment: Comment = None,
    description: Comment = None,
    tags: Tags = None,
    status: Status = None,
) -> Record:
    """Change a transaction. What you leave out stays as it is."""
    fields = given(
        amount=amount and -amount,
        category=_label(ctx, categories, category or category_id),
        date=ctx.day(date).isoformat() if date else None,
    )
    fields |= given(payee=payee, comment=description if comment is None else comment, tags=tags, status=status)
    return {"status": "updated", "transaction": _shown(ctx, ctx.update(transactions, transaction_id, fields))}
