import pytest


@pytest.fixture
def host(host_of):
    notes = [
        {"note_id": "o1", "title": "Glazes", "folder": "Craft/Recipes", "tags": ["clay", "colour"], "content": "Blue"},
        {"note_id": "o2", "title": "Monday", "folder": "Daily", "tags": ["clay"], "content": "See [[glazes|these]]"},
        {"note_id": "o3", "title": "Index", "outlinks": ["o1", "o4"]},
        {"note_id": "o4", "title": "Later", "outlinks": ["o1"], "created_at": "2026-04-01"},
    ]
    return host_of({"claw_obsidian.notes": notes})


def test_a_folder_includes_those_below_it(listed):
    assert listed("/claw_obsidian/notes", folder="Craft") == ["o1"]


def test_a_search_wants_all_its_tags(listed):
    assert listed("/claw_obsidian/search", tags=["#clay", "colour"]) == ["o1"]


def test_backlinks_come_from_stored_links_and_from_text_and_never_from_the_future(ask, listed):
    assert listed("/claw_obsidian/backlinks", note_id="o1") == ["o2", "o3"]
    assert ask("/claw_obsidian/notes/get", note_id="o1")["inlinks"] == ["o2", "o3"]
    assert ask("/claw_obsidian/notes/get", note_id="o3")["outlinks"] == ["o1"]


def test_a_link_changes_only_the_note_that_has_it(host, ask):
    ask("/claw_obsidian/links/add", from_note_id="o1", to_note_id="o2")
    assert [(change.id, change.fields) for change in host.diff()] == [("o1", ["outlinks", "last_updated"])]
    assert ask("/claw_obsidian/backlinks", note_id="o2")["count"] == 1
    ask("/claw_obsidian/links/remove", from_note_id="o1", to_note_id="o2")
    assert ask("/claw_obsidian/backlinks", note_id="o2")["count"] == 0


def test_a_link_in_the_text_goes_only_with_the_text(ask, listed):
    assert "Update the text" in ask("/claw_obsidian/links/remove", from_note_id="o2", to_note_id="o1")["error"]
    ask("/claw_obsidian/notes/update", note_id="o2", content="Rain")
    assert listed("/claw_obsidian/backlinks", note_id="o1") == ["o3"]


def test_deleting_a_note_ends_the_links_to_it_and_changes_no_other(host, ask):
    ask("/claw_obsidian/notes/delete", note_id="o1")
    assert ask("/claw_obsidian/notes/get", note_id="o3")["outlinks"] == []
    assert [change.id for change in host.diff()] == ["o1"]


def test_appended_text_starts_a_new_line(ask):
    assert ask("/claw_obsidian/notes/append", note_id="o1", text="Red")["total_chars"] == 8
    assert ask("/claw_obsidian/notes/get", note_id="o1")["content"] == "Blue\nRed"


def test_a_title_is_unique_within_its_folder(ask):
    assert "o2" in ask("/claw_obsidian/notes/create", title="monday", folder="Daily/")["error"]
    assert ask("/claw_obsidian/notes/create", title="Monday", content="[[Index]]")["note"]["outlinks"] == ["o3"]
