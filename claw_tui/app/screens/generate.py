"""Building a world, and making verified tasks from it."""

import asyncio
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Button, Input, ProgressBar, Select, Static

from claw.errors import ClawError, InputError
from claw.tasks.review import Review, refuse_shipped
from claw_tui.app.entries.entry import prose
from claw_tui.app.page import Page
from claw_tui.app.sections import open_screen
from claw_tui.app.spans import Span, content, lines
from claw_tui.app.widgets.generate_form import GenerateForm, command_lines
from claw_tui.app.widgets.outline import Outline
from claw_tui.text import count
from gen.building import BuildOptions, Built, build_world
from gen.ordering import Generated, GenerateOptions, generate_tasks
from gen.progress import Note, Progress

Event = Progress | Note | Built | Generated


def _events(world: BuildOptions, tasks: GenerateOptions) -> Iterator[Event]:
    refuse_shipped([Path(tasks.output)])
    yield from build_world(world)
    yield from generate_tasks(tasks)


class GenerateScreen(Page):
    AUTO_FOCUS = "#persona"
    BINDINGS: ClassVar = [
        Binding("ctrl+r", "start", "Start", priority=True, tooltip="Build the world, and make tasks", id="generate"),
        Binding("x", "stop", "Stop", tooltip="Stop; the tasks that are made stay", id="stop-generating"),
        Binding("r", "review", "Review", tooltip="Accept or reject the tasks that were made", id="review"),
        Binding("ctrl+y", "copy", "Copy", tooltip="Copy the equal command lines", id="copy-command"),
    ]

    class Reported(Message):
        def __init__(self, event: Event) -> None:
            super().__init__()
            self.event = event

    class Ended(Message):
        def __init__(self, problem: str = "") -> None:
            super().__init__()
            self.problem = problem

    def __init__(self) -> None:
        super().__init__()
        self._form, self._shown_commands, self._state = GenerateForm(), Static(id="commands"), Static(id="state")
        self._bar = ProgressBar(1, show_eta=False)
        self._dropped = Outline(id="dropped", title="Dropped", empty="A task that fails `claw verify` shows here.")
        self._commands: list[str] = []
        self._generating = False
        self._stop = threading.Event()
        self._made: Generated | None = None

    def body(self) -> ComposeResult:
        yield from (self._form, self._shown_commands)
        with Horizontal(id="generating"):
            yield self._bar
            yield Button("Start", "success", compact=True, action="screen.start")
        yield from (self._state, self._dropped)

    def on_unmount(self) -> None:
        self._stop.set()

    def _say(self, said: Span) -> None:
        self._state.update(content(said))

    @on(Input.Changed)
    @on(Select.Changed)
    def _changed(self) -> None:
        try:
            self._commands = command_lines(*self._form.filled_in())
            said: list[Span] = [(f"$ {each}", "muted") for each in self._commands]
        except InputError as error:
            self._commands, said = [], [(f"✗ {error}", "bad")]
        self._shown_commands.update(lines(*said))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        reviewable = bool(self._made and self._made.tasks) and not self._generating
        return {"start": not self._generating, "stop": self._generating, "review": reviewable}.get(action, True)

    def _set_generating(self, generating: bool) -> None:
        self._generating = self._form.disabled = self.query_one(Button).disabled = generating
        self.refresh_bindings()

    def action_start(self) -> None:
        try:
            options = self._form.filled_in()
        except InputError as error:
            return self.app.notify(str(error), severity="error")
        self._made = None
        self._stop.clear()
        self._dropped.show([])
        self._dropped.entitle("Dropped")
        self.set_focus(self._dropped)  # out of the fields, where x and r would be text
        self._bar.update(total=1, progress=0)
        self._say(("Starting…", "active"))
        self._set_generating(True)
        self.run_worker(partial(self._generate, *options), thread=True)
        return None

    def _generate(self, world: BuildOptions, tasks: GenerateOptions) -> None:
        """In a thread. Leaving the loop closes the generators, and that ends their processes."""
        try:
            for event in _events(world, tasks):
                self.post_message(self.Reported(event))
                if self._stop.is_set():
                    break
        except (ClawError, OSError, BrokenExecutor) as error:
            self.post_message(self.Ended(str(error)))
        else:
            self.post_message(self.Ended())

    @on(Reported)
    def _follow(self, reported: Reported) -> None:
        event = reported.event
        if isinstance(event, Generated):
            self._made = event
        elif isinstance(event, Note):
            self.app.notify(event.text)
        elif isinstance(event, Progress):
            self._bar.update(total=event.total, progress=event.done)
            if not self._stop.is_set():
                self._say((f"● {event.stage}: {event.done:,} of {event.total:,}", "active"))
            if event.problems:
                self._dropped.extend([prose(event.item, "\n".join(event.problems), "warning")])
                self._dropped.entitle(f"Dropped ({len(self._dropped.entries):,})")

    @on(Ended)
    def _end(self, ended: Ended) -> None:
        self._set_generating(False)
        if made := self._made:
            whole = len(made.tasks) == made.wanted
            said = f"{len(made.tasks):,} of {count(made.wanted, 'task')} verified, {len(made.dropped):,} dropped."
            said += " Press r to review them." * bool(made.tasks)
            self._say((f"✓ {said}", "good") if whole else (f"! {said}", "warning"))
        elif ended.problem:
            self._say((f"✗ {ended.problem}", "bad"))
        else:
            self._say(("■ Stopped. The tasks that are made stay, and Start goes on from there.", "muted"))

    def action_stop(self) -> None:
        self._stop.set()
        self._say(("Stopping…", "warning"))

    def action_review(self) -> None:
        async def review() -> None:
            if made := self._made:
                opened = await asyncio.to_thread(Review, [Path(made.folder, name) for name in made.tasks])
                if self.is_active:
                    self.app.push_screen(open_screen("review:ReviewScreen", opened))

        self.attempt(review)

    def action_copy(self) -> None:
        if self._commands:
            self.app.copy_to_clipboard("\n".join(self._commands))
            self.app.notify("Copied the commands.", timeout=2)
