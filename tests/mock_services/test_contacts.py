import pytest

from mock_services.kernel.host import audit

NOW = "2026-03-09T07:00:00+08:00"


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "contacts.contacts": [
                {
                    "contact_id": "c1",
                    "name": "Davina Holt",
                    "department": "IT",
                    "title": "Baker Liaison",
                    "email": "holt.d@x.example",
                },
                {
                    "contact_id": "c2",
                    "name": "Tom Baker",
                    "department": "Facilities",
                    "email": "tom@x.example",
                    "skills": ["Wiring"],
                },
                {"contact_id": "c3", "name": "欧阳春", "department": "设计部"},
            ]
        }
    )


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("HOLT davina", ["c1"]),
        ("avin", ["c1"]),
        ("阳春", ["c3"]),
        ("设计", ["c3"]),
        ("tom facilities", ["c2"]),
        ("wiring", ["c2"]),
        ("tom@x.example", ["c2"]),
        ("Dave Holt", []),
        ("", ["c1", "c2", "c3"]),
    ],
)
def test_people_are_found_by_name_role_or_address(listed, query, ids):
    assert listed("/contacts/search", query=query) == ids


def test_a_match_on_the_name_comes_first(listed):
    assert listed("/contacts/search", query="baker") == ["c2", "c1"]


def test_a_department_is_not_matched_inside_another_word(listed):
    assert listed("/contacts/search", query="", department="it") == ["c1"]


def test_a_message_is_audited_with_its_time(host, ask):
    ask("/contacts/send_message", contact_id="c1", message="Hello")
    assert audit("contacts", host.calls)["sent_messages"] == [
        {"contact_id": "c1", "message": "Hello", "timestamp": NOW}
    ]
