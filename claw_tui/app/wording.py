"""Numbers, times and names in few characters."""

from datetime import UTC, datetime
from pathlib import PurePath

from claw.evidence import Usage
from claw.report.statistics import Estimate


def run_name(run: str) -> str:
    return PurePath(run).name


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(max(seconds, 0)), 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 24:
        return f"{hours // 24}d{hours % 24}h"
    return f"{hours}h{minutes:02}m" if hours else f"{minutes}m{rest:02}s" if minutes else f"{rest}s"


def age(instant: str) -> str:
    try:
        return duration((datetime.now(UTC) - datetime.fromisoformat(instant)).total_seconds())
    except (ValueError, TypeError):
        return "?"


def amount(number: float) -> str:
    for size, unit in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if number >= size:
            return f"{number / size:.1f}{unit}"
    return f"{number:.0f}"


def cost(usage: Usage) -> str:
    return "" if usage.cost is None else f"${usage.cost:,.{2 if usage.cost >= 1 else 4}f}"


def spending(usage: Usage) -> str:
    return " · ".join(filter(None, [f"{'~' * usage.estimated}{amount(usage.tokens)} tokens", cost(usage)]))


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def interval(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} [{estimate.low * 100:.0f}–{estimate.high * 100:.0f}]"


def bar(share: float, width: int) -> str:
    return ("■" * round(share * width)).ljust(width, "·")


def cell_letter(place: int) -> str:
    """What a cell is called where its label does not fit."""
    return (cell_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
