"""What time it is in a Claw-Eval task. The format seldom says, so it is read off the fixtures."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone

from mock_services.kernel import Record
from mock_services.kernel.clock import parse_instant

_Tables = Mapping[str, Mapping[str, Record]]

_UNDATED = datetime.fromisoformat("2026-03-26T09:00")
_MORNING = time(9)
_EVENING = time(17)

# Fields that record what has happened, as do all named last_*. Due dates and contract ends lie ahead.
_PAST = frozenset({"date", "created_at", "updated_at", "published_at", "completed_at"})


def clock_of(task_id: str, mock_today: str | None, tables: _Tables) -> tuple[str, str]:
    """When a task starts, as a naive ISO time, and its zone, as "UTC" or an offset like "+08:00"."""
    past = [value for rows in tables.values() for row in rows.values() for value in _past_values(row)]
    events = [row.get("start_time") for row in tables.get("calendar.events", {}).values()]
    offsets = Counter(offset for moment in _moments(past + events, None) if (offset := moment.utcoffset()))
    zone = timezone(offsets.most_common(1)[0][0]) if offsets else UTC
    start = _UNDATED
    if happened := _moments(past, zone):
        start = max(happened).astimezone(zone).replace(minute=0, second=0) + timedelta(hours=1)
    elif planned := _moments(events, zone):
        start = datetime.combine(min(planned).astimezone(zone) - timedelta(days=1), _MORNING)
    with suppress(ValueError):
        start = datetime.combine(date.fromisoformat(str(mock_today)), time(23, 59, 59))
    return start.replace(tzinfo=None).isoformat(timespec="seconds"), str(zone).removeprefix("UTC") or "UTC"


def _past_values(row: Record) -> Iterator[object]:
    return (value for name, value in row.items() if name in _PAST or name.startswith("last_"))


def _moments(values: list[object], zone: timezone | None) -> list[datetime]:
    moments = []
    for value in values:
        with suppress(ValueError):
            moments.append(parse_instant(str(value), zone))
    return moments
