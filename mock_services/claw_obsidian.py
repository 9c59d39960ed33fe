import re
from typing import Annotated

from mock_services.kernel import (
    Context,
    Instant,
    Limit,
    Offset,
    Query,
    Record,
    Refusal,
    Selection,
    Service,
    page,
    pick,
    texts,
    with_snippet,
)

service = Service(
    "claw_obsidian",
    "The person's vault of Markdown notes. A note links to its `outlinks`, and to each [[Title]] in its text.",
)

notes = service.table(
    "notes",
    {
        "title": str,
        "folder": str,
        "tags": list[str],
        "content": str,
        "outlinks": list[str],
        "created_at": Instant,
        "last_updated": Instant,
    },
    key="note_id",
    noun="Note",
    first_id="OBSN-0001",
    stamps=("created_at", "last_updated"),
    appears="created_at",
)

NoteId = Annotated[str, "The id from a listing or a search"]
FromNote = Annotated[str, "The id of the note that has the link"]
ToNote = Annotated[str, "The id of the note that it leads to"]

_WEIGHTS = {"title": 3, "tags": 2, "folder": 1, "content": 1}
_WIKILINK = re.compile(r"\[\[([^\[\]|#]+)(?:[|#][^\[\]]*)?\]\]")  # [[Title]], [[Title|label]], [[Title#heading]]
_preview = pick("note_id", "title", "folder", "tags", "last_updated")


def _path(note: Record) -> str:
    return f"{note.get('folder') or ''}/{note.get('title') or ''}".strip("/ ").casefold()


class _Links:
    """Worked out on every read, so that linking or deleting a note changes no other note."""

    def __init__(self, ctx: Context) -> None:
        self._notes = {note["note_id"]: note for note in ctx.all(notes)}
        self._by_name = {str(note.get("title")).casefold(): key for key, note in self._notes.items()}
        self._by_name |= {_path(note): key for key, note in self._notes.items()}

    def in_text(self, note: Record) -> list[str]:
        names = [name.strip().casefold() for name in _WIKILINK.findall(str(note.get("content") or ""))]
        return [self._by_name[name] for name in names if name in self._by_name]

    def out_of(self, note: Record) -> list[str]:
        return [key for key in dict.fromkeys(texts(note.get("outlinks")) + self.in_text(note)) if key in self._notes]

    def into(self, note_id: str) -> list[Record]:
        return [note for note in self._notes.values() if note_id in self.out_of(note)]


def _whole(ctx: Context, note: Record) -> Record:
    links = _Links(ctx)
    return note | {"outlinks": links.out_of(note), "inlinks": [each["note_id"] for each in links.into(note["note_id"])]}


def _edit(ctx: Context, note_id: str, fields: Record, **audited: object) -> None:
    ctx.update(notes, note_id, fields | {"last_updated": ctx.timestamp})
    ctx.audit_entry = (audited or {"note_id": note_id}) | {"timestamp": ctx.timestamp}


@service.tool("/notes")
def list_notes(
    ctx: Context,
    folder: Annotated[str | None, "Only notes in this folder, or in one below it"] = None,
    tag: Annotated[str | None, "Only notes with this tag"] = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List notes without their text, the last edited first."""
    found = Selection(ctx, notes).label(folder, "folder").label(tag, "tags")
    return found.newest_first("last_updated", "created_at").page("notes", _preview, max_results, offset)


@service.tool("/notes/get")
def get_note(ctx: Context, note_id: NoteId) -> Record:
    """Read one note in full, with the links out of it and into it."""
    return _whole(ctx, ctx.get(notes, note_id))


@service.tool("/search")
def search(
    ctx: Context,
    query: Query = None,
    tags: Annotated[list[str] | None, "Only notes with all these tags"] = None,
    max_results: Limit = 10,
    offset: Offset = 0,
) -> Record:
    """Search the titles, tags and text of the notes, best match first."""
    found = Selection(ctx, notes)
    for tag in dict.fromkeys(tags or []):
        found.label(tag, "tags")
    found.newest_first("last_updated", "created_at").search(query, _WEIGHTS)
    return found.page("notes", with_snippet(_preview, query, "content"), max_results, offset)


@service.tool("/backlinks")
def get_backlinks(ctx: Context, note_id: NoteId, max_results: Limit = 100, offset: Offset = 0) -> Record:
    """List the notes that link to a note."""
    ctx.get(notes, note_id)
    found = _Links(ctx).into(note_id)
    return {"note_id": note_id, "count": len(found)} | page("backlinks", found, _preview, max_results, offset)


@service.tool("/notes/create", writes="created")
def create_note(
    ctx: Context,
    title: Annotated[str, "Its name, which no other note in the folder may have"],
    folder: Annotated[str | None, "Where it goes, like Projects/Garden; by default the top of the vault"] = None,
    tags: Annotated[list[str] | None, "Labels to file it under"] = None,
    content: Annotated[str | None, "Its text, in Markdown"] = None,
) -> Record:
    """Add a note."""
    if not title.strip():
        raise Refusal("A note needs a title")
    fields: Record = {"title": title.strip(), "folder": (folder or "").strip("/ ")}
    if twin := next((note for note in ctx.all(notes) if _path(note) == _path(fields)), None):
        raise Refusal(f"Note {twin['note_id']} in that folder already has this title. Update it, or append to it")
    fields |= {"tags": [tag.removeprefix("#") for tag in tags or []], "content": content or "", "outlinks": []}
    note = ctx.insert(notes, fields | {"created_at": ctx.timestamp, "last_updated": ctx.timestamp})
    return {"status": "created", "note": _whole(ctx, note)}


@service.tool("/notes/update", writes="updated")
def update_note(ctx: Context, note_id: NoteId, content: Annotated[str, "The whole new text"]) -> Record:
    """Replace the text of a note."""
    _edit(ctx, note_id, {"content": content})
    return {"status": "updated", "note_id": note_id}


@service.tool("/notes/append", writes="appended")
def append_to_note(ctx: Context, note_id: NoteId, text: Annotated[str, "What to add"]) -> Record:
    """Add text at the end of a note, on a new line."""
    old = str(ctx.get(notes, note_id).get("content") or "")
    content = old + text if not old or old.endswith("\n") or text.startswith("\n") else f"{old}\n{text}"
    _edit(ctx, note_id, {"content": content})
    return {"status": "appended", "note_id": note_id, "total_chars": len(content)}


@service.tool("/notes/delete", writes="deleted")
def delete_note(ctx: Context, note_id: NoteId) -> Record:
    """Remove a note for good, and with it the links that lead to it."""
    ctx.delete(notes, note_id)
    return {"status": "deleted", "note_id": note_id}


@service.tool("/links/add", writes="linked")
def add_link(ctx: Context, from_note_id: FromNote, to_note_id: ToNote) -> Record:
    """Link one note to another, without changing its text."""
    outlinks = texts(ctx.get(notes, from_note_id).get("outlinks"))
    ctx.get(notes, to_note_id)
    if from_note_id == to_note_id:
        raise Refusal("A note cannot link to itself")
    if to_note_id in outlinks:
        raise Refusal(f"Note {from_note_id} already links to {to_note_id}")
    link = {"from_note_id": from_note_id, "to_note_id": to_note_id}
    _edit(ctx, from_note_id, {"outlinks": [*outlinks, to_note_id]}, **link)
    return {"status": "linked"} | link


@service.tool("/links/remove", writes="unlinked")
def remove_link(ctx: Context, from_note_id: FromNote, to_note_id: ToNote) -> Record:
    """Remove a link between two notes. One that is written in the text goes only when the text is updated."""
    note, links = ctx.get(notes, from_note_id), _Links(ctx)
    if to_note_id not in links.out_of(note):
        raise Refusal(f"Note {from_note_id} does not link to {to_note_id}")
    if to_note_id in links.in_text(note):
        raise Refusal(f"The link is written in the text of {from_note_id}. Update the text to remove it")
    link = {"from_note_id": from_note_id, "to_note_id": to_note_id}
    _edit(ctx, from_note_id, {"outlinks": [key for key in texts(note.get("outlinks")) if key != to_note_id]}, **link)
    return {"status": "unlinked"} | link
