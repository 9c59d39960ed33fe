from collections import defaultdict
from functools import partial

from emulators.phone.ui import blocks, forms, lists, pickers
from emulators.phone.ui.context import App, Block, Command, Page, Screen, Ui
from emulators.phone.ui.forms import Field
from emulators.phone.ui.lists import text
from emulators.phone.ui.locale import figure, money
from mock_services.kernel.records import Record

TABLE = "expenses.transactions"


def _labels(table: str, ui: Ui) -> list[str]:
    return [text(each, "label") for each in ui.rows(f"expenses.{table}")]


FIELDS = (
    Field("amount", "Amount", "number", required=True),
    Field("payee", "Payee"),
    Field("category", "Category", "choice", choices=partial(_labels, "categories")),
    Field("account", "Account", "choice", choices=partial(_labels, "accounts")),
    Field("date", "Date", "day"),
    Field("comment", "Note", "lines"),
)


def editor(ui: Ui, entry: Record) -> Screen:
    store = forms.saving("expenses", "transaction", "transaction_id", entry)

    def save(ui: Ui, *given: Record) -> object:
        return store(ui, *(each | ({"date": str(each["date"])} if "date" in each else {}) for each in given))

    def delete(ui: Ui) -> list[Command]:
        which = {"transaction_id": entry.get("transaction_id")}
        return [forms.deleting(ui, "expenses/delete_transaction", text(entry, "payee"), **which)] if entry else []

    day = ui.time_of(entry, "date") if entry else ui.now
    start = (entry or {"account": next(iter(_labels("accounts", ui)), "")}) | {"date": day.date()}
    title = "Edit expense" if entry else "Add expense"
    return forms.form(title, FIELDS, start | {"amount": figure(entry.get("amount"))}, save, more=delete)


def _currency(ui: Ui, account: object = None) -> str | None:
    accounts = ui.rows("expenses.accounts")
    return next((each.get("currency") for each in accounts if account in (None, each.get("label"))), None)


def _totals(ui: Ui, entries: list[Record], field: str) -> dict[tuple[str, str | None], float]:
    """By that field and the currency."""
    totals = defaultdict[tuple[str, str | None], float](float)
    for entry in entries:
        totals[text(entry, field), _currency(ui, entry.get("account"))] += entry.get("amount") or 0
    return totals


def _summary(ui: Ui, entries: list[Record]) -> list[Block]:
    made = []
    for field, title, icon in (("category", "By category", "tag_outline"), ("account", "By account", "wallet_outline")):
        made.append(blocks.heading(ui, ui.t(title)))
        for (name, currency), total in sorted(_totals(ui, entries, field).items(), key=lambda pair: -pair[1]):
            made.append(
                blocks.row(ui, name or "-", aside=money(total, currency), icon=icon, colour=blocks.hue_of(name))
            )
    return made


def ledger(ui: Ui) -> Page:
    """A search covers every month."""
    tab, bar = blocks.tabs(ui, {"Transactions": "swap_horizontal", "Summary": "chart_donut"})
    month, entries = pickers.month_of(ui, ui.now.date()), lists.newest_first(ui, ui.rows(TABLE), "date")
    searching = bool(lists.query_of(ui))
    if searching:
        entries = [
            each
            for each in entries
            if lists.fits(
                ui, *map(each.get, ("payee", "category", "account", "comment")), f"{each.get('amount') or 0:.2f}"
            )
        ]
    else:
        entries = [each for each in entries if ui.time_of(each, "date").date().replace(day=1) == month]

    def row(entry: Record) -> Block:
        category = text(entry, "category")
        return blocks.row(
            ui,
            text(entry, "payee") or category,
            " · ".join(filter(None, [category, text(entry, "account")])),
            text(entry, "comment"),
            aside=money(entry.get("amount"), _currency(ui, entry.get("account"))),
            icon="receipt_text_outline",
            colour=blocks.hue_of(category),
            tap=lambda: ui.open(editor(ui, entry)),
        )

    paid = [each for each in entries if (each.get("amount") or 0) > 0]
    spent = " + ".join(money(total, currency) for (_, currency), total in _totals(ui, paid, "").items())
    header = [lists.search_bar(ui), *[pickers.month_bar(ui, month)] * (not searching)]
    header += [blocks.paragraph(ui, ui.t("Spent: {}", spent), 18)] * bool(spent)
    by_day = partial(lists.listed, ui, entries, row, lambda entry: ui.locale.full_day(ui.time_of(entry, "date")))
    new = Command(ui.t("Add expense"), lambda: ui.open(editor(ui, {})), "plus")
    body, turn = _summary(ui, entries) if tab == "Summary" else by_day(), partial(pickers.turn_month, ui)
    return Page(ui.t("Expenses"), body, header=header, footer=[bar], main=new, on_sideways=turn)


app = App("Expenses", "org.totschnig.myexpenses", "wallet", (46, 125, 50), ledger)
