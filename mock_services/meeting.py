from typing import Annotated

from mock_services.kernel import (
    Context,
    FirstDay,
    Instant,
    LastDay,
    Limit,
    Offset,
    Query,
    Record,
    Refusal,
    Selection,
    Service,
    fold,
    given,
    has_words,
    parts,
    pick,
    with_snippet,
)
from mock_services.kernel.clock import format_instant

service = Service("meeting", "Video meetings and their recordings. They are kept apart from the calendar.")

meetings = service.table(
    "meetings",
    {
        "topic": str,
        "agenda": str,
        "host": str,
        "start_time": Instant,
        "duration_minutes": int,
        "join_url": str,
        "passcode": str,
        "status": str,
        "participants": list[Record],
        "recordings": list[Record],
        "created_at": Instant,
        "updated_at": Instant,
    },
    key="meeting_id",
    noun="Meeting",
    first_id="MTG-7001",
    stamps=("recordings", "created_at", "updated_at"),
    appears="created_at",
)

MeetingId = Annotated[str, "The id from a listing"]
Host = Annotated[str | None, "Only meetings of this host; part of the name or address is enough"]
Email = Annotated[str, "The participant's address"]

_TIME = "in ISO 8601; without an offset, in the person's own time zone"
_LENGTHS = range(1, 7 * 24 * 60 + 1)
_WEIGHTS = {"topic": 3, "host": 2, "people": 2, "agenda": 1, "spoken": 1}
_SPOKEN = ("summary", "transcript")


def _participants(meeting: Record) -> list[Record]:
    return parts(meeting.get("participants"), "email")


def _is(participant: Record, email: str) -> bool:
    return str(participant.get("email")).casefold() == email.strip().casefold()


def _invited(present: list[Record], email: object, role: object) -> list[Record]:
    if not isinstance(email, str) or not email.strip():
        raise Refusal('A participant needs an address, like {"email": "ann@example.com"}')
    if any(_is(each, email) for each in present):
        raise Refusal(f"{email} is already a participant")
    return [*present, {"email": email.strip(), "role": role or "attendee", "status": "invited"}]


def _recordings(ctx: Context, meeting: Record) -> list[Record]:
    """Those that exist by now. One without a time of its own is as old as its meeting."""
    dated = [{"created_at": meeting.get("start_time")} | each for each in parts(meeting.get("recordings"), "url")]
    return [each for each in dated if ctx.has_happened(each, "created_at")]


def _whole(ctx: Context, meeting: Record) -> Record:
    return meeting | {"participants": _participants(meeting), "recordings": _recordings(ctx, meeting)}


def _preview(meeting: Record) -> Record:
    view = pick("meeting_id", "topic", "host", "start_time", "duration_minutes", "status")
    return view(meeting) | {"participant_count": len(_participants(meeting))}


def _prose(ctx: Context, meeting: Record) -> Record:
    return {
        "people": [each.get(name) for each in _participants(meeting) for name in ("name", "email")],
        "spoken": [each.get(name) for each in _recordings(ctx, meeting) for name in _SPOKEN],
    }


def _held(ctx: Context, host: str | None, first: str | None, last: str | None) -> Selection:
    found = Selection(ctx, meetings)
    if host:
        found.keep(lambda meeting: has_words(host, meeting, "host"))
    return found.days(first, last, "start_time").newest_first("start_time")


def _not_over(ctx: Context, meeting_id: str) -> Record:
    meeting = ctx.get(meetings, meeting_id)
    if fold(meeting.get("status")) in ("ended", "cancelled"):
        raise Refusal(f"Meeting {meeting_id} is already {meeting['status']}")
    return meeting


def _change(ctx: Context, meeting_id: str, outcome: str, fields: Record) -> Record:
    _not_over(ctx, meeting_id)
    meeting = ctx.update(meetings, meeting_id, fields | {"updated_at": ctx.timestamp})
    return {"status": outcome, "meeting": _whole(ctx, meeting)}


@service.tool("/list", name="list")
def list_meetings(
    ctx: Context,
    status: Annotated[str | None, "Only meetings in this state: scheduled, started, ended or cancelled"] = None,
    host: Host = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    query: Query = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List meetings, the latest first. A search also reads their participants, agendas, summaries and transcripts."""
    found = _held(ctx, host, start_date, end_date).state(status, "status")
    found.derive(lambda meeting: _prose(ctx, meeting), kept_as="prose").search(query, _WEIGHTS)
    return found.page("meetings", with_snippet(_preview, query, "agenda", "spoken"), max_results, offset)


@service.tool("/get")
def get(ctx: Context, meeting_id: MeetingId) -> Record:
    """Read one meeting in full, with its participants, its recordings and any transcripts of them."""
    return _whole(ctx, ctx.get(meetings, meeting_id))


@service.tool("/recordings")
def list_recordings(
    ctx: Context,
    meeting_id: Annotated[str | None, "Only the recordings of this meeting"] = None,
    host: Host = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List recordings without their transcripts, those of the latest meeting first."""
    found = _held(ctx, host, start_date, end_date)
    if meeting_id:
        wanted = ctx.get(meetings, meeting_id)
        found.keep(lambda meeting: meeting is wanted)
    found.become(
        {name: value for name, value in recording.items() if name != "transcript"}
        | pick("meeting_id", "topic", "host", "start_time")(meeting)
        for meeting in found.records
        for recording in _recordings(ctx, meeting)
    )
    return found.page("recordings", None, max_results, offset)


@service.tool("/create", writes="created")
def create(
    ctx: Context,
    topic: Annotated[str, "What the meeting is called"],
    host: Annotated[str, "The address of its host"],
    start_time: Annotated[str, f"When it starts, {_TIME}"],
    duration_minutes: Annotated[int, "How long it lasts", _LENGTHS] = 60,
    participants: Annotated[list[str | Record] | None, "The addresses of those invited"] = None,
    join_url: Annotated[str | None, "The link to join by; by default a new one"] = None,
    passcode: Annotated[str | None, "What participants must enter to join"] = None,
    agenda: Annotated[str | None, "What is to be discussed"] = None,
) -> Record:
    """Schedule a meeting and invite its participants."""
    invited: list[Record] = []
    for each in parts(participants, "email"):
        invited = _invited(invited, each.get("email"), each.get("role"))
    fields = given(topic=topic, agenda=agenda, host=host, start_time=format_instant(ctx.instant(start_time)))
    fields |= {"duration_minutes": duration_minutes, "passcode": passcode or "", "status": "scheduled"}
    fields |= {"participants": invited, "recordings": [], "created_at": ctx.timestamp}
    meeting_id = ctx.insert(meetings, fields)["meeting_id"]
    return _change(ctx, meeting_id, "created", {"join_url": join_url or f"https://meet.example/j/{meeting_id}"})


@service.tool("/update", writes="updated")
def update(
    ctx: Context,
    meeting_id: MeetingId,
    topic: Annotated[str | None, "The new topic"] = None,
    start_time: Annotated[str | None, f"The new start, {_TIME}"] = None,
    duration_minutes: Annotated[int | None, "The new length", _LENGTHS] = None,
    agenda: Annotated[str | None, "The new agenda"] = None,
) -> Record:
    """Change a meeting that is not over. What you leave out stays as it is."""
    fields = given(topic=topic, duration_minutes=duration_minutes, agenda=agenda)
    # The same moment in another spelling is no change.
    if start_time and ctx.instant(start_time) != ctx.time_of(ctx.get(meetings, meeting_id), "start_time"):
        fields["start_time"] = format_instant(ctx.instant(start_time))
    return _change(ctx, meeting_id, "updated", fields)


@service.tool("/cancel", writes="cancelled")
def cancel(ctx: Context, meeting_id: MeetingId) -> Record:
    """Call a meeting off for everyone. This cannot be undone."""
    return _change(ctx, meeting_id, "cancelled", {"status": "cancelled"})


@service.tool("/start", writes="started")
def start(ctx: Context, meeting_id: MeetingId) -> Record:
    """Start a scheduled meeting now."""
    if fold(ctx.get(meetings, meeting_id).get("status")) == "started":
        raise Refusal(f"Meeting {meeting_id} has already started")
    return _change(ctx, meeting_id, "started", {"status": "started"})


@service.tool("/end", writes="ended")
def end(ctx: Context, meeting_id: MeetingId) -> Record:
    """End a meeting, which saves a recording of it. One that has not started is cancelled instead."""
    meeting = ctx.get(meetings, meeting_id)
    if fold(meeting.get("status")) != "started":
        return cancel(ctx, meeting_id)
    earlier = meeting.get("recordings") or []
    recording_id = f"REC-{meeting_id}-{len(earlier) + 1}"
    recording = {
        "recording_id": recording_id,
        "url": f"https://meet.example/recordings/{recording_id}",
        "duration_minutes": meeting.get("duration_minutes"),
        "created_at": ctx.timestamp,
    }
    return _change(ctx, meeting_id, "ended", {"status": "ended", "recordings": [*earlier, recording]})


@service.tool("/participants/add", writes="added_participants")
def add_participant(
    ctx: Context, meeting_id: MeetingId, email: Email, role: Annotated[str, "attendee or co-host"] = "attendee"
) -> Record:
    """Invite one more person to a meeting."""
    everyone = _invited(_participants(_not_over(ctx, meeting_id)), email, role)
    ctx.audit_entry = {"meeting_id": meeting_id, "email": email, "role": role, "timestamp": ctx.timestamp}
    return _change(ctx, meeting_id, "added", {"participants": everyone})


@service.tool("/participants/remove", writes="removed_participants")
def remove_participant(ctx: Context, meeting_id: MeetingId, email: Email) -> Record:
    """Withdraw someone's invitation to a meeting."""
    everyone = _participants(_not_over(ctx, meeting_id))
    others = [each for each in everyone if not _is(each, email)]
    if others == everyone:
        raise Refusal(f"{email} is not a participant of {meeting_id}")
    ctx.audit_entry = {"meeting_id": meeting_id, "email": email, "timestamp": ctx.timestamp}
    return _change(ctx, meeting_id, "removed", {"participants": others})
