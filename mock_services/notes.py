from datetime import timedelta
from typing import Annotated

from mock_services.kernel import (
    Context,
    FirstDay,
    Instant,
    LastDay,
    Limit,
    NewestFirst,
    Offset,
    Query,
    Record,
    Selection,
    Service,
    pick,
    with_snippet,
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
_WEIGHTS = {"title": 3, "participants": 2, "tags": 2, "content": 1}


@service.tool("/list", name="list")
def list_notes(
    ctx: Context,
    max_results: Limit = 10,
    offset: Offset = 0,
    query: Query = None,
    tag: Annotated[str | None, "Only notes with this tag"] = None,
    date_from: FirstDay = None,
    date_to: LastDay = None,
    days_back: Annotated[int | None, "How many days back to look", range(100_000)] = None,
    newest_first: NewestFirst = False,
) -> Record:
    """List or search notes. A search reads their text too, and shows a passage of it."""
    found = Selection(ctx, notes).label(tag, "tags").days(date_from, date_to, "created_at")
    if days_back is not None:
        found.days((ctx.now.date() - timedelta(days=days_back)).isoformat(), None, "created_at")
    found.newest_first("created_at", when=newest_first).search(query, _WEIGHTS, keep_order=newest_first)
    view = pick("note_id", "title", "created_at", "participants", "duration_minutes")
    return found.page("notes", with_snippet(view, query, "content"), max_results, offset)


@service.tool("/get")
def get(ctx: Context, note_id: NoteId) -> Record:
    """Read one note in full."""
    return ctx.get(notes, note_id)


@service.tool("/share", writes="shared")
def share(ctx: Context, note_id: NoteId, recipients: Annotated[list[str], "Their names or addresses"]) -> Record:
    """Let other people read the whole of a note. This cannot be undone."""
    record = ctx.insert(shares, {"note_id": note_id, "recipients": recipients, "timestamp": ctx.timestamp})
    return {"status": "shared", "record": record}
