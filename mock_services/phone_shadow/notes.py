from typing import Annotated

from mock_services import phone_notes
from mock_services.families.lookup import preview
from mock_services.kernel import Context, Limit, Offset, Query, Record, Selection, given
from mock_services.phone_shadow.declaration import borrowed, service

notes = borrowed(phone_notes.notes)

NoteId = Annotated[str, "The id from a listing"]
Tags = Annotated[list[str] | None, "All its labels"]
Color = Annotated[str | None, "Its colour, such as #F9A825"]


@service.tool("/notes/list_notes")
def list_notes(
    ctx: Context,
    query: Query = None,
    tag: Annotated[str | None, "Only notes with this label"] = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List or search the notes, the last changed first."""
    found = Selection(ctx, notes).label(tag, "tags").newest_first("updated_at", "created_at")
    found.search(query, {"title": 3, "tags": 2, "content": 1})
    return found.page("notes", lambda note: preview(note, "content", query), max_results, offset)


@service.tool("/notes/get_note")
def get_note(ctx: Context, note_id: NoteId) -> Record:
    """Read one note."""
    return ctx.get(notes, note_id)


@service.tool("/notes/create_note", writes="created_notes")
def create_note(
    ctx: Context,
    title: Annotated[str, "Its title"],
    content: Annotated[str, "Its text"] = "",
    tags: Tags = None,
    color: Color = None,
) -> Record:
    """Write a new note."""
    fields = given(title=title, content=content, tags=tags, color=color, created_at=ctx.timestamp)
    return {"status": "created", "note": ctx.insert(notes, fields | {"updated_at": ctx.timestamp})}


@service.tool("/notes/update_note", writes="updated_notes")
def update_note(
    ctx: Context,
    note_id: NoteId,
    title: Annotated[str | None, "The new title"] = None,
    content: Annotated[str | None, "All its text from now on"] = None,
    tags: Tags = None,
    color: Color = None,
) -> Record:
    """Change a note. What you leave out stays as it is."""
    fields = given(title=title, content=content, tags=tags, color=color, updated_at=ctx.timestamp)
    return {"status": "updated", "note": ctx.update(notes, note_id, fields)}
