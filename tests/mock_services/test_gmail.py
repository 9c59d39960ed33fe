import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "gmail.messages": [
                {
                    "message_id": "m1",
                    "from": "Ines Roque <ines@kiln.example>",
                    "subject": "Glaze",
                    "body": "Cobalt is late",
                    "date": "2026-03-08T09:00:00",
                },
                {"message_id": "m2", "from": "bo@clay.example", "subject": "Invoice", "date": "2026-03-05T09:00:00Z"},
                {"message_id": "m3", "from": "bo@clay.example", "subject": "Old", "date": "2026-01-05T09:00:00Z"},
            ]
        }
    )


def test_the_inbox_goes_back_a_week_unless_told_otherwise(listed):
    assert listed("/gmail/messages") == ["m1", "m2"]
    assert listed("/gmail/messages", days_back=90) == ["m1", "m2", "m3"]


def test_a_page_says_how_many_match_in_all(ask):
    reply = ask("/gmail/messages", days_back=90, max_results=1, offset=1)
    assert (reply["messages"][0]["message_id"], reply["total"], reply["returned"]) == ("m2", 3, 1)


def test_a_query_searches_bodies_but_only_reading_shows_them(ask):
    [message] = ask("/gmail/messages", query="COBALT ines")["messages"]
    assert "body" not in message
    assert ask("/gmail/messages/get", message_id="m1")["body"] == "Cobalt is late"


def test_sent_mail_and_drafts_have_their_own_folders_and_audit_lists(host, ask, listed):
    sent = ask("/gmail/send", to="a@x.example", subject="Hi", body="Hello")["message"]
    draft = ask("/gmail/drafts/save", to="b@x.example", subject="Re", body="Soon", reply_to_message_id="m1")["draft"]
    assert listed("/gmail/messages") == ["m1", "m2"]
    assert listed("/gmail/messages", folder="sent") == [sent["message_id"]]
    assert ask("/gmail/messages/get", message_id=draft["message_id"]) == draft
    lists = audit("gmail", host.calls)
    assert (lists["sent_messages"], lists["drafts"]) == ([sent], [draft])


def test_correspondents_are_found_once_each(ask):
    assert ask("/gmail/contacts/search", query="roque")["contacts"] == [
        {"name": "Ines Roque", "email": "ines@kiln.example"}
    ]
    assert ask("/gmail/contacts/search", query="clay")["total"] == 1
