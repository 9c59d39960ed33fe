from typing import Annotated

from mock_services.kernel import (
    Context,
    FirstDay,
    Instant,
    LastDay,
    Limit,
    Offset,
    Query,
    Record,
    Selection,
    Service,
    page,
)

service = Service("activity", "The history of what the person did in their apps. It can only be read.")

events = service.table(
    "events",
    {"time": Instant, "service": str, "action": str, "reference": str, "duration_seconds": float, "detail": str},
    noun="Event",
    appears="time",
)

InService = Annotated[str | None, "Only what was done in this service, such as gmail"]
_WEIGHTS = {"detail": 1, "action": 1, "service": 1, "reference": 1}


@service.tool("/search")
def search(
    ctx: Context,
    query: Query = None,
    service: InService = None,
    action: Annotated[str | None, "Only this action, such as discard_draft"] = None,
    reference: Annotated[str | None, "Only what was done with the record that has this id"] = None,
    after: Annotated[str | None, "Only from this time on, in ISO 8601; a date means the start of that day"] = None,
    before: Annotated[str | None, "Only earlier than this time; a date means the start of that day"] = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List what the person did, newest first. An event's detail may hold search terms or the subject of a draft."""
    found = Selection(ctx, events).state(service, "service").state(action, "action")
    if reference:
        wanted = reference.strip().casefold()
        found.keep(lambda event: str(event.get("reference") or "").casefold() == wanted)
    if after:
        start = ctx.instant(after)
        found.timed("time", lambda time: time >= start)
    if before:
        end = ctx.instant(before)
        found.timed("time", lambda time: time < end)
    return found.newest_first("time").search(query, _WEIGHTS, keep_order=True).page("events", None, max_results, offset)


@service.tool("/summarize")
def summarize(
    ctx: Context,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    service: InService = None,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """Count how often and for how long the person did each action in each service, the most frequent first."""
    found = Selection(ctx, events).state(service, "service").days(start_date, end_date, "time")
    groups: dict[tuple[str | None, str | None], list[float]] = {}
    for event in found.records:
        seconds = event.get("duration_seconds")
        durations = groups.setdefault((event.get("service"), event.get("action")), [])
        durations.append(seconds if isinstance(seconds, int | float) else 0)
    counts = [
        {"service": name, "action": action, "count": len(durations), "duration_seconds": round(sum(durations))}
        for (name, action), durations in sorted(groups.items(), key=lambda group: -len(group[1]))
    ]
    return page("counts", counts, None, max_results, offset) | {"total_events": len(found.records)} | found.notice
