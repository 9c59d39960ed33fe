"""What holds for each listing that grows with time."""

import pytest

from mock_services import catalog

# The route, its table, a field of body text, and the arguments that list everything.
LISTINGS = [
    ("/notes/list", "notes.notes", "content", {}),
    ("/todo/tasks", "todo.tasks", "description", {}),
    ("/calendar/events", "calendar.events", "description", {}),
    ("/finance/transactions", "finance.transactions", "description", {}),
    ("/helpdesk/tickets", "helpdesk.tickets", "description", {"status": "all"}),
    ("/crm/customers", "crm.customers", "notes", {}),
    ("/contacts/search", "contacts.contacts", "note", {"query": ""}),
    ("/rss/articles", "rss.articles", "content", {}),
    ("/inventory/products", "inventory.products", "notes", {}),
    ("/kb/search", "kb.articles", "content", {"query": ""}),
    ("/claw_obsidian/search", "claw_obsidian.notes", "content", {}),
    ("/claw_zotero/search", "claw_zotero.items", "abstract", {}),
    ("/meeting/list", "meeting.meetings", "agenda", {}),
    ("/notify/list", "notify.notifications", "message", {}),
]


@pytest.fixture(params=LISTINGS, ids=lambda listing: listing[0])
def listing(request, host_of):
    route, table, body, everything = request.param
    key = catalog.table(table).key
    bodies = {120: "The kiln needs a new shelf", 121: "窑炉需要新的架子"}
    host = host_of({table: [{key: f"r{n}", body: bodies.get(n, "The kiln")} for n in range(250)]})

    def ask(**arguments):
        reply = host.call(route, everything | arguments).result
        return reply["total"], next(iter(reply.values())), key

    return ask


def test_pages_add_up_to_the_whole(listing):
    total, first, key = listing()
    _, rest, _ = listing(offset=len(first), max_results=1000)
    assert len(first) <= 100
    assert total == len(first + rest) == len({record[key] for record in first + rest}) == 250


@pytest.mark.parametrize(
    ("query", "best", "shown"), [("kiln shelf", "r120", "new shelf"), ("窑炉", "r121", "新的架子")]
)
def test_a_search_reads_bodies_and_shows_why_the_best_match_is_first(listing, query, best, shown):
    _, found, key = listing(query=query)
    assert found[0][key] == best
    assert shown in str(found[0])


@pytest.mark.parametrize(
    ("route", "table", "dated"),
    [
        ("/notes/list", "notes.notes", "created_at"),
        ("/finance/transactions", "finance.transactions", "date"),
        ("/rss/articles", "rss.articles", "published_at"),
        ("/claw_notion/pages", "claw_notion.pages", "created_at"),
        ("/claw_obsidian/notes", "claw_obsidian.notes", "created_at"),
        ("/claw_zotero/items", "claw_zotero.items", "date_added"),
        ("/meeting/list", "meeting.meetings", "created_at"),
        ("/sheet/workbooks", "sheet.workbooks", "created_at"),
        ("/slide/decks", "slide.decks", "created_at"),
        ("/notify/list", "notify.notifications", "timestamp"),
        ("/activity/search", "activity.events", "time"),
    ],
)
def test_tomorrows_record_is_listed_only_tomorrow(host_of, route, table, dated):
    key = catalog.table(table).key or "reference"
    host = host_of({table: [{key: "a", dated: "2026-03-09"}, {key: "b", dated: "2026-03-10"}]})
    assert host.call(route, {}).result["total"] == 1
    host.advance("2026-03-10")
    assert host.call(route, {}).result["total"] == 2
