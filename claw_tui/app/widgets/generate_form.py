"""Whose life to simulate, and which tasks to make from it."""

import shlex
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Select

from claw_tui.app.spans import plain
from claw_tui.app.widgets.fields import entry, field, number_in, path_in
from gen.building import BuildOptions
from gen.ordering import GenerateOptions
from gen.persona import shipped
from gen.sites import WORLDS
from gen.story import DIFFICULTIES


def command_lines(world: BuildOptions, tasks: GenerateOptions) -> list[str]:
    def line(command: str, **flags: object) -> str:
        words = (word for name, value in flags.items() if value for word in (f"--{name.replace('_', '-')}", str(value)))
        return shlex.join(["claw", command, *words])

    return [
        line("build-persona", persona=world.persona, output=world.output, seed=world.seed, days=world.days),
        line(
            "gen-eval",
            env=world.output,
            output=tasks.output,
            max_tasks=tasks.max_tasks,
            difficulty=tasks.difficulty,
            seed=tasks.seed,
        ),
    ]


class GenerateForm(Container):
    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.border_title = "A world, and tasks from it"
        personas = [(plain(name), name) for name in shipped()]
        self._persona = Select(personas, allow_blank=False, compact=True, id="persona")
        self._difficulty = Select(
            [(name, name) for name in DIFFICULTIES], prompt="a mix", compact=True, id="difficulty"
        )

    def compose(self) -> ComposeResult:
        yield field("Persona", self._persona).add_class("-whole")
        yield field("or a file", entry("persona-file", "the path of your own persona.yaml")).add_class("-whole")
        yield field("Seed", entry("seed", "0"))
        yield field("Days", entry("days", "120 or more"))
        yield field("Tasks", entry("max-tasks", "3"))
        yield field("Difficulty", self._difficulty)
        yield field("Folder", entry("output", "tasks")).add_class("-whole")

    def filled_in(self) -> tuple[BuildOptions, GenerateOptions]:
        """Raises InputError."""
        persona, output = path_in(self, "persona-file") or str(self._persona.value), path_in(self, "output") or "tasks"
        seed, days = number_in(self, "seed", 0) or 0, number_in(self, "days", 7, 3650)
        wanted = number_in(self, "max-tasks", 1, 10**6) or 3
        # A world is never overwritten, so each recipe has a folder of its own. It lies where its copy would.
        name = Path(persona).stem + f"-s{seed}" * bool(seed) + f"-{days}d" * bool(days)
        world = str(Path(output, WORLDS, name))
        tasks = GenerateOptions((world,), output, wanted, self._difficulty.selection, seed=seed)
        return BuildOptions(persona, world, seed, days), tasks
