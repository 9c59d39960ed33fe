import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "helpdesk.tickets": [
                {
                    "ticket_id": "h1",
                    "status": "open",
                    "priority": "high",
                    "category": "water_leak",
                    "created_at": "2026-03-01T21:00:00",
                },
                {
                    "ticket_id": "h2",
                    "status": "open",
                    "priority": "low",
                    "category": "lights",
                    "created_at": "2026-03-03",
                    "assigned_to": "Bo",
                },
                {"ticket_id": "h3", "status": "closed", "priority": "high", "created_at": "2026-03-01"},
            ]
        }
    )


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({}, ["h1", "h2"]),
        ({"status": "all", "priority": "high"}, ["h1", "h3"]),
        ({"category": "Leaks"}, ["h1"]),
        ({"date_from": "2026-03-01T00:00:00", "date_to": "2026-03-01"}, ["h1"]),
    ],
)
def test_the_list_shows_open_tickets_and_honours_each_filter(listed, arguments, ids):
    assert listed("/helpdesk/tickets", **arguments) == ids


def test_assigning_uses_the_field_that_the_ticket_already_has(host, ask):
    ask("/helpdesk/tickets/update", ticket_id="h1", assigned_to="Ines")
    ask("/helpdesk/tickets/update", ticket_id="h2", assigned_to="Ines")
    assert [change.fields for change in host.diff()] == [["assignee"], ["assigned_to"]]


def test_a_closed_ticket_keeps_its_resolution_and_leaves_the_list(host, ask, listed):
    ask("/helpdesk/tickets/close", ticket_id="h1", resolution="New washer")
    assert listed("/helpdesk/tickets") == ["h2"]
    assert [ticket["resolution"] for ticket in audit("helpdesk", host.calls)["closed"]] == ["New washer"]
