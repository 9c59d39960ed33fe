from typing import Annotated

from mock_services.kernel import Context, Instant, Record, Service

service = Service("phone_dialer", "The phone's call log, with the transcripts of voicemail.")

calls = service.table(
    "calls",
    {
        "phone_number": str,
        "contact_name": str,
        "call_type": str,
        "duration_seconds": int,
        "timestamp": Instant,
        "voicemail": str,
        "is_read": bool,
    },
    key="call_id",
    noun="Call",
    first_id="CALL-9001",
    stamps=("timestamp", "is_read"),
    appears="timestamp",
)


@service.tool("/make_call", writes="made_calls")
def make_call(ctx: Context, phone_number: Annotated[str, "The number to ring"]) -> Record:
    """Ring a number. Nobody speaks; the call is logged."""
    fields = {"phone_number": phone_number, "call_type": "outgoing", "duration_seconds": 0, "timestamp": ctx.timestamp}
    return {"status": "called", "call": ctx.insert(calls, fields)}


@service.tool("/mark_seen", writes="seen_calls")
def mark_seen(ctx: Context, call_id: Annotated[str, "The id of a call"]) -> Record:
    """Mark a missed call or a voicemail as seen."""
    return {"status": "seen", "call": ctx.update(calls, call_id, {"is_read": True})}
