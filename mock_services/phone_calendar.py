from mock_services.families.editing import editable
from mock_services.kernel import Instant, Service

service = Service("phone_calendar", "The phone's own calendar, which is not the one of the calendar service.")

events = service.table(
    "events",
    {
        "title": str,
        "start_time": Instant,
        "end_time": Instant,
        "location": str,
        "description": str,
        "reminder_minutes": int,
    },
    key="event_id",
    noun="Event",
    first_id="FCAL-101",
)
editable(service, events, "event", required=["title", "start_time", "end_time"])
