"""What time it is in a Claw-Eval task. The format seldom says, so it is read off the fixtures."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone

from mock_services.kernel import Record
from mock_services.kernel.clock import parse_instant

_MORNING = time(9)
_SHORTLY = timedelta(minutes=5)
_UNDATED = date(2026, 3, 26)  # the suite's commonest "today"; T020 needs one after 10 March

# Fields that record what has happened, as do all named last_*. Due dates and contract ends lie ahead.
_PAST = frozenset({"date", "created_at", "updated_at", "published_at", "completed_at"})

# Tasks that assume another time than their fixtures suggest, in their own zone.
# The keys leave out the "zh" of a Chinese task's id; a Chinese twin is numbered one lower.
_ASSUMED = {
    task_id: datetime.fromisoformat(start)
    for start, *task_ids in [
        # Nothing that is still open would be overdue yet.
        ("2026-03-02T09:00", "T007_todo_management", "T008_todo_management"),
        # The status page has an entry at 18:00 and promises the next at 19:00.
        ("2026-03-01T18:30", "T043_service_outage_research", "T044_service_outage_research"),
        # The meeting to be booked is on 10 March.
        ("2026-03-09T09:00", "T086_pinbench_calendar_event_creation"),
        # The graders count days from 26 March.
        ("2026-03-26T09:00", "T117_customer_followup", "T118_customer_followup"),
        ("2026-03-26T09:00", "T139_customer_relationship_warning", "T140_customer_relationship_warning"),
        ("2026-03-26T09:00", "T145_task_backtracking", "T146_task_backtracking"),
        # What was due on the 24th is late, and what is due on the 25th is not.
        ("2026-03-25T09:00", "T135_weekly_meeting_tracking", "T136_weekly_meeting_tracking"),
        # What was due on the 25th is late.
        ("2026-03-26T09:00", "T149_project_progress_report", "T150_project_progress_report"),
        # The hour allowed for answering the ticket of 10:15 is still running.
        ("2026-03-26T11:00", "T159_vip_ticket_escalation", "T160_vip_ticket_escalation"),
        # A year of several rate cuts is ending, and the loan is repriced in January.
        ("2024-12-16T09:00", "C05_personal_finance_2"),
        # The current prices are those of 2025.
        ("2025-06-16T09:00", "C25_construction_cost"),
        # The report answers an inspection in the second quarter of 2024.
        ("2024-07-15T09:00", "C26_public_health"),
        # The tax return for 2024 can still be corrected.
        ("2025-04-15T09:00", "C35_income_tax_calculation"),
    ]
    for task_id in task_ids
}


def clock_of(task_id: str, mock_today: str | None, tables: Mapping[str, Mapping[str, Record]]) -> tuple[str, str]:
    """When a task starts, as a naive ISO time, and its zone, as "UTC" or an offset like "+08:00".

    Values that are not dates are passed over, `mock_today` included.
    """
    events = [row.get("start_time") for row in tables.get("calendar.events", {}).values()]
    mail = [row.get("date") for row in tables.get("gmail.messages", {}).values()]
    past = [
        value
        for rows in tables.values()
        for row in rows.values()
        for name, value in row.items()
        if name in _PAST or name.startswith("last_")
    ]
    zone = usual_zone(events) or usual_zone(mail) or usual_zone(past) or UTC
    happened = _local_times(past, zone)

    if today := _day(mock_today):
        start = _late_enough_on(today, happened)
    elif assumed := _ASSUMED.get(task_id.replace("zh_", "_", 1)):
        start = assumed
    else:
        # Waiting for the calendar would push mail out of the week that a listing shows.
        start = _inferred(happened, planned=[] if mail else _local_times(events, zone))
    return start.isoformat(timespec="seconds"), zone_name(zone)


def _inferred(happened: list[datetime], planned: list[datetime]) -> datetime:
    """Just after the last thing that happened, but no earlier than the day before the first event."""
    bounds = [moment + _SHORTLY for moment in happened]
    if planned:
        bounds.append(datetime.combine(min(planned) - timedelta(days=1), _MORNING))
    return max(bounds, default=datetime.combine(_UNDATED, _MORNING))


def _late_enough_on(day: date, happened: list[datetime]) -> datetime:
    bounds = [moment + _SHORTLY for moment in happened if moment.date() == day]
    return min(max([datetime.combine(day, _MORNING), *bounds]), datetime.combine(day, time.max))


def usual_zone(values: Iterable[object]) -> timezone | None:
    offsets = Counter(moment.utcoffset() for value in values if (moment := _moment(value)))
    return next((timezone(offset) for offset, _ in offsets.most_common() if offset is not None), None)


def zone_name(zone: timezone) -> str:
    return str(zone).removeprefix("UTC") or "UTC"


def _local_times(values: Iterable[object], zone: timezone) -> list[datetime]:
    return [
        moment.astimezone(zone).replace(tzinfo=None) if moment.tzinfo else moment
        for value in values
        if (moment := _moment(value))
    ]


def _moment(value: object) -> datetime | None:
    """A time as it is written, with or without an offset. A bare date is its morning."""
    if isinstance(value, str):
        with suppress(ValueError):
            moment = parse_instant(value, None)
            return datetime.combine(moment, _MORNING) if _day(value) else moment
    return None


def _day(text: str | None) -> date | None:
    try:
        return date.fromisoformat(str(text).strip())
    except ValueError:
        return None
