from functools import partial

from emulators.phone.apps import dialer
from emulators.phone.apps.people import caller_names
from emulators.phone.ui import blocks, controls, lists, pickers
from emulators.phone.ui.context import App, Block, Command, Notice, Page, Ui
from emulators.phone.ui.lists import text
from mock_services.kernel.addresses import dialled
from mock_services.kernel.records import Record


def _texts(ui: Ui) -> list[Record]:
    return lists.newest_first(ui, ui.rows("messages.messages"), "time")


def _is_unread(message: Record) -> bool:
    return message.get("is_read") is False and not message.get("is_outgoing")


def _latest_of_each(messages: list[Record]) -> list[Record]:
    latest: dict[str, Record] = {}
    for message in messages:
        latest.setdefault(dialled(message.get("phone_number")), message)
    return list(latest.values())


def conversation(number: str, ui: Ui, at_message: str | None = None) -> Page:
    wanted = dialled(number)
    own = [each for each in ui.rows("messages.messages") if dialled(each.get("phone_number")) == wanted]
    own = lists.newest_first(ui, own, "time")[::-1]
    if unread := next(filter(_is_unread, own), None):
        ui.call("messages/mark_read", message_id=unread["message_id"])

    def bubble(message: Record) -> Block:
        delete = partial(ui.call, "messages/delete_message", message_id=message["message_id"])
        ask = partial(pickers.confirm, ui, ui.t("Delete for good?"), text(message, "text"), ui.t("Delete"), delete)
        when = ui.locale.moment(ui.time_of(message, "time"))
        return blocks.bubble(ui, text(message, "text"), when, bool(message.get("is_outgoing")), ask)

    def send() -> None:
        if (words := ui.values["draft"].strip()) and ui.call("messages/send_message", phone_number=number, text=words):
            ui.put("draft", "", to_top=True)

    bubbles, ids = list(map(bubble, own)), [each["message_id"] for each in own]
    if "draft" not in ui.values and at_message in ids:
        ui.frame.scroll = sum(each.height for each in bubbles[: ids.index(at_message)])
    name = caller_names(ui)(number)
    return Page(
        name,
        bubbles,
        [Command(ui.t("Call"), partial(dialer.ring, ui, number), "phone_outline")],
        header=[blocks.heading(ui, number)] * (name != number),
        footer=[controls.pill_field(ui, "draft", ui.t("Text message"), after=Command(ui.t("Send"), send, "send"))],
        from_the_end=True,
    )


def new_conversation(ui: Ui) -> Page:
    def row(name: str, number: str, below: str) -> Block:
        return blocks.row(
            ui, name, below, face=name, tap=partial(ui.open, partial(conversation, number), in_place=True)
        )

    typed = lists.query_of(ui)
    direct = [row(ui.t("Send to {}", typed), typed, "")] * (dialled(typed).isdigit() and len(typed) > 2)
    known = [
        row(text(each, "name"), each["phone"], each["phone"])
        for each in sorted(ui.rows("contacts.contacts"), key=lambda each: text(each, "name").casefold())
        if each.get("phone") and lists.fits(ui, each.get("name"), number=each["phone"])
    ]
    return Page(ui.t("New conversation"), direct + known, header=[lists.search_bar(ui, "Name or number")])


def conversations(ui: Ui) -> Page:
    """A search lists each text that fits, and one for each conversation whose name does."""
    name_of, texts = caller_names(ui), _texts(ui)
    unread = {dialled(each.get("phone_number")) for each in texts if _is_unread(each)}

    def row(message: Record) -> Block:
        number, words = text(message, "phone_number"), text(message, "text")
        is_new, when = dialled(number) in unread, ui.locale.briefly(ui.time_of(message, "time"), ui.now)
        screen = partial(conversation, number, at_message=message["message_id"] if lists.query_of(ui) else None)
        return blocks.row(
            ui,
            name_of(number),
            ui.t("You: {}", words) if message.get("is_outgoing") else words,
            aside=f"• {when}" if is_new else when,
            face=name_of(number),
            bold=is_new,
            tap=partial(ui.open, screen),
        )

    shown = _latest_of_each(texts)
    if lists.query_of(ui):
        named = [each for each in shown if lists.fits(ui, name_of(number := text(each, "phone_number")), number=number)]
        shown = named + [each for each in lists.found(ui, texts, "text") if each not in named]
    new = Command(ui.t("Start chat"), partial(ui.open, new_conversation), "message_plus_outline")
    return Page(ui.t("Messages"), lists.listed(ui, shown, row), header=[lists.search_bar(ui)], main=new)


def notices(ui: Ui) -> list[Notice]:
    unread = lists.newest_first(ui, filter(_is_unread, ui.rows("messages.messages")), "time")
    name_of = caller_names(ui)
    return [
        Notice(name_of(number), text(each, "text"), ui.time_of(each, "time"), partial(conversation, number))
        for each in _latest_of_each(unread)
        for number in [text(each, "phone_number")]
    ]


app = App("Messages", "org.fossify.messages", "message_text", (11, 87, 208), conversations, notices)
