from base64 import b64decode
from functools import lru_cache
from io import BytesIO
from posixpath import normpath
from typing import Annotated

from mock_services.kernel import Context, Record, Refusal, Service

service = Service("documents", "The text of PDF files. A file is stored as its pages' text, or as the PDF itself.")

files = service.table("files", {"pages": list[str], "pdf_base64": str}, key="path", noun="File")


@lru_cache(maxsize=32)
def _read_pdf(encoded: str) -> tuple[str, ...] | None:
    from pypdf import PdfReader  # slow to import, and few worlds hold a PDF

    try:
        pages = [page.extract_text() for page in PdfReader(BytesIO(b64decode(encoded))).pages]
    except Exception:  # a damaged file makes pypdf raise nearly anything
        return None
    # Odd fonts yield lone surrogates, which JSON cannot carry.
    return tuple(text.encode(errors="replace").decode() for text in pages)


def _file_at(ctx: Context, path: str) -> Record:
    """An agent with a sandbox knows a file by its absolute path there, which ends in the stored one."""
    parts = normpath(path).split("/")
    tails = ["/".join(parts[start:]) for start in range(len(parts) if path.startswith("/") else 1)]
    for candidate in (path, *tails):
        if file := ctx.find(files, candidate):
            return file
    raise Refusal(f"File {path} not found", 404)


@service.tool("/extract_text")
def extract_text(
    ctx: Context,
    path: Annotated[str, "The path of the PDF file"],
    max_pages: Annotated[int | None, "Stop after this many pages; 0 reads them all", range(1_000_001)] = None,
) -> Record:
    """Read the text of a PDF file."""
    file = _file_at(ctx, path)
    pages = file.get("pages")
    if pages is None and file.get("pdf_base64"):
        pages = _read_pdf(file["pdf_base64"])
    if pages is None:
        raise Refusal(f"{path} is not a readable PDF file", 400)
    shown = pages[: max_pages or None]
    text = "\n\n".join(page or "" for page in shown).strip()
    return {"path": file["path"], "page_count": len(pages), "pages_returned": len(shown), "text": text}
