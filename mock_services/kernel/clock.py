"""Reading and printing times on a world's clock. Nothing here looks at the real one."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timezone, tzinfo
from functools import cache, lru_cache
from typing import NewType
from zoneinfo import ZoneInfo

Instant = NewType("Instant", str)
"""An ISO 8601 date and time. One without an offset is in the world's own zone."""

Day = NewType("Day", str)
"""A date as YYYY-MM-DD."""


_DAWN_OF_TIME = datetime(2, 1, 1, tzinfo=UTC)


def parse_zone(name: str) -> tzinfo:
    """A zone by its IANA name (Europe/Lisbon) or its fixed offset (+08:00). Raises ValueError."""
    if name == "UTC":
        return UTC
    try:
        if name.startswith(("+", "-")):
            return timezone(datetime.strptime(name, "%z").utcoffset() or UTC.utcoffset(None))
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone; write one like Europe/Lisbon or +08:00") from None


def parse_instant(text: str, zone: tzinfo | None) -> datetime:
    """An aware time; a bare date is its midnight. Raises ValueError."""
    moment = datetime.fromisoformat(text.strip())
    if not 1 < moment.year < 9999:  # converting such a time to another zone overflows
        raise ValueError(f"year {moment.year} is out of range")
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


@lru_cache(maxsize=2**17)
def stored_time(text: str, zone: tzinfo | None) -> datetime:
    """A record's time, in that zone. One that cannot be read is older than all others."""
    try:
        return parse_instant(text, zone).astimezone(zone)
    except ValueError:
        return _DAWN_OF_TIME


@cache
def seconds_in(zone: tzinfo | None) -> Callable[[str], float]:
    """`stored_time` as seconds, which compare quickly, and rightly also in the hour that a zone repeats each autumn."""
    return lru_cache(maxsize=2**19)(lambda text: stored_time.__wrapped__(text, zone).timestamp())


def midnight(day: date, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone)


def format_instant(moment: datetime) -> Instant:
    return Instant(moment.isoformat(timespec="seconds"))
