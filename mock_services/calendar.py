from datetime import date, timedelta
from itertools import compress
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
    Refusal,
    Selection,
    Service,
    View,
    given,
    texts,
)
from mock_services.kernel.clock import format_instant, midnight

service = Service("calendar", "The person's calendar, with the events of the people they work with.")

events = service.table(
    "events",
    {
        "title": str,
        "start_time": Instant,
        "end_time": Instant,
        "attendees": list[str],
        "organizer": str,
        "location": str,
        "description": str,
        "recurring": bool,
        "created_at": Instant,
    },
    key="event_id",
    noun="Event",
    first_id="evt_001",
    appears="created_at",
)

EventId = Annotated[str, "The id from a listing"]
_WEIGHTS = {"title": 3, "attendees": 2, "organizer": 2, "location": 2, "description": 1}
_TIME = "in ISO 8601; without an offset, in the person's own time zone"


def _during(ctx: Context, first: date | None, last: date | None) -> Selection:
    """The events that start on those days or run into them, earliest first."""

    def earliest_first(stored: View) -> list[Record]:
        return sorted(stored, key=lambda event: ctx.time_of(event, "start_time").timestamp())

    found = Selection(ctx, events).arrange("earliest first", earliest_first)
    if not first and not last:
        return found
    view, first, last = found.records, first or date.min, last or date.max
    spans = view.once(
        "spans", lambda: [(ctx.time_of(each, "start_time").date(), ctx.time_of(each, "end_time")) for each in view]
    )
    opens = midnight(first, ctx.now.tzinfo)
    return found.become(compress(view, [day <= last and (day >= first or end > opens) for day, end in spans]))


def _last_of(first: date, days: int) -> date:
    return first + min(timedelta(days=days - 1), date.max - first)


def _times(ctx: Context, start_time: str | None, end_time: str | None, current: Record) -> Record:
    """The given times with their offsets spelled out, once it is sure that the event runs forwards."""
    times = {
        name: format_instant(ctx.instant(text))
        for name, text in given(start_time=start_time, end_time=end_time).items()
    }
    event = current | times
    if times and event.get("end_time") and ctx.time_of(event, "end_time") < ctx.time_of(event, "start_time"):
        raise Refusal(f"The event would end ({event['end_time']}) before it starts ({event.get('start_time')})")
    return times


@service.tool("/events")
def list_events(
    ctx: Context,
    date: Annotated[str | None, "The day to list, as YYYY-MM-DD"] = None,
    days: Annotated[int | None, "How many days to list, from `date` or else from today", range(1, 100_000)] = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    query: Query = None,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """List the events of one day, of several or of all days, earliest first. With a query, the best match is first."""
    since = date or start_date
    first = ctx.day(since) if since else ctx.now.date() if days else None
    last = ctx.day(end_date) if end_date else _last_of(first, days or 1) if first and (date or days) else None
    if first and last and last < first:
        raise Refusal(f"The last day ({last}) is before the first ({first})")
    return _during(ctx, first, last).search(query, _WEIGHTS).page("events", None, max_results, offset)


@service.tool("/events/get")
def get_event(ctx: Context, event_id: EventId) -> Record:
    """Read one event."""
    return ctx.get(events, event_id)


@service.tool("/user_events")
def get_user_events(
    ctx: Context,
    user: Annotated[str, "Part of a name or an address, as events spell it"],
    date: Annotated[str, "The day, as YYYY-MM-DD"],
) -> Record:
    """List the events that someone attends or organizes on one day, to see when they are free."""
    day, wanted = ctx.day(date), user.strip().casefold()

    def is_theirs(event: Record) -> bool:
        people = texts(event.get("attendees")) + texts(event.get("organizer"))
        return any(wanted in person.casefold() for person in people)

    return _during(ctx, day, day).keep(is_theirs).page("events") | {"user": user}


@service.tool("/events/create", writes="created_events")
def create_event(
    ctx: Context,
    title: Annotated[str, "What the event is called"],
    start_time: Annotated[str, f"When it starts, {_TIME}"],
    end_time: Annotated[str, f"When it ends, {_TIME}"],
    attendees: Annotated[list[str] | None, "The names or addresses of those invited"] = None,
    location: Annotated[str, "A room, an address or a link"] = "",
    description: Annotated[str | None, "An agenda or other details"] = None,
) -> Record:
    """Put an event in the calendar. It is not checked against the events that are already there."""
    fields = {"title": title, **_times(ctx, start_time, end_time, {}), "attendees": attendees or []}
    fields |= given(location=location, description=description, recurring=False)
    return {"status": "created", "event": ctx.insert(events, fields)}


@service.tool("/events/update", writes="updated_events")
def update_event(
    ctx: Context,
    event_id: EventId,
    title: Annotated[str | None, "The new title"] = None,
    start_time: Annotated[str | None, f"The new start, {_TIME}"] = None,
    end_time: Annotated[str | None, f"The new end, {_TIME}"] = None,
    attendees: Annotated[list[str] | None, "Everyone who is invited from now on"] = None,
    location: Annotated[str | None, "The new place"] = None,
    description: Annotated[str | None, "The new details"] = None,
) -> Record:
    """Change an event. What you leave out stays as it is, so give both times to move it."""
    fields = given(title=title, attendees=attendees, location=location, description=description)
    fields |= _times(ctx, start_time, end_time, ctx.get(events, event_id))
    return {"status": "updated", "event": ctx.update(events, event_id, fields)}


@service.tool("/events/delete", writes="deleted")
def delete_event(ctx: Context, event_id: EventId) -> Record:
    """Take an event out of the calendar for good."""
    return {"status": "deleted", "event": ctx.delete(events, event_id)}
