from datetime import date, timedelta
from functools import partial

from emulators.phone.ui import blocks, forms, lists, pickers
from emulators.phone.ui.context import App, Block, Command, Page, Screen, Ui
from emulators.phone.ui.forms import Field
from emulators.phone.ui.lists import text
from emulators.phone.ui.locale import figure
from emulators.phone.ui.views import GREY, LINE, Icon, View, label
from mock_services.kernel.records import Record

TABLE = "habits.habits"
FIELDS = (
    Field("name", "Name", required=True),
    Field("unit", "Unit"),
    Field("target_value", "Daily target", "number"),
    Field("reminder_time", "Reminder", "time"),
    Field("description", "Description", "lines"),
)
_DAYS_IN_SIGHT, _CELL = 3, 44  # with more, a tap on the middle of a row would land on a day


def editor(habit: Record) -> Screen:
    start = habit | {"target_value": figure(habit.get("target_value"))}
    return forms.form(
        "Edit habit" if habit else "Add habit", FIELDS, start, forms.saving("habits", "habit", "habit_id", habit)
    )


def _done(ui: Ui, habit: Record) -> dict[date, Record]:
    own = [each for each in ui.rows("habits.completions") if each.get("habit_id") == habit.get("habit_id")]
    return {day: each for each in own if (day := ui.time_of(each, "date").date()) <= ui.now.date()}


def _amount(habit: Record, completion: Record) -> str:
    return f"{figure(completion.get('value'))} {habit['unit']}" if habit.get("unit") else ""


def _record(ui: Ui, habit: Record, day: date) -> None:
    """A tick is set or taken back. A number is asked for, and none takes the day back."""
    completion = _done(ui, habit).get(day, {})

    def store(typed: str) -> None:
        if value := forms.number_in(typed):
            ui.call("habits/check_habit", habit_id=habit["habit_id"], date=str(day), value=value)
        elif typed and value is None:
            ui.tell(ui.t("{} must be a number, such as 12.50", habit["unit"]))
        elif completion:
            ui.call("habits/uncheck_habit", completion_id=completion["completion_id"])

    if day > ui.now.date():
        ui.tell(ui.t("That day has not come yet"))
    elif habit.get("unit"):
        pickers.enter(ui, ui.locale.full_day(day), habit["unit"], figure(completion.get("value")), store)
    else:
        store("" if completion else "1")


def history(habit_id: str, ui: Ui) -> Page:
    habit, month = ui.find(TABLE, habit_id), pickers.month_of(ui, ui.now.date())
    done = {day: each for day, each in sorted(_done(ui, habit).items()) if day.replace(day=1) == month}
    notes = {day: _amount(habit, each) or ui.t("done") for day, each in done.items()}
    target = f"{figure(habit['target_value'])} {text(habit, 'unit')}" if habit.get("target_value") else ""
    body = [
        pickers.month_bar(ui, month),
        pickers.month_grid(ui, month, list(done), partial(_record, ui, habit), notes),
        *blocks.fact(ui, "check_all", ui.t("Days this month"), len(done)),
        *blocks.fact(ui, "text", ui.t("Description"), habit.get("description")),
        *blocks.fact(ui, "target", ui.t("Daily target"), target),
        *blocks.fact(ui, "bell_outline", ui.t("Reminder"), habit.get("reminder_time")),
        *(blocks.row(ui, ui.locale.full_day(day), aside=notes[day]) for day in done if habit.get("unit")),
    ]
    archived = bool(habit.get("archived"))
    shelve = partial(ui.call, "habits/update_habit", habit_id=habit_id, archived=not archived)
    commands = [
        Command(ui.t("Edit"), partial(ui.open, editor(habit)), "pencil_outline"),
        Command(
            ui.t("Unarchive" if archived else "Archive"), shelve, "archive_arrow_up" if archived else "archive_outline"
        ),
        forms.deleting(ui, "habits/delete_habit", text(habit, "name"), habit_id=habit_id),
    ]
    return Page(text(habit, "name"), body, commands, on_sideways=partial(pickers.turn_month, ui))


def habits(ui: Ui) -> Page:
    days = [ui.now.date() - timedelta(days=back) for back in range(_DAYS_IN_SIGHT)]
    lefts = [ui.right - 16 - _CELL * (_DAYS_IN_SIGHT - place) for place in range(_DAYS_IN_SIGHT)]

    def captions(y: int) -> View:
        made = [
            label(words, left, left + _CELL, y + down, 11, GREY, align="centre")
            for day, left in zip(days, lefts, strict=True)
            for words, down in ((ui.locale.weekday(day.weekday()), 10), (str(day.day), 25))
        ]
        return View("LinearLayout", (0, y, ui.right, y + 36), [mark for each in made for mark in each.marks])

    def cell(habit: Record, completion: Record | None, day: date, left: int, y: int) -> View:
        hue, amount = blocks.hue_of(text(habit, "name")), completion and _amount(habit, completion)
        number = label(
            figure((completion or {}).get("value")), left, left + _CELL, y, 13, hue, bold=True, align="centre"
        )
        icon = Icon(left + _CELL // 2, y, "check_bold" if completion else "close", 20, hue if completion else LINE)
        said, tap = f"{text(habit, 'name')}, {ui.locale.day(day)}", partial(_record, ui, habit, day)
        box = left, y - 24, left + _CELL, y + 24
        return View(
            "CheckBox", box, number.marks if amount else [icon], (), amount or "", said, tap, checked=bool(completion)
        )

    def row(habit: Record) -> Block:
        def cells(right: int, y: int) -> View:
            done = _done(ui, habit)
            made = [cell(habit, done.get(day), day, left, y) for day, left in zip(days, lefts, strict=True)]
            return View("LinearLayout", (lefts[0], y - 24, right, y + 24), (), made)

        tap = lists.opening(ui, history, habit["habit_id"])
        return blocks.row(ui, text(habit, "name"), text(habit, "unit"), size=15, trailing=cells, tap=tap)

    shown = sorted(ui.rows(TABLE), key=lambda habit: bool(habit.get("archived")))
    body = lists.listed(ui, shown, row, lambda habit: ui.t("Archived") * bool(habit.get("archived")))
    new = Command(ui.t("Add habit"), partial(ui.open, editor({})), "plus")
    return Page(ui.t("Habits"), body, header=[Block(36, captions)], main=new)


app = App("Habits", "org.isoron.uhabits", "check_decagram", (0, 131, 143), habits)
