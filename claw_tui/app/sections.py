"""The tabs of the app. A new section is one screen and one line here; its key, tab and command follow."""

import pkgutil
from typing import cast

from attrs import frozen
from textual.screen import Screen


def open_screen(target: str, *arguments: object) -> Screen[None]:
    """A screen is imported when it is first opened, so that the first one shows sooner."""
    return cast(Screen[None], pkgutil.resolve_name(f"claw_tui.app.screens.{target}")(*arguments))


@frozen
class Section:
    name: str
    title: str
    screen: str
    purpose: str

    def open(self) -> Screen[None]:
        return open_screen(self.screen)


SECTIONS = (
    Section("runs", "Runs", "runs:RunsScreen", "All runs, live and ended"),
    Section("new", "New run", "new_run:NewRunScreen", "Choose tasks, models and agents, and start"),
    Section("tasks", "Tasks", "tasks:TasksScreen", "Browse prompts, checks and worlds"),
    Section("sandboxes", "Sandboxes", "sandboxes:SandboxesScreen", "Stacks, pods and containers"),
    Section("generate", "Generate", "generate:GenerateScreen", "Make verified tasks, and review them"),
)
