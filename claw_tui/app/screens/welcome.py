"""The first start: try the demo, or enter an endpoint and test it."""

import asyncio
from pathlib import Path
from typing import ClassVar

from attrs import evolve
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.message import Message
from textual.widgets import Button, Input, Static

from claw.config import DEFAULT_FILE
from claw.errors import ClawError, InputError
from claw.runs.diagnosis import diagnose
from claw.runs.first_config import write_first_config
from claw.runs.options import RunOptions
from claw.runs.selection import demo_options
from claw_tui.app.page import Notice, Page
from claw_tui.app.spans import Span, Tone
from claw_tui.app.widgets.fields import entry, field

_MARKS: dict[str, tuple[str, Tone]] = {"ok": ("✓", "good"), "note": ("!", "warning"), "problem": ("✗", "bad")}


class WelcomeScreen(Page):
    AUTO_FOCUS = "#demo"
    BINDINGS: ClassVar = [
        Binding("d", "demo", "Demo", tooltip="Run the demo tasks with two baselines", id="demo"),
        Binding("ctrl+r", "test", "Test", tooltip="Send the endpoint one short request", id="test"),
        Binding("ctrl+s", "go_on(True)", "Save", tooltip=f"Write {DEFAULT_FILE}, and set up a run", id="save"),
        Binding("ctrl+n", "go_on(False)", "Use once", tooltip="Set up a run, and write nothing", id="use-once"),
    ]

    class Tested(Message):
        def __init__(self, *said: Span) -> None:
            super().__init__()
            self.said = said

    _starting = False

    def body(self) -> ComposeResult:
        with VerticalScroll(id="welcome", can_focus=False):
            yield Static("Claw-Anything scores assistants on what they do in one person's digital life.", id="motto")
            with Vertical(classes="panel") as demo:
                demo.border_title = "See it work"
                yield Static("Two baselines play the demo tasks. It needs no key and no network.")
                yield Button("Start the demo (d)", "success", id="demo", compact=True, action="screen.demo")
            with Vertical(classes="panel") as model:
                model.border_title = "Score a model at an OpenAI-compatible endpoint"
                yield field("Endpoint", entry("base-url", "http://127.0.0.1:8000/v1"))
                yield field("Model", entry("model", "the name that the endpoint knows"))
                yield field("Key", entry("key", "if it needs one; or set CLAW_API_KEY", password=True))
                with Horizontal(classes="buttons"):
                    yield Button("Test", "primary", compact=True, action="screen.test")
                    yield Button(f"Save {DEFAULT_FILE}", compact=True, action="screen.go_on(True)")
                    yield Button("Use without saving", compact=True, action="screen.go_on(False)")
                yield Notice(id="findings")

    def _typed(self) -> RunOptions:
        url, model, key = (each.value.strip() for each in self.query(Input))
        if not (url and model):
            raise InputError("Enter the endpoint and the model first.")
        return RunOptions(models=(model,), base_url=url, api_key=key or None)

    @on(Tested)
    def _show(self, tested: Tested) -> None:
        self.query_one("#findings", Notice).say(*tested.said)

    @on(Input.Submitted)
    def _next(self, event: Input.Submitted) -> None:
        self.action_test() if event.input.password else self.focus_next()

    def action_test(self) -> None:
        async def examine(options: RunOptions) -> Span:
            async for each in diagnose(evolve(options, tasks=demo_options().tasks[:1], no_judge=True)):
                if each.subject == "model":
                    mark, tone = _MARKS[each.level]
                    return f"{mark} {each.detail}", tone
            raise ClawError("The model was not tried.")

        async def test() -> None:
            try:
                options = self._typed()
                self.post_message(self.Tested(("Asking the model…", "muted")))
                self.post_message(self.Tested(await asyncio.to_thread(lambda: asyncio.run(examine(options)))))
            except ClawError as error:
                self.post_message(self.Tested((f"✗ {error}", "bad")))

        self.work_on(test, "test")

    def action_go_on(self, save: bool) -> None:
        try:
            typed = self._typed()
            if save:
                write_first_config(Path(DEFAULT_FILE), typed)
                self.app.notify(f"Wrote {DEFAULT_FILE}, which only you can read.", timeout=3)
        except ClawError as error:
            self.post_message(self.Tested((f"✗ {error}", "bad")))
            return
        self.shell.endpoint = RunOptions() if save else typed
        self.app.pop_screen()
        self.app.call_later(self.shell.action_section, "new")

    def action_demo(self) -> None:
        async def start() -> None:
            try:
                await self.shell.start(demo_options().over(self.shell.given))
            finally:
                self._starting = False

        if not self._starting:
            self._starting = True
            self.app.notify("Starting the demo…", timeout=1.5)
            self.attempt(start)
