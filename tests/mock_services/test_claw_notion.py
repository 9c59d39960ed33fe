import pytest

from mock_services import catalog


@pytest.fixture
def host(host_of):
    pages = [
        {"page_id": "p1", "title": "Studio", "blocks": [{"type": "paragraph", "text": "The lease ends in June. 租约"}]},
        {"page_id": "p2", "database_id": "db", "properties.Status": "Done", "properties.Tags": ["clay", "Tools"]},
        {"page_id": "p3", "database_id": "db", "parent_page_id": "p1", "properties.Status": "Open", "properties.N": 2},
        {"page_id": "p4", "title": "Old lease", "database_id": "db", "archived": True, "properties.Status": "Done"},
    ]
    return host_of({"claw_notion.pages": pages})


def test_archived_pages_are_listed_only_on_request(listed):
    assert listed("/claw_notion/pages", database_id="db") == ["p3", "p2"]
    assert listed("/claw_notion/pages", database_id="db", include_archived=True) == ["p4", "p3", "p2"]
    assert listed("/claw_notion/pages", parent_page_id="p1") == ["p3"]


@pytest.mark.parametrize(("query", "ids"), [("lease", ["p1"]), ("租约", ["p1"]), ("tool", ["p2"]), ("paragraph", [])])
def test_a_search_reads_text_and_property_values(listed, query, ids):
    assert listed("/claw_notion/search", query=query) == ids


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [({"status": "done"}, ["p2"]), ({"Tags": "tools"}, ["p2"]), ({"N": "2"}, ["p3"]), ({"Tags": None}, ["p3"])],
)
def test_a_database_is_filtered_by_its_properties(listed, wanted, ids):
    assert listed("/claw_notion/database/query", database_id="db", property_filter=wanted) == ids


def test_a_wrong_database_or_property_is_refused_with_the_right_ones(ask):
    assert "There are: db" in ask("/claw_notion/database/query", database_id="tasks")["error"]
    assert "Status" in ask("/claw_notion/database/query", database_id="db", property_filter={"State": "Done"})["error"]


def test_each_property_is_a_field_of_its_own_in_the_diff(host, ask):
    reply = ask("/claw_notion/pages/update_properties", page_id="p3", properties={"status": "Done"})
    assert reply == {"status": "updated", "page_id": "p3", "properties": {"Status": "Done", "N": 2}}
    assert host.diff()[0].fields == ["properties.Status", "last_updated"]


def test_the_title_property_renames_a_page(ask):
    ask("/claw_notion/pages/update_properties", page_id="p1", properties={"Title": "Workshop"})
    page = ask("/claw_notion/pages/get", page_id="p1")
    assert (page["title"], page["properties"]) == ("Workshop", {})


def test_a_new_page_and_its_added_blocks_show_in_later_reads(ask, listed):
    ask("/claw_notion/pages/create", title="Kiln", database_id="db", properties={"STATUS": "Open"}, blocks=["Buy"])
    assert ask("/claw_notion/pages/append_blocks", page_id="p5", blocks=[{"text": "Bricks"}])["total_blocks"] == 2
    page = ask("/claw_notion/pages/get", page_id="p5")
    assert (page["properties"], page["blocks"][1]) == ({"Status": "Open"}, {"type": "paragraph", "text": "Bricks"})
    assert listed("/claw_notion/search", query="brick") == ["p5"]


def test_a_block_without_text_is_refused(ask):
    assert "no text" in ask("/claw_notion/pages/append_blocks", page_id="p1", blocks=[{"content": "Hi"}])["error"]


def test_an_archived_page_can_be_read_but_not_found_or_edited(ask, listed):
    ask("/claw_notion/pages/archive", page_id="p1")
    assert ask("/claw_notion/pages/get", page_id="p1")["archived"]
    assert listed("/claw_notion/search", query="lease") == []
    assert "archived" in ask("/claw_notion/pages/append_blocks", page_id="p1", blocks=["More"])["error"]


def test_a_world_that_nests_properties_is_told_how_to_write_them():
    assert "properties.Status" in catalog.table("claw_notion.pages").problem({"properties": {"Status": "Done"}})[1]
