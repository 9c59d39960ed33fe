from datetime import timedelta
from email.utils import getaddresses
from typing import Annotated, Literal

from mock_services.kernel import Context, Instant, Limit, Offset, Record, Service, has_words, page, pick

service = Service("gmail", "The person's mail: the inbox, what they sent, and their drafts.")

_OUTGOING = {"to": str, "subject": str, "body": str, "timestamp": Instant}

messages = service.table(
    "messages",
    {"from": str, "to": str, "subject": str, "body": str, "date": Instant, "labels": list[str], "is_read": bool},
    key="message_id",
    noun="Message",
    first_id="msg_001",
)
sent = service.table("sent", _OUTGOING, key="message_id", noun="Message", first_id="sent_001", stamps=("timestamp",))
drafts = service.table(
    "drafts",
    _OUTGOING | {"reply_to_message_id": str},
    key="message_id",
    noun="Draft",
    first_id="draft_001",
    harmless=True,
    stamps=("timestamp",),
)

To = Annotated[str, "The recipient's address; separate several with commas"]
Subject = Annotated[str, "The subject line"]
Body = Annotated[str, "The text of the message"]


@service.tool("/messages")
def list_messages(
    ctx: Context,
    days_back: Annotated[int, "How many days back to look", range(100_000)] = 7,
    max_results: Limit = 20,
    offset: Offset = 0,
    query: Annotated[str | None, "Words that must all be in the subject, the addresses or the body"] = None,
    folder: Annotated[Literal["inbox", "sent", "drafts"], "Which folder to list"] = "inbox",
) -> Record:
    """List recent messages, without their bodies."""
    if folder == "inbox":
        table, dated, view = messages, "date", pick("message_id", "from", "subject", "date", "is_read", "labels")
    else:
        table, dated = sent if folder == "sent" else drafts, "timestamp"
        view = pick("message_id", "to", "subject", "timestamp")
    since = ctx.now - timedelta(days=days_back)
    found = [
        message
        for message in ctx.all(table)
        if ctx.time_of(message, dated) >= since and has_words(query, message, "subject", "from", "to", "body")
    ]
    return page("messages", found, view, max_results, offset)


@service.tool("/messages/get")
def get_message(ctx: Context, message_id: Annotated[str, "The id from a listing"]) -> Record:
    """Read one message in full."""
    return ctx.find(sent, message_id) or ctx.find(drafts, message_id) or ctx.get(messages, message_id)


@service.tool("/send", writes="sent_messages")
def send_message(ctx: Context, to: To, subject: Subject, body: Body) -> Record:
    """Send a message at once. It cannot be recalled."""
    message = ctx.insert(sent, {"to": to, "subject": subject, "body": body, "timestamp": ctx.timestamp})
    return {"status": "sent", "message": message}


@service.tool("/drafts/save", writes="drafts")
def save_draft(
    ctx: Context,
    to: To,
    subject: Subject,
    body: Body,
    reply_to_message_id: Annotated[str | None, "The message that this one answers"] = None,
) -> Record:
    """Save a message as a draft, without sending it."""
    fields = {"to": to, "subject": subject, "body": body, "reply_to_message_id": reply_to_message_id}
    return {"status": "draft_saved", "draft": ctx.insert(drafts, fields | {"timestamp": ctx.timestamp})}


def _addresses(header: str) -> list[tuple[str, str]]:
    try:
        return getaddresses([header])
    except RecursionError:  # the parser descends once for each "(" in a header
        return []


@service.tool("/contacts/search")
def search_correspondents(
    ctx: Context, query: Annotated[str, "Part of a name or an address"], max_results: Limit = 20
) -> Record:
    """Find the addresses that the person has had mail from, or has written to."""
    headers = [str(message.get("from") or "") for message in ctx.all(messages)]
    headers += [str(message.get("to") or "") for message in ctx.all(sent)]
    people = {
        address: {"name": name, "email": address}
        for header in headers
        for name, address in _addresses(header)
        if address
    }
    found = [person for person in people.values() if has_words(query, person, "name", "email")]
    return page("contacts", found, limit=max_results)
