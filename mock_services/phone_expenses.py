from mock_services.families.editing import editable
from mock_services.kernel import Day, Service

service = Service("phone_expenses", "The phone's Expenses app. An amount is money spent; income is negative.")

accounts = service.table(
    "accounts", {"label": str, "currency": str, "opening_balance": float}, key="account_id", first_id="ACC-001"
)
categories = service.table("categories", {"label": str}, key="category_id", first_id="CAT-001")
transactions = service.table(
    "transactions",
    {"amount": float, "payee": str, "category": str, "account": str, "date": Day, "comment": str},
    key="transaction_id",
    noun="Transaction",
    first_id="EXP-001",
)
editable(service, transactions, "transaction", required=["amount", "date"])
