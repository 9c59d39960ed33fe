import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "calendar.events": [
                {
                    "event_id": "e1",
                    "start_time": "2026-03-09T14:00:00+08:00",
                    "end_time": "2026-03-09T15:00:00+08:00",
                    "attendees": ["Ines Roque"],
                },
                {
                    "event_id": "e2",
                    "start_time": "2026-03-08T23:00:00Z",
                    "end_time": "2026-03-09T00:00:00Z",
                    "organizer": "Ines Roque",
                },
                {
                    "event_id": "e3",
                    "start_time": "2026-03-10T09:00:00",
                    "end_time": "2026-03-12T00:00:00",
                    "attendees": ["Bo"],
                },
                {
                    "event_id": "e4",
                    "start_time": "2026-03-02T09:00:00",
                    "end_time": "2026-03-02T10:00:00",
                    "attendees": ["Ines Roque"],
                },
            ]
        }
    )


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({"date": "2026-03-09"}, ["e2", "e1"]),
        ({"date": "2026-03-08"}, []),
        ({"date": "2026-03-09", "days": 2}, ["e2", "e1", "e3"]),
        ({"days": 1}, ["e2", "e1"]),
        ({"start_date": "2026-03-02", "end_date": "2026-03-09"}, ["e4", "e2", "e1"]),
        ({"start_date": "2026-03-09"}, ["e2", "e1", "e3"]),
        ({"end_date": "2026-03-08"}, ["e4"]),
        ({}, ["e4", "e2", "e1", "e3"]),
    ],
)
def test_events_are_listed_in_order_by_the_days_of_the_worlds_zone(listed, arguments, ids):
    assert listed("/calendar/events", **arguments) == ids


def test_a_long_event_shows_on_each_day_that_it_takes_up(listed):
    assert listed("/calendar/events", date="2026-03-11") == ["e3"]
    assert listed("/calendar/events", date="2026-03-12") == []


@pytest.mark.parametrize("arguments", [{"date": "next week"}, {"start_date": "2026-03-09", "end_date": "2026-03-08"}])
def test_days_that_make_no_sense_are_refused(host, arguments):
    assert host.call("/calendar/events", arguments).refused


def test_a_persons_day_has_what_they_attend_or_organize(listed):
    assert listed("/calendar/user_events", user="ines", date="2026-03-09") == ["e2", "e1"]


def test_a_time_is_stored_with_its_own_offset_or_else_the_worlds(host, ask, listed):
    event = ask("/calendar/events/create", title="Firing", start_time="2026-03-13 15:00", end_time="2026-03-13T09:00Z")[
        "event"
    ]
    assert (event["start_time"], event["end_time"]) == ("2026-03-13T15:00:00+08:00", "2026-03-13T09:00:00+00:00")
    assert listed("/calendar/events", date="2026-03-13") == ["e5"]
    assert audit("calendar", host.calls)["created_events"] == [event]


@pytest.mark.parametrize("end", ["teatime", "", "2026-03-09T13:00:00"])
def test_an_end_that_is_unreadable_or_before_the_start_is_refused(host, end):
    assert host.call(
        "/calendar/events/create", {"title": "x", "start_time": "2026-03-09T14:00", "end_time": end}
    ).refused
    assert host.call("/calendar/events/update", {"event_id": "e1", "end_time": end}).refused


def test_an_update_changes_only_what_is_given(host, ask):
    ask("/calendar/events/update", event_id="e1", end_time="2026-03-09T16:00", location="Yard")
    assert [change.fields for change in host.diff()] == [["end_time", "location"]]


def test_a_deleted_event_is_gone_and_audited(host, ask):
    event = ask("/calendar/events/delete", event_id="e1")["event"]
    assert ask("/calendar/events/get", event_id="e1") == {"error": "Event e1 not found"}
    assert audit("calendar", host.calls)["deleted"] == [event]
