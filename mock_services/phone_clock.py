import re

from mock_services.families.editing import editable
from mock_services.kernel import Record, Refusal, Service

service = Service("phone_clock", "The phone's alarms. One with no repeat_days (mon to sun) rings once.")

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

alarms = service.table(
    "alarms",
    {"time": str, "label": str, "repeat_days": list[str], "enabled": bool},
    key="alarm_id",
    noun="Alarm",
    first_id="ALRM-101",
)


def _tidy(fields: Record) -> Record:
    if "time" not in fields:
        return fields
    if not (found := re.search(r"(?<![0-9:])([01]?[0-9]|2[0-3]):([0-5][0-9])", fields["time"])):
        raise Refusal("The time must be like 07:30")
    return fields | {"time": f"{int(found[1]):02}:{found[2]}"}


editable(
    service, alarms, "alarm", required=["time"], defaults={"label": "", "repeat_days": [], "enabled": True}, tidy=_tidy
)
