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
