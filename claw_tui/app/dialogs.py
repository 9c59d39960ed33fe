"""Questions that must be answered before anything else."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.validation import Validator
from textual.widgets import Button, Input, OptionList, Static

from claw_tui.app.spans import flat, plain


class Confirm(ModalScreen[bool]):
    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar = [Binding("y", "dismiss(True)", "Yes"), Binding("n,escape", "dismiss(False)", "No")]

    def __init__(self, question: str, consequence: str, verb: str) -> None:
        super().__init__()
        self._question, self._consequence, self._verb = question, consequence, verb

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(plain(self._question), classes="question")
            yield Static(plain(self._consequence))
            with Horizontal(classes="buttons"):
                yield Button(f"{self._verb} (y)", "error", id="yes", compact=True)
                yield Button("Keep it (n)", id="no", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")


class Ask(ModalScreen[str | None]):
    BINDINGS: ClassVar = [Binding("escape", "dismiss(None)", "Cancel")]

    def __init__(self, question: str, value: str = "", validator: Validator | None = None) -> None:
        super().__init__()
        self._question, self._input = question, Input(value, validators=validator, compact=True)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(plain(self._question), classes="question")
            yield self._input
            yield Static("Enter accepts, Esc cancels", classes="hint")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.validation_result and event.validation_result.failures:
            self.query_one(".hint", Static).update(plain(f"✗ {event.validation_result.failure_descriptions[0]}"))
        else:
            self.dismiss(event.value.strip())


class Choose(ModalScreen[int | None]):
    BINDINGS: ClassVar = [Binding("escape", "dismiss(None)", "Cancel")]

    def __init__(self, question: str, choices: Sequence[str]) -> None:
        super().__init__()
        self._question, self._choices = question, choices

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(plain(self._question), classes="question")
            yield OptionList(*(plain(flat(each)) for each in self._choices), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)
