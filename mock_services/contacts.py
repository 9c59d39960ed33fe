from typing import Annotated

from mock_services.kernel import (
    Context,
    Instant,
    Limit,
    Offset,
    Record,
    Selection,
    Service,
    View,
    covers,
    has_words,
    rank,
    texts,
)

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
_WEIGHTS = dict.fromkeys(_PROFILE, 3) | {"note": 1}


def _profile(contact: Record) -> str:
    return " ".join(text for field in _WEIGHTS for text in texts(contact.get(field)))


def _fitting(query: str, among: View) -> list[Record]:
    if "@" in query:
        return [contact for contact in among if has_words(query, contact, "email")]
    profiles = among.once("profiles", lambda: [(contact, _profile(contact)) for contact in among])
    return [contact for contact, profile in profiles if has_words(query, contact, "name") or covers(profile, query)]


@service.tool("/search")
def search(
    ctx: Context,
    query: Annotated[str, "Part of a name or an address, a role, or words of a note; empty text finds everyone"],
    department: Annotated[str | None, "Only people in this department"] = None,
    max_results: Limit = 100,
    offset: Offset = 0,
) -> Record:
    """Find the people who match every word. Those whose name matches come first."""
    # Never by only some of the words: Davina Holt is no answer to "Dave Holt", and might get his message.
    found = Selection(ctx, contacts).label(department, "department")
    found.become(_fitting(query, found.records))
    places = {id(contact): place for place, contact in enumerate(rank(found.records, query, _WEIGHTS))}
    found.become(
        sorted(found.records, key=lambda each: (not has_words(query, each, "name"), places.get(id(each), len(places))))
    )
    return found.page("contacts", None, max_results, offset)


@service.tool("/get")
def get(ctx: Context, contact_id: ContactId) -> Record:
    """Read one person's entry."""
    return ctx.get(contacts, contact_id)


@service.tool("/send_message", writes="sent_messages")
def send_message(ctx: Context, contact_id: ContactId, message: Annotated[str, "What to tell them"]) -> Record:
    """Send someone a direct message at once. It cannot be recalled."""
    record = ctx.insert(messages, {"contact_id": contact_id, "message": message, "timestamp": ctx.timestamp})
    return {"status": "sent", "record": record}
