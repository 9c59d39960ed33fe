"""The route behind each tool that a task declares, and the name by which its grader knows each route."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from claw.tasks.claw_anything import phone
from claw.tasks.claw_anything.spec import TaskSpec
from claw.tasks.claw_eval.spec import ToolSpec
from claw.tasks.phone_tools import phone_tools
from claw.tasks.task import TaskTool
from emulators.phone import SERVICES as SERVICES_WITH_SCREENS
from mock_services import catalog
from mock_services.kernel.world import World

_QUOTED_NAME = re.compile(r"""["'](\w+)(?=["'])""")


def declared_tools(spec: TaskSpec, world: World) -> tuple[list[TaskTool], list[str]]:
    """Those that lead somewhere, and the names of those that do not."""
    urls = {endpoint.tool_name: endpoint.url for endpoint in spec.tool_endpoints}
    ours = {tool.name: route for name in world.services for route, tool in catalog.service(name).tools.items()}

    def routes(tool: ToolSpec) -> Iterator[str | None]:
        url = urls.get(tool.name)
        yield urlsplit(url).path if url else ours.get(tool.name)
        if shadow := phone.shadow_action(tool.name, url):
            yield shadow[0].route(shadow[1])

    tools, lost = {}, []
    for tool in spec.tools:
        if route := next((each for each in routes(tool) if each and catalog.tool_at(each, world.services)), None):
            tools[tool.name] = TaskTool(tool.name, tool.description, tool.input_schema or {"type": "object"}, route)
        else:
            lost.append(tool.name)
    return list(tools.values()), lost


def ways_onto_the_phone(spec: TaskSpec, declared: list[TaskTool]) -> Iterator[TaskTool]:
    """The screen, and the tools of any injected app that has no screens and would be out of reach."""
    yield from phone_tools()
    reached = {*SERVICES_WITH_SCREENS, *(tool.route.split("/")[1] for tool in declared)}
    for app in filter(None, (phone.app_named(each.type) for each in spec.inject)):
        for tool in () if app.service in reached else catalog.service(app.service).tools.values():
            yield TaskTool(tool.name.removeprefix("phone_"), tool.description, tool.arguments.schema, tool.route)


def graded_names(tools: list[TaskTool], world: World, grading_text: str) -> dict[str, str]:
    """By route, for the phone: a grader may spell a shadow tool otherwise than its task, and knows no screens."""
    if phone.SHADOW not in world.services:
        return {}
    elsewhere = {tool.name for tool in tools if not phone.names_of(tool.route)}
    known = set(_QUOTED_NAME.findall(grading_text)) - elsewhere
    names = {}
    for route in (route for service in world.services for route in catalog.service(service).tools):
        choices = [tool.name for tool in tools if tool.route == route] + phone.names_of(route)
        if name := next((each for each in choices if each in known), None):
            names[route] = name
    return names
