from typing import Annotated

from mock_services.kernel import Context, Instant, Limit, Offset, Query, Record, Refusal, Selection, Service

service = Service("phone_odf_reader", "Office documents in the phone's reader. It has no screens.")

documents = service.table(
    "documents",
    {
        **dict.fromkeys(("title", "path", "file_type"), str),
        **dict.fromkeys(("page_count", "word_count"), int),
        "last_opened": Instant,
        "bookmarks": list[Record],
        "pages": list[str],
    },
    key="document_id",
    noun="Document",
    first_id="ODOC-601",
)

DocumentId = Annotated[str, "The id from a listing"]


def _cover(document: Record) -> Record:
    return {"page_count": len(document.get("pages") or ())} | {k: v for k, v in document.items() if k != "pages"}


@service.tool("/list_documents")
def list_documents(ctx: Context, query: Query = None, max_results: Limit = 50, offset: Offset = 0) -> Record:
    """List or search the documents."""
    found = Selection(ctx, documents).search(query, {"title": 3, "path": 2, "pages": 1})
    return found.page("documents", _cover, max_results, offset)


@service.tool("/open_document")
def open_document(ctx: Context, document_id: DocumentId) -> Record:
    """See a document's length and bookmarks."""
    return _cover(ctx.get(documents, document_id))


@service.tool("/get_page")
def get_page(ctx: Context, document_id: DocumentId, page: Annotated[int, "Its number, from 1"] = 1) -> Record:
    """Read one page."""
    pages = ctx.get(documents, document_id).get("pages") or []
    if not 1 <= page <= len(pages):
        raise Refusal(f"There is no text for page {page}; the document has text for {len(pages)} pages")
    return {"document_id": document_id, "page": page, "text": pages[page - 1]}
