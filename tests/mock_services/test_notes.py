import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "notes.notes": [
                {
                    "note_id": "n1",
                    "title": "Kickoff",
                    "created_at": "2026-02-01",
                    "tags": ["Deployment"],
                    "content": "Order cobalt",
                },
                {
                    "note_id": "n2",
                    "title": "Review",
                    "created_at": "2026-03-07T17:00:00Z",
                    "participants": ["Ines"],
                    "tags": ["budget"],
                },
                {"note_id": "n3", "title": "Lunch", "created_at": "2026-03-05"},
            ]
        }
    )


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({"tag": "deploy"}, ["n1"]),
        ({"query": "review ines"}, ["n2"]),
        ({"query": "cobalt"}, ["n1"]),
        ({"date_from": "2026-03-08"}, ["n2"]),
        ({"date_to": "2026-03-07"}, ["n1", "n3"]),
        ({"days_back": 4}, ["n2", "n3"]),
        ({"max_results": 1, "offset": 2}, ["n3"]),
    ],
)
def test_the_list_honours_each_filter(listed, arguments, ids):
    assert listed("/notes/list", **arguments) == ids


def test_a_tag_that_no_note_has_hides_nothing_and_names_the_tags_in_use(ask):
    reply = ask("/notes/list", tag="meeting")
    assert reply["total"] == 3
    assert "not applied. In use: Deployment; budget" in reply["notice"]


def test_only_reading_a_note_shows_its_text(ask):
    assert "content" not in ask("/notes/list")["notes"][0]
    assert ask("/notes/get", note_id="n1")["content"] == "Order cobalt"


def test_sharing_is_audited(host, ask):
    ask("/notes/share", note_id="n1", recipients=["Bo"])
    assert audit("notes", host.calls)["shared"] == [{"note_id": "n1", "recipients": ["Bo"], "timestamp": NOW}]


def test_a_search_puts_notes_with_every_word_first_and_shows_the_passage(host_of):
    long = "Nothing happened. " * 40 + "We chose the cobalt glaze for the jugs. " + "Then we left. " * 40
    notes = [
        {"note_id": "n1", "title": "Cobalt", "content": "Cobalt, cobalt and more cobalt"},
        {"note_id": "n2", "title": "Monday", "content": long},
        *({"note_id": f"g{n}", "title": "Glaze"} for n in range(30)),
    ]
    reply = host_of({"notes.notes": notes}).call("/notes/list", {"query": "cobalt glazes"}).result
    assert [note["note_id"] for note in reply["notes"][:2]] == ["n2", "n1"]
    assert (reply["total"], reply["with_all_words"], reply["returned"]) == (32, 1, 10)
    assert "We chose the cobalt glaze" in reply["notes"][0]["snippet"]


def test_a_chinese_search_shows_the_passage_too(host_of):
    host = host_of({"notes.notes": [{"note_id": "n1", "content": "今天无事。" * 80 + "釉料下周到货。"}]})
    assert "釉料下周到货" in host.call("/notes/list", {"query": "釉料"}).result["notes"][0]["snippet"]


def test_among_several_chinese_names_a_whole_one_comes_before_halves_of_the_others(host_of):
    notes = [
        {"note_id": "halves", "title": "胡颖慧和钟嘉诚", "content": "胡颖慧、钟嘉诚、王瑞霖碰了头。"},
        {"note_id": "whole", "title": "杂记", "content": "今天无事。" * 40 + "给冯瑞霖回了电话。"},
    ]
    reply = host_of({"notes.notes": notes}).call("/notes/list", {"query": "戴颖慧 赵嘉诚 冯瑞霖"}).result
    assert [note["note_id"] for note in reply["notes"]] == ["whole", "halves"]


@pytest.mark.parametrize("query", ["2610.29", "2,610.29", "2610", "610.29"])
def test_a_sum_is_found_with_or_without_its_commas(host_of, query):
    notes = [
        {"note_id": "other", "content": "Room 2 is booked for the 29th."},
        {"note_id": "sum", "content": "Nothing happened. " * 40 + "The one for 2,610.29 is paid."},
    ]
    reply = host_of({"notes.notes": notes}).call("/notes/list", {"query": query}).result
    assert reply["with_all_words"] == 1
    assert "2,610.29 is paid" in reply["notes"][0]["snippet"]


def test_half_a_word_is_tried_when_no_whole_word_matches(listed):
    assert listed("/notes/list", query="kicko") == ["n1"]


def test_the_latest_notes_can_come_first(listed):
    assert listed("/notes/list", newest_first=True) == ["n2", "n3", "n1"]
