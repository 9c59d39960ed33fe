from typing import Annotated

from mock_services.families.actions import not_blank
from mock_services.families.lookup import preview
from mock_services.kernel import Context, Limit, Offset, Query, Record, Refusal, Selection, Service

service = Service("phone_markor", "Text files in the phone's Markor editor. It has no screens.")

notes = service.table(
    "notes", {"filename": str, "folder": str, "content": str}, key="note_id", noun="Note", first_id="MKR-001"
)

Filename = Annotated[str, "The file's name, from a listing"]
Folder = Annotated[str | None, "The folder that it is in"]


def _folder(name: str | None) -> str:
    return (name or "").strip("/")


def _find(ctx: Context, filename: str, folder: str | None) -> Record:
    named = [note for note in ctx.all(notes) if filename in (note.get("filename"), note["note_id"])]
    found = [note for note in named if _folder(note.get("folder")) == _folder(folder)] or named
    if len(found) != 1:
        raise Refusal(f"Several folders have a {filename}; name one" if found else f"Note {filename} not found")
    return found[0]


@service.tool("/list_notes")
def list_notes(
    ctx: Context, folder: Folder = None, query: Query = None, max_results: Limit = 50, offset: Offset = 0
) -> Record:
    """List or search the files."""
    found = Selection(ctx, notes).label(folder, "folder").search(query, {"filename": 3, "content": 1})
    return found.page("notes", lambda note: preview(note, "content", query), max_results, offset)


@service.tool("/get_note")
def get_note(ctx: Context, filename: Filename, folder: Folder = None) -> Record:
    """Read a file."""
    return _find(ctx, filename, folder)


@service.tool("/create_note", writes="created_notes")
def create_note(
    ctx: Context,
    filename: Annotated[str, "Its name, such as plan.md"],
    content: Annotated[str, "Its text"] = "",
    folder: Folder = None,
) -> Record:
    """Make a new file."""
    if any(
        (each.get("filename"), _folder(each.get("folder"))) == (filename, _folder(folder)) for each in ctx.all(notes)
    ):
        raise Refusal(f"There is a {filename} already; edit it instead")
    fields = {"filename": not_blank(filename, "filename"), "folder": _folder(folder), "content": content}
    return {"status": "created", "note": ctx.insert(notes, fields)}


@service.tool("/edit_note", writes="edited_notes")
def edit_note(
    ctx: Context,
    filename: Filename,
    folder: Folder = None,
    content: Annotated[str | None, "All its text from now on"] = None,
    search: Annotated[str | None, "Instead of content: a piece of its text"] = None,
    replace: Annotated[str, "What takes the place of that piece"] = "",
) -> Record:
    """Rewrite a file, or a piece of it."""
    note = _find(ctx, filename, folder)
    if content is None:
        if not search or search not in (note.get("content") or ""):
            raise Refusal("Give the new content, or in search a piece of the text that the file has")
        content = note["content"].replace(search, replace)
    return {"status": "updated", "note": ctx.update(notes, note["note_id"], {"content": content})}
