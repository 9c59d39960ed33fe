"""Giving a task a browser."""

from collections.abc import Mapping, Sequence

from claw.errors import unknown
from claw.tasks.sources import Sources
from claw.tasks.task import DEVICE_ROUTE, TaskTool
from emulators.browser import tools
from emulators.browser.settings import HOSTS, START, browser
from emulators.device import DeviceSpec

TOOLS = tuple(TaskTool(f"browser_{each.action}", each.description, each.schema, DEVICE_ROUTE + each.action) for each in tools.TOOLS)


def directions(sites: Sequence[str]) -> str:
    """What the agent is told."""
    listed = ", ".join(f"http://{HOSTS[site]}/" for site in sites)
    return (
        f"You have the person's web browser, which is open at http://{START}/ and signed in to these sites: {listed}. "
        "They have no tools of their own, so use the browser for them."
    )


def on_sites(sites: Sequence[str], services: Sequence[str], files: Mapping[str, bytes], sources: Sources) -> DeviceSpec:
    for site in sites:
        if site not in HOSTS:
            raise sources.error("sites", unknown("service with a site", site, HOSTS))
        if site not in services:
            raise sources.error("sites", f"the world has no {site}; add it under world.services")
    return browser(sites, files)
