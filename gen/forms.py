"""How a slot's value is written: people, days, times and money, in each language."""

from datetime import date, datetime

from gen.cast import Firm, Person, Project

_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905
_SIGNS = {"USD": "$", "CAD": "$", "AUD": "$", "EUR": "€", "GBP": "£", "CNY": "¥"}


def _in_english(day: date, form: str, american: bool) -> str:
    month, weekday = _MONTHS[day.month - 1], _WEEKDAYS[day.weekday()]
    short = f"{month} {day.day}" if american else f"{day.day} {month}"
    full = f"{weekday}, {short}" if american else f"{weekday} {short}"
    suffix = "th" if day.day in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return {"day": short, "weekday": weekday, "full": full, "month": month, "nth": f"the {day.day}{suffix}"}[form]


def _in_chinese(day: date, form: str) -> str:
    short, weekday = f"{day.month}月{day.day}日", f"周{'一二三四五六日'[day.weekday()]}"
    return {
        "day": short,
        "weekday": weekday,
        "full": f"{short}（{weekday}）",
        "month": f"{day.month}月",
        "nth": f"{day.day}号",
    }[form]


def _dated(value: date, form: str, language: str, currency: str) -> str:
    american = language == "en" and currency == "USD"
    if form == "iso":
        return f"{value:%Y-%m-%d}"
    if form == "clock":
        assert isinstance(value, datetime)
        minutes = f":{value.minute:02}" if value.minute else ""
        return (
            f"{value.hour % 12 or 12}{minutes}{'am' if value.hour < 12 else 'pm'}"
            if american
            else f"{value.hour}:{value.minute:02}"
        )
    return _in_chinese(value, form) if language == "zh" else _in_english(value, form, american)


def written(value: object, form: str | None, language: str, currency: str) -> str:
    """Days and times have .day (the default), .full, .weekday, .nth, .month, .iso and .clock; numbers have .money."""
    if isinstance(value, date):
        return _dated(value, form or "day", language, currency)
    if isinstance(value, Person):
        return str(getattr(value, form or "first"))
    if isinstance(value, Firm | Project):
        return str(getattr(value, form or "name"))
    if isinstance(value, list | tuple):
        *most, last = [written(each, form, language, currency) for each in value]
        comma, joint = ("、", "和") if language == "zh" else (", ", " and ")
        return f"{comma.join(most)}{joint}{last}" if most else last
    if form == "money" and isinstance(value, int | float):
        amount = f"{value:,.2f}".removesuffix(".00")
        return f"{amount}元" if language == "zh" and currency == "CNY" else _SIGNS[currency] + amount
    if form:
        raise ValueError(f"{value!r} has no form .{form}")
    return f"{value:g}" if isinstance(value, float) else str(value)
