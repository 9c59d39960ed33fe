"""What a reader would take from a fetched page: its title and its text."""

import codecs
import html
import io
import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urljoin

MAX_CHARACTERS = 50_000
_MAX_MARKUP_BYTES = 8 * 2**20

_CHARSET = re.compile(rb"charset\s*=\s*[\"']?([\w-]+)", re.IGNORECASE)
_AS_BROWSERS_READ = {"gb2312": "gb18030", "gbk": "gb18030", "iso8859-1": "cp1252", "ascii": "cp1252"}
# Every branch takes what it scans, closed or not, so that a broken page is read in one pass. html.parser is not.
_MARKUP = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|svg|template|title)\b[^>]*+>?(.*?)(?:</\1\s*>|\Z)"
    r"""|<(/?[a-z!?][\w-]*+)((?:=\s*+"[^"]*+"?|=\s*+'[^']*+'?|[^>])*+)>?""",
    re.DOTALL | re.IGNORECASE,
)
_HREF = re.compile(r"""\bhref\s*=\s*["']?([^"'\s>]+)""", re.IGNORECASE)
_EMPHASIS = re.compile(r"</?(?:b|em|strong)>")
_BLOCK = re.compile(
    r"/?(?:p|div|br|hr|li|[uod]l|d[td]|tr|table|h[1-6]|pre|blockquote|section|article|nav|header|footer|option)"
)


def plain_text(snippet: str) -> str:
    """Some search providers mark the words that matched."""
    return html.unescape(_EMPHASIS.sub("", snippet))


def _decode(body: bytes, content_type: str) -> str:
    if body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return body.decode("utf-16", "replace")
    named = _CHARSET.search(content_type.encode(errors="replace")) or _CHARSET.search(body[:4096])
    if named and not body.startswith(codecs.BOM_UTF8):
        with suppress(LookupError, ValueError):
            name = codecs.lookup(named[1].decode()).name
            return body.decode(_AS_BROWSERS_READ.get(name, name), "replace").encode(errors="replace").decode()
    return body.decode("utf-8-sig", "replace")


def _link(attributes: str, base: str) -> str:
    with suppress(ValueError):
        if (href := _HREF.search(attributes)) and not href[1].startswith("#"):
            target = urljoin(base, html.unescape(href[1]))
            return f" ({target})" if target.startswith("http") else ""
    return ""


def _pieces(page: str, base: str) -> Iterator[str]:
    at, link, verbatim, in_cell = 0, "", False, False
    for found in _MARKUP.finditer(page):
        text, tag, at = html.unescape(page[at : found.start()]), (found[3] or "").lower(), found.end()
        yield text if verbatim else re.sub(r"\s+", " ", text)
        verbatim = tag == "pre" or (verbatim and tag != "/pre")
        if tag in ("a", "/a"):
            yield link
            link = _link(found[4], base)
        elif tag in ("td", "th", "/td", "/th"):  # a cell needs no end tag
            yield " | " * in_cell
            in_cell = tag[0] != "/"
        elif _BLOCK.fullmatch(tag):
            yield "\n"
            in_cell &= tag not in ("tr", "table")
    yield html.unescape(page[at:])


def _from_html(page: str, url: str) -> tuple[str, str]:
    head = itertools.islice(_MARKUP.finditer(page), 2000)
    title = next((found[2] for found in head if (found[1] or "").lower() == "title"), "")
    pieces, size = [], 0
    for piece in _pieces(page, url):
        pieces.append(piece)
        if (size := size + len(piece.strip())) > MAX_CHARACTERS:
            break
    lines = (line.rstrip() for line in "".join(pieces).split("\n"))
    return " ".join(html.unescape(title).split())[:500], "\n".join(filter(None, lines))


def _from_pdf(body: bytes) -> str:
    from pypdf import PdfReader

    text = ""
    try:
        for page in PdfReader(io.BytesIO(body)).pages:
            if len(text := f"{text}{page.extract_text()}\n\n") > MAX_CHARACTERS:
                break
    except Exception:  # pypdf raises all kinds
        raise ValueError("the PDF cannot be read") from None
    return text.encode(errors="replace").decode()


def read_page(body: bytes, content_type: str, url: str) -> tuple[str, str]:
    """Raises ValueError for what has no text."""
    if body.startswith(b"%PDF-"):
        title, text = "", _from_pdf(body)
    elif "\0" in (page := _decode(body[:_MAX_MARKUP_BYTES], content_type))[:1000] or content_type.startswith(
        ("image/", "video/", "audio/")
    ):
        raise ValueError(f"it is {content_type or 'binary data'}, not text")
    else:
        title, text = _from_html(page, url) if "html" in (content_type or page[:500]).lower() else ("", page)
    note = f"\n[cut here, after {MAX_CHARACTERS:,} characters]" if len(text) > MAX_CHARACTERS else ""
    return title, text[:MAX_CHARACTERS].strip() + note
