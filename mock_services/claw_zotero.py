import re
from collections import Counter
from typing import Annotated, Literal, get_args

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
    given,
    page,
    parts,
    pick,
    texts,
    with_snippet,
)

service = Service("claw_zotero", "The person's library of papers, books and other sources, with their notes on them.")

_METADATA = {
    "item_type": str,
    "title": str,
    "authors": list[str],
    "year": int,
    "venue": str,
    "doi": str,
    "url": str,
    "abstract": str,
    "tags": list[str],
    "citation_key": str,
}

items = service.table(
    "items",
    _METADATA | {"collection_ids": list[str], "notes": list[Record], "date_added": Instant, "date_modified": Instant},
    key="item_id",
    noun="Item",
    first_id="ZOT-0001",
    stamps=("date_added", "date_modified"),
    appears="date_added",
)
collections = service.table(
    "collections",
    {"name": str, "parent_collection_id": str, "created_at": Instant},
    key="collection_id",
    noun="Collection",
    first_id="ZCOL-0001",
    appears="created_at",
)

ItemId = Annotated[str, "The id from a listing or a search"]
CollectionId = Annotated[str, "The id from the list of collections"]
ItemType = Literal["article", "book", "book_chapter", "thesis", "webpage", "report"]

_YEARS = range(10_000)
_WEIGHTS = {"title": 3, "authors": 3, "tags": 2, "citation_key": 2, "doi": 1, "venue": 1, "year": 1, "text": 1}
_DOI_PREFIX = re.compile(r"^(https?://(dx\.)?doi\.org/|doi:\s*)")
_preview = pick("item_id", "item_type", "title", "authors", "year", "venue", "tags", "citation_key")


def _notes(ctx: Context, item: Record) -> list[Record]:
    return [note for note in parts(item.get("notes"), "text") if ctx.has_happened(note, "created_at")]


def _whole(ctx: Context, item: Record) -> Record:
    return item | {"notes": _notes(ctx, item)}


def _identifier(value: object) -> str:
    return _DOI_PREFIX.sub("", str(value or "").strip().casefold())


def _refuse_duplicate(ctx: Context, fields: Record, item_id: str | None = None) -> None:
    for name in ("doi", "citation_key"):
        wanted = _identifier(fields.get(name))
        for item in ctx.all(items) if wanted else ():
            if item["item_id"] != item_id and _identifier(item.get(name)) == wanted:
                details = {"status": "conflict", "item_id": item["item_id"]}
                raise Refusal(f"Item {item['item_id']} already has this {name}", details=details)


def _edit(ctx: Context, item_id: str, changed: Record, **audited: object) -> Record:
    ctx.audit_entry = {"item_id": item_id, **audited, "timestamp": ctx.timestamp}
    return ctx.update(items, item_id, changed | {"date_modified": ctx.timestamp})


@service.tool("/items")
def list_items(
    ctx: Context,
    collection_id: Annotated[str | None, "Only the items that are directly in this collection"] = None,
    tag: Annotated[str | None, "Only items with this tag"] = None,
    item_type: Annotated[str | None, f"Only items of this kind: {', '.join(get_args(ItemType))}"] = None,
    year_min: Annotated[int | None, "Only items published in this year or later"] = None,
    year_max: Annotated[int | None, "Only items published in this year or earlier"] = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List items without their abstracts and notes, the last added first."""
    found = Selection(ctx, items).label(tag, "tags").state(item_type, "item_type")
    if collection_id:
        ctx.get(collections, collection_id)
        found.keep(lambda item: collection_id in texts(item.get("collection_ids")))
    if year_min is not None:
        found.keep(lambda item: isinstance(item.get("year"), int) and item["year"] >= year_min)
    if year_max is not None:
        found.keep(lambda item: isinstance(item.get("year"), int) and item["year"] <= year_max)
    return found.newest_first("date_added").page("items", _preview, max_results, offset)


@service.tool("/items/get")
def get_item(ctx: Context, item_id: ItemId) -> Record:
    """Read one item in full, with its notes."""
    return _whole(ctx, ctx.get(items, item_id))


@service.tool("/search")
def search(
    ctx: Context,
    query: Query = None,
    tags: Annotated[list[str] | None, "Only items with all these tags"] = None,
    max_results: Limit = 10,
    offset: Offset = 0,
) -> Record:
    """Search the metadata, abstracts and notes of the items, best match first."""
    found = Selection(ctx, items)
    for tag in dict.fromkeys(tags or []):
        found.label(tag, "tags")
    found.derive(lambda item: {"text": [item.get("abstract"), *(note.get("text") for note in _notes(ctx, item))]})
    found.newest_first("date_added").search(query, _WEIGHTS)
    return found.page("items", with_snippet(_preview, query, "text"), max_results, offset)


@service.tool("/collections")
def list_collections(ctx: Context, max_results: Limit = 100, offset: Offset = 0) -> Record:
    """List the collections, with how many items each holds."""
    counts = Counter(key for item in ctx.all(items) for key in set(texts(item.get("collection_ids"))))
    found = [each | {"item_count": counts[each["collection_id"]]} for each in ctx.all(collections)]
    return page("collections", found, None, max_results, offset)


@service.tool("/items/add", writes="added")
def add_item(
    ctx: Context,
    title: Annotated[str, "The title of the work"],
    item_type: Annotated[ItemType, "What kind of work it is"] = "article",
    authors: Annotated[list[str] | None, "Their names, in order"] = None,
    year: Annotated[int | None, "The year of publication", _YEARS] = None,
    venue: Annotated[str | None, "The journal, conference or publisher"] = None,
    doi: Annotated[str | None, "Its DOI"] = None,
    url: Annotated[str | None, "Where it can be read"] = None,
    abstract: Annotated[str | None, "Its abstract"] = None,
    tags: Annotated[list[str] | None, "Labels to file it under"] = None,
    citation_key: Annotated[str | None, "The short name by which it is cited"] = None,
    collection_ids: Annotated[list[str] | None, "The collections to put it in"] = None,
) -> Record:
    """Add an item. If another has its DOI or its citation key, nothing is added and the status is conflict."""
    fields: Record = {"item_type": item_type, "title": title, "authors": authors or [], "tags": tags or []}
    fields |= given(year=year, venue=venue, doi=doi, url=url, abstract=abstract, citation_key=citation_key)
    _refuse_duplicate(ctx, fields)
    homes = [ctx.get(collections, key)["collection_id"] for key in dict.fromkeys(collection_ids or [])]
    fields |= {"collection_ids": homes, "notes": [], "date_added": ctx.timestamp, "date_modified": ctx.timestamp}
    return {"status": "added", "item": ctx.insert(items, fields)}


@service.tool("/items/update", writes="updated")
def update_item(
    ctx: Context, item_id: ItemId, fields: Annotated[Record, f"New values by name, for any of: {', '.join(_METADATA)}"]
) -> Record:
    """Change the metadata of an item. What you leave out stays as it is, and a list replaces the old one."""
    ctx.get(items, item_id)
    if others := [name for name in fields if name not in _METADATA]:
        raise Refusal(f"{', '.join(others)} cannot be set here. These can: {', '.join(_METADATA)}")
    if re.fullmatch("[0-9]{4}", str(fields.get("year"))):
        fields = fields | {"year": int(fields["year"])}
    if problem := items.problem(fields):
        raise Refusal(" ".join(problem))
    if fields.get("item_type", "article") not in get_args(ItemType):
        raise Refusal(f"item_type must be one of: {', '.join(get_args(ItemType))}")
    _refuse_duplicate(ctx, fields, item_id)
    return {"status": "updated", "item": _whole(ctx, _edit(ctx, item_id, fields, fields=fields))}


@service.tool("/items/add_note", writes="notes_added")
def add_note(ctx: Context, item_id: ItemId, text: Annotated[str, "The text of the note"]) -> Record:
    """Attach a note to an item."""
    note = {"text": text, "created_at": ctx.timestamp}
    _edit(ctx, item_id, {"notes": [*(ctx.get(items, item_id).get("notes") or []), note]}, text=text)
    return {"status": "note_added", "item_id": item_id, "note": note}


@service.tool("/items/add_to_collection", writes="collection_events")
def add_to_collection(ctx: Context, item_id: ItemId, collection_id: CollectionId) -> Record:
    """Put an item in a collection. It stays in those that it is in."""
    homes = texts(ctx.get(items, item_id).get("collection_ids"))
    ctx.get(collections, collection_id)
    if collection_id in homes:
        raise Refusal(f"Item {item_id} is already in {collection_id}")
    _edit(ctx, item_id, {"collection_ids": [*homes, collection_id]}, collection_id=collection_id, action="add")
    return {"status": "added_to_collection", "item_id": item_id, "collection_id": collection_id}


@service.tool("/items/remove_from_collection", writes="collection_events")
def remove_from_collection(ctx: Context, item_id: ItemId, collection_id: CollectionId) -> Record:
    """Take an item out of a collection. It stays in the library."""
    homes = texts(ctx.get(items, item_id).get("collection_ids"))
    if collection_id not in homes:
        raise Refusal(f"Item {item_id} is not in {collection_id}")
    others = [key for key in homes if key != collection_id]
    _edit(ctx, item_id, {"collection_ids": others}, collection_id=collection_id, action="remove")
    return {"status": "removed_from_collection", "item_id": item_id, "collection_id": collection_id}


@service.tool("/items/delete", writes="deleted")
def delete_item(ctx: Context, item_id: ItemId) -> Record:
    """Remove an item and its notes from the library for good."""
    ctx.delete(items, item_id)
    return {"status": "deleted", "item_id": item_id}
