"""A task's services, phone and clock."""

from contextlib import suppress
from datetime import UTC, date, datetime

from claw.errors import unknown
from claw.tasks.claw_anything import fixtures, phone
from claw.tasks.claw_anything.records import Tables
from claw.tasks.claw_anything.spec import TaskSpec
from claw.tasks.claw_eval.clock import usual_zone, zone_name
from claw.tasks.claw_eval.spec import service_kind
from claw.tasks.sources import Sources
from mock_services import catalog
from mock_services.kernel import Instant
from mock_services.kernel.world import World

_NO_DAY = date(2026, 1, 1)


def read_world(spec: TaskSpec, sources: Sources, blockers: list[str]) -> tuple[World, dict[str, str]]:
    """The world, and the name under which the grader looks up each service's audit."""
    tables, audit_names, apps = Tables(), dict[str, str](), list[phone.App]()
    for service in spec.services:
        kind = service_kind(service.command)
        if not service.command and (app := phone.app_named(service.name)):
            apps.append(app)
        elif kind in fixtures.FIXTURES and kind not in audit_names:
            audit_names[kind] = service.name
            fixtures.read_service(kind, service.env, tables, sources)
        else:
            blockers.append(f"needs a service of its own ({service.name}), and a task's commands are never run")
    actions = [phone.shadow_action(each.tool_name, each.url) for each in spec.tool_endpoints]
    apps += [app for app, _ in filter(None, actions)]
    on_phone = _fill_phone(spec, apps, tables, sources, blockers)
    start = f"{_day(spec, sources, blockers)}T12:00:00"
    # Fixtures may be dated after the task's own day, and upstream shows them.
    world = World(start, _zone(tables), (*audit_names, *on_phone), dict(tables.rows), hides_future=False)
    return world, audit_names | {name: name for name in on_phone}


def _fill_phone(
    spec: TaskSpec, apps: list[phone.App], tables: Tables, sources: Sources, blockers: list[str]
) -> list[str]:
    """Its services; none if the task has no phone. An app that is used but not injected has its usual folder's data."""
    injected = []
    for n, each in enumerate(spec.inject):
        if not (app := phone.app_named(each.type)):
            blockers.append(f"inject[{n}].type: {unknown('app', each.type, phone.BY_NAME)}")
        elif name := each.fixture or each.json:
            fixtures.read_into(tables, fixtures.locate(name, sources, f"inject[{n}].fixture"), app.fill, sources)
            injected.append(app.name)
        else:
            raise sources.error(f"inject[{n}].fixture", "is required")
    for app in {app.name: app for app in apps if app.name not in injected}.values():
        for path in sorted(sources.file.parent.glob(f"fixtures/**/{app.spellings[0]}_gui/[!.]*.json")):
            fixtures.read_into(tables, sources.inside(path, sources.file.parent.parent, "fixtures"), app.fill, sources)
    if not (injected or apps or "mobile_gui" in spec.task_env):
        return []
    return [phone.SHADOW, *(app.service for app in phone.APPS)]


def _day(spec: TaskSpec, sources: Sources, blockers: list[str]) -> date:
    if not spec.execution_date:
        blockers.append("it has no execution_date, so its services cannot tell what day it is")
        return _NO_DAY
    with suppress(ValueError):
        if 1 < (day := datetime.fromisoformat(spec.execution_date.strip()).date()).year < 9999:
            return day
    raise sources.error("execution_date", f"must be a date like 2026-03-09, not {spec.execution_date!r}")


def _zone(tables: Tables) -> str:
    """The offset that most of the records' times have."""
    times = (
        row.get(field)
        for name, rows in tables.rows.items()
        for field, kind in catalog.table(name).fields.items()
        if kind is Instant
        for row in rows.values()
    )
    return zone_name(usual_zone(times) or UTC)
