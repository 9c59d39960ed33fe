from collections import defaultdict
from datetime import date, datetime, timedelta
from functools import partial

from emulators.phone.ui import blocks, forms, lists, pickers
from emulators.phone.ui.context import App, Block, Command, Notice, Page, Screen, Ui
from emulators.phone.ui.forms import Field
from emulators.phone.ui.lists import text
from emulators.phone.ui.locale import Locale, days_of
from mock_services.kernel.records import Record

TABLE = "calendar.events"
REMINDERS = (0, 5, 10, 15, 30, 45, 60, 90, 120, 1440)


def reminder_words(locale: Locale, minutes: int | None) -> str:
    if minutes == 1440:
        return locale.text("1 day before")
    return locale.text("{} minutes before", minutes) if minutes else locale.text("No reminder")


FIELDS = (
    Field("title", "Title", required=True),
    Field("day", "Date", "day"),
    Field("starts", "Starts", "time", moves="ends"),
    Field("ends", "Ends", "time"),
    Field("location", "Location"),
    Field("reminder", "Reminder", "choice", choices=lambda ui: [reminder_words(ui.locale, each) for each in REMINDERS]),
    Field("description", "Description", "lines"),
)


def _span(ui: Ui, event: Record) -> tuple[datetime, datetime]:
    start = ui.time_of(event, "start_time")
    return start, max(ui.time_of(event, "end_time"), start)


def editor(ui: Ui, event: Record, day: date) -> Screen:
    start, end = _span(ui, event)
    times = {"starts": f"{start:%H:%M}", "ends": f"{end:%H:%M}"} if event else {"starts": "09:00", "ends": "10:00"}
    store = forms.saving("calendar", "event", "event_id", event)

    def save(ui: Ui, values: Record, changed: Record) -> object:
        last_day = values["day"] + (end.date() - start.date())
        span = {"start_time": f"{values['day']}T{values['starts']}", "end_time": f"{last_day}T{values['ends']}"}
        if span["end_time"] < span["start_time"]:
            ui.tell(ui.t("It cannot end before it starts"))
            return None
        minutes = {reminder_words(ui.locale, each): each for each in REMINDERS}.get(values["reminder"], 0)

        def stored(given: Record) -> Record:
            own: Record = {name: given[name] for name in ("title", "location", "description") if name in given}
            own |= span if given.keys() & {"day", "starts", "ends"} else {}
            return own | ({"reminder_minutes": minutes} if "reminder" in given else {})

        return store(ui, stored(values), stored(changed))

    shown = event | times | {"day": day, "reminder": reminder_words(ui.locale, event.get("reminder_minutes"))}
    return forms.form("Edit event" if event else "New event", FIELDS, shown, save)


def _hours(ui: Ui, event: Record) -> str:
    start, end = _span(ui, event)
    return f"{start:%H:%M} – {f'{ui.locale.day(end)} ' * (end.date() != start.date())}{end:%H:%M}"


def details(event_id: str, ui: Ui) -> Page:
    event = ui.find(TABLE, event_id)
    start, title = ui.time_of(event, "start_time"), text(event, "title")
    body = [
        blocks.paragraph(ui, title, 22),
        *blocks.fact(ui, "clock_outline", ui.t("Time"), f"{ui.locale.full_day(start)}  {_hours(ui, event)}"),
        *blocks.fact(ui, "map_marker_outline", ui.t("Location"), event.get("location")),
        *blocks.fact(ui, "bell_outline", ui.t("Reminder"), reminder_words(ui.locale, event.get("reminder_minutes"))),
        *blocks.fact(ui, "text", ui.t("Description"), event.get("description")),
    ]
    edit = Command(ui.t("Edit"), lambda: ui.open(editor(ui, event, start.date())), "pencil_outline")
    return Page("", body, [edit, forms.deleting(ui, "calendar/delete_event", title, event_id=event_id)])


def _row(ui: Ui, event: Record) -> Block:
    about = " · ".join(filter(None, [_hours(ui, event), text(event, "location")]))
    title, tap = text(event, "title"), lists.opening(ui, details, event["event_id"])
    return blocks.row(ui, title, about, icon="calendar_blank", colour=blocks.hue_of(title), tap=tap)


def month_view(ui: Ui) -> Page:
    tab, bar = blocks.tabs(ui, {"Month": "calendar_month", "Schedule": "view_agenda_outline"})
    events, day = lists.newest_first(ui, ui.rows(TABLE), "start_time")[::-1], ui.values.setdefault("day", ui.now.date())
    new = Command(ui.t("New event"), lambda: ui.open(editor(ui, {}, day)), "plus")
    if tab == "Schedule":
        shown = lists.found(ui, events, "title", "location", "description")
        shown = shown if lists.query_of(ui) else [each for each in shown if _span(ui, each)[1].date() >= ui.now.date()]
        body = lists.listed(ui, shown, partial(_row, ui), lambda each: ui.locale.full_day(_span(ui, each)[0]))
        return Page(ui.t("Calendar"), body, header=[lists.search_bar(ui)], footer=[bar], main=new)
    month, by_day = pickers.month_of(ui, day), defaultdict[date, list[Record]](list)
    days = {*days_of(month), day}
    for event in events:
        first, last = (each.date() for each in _span(ui, event))
        for each in [each for each in days if first <= each <= last]:
            by_day[each].append(event)
    counts = {each: ui.t("events: {}", len(own)) for each, own in by_day.items()}
    grid = pickers.month_grid(ui, month, [day], partial(ui.put, "day", to_top=True), counts)
    return Page(
        ui.t("Calendar"),
        [_row(ui, each) for each in by_day[day]] or [blocks.nothing(ui, ui.t("No events"))],
        header=[pickers.month_bar(ui, month), grid, blocks.heading(ui, ui.locale.full_day(day))],
        footer=[bar],
        main=new,
        on_sideways=partial(pickers.turn_month, ui),
    )


def notices(ui: Ui) -> list[Notice]:
    return [
        Notice(text(event, "title"), _hours(ui, event), ui.now, partial(details, event["event_id"]))
        for event in ui.rows(TABLE)
        if (minutes := event.get("reminder_minutes"))
        and 0 <= (ui.time_of(event, "start_time") - ui.now) / timedelta(minutes=1) <= minutes
    ]


app = App("Calendar", "org.fossify.calendar", "calendar_month", (0, 121, 107), month_view, notices)
