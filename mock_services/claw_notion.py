from collections.abc import Iterable
from typing import Annotated

from mock_services.kernel import (
    Context,
    Instant,
    Limit,
    Offset,
    OpenFields,
    Record,
    Refusal,
    Selection,
    Service,
    fold,
    page,
    parts,
    pick,
    texts,
    where,
    with_snippet,
)

service = Service("claw_notion", "A workspace of pages. A database is the pages that share a `database_id`.")

_PREFIX = "properties."
_PROPERTIES = OpenFields("properties", r"properties\..+", "properties.Status")

pages = service.table(
    "pages",
    {
        "title": str,
        "parent_page_id": str,
        "database_id": str,
        "blocks": list[Record],
        "archived": bool,
        "created_at": Instant,
        "last_updated": Instant,
    },
    key="page_id",
    noun="Page",
    first_id="NPAG-0001",
    stamps=("created_at", "last_updated"),
    appears="created_at",
    open_fields=_PROPERTIES,
)

PageId = Annotated[str, "The id from a listing or a search"]
_BLOCKS = 'Each like {"type": "paragraph", "text": "..."}; other types are heading, bullet, todo, quote and code'
_WEIGHTS = {"title": 3, "values": 2, "text": 1}


def _properties(record: Record) -> Record:
    return {name.removeprefix(_PREFIX): value for name, value in _PROPERTIES.of(record).items()}


def _whole(record: Record) -> Record:
    fields = {name: value for name, value in record.items() if not _PROPERTIES.covers(name)}
    return fields | {"properties": _properties(record), "blocks": parts(record.get("blocks"), "text")}


def _preview(record: Record) -> Record:
    view = pick("page_id", "title", "parent_page_id", "database_id", "last_updated")
    return view(record) | {"archived": bool(record.get("archived")), "properties": _properties(record)}


def _prose(record: Record) -> Record:
    return {
        "values": [text for value in _properties(record).values() for text in texts(value)],
        "text": [block.get("text") for block in parts(record.get("blocks"), "text")],
    }


def _latest(ctx: Context, *, include_archived: bool = False) -> Selection:
    found = Selection(ctx, pages).without("archived", when=not include_archived)
    return found.newest_first("last_updated", "created_at")


def _editable(ctx: Context, page_id: str) -> Record:
    record = ctx.get(pages, page_id)
    if record.get("archived"):
        raise Refusal(f"Page {page_id} is archived")
    return record


def _database(ctx: Context, database_id: str | None) -> list[Record]:
    """The pages of a database. One that is still empty is known by a page that has its id."""
    rows = where(ctx.all(pages), database_id=database_id) if database_id else []
    if database_id is not None and not rows and not ctx.find(pages, database_id):
        known = sorted({name for record in ctx.all(pages) for name in texts(record.get("database_id"))})
        raise Refusal(f"Database {database_id} not found. There are: {', '.join(known[:20]) or 'none'}")
    return rows


def _spellings(records: Iterable[Record]) -> dict[str, str]:
    return {fold(name): name for record in records for name in _properties(record)}


def _as_fields(properties: Record, spellings: dict[str, str]) -> Record:
    """A name that is in use keeps its spelling, so that "status" does not become a column beside "Status"."""
    if not all(map(fold, properties)):
        raise Refusal("A property needs a name")
    return {_PREFIX + spellings.get(fold(name), name): value for name, value in properties.items()}


def _new_blocks(blocks: list[Record | str] | None) -> list[Record]:
    added = [{"type": "paragraph"} | block for block in parts(blocks, "text")]
    for block in added:
        if not isinstance(block.get("text"), str) and block["type"] != "divider":
            raise Refusal(f"A block has no text. {_BLOCKS}")
    return added


def _has(value: object, wanted: object) -> bool:
    """Of a property with several values, the wanted ones must be among them. Null wants an empty property."""
    held, asked = ({text.strip().casefold().removesuffix(".0") for text in texts(side)} for side in (value, wanted))
    return asked <= held if asked else not held


@service.tool("/pages")
def list_pages(
    ctx: Context,
    parent_page_id: Annotated[str | None, "Only the pages directly under this one"] = None,
    database_id: Annotated[str | None, "Only the pages of this database"] = None,
    include_archived: Annotated[bool, "Whether to list archived pages too"] = False,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List pages with their properties and without their blocks, the last edited first."""
    records = _latest(ctx, include_archived=include_archived).records
    found = where(records, parent_page_id=parent_page_id, database_id=database_id)
    return page("pages", found, _preview, max_results, offset)


@service.tool("/pages/get")
def get_page(ctx: Context, page_id: PageId) -> Record:
    """Read one page in full."""
    return _whole(ctx.get(pages, page_id))


@service.tool("/search")
def search(
    ctx: Context, query: Annotated[str, "A few words on the subject"], max_results: Limit = 10, offset: Offset = 0
) -> Record:
    """Search the titles, properties and text of the pages that are not archived, best match first."""
    found = _latest(ctx).derive(_prose, kept_as="prose").search(query, _WEIGHTS)
    return found.page("pages", with_snippet(_preview, query, "text"), max_results, offset)


@service.tool("/database/query")
def query_database(
    ctx: Context,
    database_id: Annotated[str, "The `database_id` that its pages show"],
    property_filter: Annotated[Record | None, 'The values that a page must have, like {"Status": "Done"}'] = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List the pages of a database that are not archived, the last edited first."""
    rows = _database(ctx, database_id)
    spellings = _spellings(rows)
    for name, value in (property_filter or {}).items():
        if rows and fold(name) not in spellings:
            raise Refusal(f"No page there has the property {name!r}. In use: {', '.join(spellings.values()) or 'none'}")
        if isinstance(value, dict):
            raise Refusal(f"The filter on {name!r} must be the value itself; there are no operators")
    wanted = _as_fields(property_filter or {}, spellings)
    found = _latest(ctx).keep(lambda record: record.get("database_id") == database_id)
    found.keep(lambda record: all(_has(record.get(name), value) for name, value in wanted.items()))
    return found.page("pages", _preview, max_results, offset)


@service.tool("/pages/create", writes="created")
def create_page(
    ctx: Context,
    title: Annotated[str, "What the page is called"],
    parent_page_id: Annotated[str | None, "The page to put it under"] = None,
    database_id: Annotated[str | None, "The database to add it to"] = None,
    properties: Annotated[Record | None, 'Values by name, like {"Status": "Planned"}'] = None,
    blocks: Annotated[list[Record | str] | None, f"Its content. {_BLOCKS}"] = None,
) -> Record:
    """Add a page."""
    if parent_page_id:
        _editable(ctx, parent_page_id)
    fields: Record = {"title": title, "parent_page_id": parent_page_id or None, "database_id": database_id or None}
    fields |= _as_fields(properties or {}, _spellings(_database(ctx, database_id or None)))
    fields |= {"blocks": _new_blocks(blocks), "archived": False}
    record = ctx.insert(pages, fields | {"created_at": ctx.timestamp, "last_updated": ctx.timestamp})
    ctx.audit_entry = pick("page_id", "title", "parent_page_id", "database_id")(record) | {"timestamp": ctx.timestamp}
    return {"status": "created", "page": _whole(record)}


@service.tool("/pages/update_properties", writes="updated")
def update_page_properties(
    ctx: Context,
    page_id: PageId,
    properties: Annotated[Record, 'New values by name, like {"Status": "Done"}. Null clears one; "title" renames'],
) -> Record:
    """Set some properties of a page. The others stay as they are."""
    record = _editable(ctx, page_id)
    alike = _database(ctx, record.get("database_id") or None)
    fields = _as_fields(properties, _spellings([*alike, record]))
    for name in list(fields):
        if fold(name) == f"{_PREFIX}title" and name not in record and isinstance(fields[name], str):
            fields["title"] = fields.pop(name)
    record = ctx.update(pages, page_id, fields | {"last_updated": ctx.timestamp})
    ctx.audit_entry = {"page_id": page_id, "properties": properties, "timestamp": ctx.timestamp}
    return {"status": "updated", "page_id": page_id, "properties": _properties(record)}


@service.tool("/pages/append_blocks", writes="appended")
def append_blocks(ctx: Context, page_id: PageId, blocks: Annotated[list[Record | str], _BLOCKS]) -> Record:
    """Add blocks at the end of a page."""
    every = [*(_editable(ctx, page_id).get("blocks") or []), *_new_blocks(blocks)]
    ctx.update(pages, page_id, {"blocks": every, "last_updated": ctx.timestamp})
    ctx.audit_entry = {"page_id": page_id, "count": len(blocks), "timestamp": ctx.timestamp}
    return {"status": "appended", "page_id": page_id, "total_blocks": len(every)}


@service.tool("/pages/archive", writes="archived")
def archive_page(ctx: Context, page_id: PageId) -> Record:
    """Take a page out of searches and databases. It can still be read, but not edited. The pages under it stay."""
    _editable(ctx, page_id)
    ctx.update(pages, page_id, {"archived": True, "last_updated": ctx.timestamp})
    ctx.audit_entry = {"page_id": page_id, "timestamp": ctx.timestamp}
    return {"status": "archived", "page_id": page_id}
