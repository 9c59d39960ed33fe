from functools import partial

from emulators.phone.apps.people import caller_names
from emulators.phone.ui import blocks, controls, lists
from emulators.phone.ui.context import App, Block, Command, Notice, Page, Ui
from emulators.phone.ui.lists import text
from emulators.phone.ui.views import GREEN, RED, Fill, View, label, tint
from mock_services.kernel.records import Record

TABLE = "dialer.calls"
_KINDS = {"outgoing": ("Outgoing", "call_made"), "missed": ("Missed", "call_missed")}


def _kind(call: Record) -> tuple[str, str]:
    return _KINDS.get(text(call, "call_type"), ("Incoming", "call_received"))


def _name(ui: Ui, call: Record) -> str:
    return text(call, "contact_name") or caller_names(ui)(text(call, "phone_number"))


def _in_call(number: str, ui: Ui) -> Page:
    body = [
        blocks.gap(60),
        *blocks.portrait(ui, caller_names(ui)(number)),
        blocks.nothing(ui, ui.t("Calling {}…", number)),
    ]
    return Page("", body, footer=[blocks.buttons(ui, Command(ui.t("End call"), ui.close)), blocks.gap(40)])


def ring(ui: Ui, number: str) -> None:
    if number and ui.call("dialer/make_call", phone_number=number):
        ui.open(partial(_in_call, number))


def details(call_id: str, ui: Ui) -> Page:
    call = ui.find(TABLE, call_id)
    if call.get("is_read") is False:
        ui.call("dialer/mark_seen", call_id=call_id)
    (kind, icon), number = _kind(call), text(call, "phone_number")
    minutes, seconds = divmod(call.get("duration_seconds") or 0, 60)
    body = [
        *blocks.portrait(ui, _name(ui, call)),
        *blocks.fact(ui, "phone_outline", ui.t("Phone number"), number),
        *blocks.fact(ui, icon, ui.t(kind), ui.locale.moment(ui.time_of(call, "timestamp"))),
        *blocks.fact(ui, "timer_outline", ui.t("Duration"), ui.t("{} min {} s", minutes, seconds) * (kind != "Missed")),
        *blocks.fact(ui, "voicemail", ui.t("Voicemail"), call.get("voicemail")),
    ]
    return Page(
        ui.t("Call details"), body, footer=[blocks.buttons(ui, Command(ui.t("Call"), partial(ring, ui, number)))]
    )


def _keys(ui: Ui, digits: str) -> Block:
    def key(digit: str, left: int, y: int) -> View:
        box = left, y + 5, left + 100, y + 63
        marks = [Fill(box, tint(ui.accent, 0.08), 29), *label(digit, left, box[2], y + 34, 26, align="centre").marks]
        return View("Button", box, marks, text=digit, tap=lambda: ui.put("number", ui.values["number"] + digit))

    def at(y: int) -> View:
        return View(
            "LinearLayout", (0, y, ui.right, y + 68), (), [key(d, 22 + 108 * n, y) for n, d in enumerate(digits)]
        )

    return Block(68, at)


def _keypad(ui: Ui) -> list[Block]:
    erase = Command(ui.t("Backspace"), lambda: ui.put("number", ui.values["number"][:-1]), "backspace_outline")
    return [
        blocks.gap(120),
        controls.pill_field(ui, "number", ui.t("Phone number"), "dialpad", erase),
        *(_keys(ui, digits) for digits in ("123", "456", "789", "*0#")),
        blocks.buttons(ui, Command(ui.t("Call"), lambda: ring(ui, ui.values["number"].strip()))),
    ]


def calls(ui: Ui) -> Page:
    tab, bar = blocks.tabs(ui, {"Recents": "history", "Voicemail": "voicemail", "Keypad": "dialpad"})
    if tab == "Keypad":
        return Page(ui.t("Phone"), _keypad(ui), footer=[bar])
    name_of = caller_names(ui)

    def name(call: Record) -> str:
        return text(call, "contact_name") or name_of(text(call, "phone_number"))

    def row(call: Record) -> Block:
        kind, icon = _kind(call)
        seconds, voicemail = call.get("duration_seconds") or 0, text(call, "voicemail")
        length = ui.t("{} min {} s", *divmod(seconds, 60)) * (kind != "Missed")
        return blocks.row(
            ui,
            name(call),
            " · ".join(filter(None, [ui.t(kind), length, voicemail and ui.t("Voicemail")])),
            voicemail * (tab == "Voicemail"),
            aside=f"{ui.time_of(call, 'timestamp'):%H:%M}",
            icon=icon,
            colour=RED if kind == "Missed" else GREEN,
            bold=call.get("is_read") is False,
            tap=lists.opening(ui, details, call["call_id"]),
        )

    shown = [
        each
        for each in lists.newest_first(ui, ui.rows(TABLE), "timestamp")
        if (tab == "Recents" or each.get("voicemail"))
        and lists.fits(ui, name(each), each.get("voicemail"), number=each.get("phone_number"))
    ]
    body = lists.listed(ui, shown, row, lambda call: ui.locale.full_day(ui.time_of(call, "timestamp")))
    return Page(ui.t("Phone"), body, header=[lists.search_bar(ui)], footer=[bar])


def notices(ui: Ui) -> list[Notice]:
    return [
        Notice(_name(ui, call), kind, ui.time_of(call, "timestamp"), partial(details, call["call_id"]))
        for call in ui.rows(TABLE)
        if call.get("is_read") is False
        for kind in [ui.t("Voicemail" if call.get("voicemail") else "Missed")]
    ]


app = App("Phone", "com.google.android.dialer", "phone", (24, 128, 56), calls, notices)
