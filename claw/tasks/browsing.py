"""Giving a task a browser."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from claw.errors import unknown
from claw.tasks.sources import Sources
from claw.tasks.task import DEVICE_ROUTE, Need, Task, TaskTool
from emulators.browser import tools
from emulators.browser.settings import HOSTS, START, browser

TOOLS = tuple(
    TaskTool(f"browser_{each.action}", each.description, each.schema, DEVICE_ROUTE + each.action)
    for each in tools.TOOLS
)


def directions(sites: Sequence[str]) -> str:
    """What the agent is told."""
    listed = ", ".join(f"http://{HOSTS[site]}/" for site in sites)
    return (
        f"You have the person's web browser, which is open at http://{START}/ and signed in to these sites: {listed}. "
        "They have no tools of their own, so use the browser for them."
    )


def rehearsed(task: Task) -> Task:
    """The task with a browser that is not filmed, which is quicker where only the end state matters."""
    if not task.device or Need.BROWSER not in task.needs or Need.SHELL in task.needs:
        return task
    return evolve(task, device=evolve(task.device, settings=task.device.settings | {"rehearsal": True}))


def with_sites(task: Task, sites: Sequence[str], files: Mapping[str, bytes], sources: Sources) -> Task:
    """The task with those services in a browser, in place of their tools. `files` can be uploaded."""
    for site in sites:
        if site not in HOSTS:
            raise sources.error("sites", unknown("service with a site", site, HOSTS))
        if site not in task.world.services:
            raise sources.error("sites", f"the world has no {site}; add it under world.services")
    if task.device:
        raise sources.error("sites", f"a task has one device, and this one has a {task.device.kind}")
    others = [tool for tool in task.tools if tool.route.split("/")[1] not in sites]
    instructions = "\n\n".join(filter(None, [task.instructions, directions(sites)]))
    return evolve(task, tools=(*others, *TOOLS), device=browser(sites, files), instructions=instructions)
