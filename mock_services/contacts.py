from typing import Annotated

from mock_services.kernel import Context, Instant, Record, Selection, Service, covers, has_words, texts

service = Service("contacts", "The directory of colleagues and other people, with direct messages to them.")

contacts = service.table(
    "contacts",
    {"name": str, "department": str, "title": str, "email": str, "phone": str, "location": str, "note": str},
    key="contact_id",
    noun="Contact",
    first_id="c_001",
)
messages = service.table("messages", {"contact_id": str, "message": str, "timestamp": Instant}, stamps=("timestamp",))

ContactId = Annotated[str, "The id from a search"]
_PROFILE = ("name", "department", "title", "email", "location", "skills", "responsibilities", "specialization")


def _fits(query: str, contact: Record) -> bool:
    if "@" in query:
        return has_words(query, contact, "email")
    profile = " ".join(text for field in _PROFILE for text in texts(contact.get(field)))
    return has_words(query, contact, "name") or covers(profile, query)


@service.tool("/search")
def search(
    ctx: Context,
    query: Annotated[str, "Part of a name or an address, or a role; empty text finds everyone"],
    department: Annotated[str | None, "Only people in this department"] = None,
) -> Record:
    """Find people. Those whose name matches come first."""
    found = Selection(ctx, contacts).label(department, "department").keep(lambda contact: _fits(query, contact))
    found.records.sort(key=lambda contact: not has_words(query, contact, "name"))
    return found.page("contacts")


@service.tool("/get")
def get(ctx: Context, contact_id: ContactId) -> Record:
    """Read one person's entry."""
    return ctx.get(contacts, contact_id)


@service.tool("/send_message", writes="sent_messages")
def send_message(ctx: Context, contact_id: ContactId, message: Annotated[str, "What to tell them"]) -> Record:
    """Send someone a direct message at once. It cannot be recalled."""
    record = ctx.insert(messages, {"contact_id": contact_id, "message": message, "timestamp": ctx.timestamp})
    return {"status": "sent", "record": record}
