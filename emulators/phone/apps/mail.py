from datetime import timedelta
from functools import partial

from emulators.phone.ui import blocks, forms, lists
from emulators.phone.ui.context import App, Block, Command, Notice, Page, Screen, Ui
from emulators.phone.ui.forms import Field
from emulators.phone.ui.lists import text
from mock_services.kernel.addresses import addresses
from mock_services.kernel.records import Record

RECEIVED, SENT = "mail.messages", "mail.sent"
FIELDS = (Field("to", "To", required=True), Field("subject", "Subject"), Field("body", "Compose email", "lines"))
_NEWS_FOR = timedelta(days=2)


def composer(**start: str) -> Screen:
    def send(ui: Ui, values: Record, _: Record) -> object:
        if not all("@" in address for _, address in addresses(values["to"].replace(";", ",").strip(", "))):
            ui.tell(ui.t("That is not an email address"))
            return None
        return ui.call("mail/send_message", **values)

    return forms.form("Compose", FIELDS, start, send, verb="Send")


def _other_side(mail: Record) -> tuple[str, str]:
    """A name and an address."""
    header = text(mail, "from") or text(mail, "to")
    name, address = next(iter(addresses(header)), ("", header))
    return name or address, address


def reader(table: str, message_id: str, ui: Ui) -> Page:
    mail = ui.find(table, message_id)
    update = partial(ui.call, "mail/update_message", message_id=message_id)
    if mail.get("is_read") is False:
        update(is_read=True)
    (name, address), subject = _other_side(mail), text(mail, "subject")
    shown = ui.t("To {}", name) if table == SENT else name
    body = [
        blocks.paragraph(ui, subject, 21),
        blocks.row(ui, shown, address * (address != name), ui.locale.moment(ui.time_of(mail, "date")), face=name),
        *(blocks.paragraph(ui, part, 15) for part in text(mail, "body").split("\n\n") if part.strip()),
    ]
    forward = composer(subject=f"Fwd: {subject}", body=text(mail, "body"))
    answers = [Command(ui.t("Forward"), partial(ui.open, forward))]
    if table == SENT:
        return Page("", body, footer=[blocks.buttons(ui, *answers)])

    def shelve() -> None:
        update(archived=not mail.get("archived"))
        ui.close()

    answers.append(
        Command(ui.t("Reply"), partial(ui.open, composer(to=address, subject=f"Re: {subject.removeprefix('Re: ')}")))
    )
    starred, archived = bool(mail.get("starred")), bool(mail.get("archived"))
    commands = [
        Command(
            ui.t("Unarchive" if archived else "Archive"), shelve, "archive_arrow_up" if archived else "archive_outline"
        ),
        forms.deleting(ui, "mail/delete_message", subject, message_id=message_id),
        Command(
            ui.t("Remove star" if starred else "Add star"),
            partial(update, starred=not starred),
            "star" if starred else "star_outline",
        ),
    ]
    return Page("", body, commands, footer=[blocks.buttons(ui, *answers)])


def mailbox(ui: Ui) -> Page:
    """A search of the inbox covers the archive too."""
    tab, bar = blocks.tabs(ui, {"Inbox": "inbox", "Archived": "archive_outline", "Sent": "send_outline"})
    table = SENT if tab == "Sent" else RECEIVED

    def row(mail: Record) -> Block:
        name, unread = _other_side(mail)[0], mail.get("is_read") is False
        when = "• " * unread + "★ " * bool(mail.get("starred")) + ui.locale.briefly(ui.time_of(mail, "date"), ui.now)
        tap = lists.opening(ui, reader, table, mail["message_id"])
        return blocks.row(
            ui, name, text(mail, "subject"), text(mail, "body"), aside=when, face=name, bold=unread, tap=tap
        )

    shown = [
        each
        for each in lists.newest_first(ui, lists.found(ui, ui.rows(table), "from", "to", "subject", "body"), "date")
        if bool(each.get("archived")) == (tab == "Archived") or (tab == "Inbox" and lists.query_of(ui))
    ]
    new = Command(ui.t("Compose"), partial(ui.open, composer()), "pencil_outline")
    return Page(ui.t("Mail"), lists.listed(ui, shown, row), header=[lists.search_bar(ui)], footer=[bar], main=new)


def notices(ui: Ui) -> list[Notice]:
    return [
        Notice(_other_side(mail)[0], text(mail, "subject"), at, partial(reader, RECEIVED, mail["message_id"]))
        for mail in ui.rows(RECEIVED)
        if mail.get("is_read") is False and ui.now - (at := ui.time_of(mail, "date")) < _NEWS_FOR
    ]


app = App("Mail", "com.gmailclone", "email", (197, 34, 31), mailbox, notices)
