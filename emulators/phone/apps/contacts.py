from functools import partial

from emulators.phone.apps import dialer, messages
from emulators.phone.ui import blocks, forms, lists
from emulators.phone.ui.context import App, Block, Command, Page, Screen, Ui
from emulators.phone.ui.forms import Field
from emulators.phone.ui.lists import text
from mock_services.kernel.records import Record

TABLE = "contacts.contacts"
FIELDS = {
    Field("name", "Name", required=True): "",
    Field("phone", "Phone number"): "phone_outline",
    Field("email", "Email"): "email_outline",
    Field("company", "Company"): "domain",
    Field("title", "Job title"): "briefcase_outline",
    Field("address", "Address"): "map_marker_outline",
    Field("group", "Group"): "label_outline",
    Field("note", "Note", "lines"): "note_text_outline",
}


def editor(contact: Record) -> Screen:
    title = "Edit contact" if contact else "Create contact"
    return forms.form(title, list(FIELDS), contact, forms.saving("contacts", "contact", "contact_id", contact))


def card(contact_id: str, ui: Ui) -> Page:
    contact = ui.find(TABLE, contact_id)
    name, number, starred = text(contact, "name"), text(contact, "phone"), bool(contact.get("starred"))
    reach = blocks.buttons(
        ui,
        Command(ui.t("Call"), partial(dialer.ring, ui, number)),
        Command(ui.t("Text"), lists.opening(ui, messages.conversation, number)),
    )
    facts = [
        block
        for field, icon in FIELDS.items()
        if icon
        for block in blocks.fact(ui, icon, ui.t(field.caption), contact.get(field.name))
    ]
    star = partial(ui.call, "contacts/update_contact", contact_id=contact_id, starred=not starred)
    commands = [
        Command(ui.t("Edit"), partial(ui.open, editor(contact)), "pencil_outline"),
        Command(ui.t("Remove star" if starred else "Add star"), star, "star" if starred else "star_outline"),
        forms.deleting(ui, "contacts/delete_contact", name, contact_id=contact_id),
    ]
    return Page("", [*blocks.portrait(ui, name), *[reach] * bool(number), *facts], commands)


def everyone(ui: Ui) -> Page:
    def row(contact: Record) -> Block:
        name, about = text(contact, "name"), text(contact, "company") or text(contact, "group")
        return blocks.row(ui, name, about, face=name, tap=lists.opening(ui, card, contact["contact_id"]))

    def group(contact: Record) -> str:
        letter = text(contact, "name")[:1].upper()
        return ui.t("Favourites") if contact.get("starred") else letter if letter.isascii() else ui.t("Contacts")

    searched = ("name", "email", "company", "title", "group", "note")
    shown = [each for each in ui.rows(TABLE) if lists.fits(ui, *map(each.get, searched), number=each.get("phone"))]
    shown.sort(key=lambda each: (not each.get("starred"), text(each, "name").casefold()))
    new = Command(ui.t("Create contact"), partial(ui.open, editor({})), "plus")
    return Page(ui.t("Contacts"), lists.listed(ui, shown, row, group), header=[lists.search_bar(ui)], main=new)


app = App("Contacts", "com.google.android.contacts", "account", (26, 115, 232), everyone)
