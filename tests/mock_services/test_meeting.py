import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    meetings = [
        {
            "meeting_id": "m1",
            "host": "ines@x.example",
            "start_time": "2026-03-02T10:00:00",
            "status": "ended",
            "recordings": [{"recording_id": "r1", "transcript": "We agreed to move the launch to May."}],
        },
        {
            "meeting_id": "m2",
            "host": "bo@x.example",
            "start_time": "2026-03-12T10:00:00",
            "status": "scheduled",
            "participants": [{"email": "tom@x.example", "role": "attendee", "status": "accepted"}],
        },
    ]
    return host_of({"meeting.meetings": meetings})


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ({}, ["m2", "m1"]),
        ({"status": "ended"}, ["m1"]),
        ({"host": "Ines"}, ["m1"]),
        ({"start_date": "2026-03-12", "end_date": "2026-03-12"}, ["m2"]),
        ({"query": "tom"}, ["m2"]),
        ({"query": "launch"}, ["m1"]),
    ],
)
def test_the_list_has_meetings_to_come_and_honours_each_filter(listed, arguments, ids):
    assert listed("/meeting/list", **arguments) == ids


def test_a_recording_does_not_exist_before_its_meeting(host_of):
    meeting = {"meeting_id": "m1", "start_time": "2026-03-12T10:00:00", "recordings": [{"transcript": "Secret"}]}
    host = host_of({"meeting.meetings": [meeting]})
    assert host.call("/meeting/get", {"meeting_id": "m1"}).result["recordings"] == []
    assert host.call("/meeting/list", {"query": "secret"}).result["total"] == 0
    assert host.call("/meeting/recordings", {}).result["total"] == 0


def test_a_new_meeting_has_a_link_and_its_invitations(host, ask):
    guests = ["tom@x.example", {"email": "bo@x.example", "role": "co-host"}]
    new = ask("/meeting/create", topic="Plan", host="me", start_time="2026-03-10T09:00", participants=guests)["meeting"]
    assert (new["start_time"], new["status"]) == ("2026-03-10T09:00:00+08:00", "scheduled")
    assert new["join_url"].endswith("/m3")
    assert [each["role"] for each in new["participants"]] == ["attendee", "co-host"]
    assert audit("meeting", host.calls)["created"] == [new]


def test_ending_a_started_meeting_saves_a_recording(ask):
    ask("/meeting/start", meeting_id="m2")
    assert ask("/meeting/end", meeting_id="m2")["status"] == "ended"
    [recording] = ask("/meeting/recordings", meeting_id="m2")["recordings"]
    assert (recording["meeting_id"], recording["created_at"]) == ("m2", "2026-03-09T07:00:00+08:00")


def test_ending_a_scheduled_meeting_cancels_it(ask):
    meeting = ask("/meeting/end", meeting_id="m2")["meeting"]
    assert (meeting["status"], meeting["recordings"]) == ("cancelled", [])


@pytest.mark.parametrize("action", ["update", "cancel", "start", "end", "participants/add"])
def test_a_meeting_that_is_over_cannot_change(ask, action):
    assert ask(f"/meeting/{action}", meeting_id="m1", email="a@x.example") == {"error": "Meeting m1 is already ended"}


def test_repeating_the_start_time_does_not_change_it(host, ask):
    ask("/meeting/update", meeting_id="m2", topic="Plan", start_time="2026-03-12T02:00:00Z")
    assert host.diff()[0].fields == ["topic", "updated_at"]


def test_a_participant_is_known_by_address_in_any_case(ask):
    assert "already" in ask("/meeting/participants/add", meeting_id="m2", email="Tom@x.example")["error"]
    assert ask("/meeting/participants/remove", meeting_id="m2", email="TOM@x.example")["meeting"]["participants"] == []
