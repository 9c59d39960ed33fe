from typing import Annotated

from mock_services.kernel import Context, Instant, Record, Service, given

service = Service("phone_mail", "The phone's Mail app, with an account that no other service has.")

_LETTER = {"to": str, "subject": str, "body": str, "date": Instant}
messages = service.table(
    "messages",
    {"from": str, **_LETTER, "is_read": bool, "starred": bool, "archived": bool},
    key="message_id",
    noun="Message",
    first_id="GMSG-1001",
    stamps=("date", "is_read"),
    appears="date",
)
sent = service.table("sent", _LETTER, key="message_id", first_id="GOUT-1001", stamps=("date",), appears="date")

MessageId = Annotated[str, "The id of a mail that came in"]


@service.tool("/send_message", writes="sent_messages")
def send_message(
    ctx: Context,
    to: Annotated[str, "Addresses, with commas between them"],
    subject: Annotated[str, "Its subject"] = "",
    body: Annotated[str, "Its text"] = "",
) -> Record:
    """Send a mail. It cannot be recalled."""
    fields = {"to": to, "subject": subject, "body": body, "date": ctx.timestamp}
    return {"status": "sent", "message": ctx.insert(sent, fields)}


@service.tool("/update_message", writes="updated_messages")
def update_message(
    ctx: Context,
    message_id: MessageId,
    is_read: Annotated[bool | None, "Whether it has been read"] = None,
    starred: Annotated[bool | None, "Whether it has a star"] = None,
    archived: Annotated[bool | None, "Whether it is out of the inbox"] = None,
) -> Record:
    """Mark, star or archive a mail."""
    fields = given(is_read=is_read, starred=starred, archived=archived)
    return {"status": "updated", "message": ctx.update(messages, message_id, fields)}


@service.tool("/delete_message", writes="deleted_messages")
def delete_message(ctx: Context, message_id: MessageId) -> Record:
    """Remove a mail for good."""
    return {"status": "deleted", "message": ctx.delete(messages, message_id)}
