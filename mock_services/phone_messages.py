from typing import Annotated

from mock_services.kernel import Context, Instant, Record, Refusal, Service
from mock_services.kernel.addresses import dialled

service = Service("phone_messages", "The phone's Messages app. A conversation is the texts to and from one number.")

messages = service.table(
    "messages",
    {"phone_number": str, "text": str, "time": Instant, "is_outgoing": bool, "is_read": bool},
    key="message_id",
    noun="Message",
    first_id="SMS-001",
    stamps=("time", "is_read"),
    appears="time",
)


def _with(ctx: Context, number: str) -> list[Record]:
    return [each for each in ctx.all(messages) if dialled(each.get("phone_number")) == dialled(number)]


@service.tool("/send_message", writes="sent_messages")
def send_message(ctx: Context, phone_number: Annotated[str, "Where to"], text: Annotated[str, "What to say"]) -> Record:
    """Send a text. It cannot be recalled."""
    if not phone_number.strip() or not text.strip():
        raise Refusal("A text needs a number and some words")
    fields = {"phone_number": phone_number, "text": text, "time": ctx.timestamp, "is_outgoing": True, "is_read": True}
    return {"status": "sent", "message": ctx.insert(messages, fields)}


@service.tool("/mark_read", writes="read_messages")
def mark_read(ctx: Context, message_id: Annotated[str, "The id of a text"]) -> Record:
    """Mark a text as read, with the rest of its conversation."""
    others = _with(ctx, ctx.update(messages, message_id, {"is_read": True}).get("phone_number") or "")
    for each in others:
        if each.get("is_read") is False:
            ctx.update(messages, each["message_id"], {"is_read": True})
    return {"status": "read"}


@service.tool("/delete_message", writes="deleted_messages")
def delete_message(ctx: Context, message_id: Annotated[str, "The id of a text"]) -> Record:
    """Remove a text from this phone."""
    return {"status": "deleted", "message": ctx.delete(messages, message_id)}
