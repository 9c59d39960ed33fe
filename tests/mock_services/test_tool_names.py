"""Tasks in the Claw-Anything format call tools by these names and paths, and read these audit lists."""

import pytest

from mock_services import catalog

# A tool with no path after it is at /<its name>.
TOOLS = {
    "gmail": "list_messages=messages get_message=messages/get send_message=send save_draft=drafts/save",
    "calendar": """list_events=events get_event=events/get get_user_events=user_events create_event=events/create
        delete_event=events/delete""",
    "todo": "list_tasks=tasks create_task=tasks/create update_task=tasks/update delete_task=tasks/delete",
    "contacts": "search get send_message",
    "finance": "list_transactions=transactions get_transaction=transactions/get report_submit=report/submit",
    "notes": "list get share",
    "kb": "search get_article=articles/get update_article=articles/update",
    "helpdesk": "list_tickets=tickets get_ticket=tickets/get update_ticket=tickets/update close_ticket=tickets/close",
    "inventory": "list_products=products get_product=products/get create_order=orders/create",
    "rss": "list_feeds=feeds list_articles=articles get_article=articles/get publish",
    "crm": "list_customers=customers get_customer=customers/get",
    "config": "list_integrations=integrations get_integration=integrations/get",
    "scheduler": """list_jobs=jobs get_job=jobs/get create_job=jobs/create update_job=jobs/update
        delete_job=jobs/delete job_history=jobs/history""",
    "claw_notion": """list_pages=pages get_page=pages/get create_page=pages/create search query_database=database/query
        update_page_properties=pages/update_properties append_blocks=pages/append_blocks archive_page=pages/archive""",
    "claw_obsidian": """list_notes=notes get_note=notes/get create_note=notes/create update_note=notes/update
        append_to_note=notes/append delete_note=notes/delete search add_link=links/add remove_link=links/remove
        get_backlinks=backlinks""",
    "meeting": """list get create update cancel start end add_participant=participants/add
        remove_participant=participants/remove list_recordings=recordings""",
    "claw_zotero": """list_items=items get_item=items/get search list_collections=collections add_item=items/add
        update_item=items/update add_note=items/add_note add_to_collection=items/add_to_collection
        remove_from_collection=items/remove_from_collection delete_item=items/delete""",
    "sheet": """list_workbooks=workbooks open get_range set_cell set_range insert_row add_sheet rename_sheet compute
        delete_workbook delete_sheet create_workbook""",
    "slide": """list_decks=decks open get_slide set_slide_content add_element update_element add_slide duplicate_slide
        delete_slide reorder_slide delete_deck create_deck""",
}
AUDIT_LISTS = {
    "claw_notion": "created updated appended archived",
    "claw_obsidian": "created updated appended deleted linked unlinked",
    "meeting": "created updated cancelled started ended added_participants removed_participants",
    "claw_zotero": "added updated deleted notes_added collection_events",
    "sheet": "updates inserts created_workbooks added_sheets renamed deleted",
}


@pytest.mark.parametrize("service", TOOLS)
def test_each_tool_has_the_name_and_path_that_tasks_use(service):
    pairs = [entry.partition("=") for entry in TOOLS[service].split()]
    wanted = {(f"{service}_{name}", f"/{service}/{path or name}") for name, _, path in pairs}
    assert wanted <= {(tool.name, tool.route) for tool in catalog.service(service).tools.values()}


@pytest.mark.parametrize("service", AUDIT_LISTS)
def test_each_audit_list_has_the_name_that_graders_use(service):
    assert set(catalog.service(service).audit_lists) == set(AUDIT_LISTS[service].split())
