"""Reading a task's world: a shared base, if it has one, and the task's own overlay."""

from operator import itemgetter
from pathlib import Path
from typing import Any

from attrs import evolve

from claw import documents
from claw.errors import unknown
from claw.structuring import structure
from claw.tasks.later import Later
from claw.tasks.native.spec import ArrivalSpec, WorldSpec
from claw.tasks.sources import Sources
from mock_services import catalog
from mock_services.kernel.clock import parse_zone
from mock_services.kernel.declaration import Table
from mock_services.kernel.index import Corpus
from mock_services.kernel.world import Arrival, Rows, World, index_rows


def _checked_rows(table: Table, records: list[Any]) -> Rows:
    rows = index_rows(table, records)
    for position, record in enumerate(records):
        if problem := table.problem(record):
            raise ValueError(f"[{position}].{problem[0]} {problem[1]}")
    return rows


def _tables(spec: WorldSpec, sources: Sources, prefix: str) -> dict[str, Rows]:
    tables: dict[str, Rows] = {}
    folder = sources.file.parent
    for service_name, given in spec.services.items():
        try:
            service = catalog.service(service_name)
        except KeyError:
            raise sources.error(f"{prefix}services", unknown("service", service_name, catalog.names())) from None
        for table_name, records in given.items():
            field = f"{prefix}services.{service_name}.{table_name}"
            if table_name not in service.tables:
                raise sources.error(field, unknown("table", table_name, service.tables))
            table = service.tables[table_name]
            if isinstance(records, str):
                tables[table.name] = sources.rows(sources.inside(folder / records, folder, field), table, _checked_rows)
            elif not isinstance(records, list | None):
                raise sources.error(field, "must be a list of records, or the name of a file that holds one")
            else:
                try:
                    tables[table.name] = _checked_rows(table, records or [])
                except ValueError as error:
                    raise sources.error(field, str(error)) from None
    return tables


def _load_base(path: Path, task: Sources) -> tuple[WorldSpec, dict[str, Rows], Sources]:
    sources = Sources(task.shelf, path)
    content = sources.read(path)
    spec = WorldSpec() if content is None else structure(documents.parse(content, path), WorldSpec, path)
    if spec.base or spec.arrivals:
        raise sources.error("base" if spec.base else "arrivals", "belongs in a task, not in a shared world")
    return spec, _tables(spec, sources, ""), sources


def _overlaid(table: str, base: Rows, overlay: Rows, in_order: bool) -> Rows:
    def merge() -> Rows:
        if not catalog.table(table).key:
            return dict(base.items()) | {f"+{position}": record for position, record in overlay.items()}
        merged = dict(base.items()) | dict(overlay.items())
        return dict(sorted(merged.items(), key=itemgetter(0))) if in_order else merged

    return Later(merge, keep=False)


def moment(world: World, text: str, sources: Sources, field: str) -> str:
    """A time that a task gives, in full."""
    try:
        return world.instant(text).isoformat()
    except ValueError:
        raise sources.error(field, f"must be a time like 2026-03-09T08:30, not {text!r}") from None


def _arrival(spec: ArrivalSpec, world: World, sources: Sources, field: str) -> Arrival:
    tables = catalog.tables_of(world.services)
    if spec.table not in tables:
        raise sources.error(f"{field}.table", unknown("table", spec.table, tables))
    table = tables[spec.table]
    at = moment(world, spec.at, sources, f"{field}.at")
    if world.instant(at) <= world.instant(world.start):
        raise sources.error(f"{field}.at", "must be later than world.now")
    if (spec.record is None) == (spec.delete is None) or not table.key:
        raise sources.error(field, "needs either record or delete, and a table whose records have ids")
    if spec.delete:
        return Arrival(at, table.name, spec.delete, None)
    try:
        return Arrival(at, table.name, next(iter(_checked_rows(table, [spec.record]))), spec.record)
    except ValueError as error:
        raise sources.error(f"{field}.record", str(error).removeprefix("[0].")) from None


def read_world(spec: WorldSpec, sources: Sources) -> tuple[World, str, bool]:
    """The world, who its person is, and whether its history is in log files too."""
    base, tables, corpora = WorldSpec(), dict[str, Rows](), dict[str, Corpus]()
    if spec.base:
        path = sources.inside(sources.file.parent / spec.base, sources.shelf.bounds, "world.base")
        if not path.is_file():
            raise sources.error("world.base", f"the file {path} is missing")
        base, shared, base_sources = sources.shelf.once((path, "world"), lambda: _load_base(path, sources))
        tables |= shared
        corpora |= sources.shelf.once((path, "corpora"), lambda: {name: Corpus(rows) for name, rows in shared.items()})
        sources.count(base_sources.digest)
        sources.missing += base_sources.missing
        sources.files |= base_sources.files
    for name, rows in _tables(spec, sources, "world.").items():
        tables[name] = _overlaid(name, tables[name], rows, spec.sorted or base.sorted) if name in tables else rows

    timezone = spec.timezone or base.timezone or "UTC"
    try:
        parse_zone(timezone)
    except ValueError as error:
        raise sources.error("world.timezone", str(error)) from None
    if not (now := spec.now or base.now):
        raise sources.error("world.now", "is required; the real clock is never used")
    world = World(now, timezone, tuple(base.services | spec.services), tables, corpora=corpora)
    world = evolve(world, start=moment(world, now, sources, "world.now"))
    arrivals = [_arrival(each, world, sources, f"world.arrivals[{n}]") for n, each in enumerate(spec.arrivals)]
    coming = {(each.table, each.id) for each in arrivals if each.record}
    for n, each in enumerate(arrivals):
        if each.record is None and each.id not in tables.get(each.table, ()) and (each.table, each.id) not in coming:
            raise sources.error(f"world.arrivals[{n}].delete", f"{each.table} has no record {each.id!r}")
    return evolve(world, arrivals=tuple(arrivals)), spec.person or base.person or "", spec.logs or base.logs
