"""Rules for what a person does in a social app: saying something, and pressing a button that stays pressed."""

from mock_services.kernel import Context, Record, Refusal, Table


class Repeat(Refusal):
    """What was asked for holds already. That is no error, but nothing changes and no audit list grows."""

    def __init__(self, outcome: str, **subject: str) -> None:
        super().__init__(outcome)
        self._subject = subject

    @property
    def reply(self) -> Record:
        return {"status": str(self), **self._subject}


def not_blank(text: str, argument: str) -> str:
    if not text.strip():
        raise Refusal(f"The {argument} is empty")
    return text


def count(record: Record, field: str) -> int:
    value = record.get(field)
    return value if isinstance(value, int) else 0


def mark(ctx: Context, table: Table, row_id: str, flag: str, counter: str | None = None, **details: object) -> Record:
    """Set a flag like `liked`, once, and add the person to the public count. Gives the reply."""
    record, subject = ctx.get(table, row_id), {str(table.key): row_id}
    if record.get(flag):
        raise Repeat(f"already_{flag}", **subject)
    effects = details | ({counter: count(record, counter) + 1} if counter else {})
    ctx.update(table, row_id, {flag: True} | effects)
    ctx.audit_entry = subject | details | {"timestamp": ctx.timestamp}
    return {"status": flag, **subject, **effects}
