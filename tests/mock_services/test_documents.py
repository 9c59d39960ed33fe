from base64 import b64encode
from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "documents.files": [
                {"path": "docs/lease.pdf", "pages": ["One", "Two "]},
                {"path": "sign.pdf", "pdf_base64": pdf_saying("Wet paint")},
                {"path": "torn.pdf", "pdf_base64": "dG9ybg=="},
                {"path": "list.txt"},
            ]
        }
    )


def pdf_saying(text):
    writer = PdfWriter()
    page = writer.add_blank_page(200, 200)
    font = DictionaryObject(
        {NameObject("/Subtype"): NameObject("/Type1"), NameObject("/BaseFont"): NameObject("/Helvetica")}
    )
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject({NameObject("/F"): font})})
    content = ContentStream(None, writer)
    content.set_data(f"BT /F 12 Tf ({text}) Tj ET".encode())
    page.replace_contents(content)
    writer.write(buffer := BytesIO())
    return b64encode(buffer.getvalue()).decode()


@pytest.mark.parametrize("path", ["docs/lease.pdf", "./docs/lease.pdf", "/home/agent/docs/lease.pdf"])
def test_pages_are_joined_by_a_blank_line(ask, path):
    assert ask("/documents/extract_text", path=path) == {
        "path": "docs/lease.pdf",
        "page_count": 2,
        "pages_returned": 2,
        "text": "One\n\nTwo",
    }


@pytest.mark.parametrize(("max_pages", "returned"), [(1, 1), (0, 2), (9, 2)])
def test_reading_stops_after_max_pages_unless_that_is_zero(ask, max_pages, returned):
    assert ask("/documents/extract_text", path="docs/lease.pdf", max_pages=max_pages)["pages_returned"] == returned


def test_a_stored_pdf_is_read(ask):
    assert ask("/documents/extract_text", path="sign.pdf")["text"] == "Wet paint"


@pytest.mark.parametrize(
    ("path", "status"), [("gone.pdf", 404), ("../sign.pdf", 404), ("list.txt", 400), ("torn.pdf", 400)]
)
def test_a_missing_or_unreadable_file_is_an_http_error_and_not_audited(host, path, status):
    call = host.call("/documents/extract_text", {"path": path})
    assert (call.status, list(call.result)) == (status, ["detail"])
    assert audit("documents", host.calls) == {"calls": []}
