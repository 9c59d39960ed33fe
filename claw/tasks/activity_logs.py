"""A world's activity history as Markdown tables: one file for each service, and one timeline for each week."""

import re
from collections import defaultdict
from datetime import date, timedelta

from mock_services import activity
from mock_services.kernel.clock import stored_time
from mock_services.kernel.state import State
from mock_services.kernel.world import World


def _table(title: str, columns: list[str], rows: list[str]) -> bytes:
    return "\n".join([f"# {title}", "", f"| {' | '.join(columns)} |", "|---" * len(columns) + "|", *rows, ""]).encode()


def log_files(world: World) -> dict[str, bytes]:
    """Up to the world's start. What the person does later, between wakes, is in the activity service alone."""
    timed = [(stored_time(each["time"], world.zone), each) for each in State(world).visible(activity.events).values()]
    by_service: defaultdict[str, list[str]] = defaultdict(list)
    by_week: defaultdict[date, list[str]] = defaultdict(list)
    for at, event in sorted(timed, key=lambda pair: (pair[0].timestamp(), pair[1].get("action") or "")):
        service, when = re.sub(r"\W", "_", str(event.get("service"))), at.isoformat(" ")[:19]
        detail = " ".join(str(event.get("detail") or "-").replace("|", "/").split())
        spent = f"{event.get('duration_seconds') or 0}s"
        rest = f"{event.get('action')} | {event.get('reference') or '-'} | {spent} | {detail} |"
        by_service[service].append(f"| {when} | {rest}")
        by_week[at.date() - timedelta(days=at.weekday())].append(f"| {when} | {service} | {rest}")
    columns = ["Action", "Reference", "Duration", "Detail"]
    return {
        **{
            f"logs/services/{name}_activity.md": _table(f"{name} activity", ["Time", *columns], rows)
            for name, rows in by_service.items()
        },
        **{
            f"logs/timeline_{monday:%Y%m%d}_{monday + timedelta(days=6):%Y%m%d}.md": _table(
                "Activity timeline", ["Time", "Service", *columns], rows
            )
            for monday, rows in by_week.items()
        },
    }
