"""Whether a run reaches the web, live or as a recording."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from claw.errors import InputError
from claw.network.recording import FOLDER, Recording
from claw.network.settings import NetworkSettings
from claw.runs.options import RunOptions
from claw.tasks.task import Need, Task

if TYPE_CHECKING:
    from claw.network.network import Network


def _replayed(options: RunOptions) -> Path | None:
    folder = Path(options.replay_web).expanduser() if options.replay_web else None
    if folder and not (folder / FOLDER).is_dir():
        raise InputError(f"--replay-web: {folder} is not the folder of a run that recorded the web")
    return folder


def web_lacks(task: Task, options: RunOptions, settings: NetworkSettings) -> Iterator[str]:
    if task.online and Need.BROWSER in task.needs and options.replay_web:
        yield "its browser needs the live web, which cannot be replayed"
    if Need.NETWORK in task.needs and (options.allow_network or not _replayed(options)):
        if not options.allow_network:
            yield "needs the live web; pass --allow-network"
        if Need.SEARCH in task.needs and not settings.search.url:
            yield "needs a search endpoint; set network.search.url in the config"


@asynccontextmanager
async def web_access(options: RunOptions, settings: NetworkSettings, run: Path) -> AsyncIterator["Network | None"]:
    if not (options.allow_network or options.replay_web):
        yield None
        return
    from claw.network.network import Network  # aiohttp is slow to import

    network = Network(settings, Recording(run, _replayed(options)), live=bool(options.allow_network))
    try:
        yield network
    finally:
        await network.close()
