from functools import partial

from emulators.phone.ui import blocks, controls, forms, lists, pickers
from emulators.phone.ui.context import App, Block, Command, Page, Screen, Ui
from emulators.phone.ui.forms import Field
from emulators.phone.ui.lists import text
from emulators.phone.ui.views import GREY
from mock_services.kernel.records import Record

TABLE = "notes.notes"
FIELDS = (Field("title", "Title", required=True), Field("content", "Note", "lines"))


def editor(note: Record) -> Screen:
    return forms.form("Edit note" if note else "New note", FIELDS, note, forms.saving("notes", "note", "note_id", note))


def _items(note: Record, name: str) -> list[str]:
    return list(map(str, note.get(name) or ()))


def _edited(ui: Ui, note: Record) -> str:
    return ui.locale.full_day(ui.time_of(note, "updated_at" if note.get("updated_at") else "created_at"))


def reader(note_id: str, ui: Ui) -> Page:
    note = ui.find(TABLE, note_id)
    items, checked = _items(note, "checklist"), _items(note, "checked")
    update = partial(ui.call, "notes/update_note", note_id=note_id)

    def remove(item: str) -> None:
        update(checklist=[each for each in items if each != item], checked=[each for each in checked if each != item])

    def line(item: str) -> Block:
        flipped = [each for each in items if (each in checked) != (each == item)]
        ask = partial(pickers.confirm, ui, ui.t("Remove this item?"), item, ui.t("Remove"), partial(remove, item))
        return controls.tick(ui, item, item in checked, partial(update, checked=flipped), hold=ask)

    def add() -> None:
        if (item := " ".join(ui.values["item"].split())) and update(checklist=list(dict.fromkeys([*items, item]))):
            ui.put("item", "")

    body = [
        blocks.paragraph(ui, text(note, "title"), 22),
        blocks.paragraph(ui, ui.t("Edited {}", _edited(ui, note)), 12, GREY),
        *(blocks.paragraph(ui, part) for part in text(note, "content").split("\n") if part.strip()),
        *map(line, items),
    ]
    commands = [
        Command(ui.t("Edit"), partial(ui.open, editor(note)), "pencil_outline"),
        forms.deleting(ui, "notes/delete_note", text(note, "title"), note_id=note_id),
    ]
    adder = controls.pill_field(ui, "item", ui.t("List item"), after=Command(ui.t("Add item"), add, "plus"))
    return Page("", body, commands, footer=[adder], on_enter=add)


def notes(ui: Ui) -> Page:
    def row(note: Record) -> Block:
        gist, is_list = text(note, "content") or ", ".join(_items(note, "checklist")), bool(note.get("checklist"))
        icon, tap = "format_list_checks" if is_list else "note_text_outline", lists.opening(ui, reader, note["note_id"])
        return blocks.row(ui, text(note, "title"), gist, _edited(ui, note), icon=icon, tap=tap)

    shown = lists.newest_first(ui, lists.found(ui, ui.rows(TABLE), "title", "content", "checklist"), "created_at")
    new = Command(ui.t("New note"), partial(ui.open, editor({})), "plus")
    return Page(ui.t("Notes"), lists.listed(ui, shown, row), header=[lists.search_bar(ui)], main=new)


app = App("Notes", "org.fossify.notes", "note_text", (176, 112, 0), notes)
