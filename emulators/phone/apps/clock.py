from functools import partial

from emulators.phone.ui import blocks, controls, forms, lists
from emulators.phone.ui.context import App, Block, Command, Page, Screen, Ui
from emulators.phone.ui.forms import Field
from emulators.phone.ui.lists import text
from mock_services.kernel.records import Record
from mock_services.phone_clock import DAYS

FIELDS = (
    Field("time", "Time", "time", required=True),
    Field("label", "Label"),
    Field("repeat_days", "Repeat", "weekdays"),
)


def editor(alarm: Record) -> Screen:
    def delete(ui: Ui) -> list[Command]:
        name = f"{text(alarm, 'time')} {text(alarm, 'label')}"
        return [forms.deleting(ui, "clock/delete_alarm", name, alarm_id=alarm["alarm_id"])] if alarm else []

    save = forms.saving("clock", "alarm", "alarm_id", alarm)
    return forms.form("Edit alarm" if alarm else "Add alarm", FIELDS, alarm or {"time": "07:00"}, save, more=delete)


def switch_label(alarm: Record) -> str:
    return f"{text(alarm, 'label') or '-'} {text(alarm, 'time')}"


def alarms(ui: Ui) -> Page:
    def row(alarm: Record) -> Block:
        days = [ui.locale.weekday(n) for n, day in enumerate(DAYS) if day in (alarm.get("repeat_days") or ())]
        repeats = ui.t("Every day") if len(days) == len(DAYS) else ", ".join(days) or ui.t("Once")
        on = alarm.get("enabled") is not False
        flip = partial(ui.call, "clock/update_alarm", alarm_id=alarm["alarm_id"], enabled=not on)
        toggle, tap = controls.switch(ui, switch_label(alarm), on, flip), partial(ui.open, editor(alarm))
        return blocks.row(ui, text(alarm, "time"), text(alarm, "label"), repeats, size=34, trailing=toggle, tap=tap)

    shown = sorted(ui.rows("clock.alarms"), key=lambda alarm: text(alarm, "time"))
    return Page(
        ui.t("Alarms"),
        lists.listed(ui, shown, row),
        main=Command(ui.t("Add alarm"), partial(ui.open, editor({})), "plus"),
    )


app = App("Clock", "com.google.android.deskclock", "alarm", (92, 79, 196), alarms)
