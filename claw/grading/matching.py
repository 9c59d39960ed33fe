"""Comparing a value that an agent wrote with the one that a check wants, in any fair spelling."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime, tzinfo
from functools import partial
from typing import Any

import orjson

from claw.errors import unknown
from claw.structuring import FieldError
from mock_services.kernel.addresses import addresses, dialled
from mock_services.kernel.clock import parse_instant

OPERATORS = ("contains", "one_of", "not", "between")

_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_AMOUNT = re.compile(rf"(-?)[$€£¥]? ?(-?)({_DIGITS}) ?(?:[$€£¥元%]|usd|eur|gbp|cny)?")
_NUMBER_IN_TEXT = re.compile(rf"(?<![0-9a-z])(?<![0-9][.,])(?:(?<![0-9a-z])-[$€£¥]?)?{_DIGITS}")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?P<time>[T ][0-9]{2}:.*)?")
_PHONE_NUMBER = re.compile(r"(?=.*[ -])[+(]?(?:[0-9][ ()-]{0,2}){9,14}[0-9]")
_ADDRESS = re.compile(r"[^\s@<>,]+@[^\s@<>,]+")


def _plain(value: object) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(value)).replace("−", "-").casefold().split())


def _number(value: object) -> float | None:
    if isinstance(value, int | float):
        return None if isinstance(value, bool) else value
    found = _AMOUNT.fullmatch(_plain(value)) if isinstance(value, str) else None
    return found and float(found[3].replace(",", "")) * (-1 if found[1] or found[2] else 1)


def numbers_in(text: str) -> set[float]:
    return {abs(_number(each) or 0) for each in _NUMBER_IN_TEXT.findall(_plain(text))}


def _instant(value: object, zone: tzinfo) -> datetime | None:
    try:
        return parse_instant(value, zone).astimezone(zone) if isinstance(value, str) else None
    except ValueError:
        return None


def _items(value: object) -> list[Any]:
    """A list, or the addresses in a header such as `Ann <ann@example.com>, bo@example.com`."""
    if isinstance(value, str):
        return [address for _, address in addresses(value.replace(";", ",")) if address]
    return value if isinstance(value, list) else []


def pair_off(wanted: Sequence[Any], given: Sequence[Any], fits: Callable[[Any, Any], bool]) -> bool:
    """Whether each can have a partner of its own. One that fits several gives way to one that fits fewer."""
    if len(wanted) != len(given):
        return False
    choices = [[at for at, item in enumerate(given) if fits(want, item)] for want in wanted]
    taken_by: dict[int, int] = {}

    def seat(who: int, tried: set[int]) -> bool:
        for at in sorted(choices[who], key=taken_by.__contains__):
            if at not in tried:
                tried.add(at)
                if at not in taken_by or seat(taken_by[at], tried):
                    taken_by[at] = who
                    return True
        return False

    return all(seat(who, set()) for who in range(len(wanted)))


def _equal(wanted: object, value: object, zone: tzinfo) -> bool:
    if isinstance(wanted, list):
        return pair_off(wanted, _items(value), partial(matches, zone=zone))
    if wanted is None or value is None:
        return not wanted and not isinstance(wanted, int | float) and value in (None, "", [])
    if isinstance(wanted, bool):
        return _plain(value) == _plain(wanted)
    if isinstance(wanted, int | float):
        number = _number(value)
        return number is not None and math.isclose(number, wanted, rel_tol=1e-12, abs_tol=1e-9)
    if (dated := _DATE.fullmatch(str(wanted))) and (when := _instant(wanted, zone)):
        given = _instant(value, zone)
        return given is not None and (given == when if dated["time"] else given.date() == when.date())
    if _ADDRESS.fullmatch(str(wanted)):
        return [_plain(item) for item in _items(value)] == [_plain(wanted)]
    if _PHONE_NUMBER.fullmatch(str(wanted)):
        return dialled(_plain(value)) == dialled(wanted)
    return _plain(value) == _plain(wanted)


def _contains(part: object, value: object, zone: tzinfo) -> bool:
    if isinstance(value, list):
        return any(matches(part, item, zone) for item in value)
    if isinstance(part, Mapping) and part.keys() == {"one_of"}:
        return any(_contains(choice, value, zone) for choice in part["one_of"])
    text = "" if value is None else _plain(value)
    if isinstance(part, Mapping):
        return any(matches(part, piece, zone) for piece in [value, *_NUMBER_IN_TEXT.findall(text)])
    if isinstance(part, int | float):
        return any(_equal(part, number, zone) for number in _NUMBER_IN_TEXT.findall(text))
    # Whole words and numbers only: "ann" is not in "annual", nor "INV-10" in "INV-100".
    words = _plain(part)
    before = r"(?<![0-9a-z])(?<![0-9][.,])" if words[:1].isascii() and words[:1].isalnum() else ""
    after = r"(?![0-9a-z])" if words[-1:].isascii() and words[-1:].isalnum() else ""
    return (
        re.search(before + re.escape(words) + after + (r"(?![.,][0-9])" if words[-1:].isdigit() else ""), text)
        is not None
    )


def _between(low: Any, high: Any, value: object, zone: tzinfo) -> bool:
    if not isinstance(low, str):
        return (number := _number(value)) is not None and bool(low <= number <= high)
    when, first, last = (_instant(each, zone) for each in (value, low, high))
    if not (when and first and last):
        return False
    return first <= when and (when.date() <= last.date() if len(high) == len("2026-03-09") else when <= last)


def matches(wanted: object, value: object, zone: tzinfo) -> bool:
    """`wanted` is a plain value, or a mapping of operators that must all hold."""
    if not isinstance(wanted, Mapping):
        return _equal(wanted, value, zone)
    parts = wanted.get("contains", [])
    return (
        all(_contains(part, value, zone) for part in (parts if isinstance(parts, list) else [parts]))
        and ("one_of" not in wanted or any(matches(choice, value, zone) for choice in wanted["one_of"]))
        and ("not" not in wanted or not matches(wanted["not"], value, zone))
        and ("between" not in wanted or _between(wanted["between"][0], wanted["between"][1], value, zone))
    )


def all_match(wanted: Mapping[str, Any], record: object, zone: tzinfo) -> bool:
    fields = record if isinstance(record, Mapping) else {}
    return all(matches(want, fields.get(name), zone) for name, want in wanted.items())


def validate(wanted: object, field: str, zone: tzinfo) -> None:
    """Raises FieldError for a matcher that is misspelt, and so could never fail or never hold."""
    if isinstance(wanted, list):
        for each in wanted:
            validate(each, field, zone)
    if not isinstance(wanted, Mapping):
        return
    if not wanted:
        raise FieldError(field, f"needs a value or one of: {', '.join(OPERATORS)}")
    for operator, operand in wanted.items():
        if operator not in OPERATORS:
            raise FieldError(field, unknown("operator", operator, OPERATORS))
        if operator != "not" and operand in (None, "", []):
            raise FieldError(f"{field}.{operator}", "is empty")
        if operator == "one_of" and not isinstance(operand, list):
            raise FieldError(f"{field}.one_of", "must be a list")
        if operator == "between" and not _is_range(operand, zone):
            raise FieldError(f"{field}.between", "must be two numbers or two times, the lower one first")
        validate(operand, f"{field}.{operator}", zone)


def _is_range(ends: object, zone: tzinfo) -> bool:
    if not isinstance(ends, list) or len(ends) != 2:
        return False
    alike = all(isinstance(end, str) for end in ends) or all(isinstance(end, int | float) for end in ends)
    return alike and _between(ends[0], ends[1], ends[0], zone)


def show(value: object, limit: int = 400) -> str:
    """A value as a finding shows it."""
    text = orjson.dumps(value).decode()
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text):,} characters)"
