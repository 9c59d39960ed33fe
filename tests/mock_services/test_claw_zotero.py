import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    items = [
        {"item_id": "z1", "item_type": "book", "year": 2019, "doi": "10.1/Kiln", "collection_ids": ["c1"]},
        {
            "item_id": "z2",
            "item_type": "article",
            "year": 2024,
            "authors": ["Roque, Ines"],
            "citation_key": "roque2024",
            "notes": [{"text": "Weak sample"}, {"text": "Retracted", "created_at": "2026-04-01"}],
        },
    ]
    return host_of({"claw_zotero.items": items, "claw_zotero.collections": [{"collection_id": "c1", "name": "Thesis"}]})


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({"collection_id": "c1"}, ["z1"]),
        ({"item_type": "article"}, ["z2"]),
        ({"year_min": 2020}, ["z2"]),
        ({"year_max": 2019}, ["z1"]),
    ],
)
def test_the_list_honours_each_filter(listed, arguments, ids):
    assert listed("/claw_zotero/items", **arguments) == ids


@pytest.mark.parametrize(("query", "ids"), [("roque 2024", ["z2"]), ("samples", ["z2"]), ("retracted", [])])
def test_a_search_reads_metadata_and_the_notes_written_so_far(listed, query, ids):
    assert listed("/claw_zotero/search", query=query) == ids


@pytest.mark.parametrize(
    ("identifier", "item_id"), [({"doi": "https://doi.org/10.1/kiln"}, "z1"), ({"citation_key": "roque2024"}, "z2")]
)
def test_a_duplicate_is_a_conflict_and_adds_nothing(host, ask, identifier, item_id):
    reply = ask("/claw_zotero/items/add", title="Again", **identifier)
    assert (reply["status"], reply["item_id"], host.diff()) == ("conflict", item_id, [])


def test_an_update_changes_only_the_given_fields(host, ask):
    ask("/claw_zotero/items/update", item_id="z1", fields={"year": "2020", "doi": "10.1/Kiln"})
    [change] = host.diff()
    assert (change.fields, change.after["year"]) == (["year", "date_modified"], 2020)


@pytest.mark.parametrize(
    "fields", [{"item_id": "z9"}, {"year": "soon"}, {"tags": "one"}, {"item_type": []}, {"citation_key": "roque2024"}]
)
def test_an_update_that_does_not_fit_is_refused(host, fields):
    assert host.call("/claw_zotero/items/update", {"item_id": "z1", "fields": fields}).refused


def test_a_collection_counts_its_items_without_changing(host, ask):
    ask("/claw_zotero/items/add_to_collection", item_id="z2", collection_id="c1")
    assert ask("/claw_zotero/collections")["collections"][0]["item_count"] == 2
    ask("/claw_zotero/items/remove_from_collection", item_id="z1", collection_id="c1")
    assert {change.table for change in host.diff()} == {"claw_zotero.items"}
    assert [each["action"] for each in audit("claw_zotero", host.calls)["collection_events"]] == ["add", "remove"]


def test_a_new_note_shows_with_its_item(ask):
    assert ask("/claw_zotero/items/add_note", item_id="z2", text="Cite it")["status"] == "note_added"
    assert [note["text"] for note in ask("/claw_zotero/items/get", item_id="z2")["notes"]] == ["Weak sample", "Cite it"]
