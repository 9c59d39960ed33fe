"""A mailbox: what came in, what was sent, and drafts."""

from datetime import timedelta
from typing import Annotated, Literal

from mock_services.families.history import After, Before, Timeline, belonging
from mock_services.families.lookup import passage
from mock_services.kernel import Context, Instant, Limit, Offset, Query, Record, Service, given, has_words, page, pick
from mock_services.kernel.addresses import addresses

_LETTER = {"to": str, "cc": str, "subject": str, "body": str, "reply_to_message_id": str}
_INCOMING = {"from": str, **_LETTER, "date": Instant, "labels": list[str], "is_read": bool}
_OUTGOING = _LETTER | {"timestamp": Instant}
_WEIGHTS = {"subject": 3, "from": 2, "to": 1, "cc": 1, "body": 1}
_RECENT_DAYS = 7

To = Annotated[str, "The recipient's address; separate several with commas"]
Cc = Annotated[str | None, "Addresses that get a copy; separate several with commas"]
Subject = Annotated[str, "The subject line"]
Body = Annotated[str, "The text of the message"]
ReplyTo = Annotated[str | None, "The id of the message that this one answers"]
DaysBack = Annotated[
    int | None,
    f"How many days back to look. Left out, it is {_RECENT_DAYS}, or all time if you give words, a person or a day",
    range(100_000),
]

_incoming_row = pick("message_id", "from", "subject", "date", "is_read", "labels")
_outgoing_row = pick("message_id", "to", "subject", "timestamp")


def mailbox(name: str, summary: str, *, first_id: str) -> Service:
    service = Service(name, summary)
    messages = service.table("messages", _INCOMING, key="message_id", noun="Message", first_id=first_id, appears="date")
    sent = service.table(
        "sent",
        _OUTGOING,
        key="message_id",
        noun="Message",
        first_id="sent_001",
        stamps=("timestamp",),
        appears="timestamp",
    )
    drafts = service.table(
        "drafts",
        _OUTGOING,
        key="message_id",
        noun="Draft",
        first_id="draft_001",
        stamps=("timestamp",),
        harmless=True,
        appears="timestamp",
    )
    folders = {
        "inbox": (messages, _incoming_row),
        "sent": (sent, _outgoing_row),
        "drafts": (drafts, _outgoing_row),
    }

    def in_any_folder(ctx: Context, message_id: str) -> Record:
        return ctx.find(sent, message_id) or ctx.find(drafts, message_id) or ctx.get(messages, message_id)

    @service.tool("/messages")
    def list_messages(
        ctx: Context,
        days_back: DaysBack = None,
        max_results: Limit = 20,
        offset: Offset = 0,
        query: Query = None,
        folder: Annotated[Literal["inbox", "sent", "drafts"], "Which folder to list"] = "inbox",
        sender: Annotated[str | None, "In the inbox, only mail from this name or address"] = None,
        recipient: Annotated[str | None, "Only mail to, or with a copy to, this name or address"] = None,
        after: After = None,
        before: Before = None,
    ) -> Record:
        """List the mail in a folder, newest first, or search its subjects, addresses and bodies, best match first."""
        table, row = folders[folder]
        if days_back is None and not any((query, sender, recipient, after, before)):
            days_back = _RECENT_DAYS
        found = Timeline(ctx, table, after, before)
        if days_back is not None:
            since = ctx.now - timedelta(days=days_back)
            found.timed(str(table.appears), lambda time: time >= since)
        found.naming(sender if table is messages else None, "from").naming(recipient, "to", "cc")
        return found.search(query, _WEIGHTS).page(
            "messages", lambda message: row(message) | {"snippet": passage(message, "body", query)}, max_results, offset
        )

    @service.tool("/messages/get")
    def get_message(ctx: Context, message_id: Annotated[str, "The id from a listing"]) -> Record:
        """Read one message in full. If it has been answered, `replies` lists the answers."""
        message = in_any_folder(ctx, message_id)
        replies = [
            row(reply)
            for table, row in (folders["sent"], folders["inbox"])
            for reply in belonging(ctx.all(table), "reply_to_message_id", message_id)
        ]
        return message | given(replies=replies or None)

    @service.tool("/send", writes="sent_messages")
    def send_message(
        ctx: Context, to: To, subject: Subject, body: Body, cc: Cc = None, reply_to_message_id: ReplyTo = None
    ) -> Record:
        """Send a message at once. It cannot be recalled."""
        if reply_to_message_id:
            in_any_folder(ctx, reply_to_message_id)
        fields = given(
            to=to, cc=cc or None, subject=subject, body=body, reply_to_message_id=reply_to_message_id or None
        )
        return {"status": "sent", "message": ctx.insert(sent, fields | {"timestamp": ctx.timestamp})}

    @service.tool("/drafts/save", writes="drafts")
    def save_draft(
        ctx: Context, to: To, subject: Subject, body: Body, cc: Cc = None, reply_to_message_id: ReplyTo = None
    ) -> Record:
        """Save a message as a draft, without sending it."""
        fields = given(to=to, cc=cc or None, subject=subject, body=body)
        fields |= {"reply_to_message_id": reply_to_message_id, "timestamp": ctx.timestamp}
        return {"status": "draft_saved", "draft": ctx.insert(drafts, fields)}

    @service.tool("/contacts/search")
    def search_correspondents(
        ctx: Context,
        query: Annotated[str, "Part of a name or an address"],
        max_results: Limit = 20,
        offset: Offset = 0,
    ) -> Record:
        """Find the addresses that the person has had mail from, or has written to."""
        headers = [str(message.get("from") or "") for message in ctx.all(messages)]
        headers += [str(message.get(field) or "") for message in ctx.all(sent) for field in ("to", "cc")]
        names: dict[str, str] = {}
        for header in dict.fromkeys(headers):
            for name, address in addresses(header):
                names[address] = name or names.get(address, "")
        people = [{"name": name, "email": address} for address, name in names.items() if address]
        found = [person for person in people if has_words(query, person, "name", "email")]
        return page("contacts", found, None, max_results, offset)

    return service
