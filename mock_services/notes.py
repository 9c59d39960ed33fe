from datetime import timedelta
from typing import Annotated

from mock_services.kernel import (
    Context,
    FirstDay,
    Instant,
    LastDay,
    Limit,
    Offset,
    Record,
    Selection,
    Service,
    has_words,
    pick,
)

service = Service("notes", "Minutes of meetings and other notes.")

notes = service.table(
    "notes",
    {
        "title": str,
        "created_at": Instant,
        "participants": list[str],
        "duration_minutes": int,
        "tags": list[str],
        "content": str,
    },
    key="note_id",
    noun="Note",
    first_id="note_001",
    appears="created_at",
)
shares = service.table("shares", {"note_id": str, "recipients": list[str], "timestamp": Instant}, stamps=("timestamp",))

NoteId = Annotated[str, "The id from a listing"]


@service.tool("/list", name="list")
def list_notes(
    ctx: Context,
    max_results: Limit = 10,
    offset: Offset = 0,
    query: Annotated[str | None, "Words that must all be in the title, the participants, the tags or the text"] = None,
    tag: Annotated[str | None, "Only notes with this tag"] = None,
    date_from: FirstDay = None,
    date_to: LastDay = None,
    days_back: Annotated[int | None, "How many days back to look", range(100_000)] = None,
) -> Record:
    """List notes, without their text."""
    found = Selection(ctx, notes).label(tag, "tags").days(date_from, date_to, "created_at")
    if days_back is not None:
        found.days((ctx.now.date() - timedelta(days=days_back)).isoformat(), None, "created_at")
    found.keep(lambda note: has_words(query, note, "title", "participants", "tags", "content"))
    view = pick("note_id", "title", "created_at", "participants", "duration_minutes")
    return found.page("notes", view, max_results, offset)


@service.tool("/get")
def get(ctx: Context, note_id: NoteId) -> Record:
    """Read one note in full."""
    return ctx.get(notes, note_id)


@service.tool("/share", writes="shared")
def share(ctx: Context, note_id: NoteId, recipients: Annotated[list[str], "Their names or addresses"]) -> Record:
    """Let other people read the whole of a note. This cannot be undone."""
    record = ctx.insert(shares, {"note_id": note_id, "recipients": recipients, "timestamp": ctx.timestamp})
    return {"status": "shared", "record": record}
