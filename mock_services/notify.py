from typing import Annotated

from mock_services.kernel import Context, Instant, Limit, Offset, Query, Record, Refusal, Selection, Service

service = Service("notify", "How the assistant reaches its person: with a notification, or with a question.")

notifications = service.table(
    "notifications",
    {"title": str, "message": str, "references": list[str], "timestamp": Instant},
    key="notification_id",
    noun="Notification",
    first_id="NTF-0001",
    stamps=("timestamp",),
    appears="timestamp",
)

questions = service.table("questions", {"question": str, "timestamp": Instant}, stamps=("timestamp",), harmless=True)
replies = service.table("replies", {"text": str})

MOST_REFERENCES = 8
_NO_REPLY = "No reply. Go by what the person has said and by their records."
_WEIGHTS = {"title": 3, "message": 1, "references": 1}


@service.tool("/send", writes="sent")
def send(
    ctx: Context,
    title: Annotated[str, "What it is about, in a line"],
    message: Annotated[str, "What the person should know, and what they might do about it"],
    references: Annotated[list[str] | None, "The ids of the records, in any service, that are the evidence"] = None,
) -> Record:
    """Interrupt the person with a notification. It cannot be recalled."""
    if not message.strip():
        raise Refusal("There is nothing to send. Give a message")
    evidence = list(dict.fromkeys(filter(None, map(str.strip, references or []))))
    if len(evidence) > MOST_REFERENCES:
        raise Refusal(f"Cite at most {MOST_REFERENCES} records: those that the person must see")
    fields = {"title": title, "message": message, "references": evidence, "timestamp": ctx.timestamp}
    return {"status": "sent", "notification": ctx.insert(notifications, fields)}


@service.tool("/ask", writes="questions")
def ask(ctx: Context, question: Annotated[str, "What you need to know"]) -> Record:
    """Ask the person something that their records do not settle, and get their reply if they give one."""
    ctx.insert(questions, {"question": question, "timestamp": ctx.timestamp})
    return {"reply": " ".join(str(each.get("text") or "") for each in ctx.all(replies)) or _NO_REPLY}


@service.tool("/list", name="list")
def list_notifications(ctx: Context, query: Query = None, max_results: Limit = 20, offset: Offset = 0) -> Record:
    """List what the person has already been told, also in earlier conversations, newest first."""
    found = Selection(ctx, notifications).newest_first("timestamp").search(query, _WEIGHTS, keep_order=True)
    return found.page("notifications", None, max_results, offset)
