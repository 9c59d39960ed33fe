"""A story's evidence, on the phone and off it, with the steps that retrieve it in the order in which it is given."""

from emulators.phone import SERVICE_PREFIX
from emulators.phone.thumb import Thumb
from gen.life import Row
from gen.phone.apps import shown_words
from gen.story import Step, Story

_LISTS = {
    "phone_dialer.calls": ("Phone", ""),
    "phone_expenses.transactions": ("Expenses", ""),
    "phone_shop.orders": ("Shop", "Orders"),
}


class Trail:
    """Each search is made with words that the prompt or an earlier record has shown."""

    def __init__(self, s: Story) -> None:
        self._s = s
        self.evidence: list[Row] = []
        self.steps: list[Step] = []

    def read(self, search: str, *rows: Row) -> None:
        """A text that follows another with the same number is read without leaving the conversation."""
        s, open_at = self._s, None
        for row in rows:
            number = row["phone_number"] if row.table == "phone_messages.messages" else None
            if number and number == open_at:
                self.steps.append(s.touch.by(lambda thumb, row=row: thumb.find(shown_words(row))))  # type: ignore[misc]
            elif row.table.startswith(SERVICE_PREFIX):
                self.steps += s.touch.read(search, row)
            else:
                self.steps += [step for step in s.find(search, row) if step not in self.steps]
            open_at = number or (None if row.table.startswith(SERVICE_PREFIX) else open_at)
        self.evidence += rows

    def skim(self, search: str, *rows: Row) -> None:
        """Calls, expenses or orders whose rows in one list say all that matters."""

        def act(thumb: Thumb) -> None:
            thumb.open(*_LISTS[rows[0].table], search)
            thumb.read_on()

        self.steps.append(self._s.touch.by(act))
        self.evidence += rows
