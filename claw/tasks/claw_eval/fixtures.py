"""Where a Claw-Eval service finds its data, and which of our tables that data fills."""

import base64
from pathlib import Path, PurePosixPath

from claw.tasks.claw_eval.spec import ServiceSpec
from claw.tasks.sources import Sources
from mock_services import catalog
from mock_services.kernel.world import Rows

# table: (environment variable, the task whose fixture is the default, the fixture's path in a task)
_JSON_FIXTURES = {
    "gmail.messages": ("GMAIL_FIXTURES", "T001zh_email_triage", "gmail/inbox.json"),
    "calendar.events": ("CALENDAR_FIXTURES", "T003zh_calendar_scheduling", "calendar/events.json"),
    "todo.tasks": ("TODO_FIXTURES", "T007zh_todo_management", "todo/tasks.json"),
    "contacts.contacts": ("CONTACTS_FIXTURES", "T009zh_contact_lookup", "contacts/contacts.json"),
    "finance.transactions": ("FINANCE_FIXTURES", "T011zh_expense_report", "finance/transactions.json"),
    "notes.notes": ("NOTES_FIXTURES", "T013zh_meeting_notes", "notes/meetings.json"),
    "kb.articles": ("KB_FIXTURES", "T015zh_kb_search", "kb/articles.json"),
    "helpdesk.tickets": ("HELPDESK_FIXTURES", "T017zh_ticket_triage", "helpdesk/tickets.json"),
    "inventory.products": ("INVENTORY_FIXTURES", "T019zh_inventory_check", "inventory/products.json"),
    "rss.articles": ("RSS_FIXTURES", "T021zh_newsletter_curation", "rss/articles.json"),
    "crm.customers": ("CRM_FIXTURES", "T023zh_crm_data_export", "crm/customers.json"),
    "config.integrations": ("CONFIG_FIXTURES", "T027zh_api_config_audit", "config/integrations.json"),
    "scheduler.jobs": ("SCHEDULER_FIXTURES", "T041zh_scheduled_task_management", "scheduler/jobs.json"),
    "web.results": ("WEB_SEARCH_FIXTURES", "T043zh_service_outage_research", "web/search_results.json"),
    "web.pages": ("WEB_FETCH_FIXTURES", "T043zh_service_outage_research", "web/pages.json"),
}
SERVICES = {table.partition(".")[0] for table in _JSON_FIXTURES} | {"ocr", "caption", "documents"}


def locate(name: str, sources: Sources, field: str) -> Path:
    """A path in a task: below its own folder, or written as tasks/<task>/... whatever the root is now called."""
    folder = sources.file.parent
    steps = PurePosixPath(name).parts
    path = folder / name
    if len(steps) > 1 and not path.exists() and steps[0] in ("tasks", folder.parent.name):
        path = folder.parent.joinpath(*steps[1:])
    return sources.inside(path, folder.parent, field)


def read_tables(kind: str, spec: ServiceSpec, sources: Sources) -> dict[str, Rows]:
    def given(variable: str, default: str) -> Path:
        return locate(spec.env.get(variable) or default, sources, f"services.{spec.name}.env.{variable}")

    def below(base: Path, name: str) -> Path:
        return sources.inside(base / name, sources.file.parent.parent, f"services.{spec.name}.env")

    if kind == "ocr":
        base = given("OCR_FIXTURES", "tasks/T072_restaurant_menu_contact/fixtures")
        listed = spec.env.get("OCR_FILENAMES") or spec.env.get("OCR_FILENAME") or "menu_ocr.txt"
        names = [name.strip() for name in listed.split(",")]
        return {"ocr.scans": {name: {"name": name, "text": sources.text(below(base, f"ocr/{name}"))} for name in names}}
    if kind == "caption":
        text = (
            sources.text(below(given("CAPTION_FIXTURES", "."), "caption.txt")) if "CAPTION_FIXTURES" in spec.env else ""
        )
        return {"caption.captions": {"caption.txt": {"name": "caption.txt", "caption": text}}}
    if kind == "documents":
        base = given("DOCUMENTS_BASE_DIR", ".")
        pdfs = {path.relative_to(base).as_posix(): path for path in sorted(base.rglob("*.pdf"))}
        encoded = {name: base64.b64encode(sources.read(below(base, name)) or b"").decode() for name in pdfs}
        return {"documents.files": {name: {"path": name, "pdf_base64": pdf} for name, pdf in encoded.items()}}
    tables = {}
    for table, (variable, default_task, name) in _JSON_FIXTURES.items():
        if table.startswith(f"{kind}."):
            # A task's own fixture comes before the suite's default, which may be in another language.
            own = (sources.file.parent / "fixtures" / name).is_file()
            path = given(variable, f"fixtures/{name}" if own else f"tasks/{default_task}/fixtures/{name}")
            tables[table] = sources.rows(path, catalog.table(table))
    return tables
