"""Whether a task's browser can be had, which is found out before the run."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from claw.config import Config
from claw.network.guard import Guard
from claw.runs.options import RunOptions
from claw.sandbox import browser
from claw.sandbox.runtime import Abilities, RuntimeSettings
from claw.tasks.task import Need, Task
from emulators.browser.tunnel import Connect

_LOCAL = "bubblewrap"


def way_to_the_web(options: RunOptions, config: Config) -> Connect | None:
    live = options.allow_network and not options.replay_web
    return Guard(config.network.allow_hosts).connect if live else None


async def with_browser_tried(abilities: Abilities, settings: RuntimeSettings, tasks: Sequence[Task]) -> Abilities:
    if abilities.note != _LOCAL or not any(Need.BROWSER in task.needs for task in tasks):
        return abilities
    return evolve(abilities, no_browser=await browser.problem(settings))


def browser_lacks(task: Task, abilities: Abilities) -> Iterator[str]:
    if Need.BROWSER not in task.needs:
        return
    if not abilities.confines_code:
        yield f"needs a sandbox for its browser, but {abilities.note}"
    elif abilities.no_browser:
        yield f"needs a browser, but {abilities.no_browser}"
    elif task.online and abilities.note != _LOCAL:
        yield "its browser needs the live web, which only the local runtime with bubblewrap gives it"
