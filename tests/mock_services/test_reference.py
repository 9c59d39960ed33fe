from pathlib import Path

from mock_services import reference


def test_the_reference_page_is_current():
    written = (Path(__file__).parents[2] / "docs/services.md").read_text(encoding="utf-8")
    assert written == reference.page(), "run: python -m mock_services.reference > docs/services.md"


def test_the_reference_shows_tables_routes_arguments_and_audit_lists():
    page = reference.page()
    assert "| `last_updated` | a date like 2026-03-09, set by the service |" in page
    assert "`POST /notes/share`. Writes; audit list `shared`." in page
    assert "| `recipients` | array of string | required |" in page
    assert "### Tool `notes_list`" in page
