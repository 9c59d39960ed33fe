import re

from mock_services.families.editing import editable
from mock_services.kernel import Record, Refusal, Service, texts

service = Service("phone_clock", "The phone's alarms. One with no repeat_days (mon to sun) rings once.")

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_TIME = re.compile(
    r"(?<![0-9:])(?P<hour>[01]?[0-9]|2[0-3]):(?P<minute>[0-5][0-9])(:[0-9]{2})?(\s*(?P<half>[ap])\.?m\b)?",
    re.IGNORECASE,
)

alarms = service.table(
    "alarms",
    {"time": str, "label": str, "repeat_days": list[str], "enabled": bool},
    key="alarm_id",
    noun="Alarm",
    first_id="ALRM-101",
)


def with_our_days(alarm: Record) -> Record:
    """Its weekdays as the screens know them, whether they were written Mon, monday or 周一."""
    if not (days := alarm.get("repeat_days")):
        return alarm
    known = {name: day for day, zh in zip(DAYS, "一二三四五六日", strict=True) for name in (day[:3].lower(), f"周{zh}")}
    return alarm | {"repeat_days": [known.get(day[:3].lower(), day) for day in texts(days)]}


def _tidy(fields: Record) -> Record:
    fields = with_our_days(fields)
    if "time" not in fields:
        return fields
    if not (found := _TIME.search(fields["time"])):
        raise Refusal("The time must be like 07:30")
    hour = int(found["hour"])
    if found["half"] and hour <= 12:
        hour = hour % 12 + 12 * (found["half"] in "pP")
    return fields | {"time": f"{hour:02}:{found['minute']}"}


editable(
    service, alarms, "alarm", required=["time"], defaults={"label": "", "repeat_days": [], "enabled": True}, tidy=_tidy
)
