"""The phone's own words, days and sums, in English and Chinese."""

import calendar
from datetime import date, datetime

from attrs import frozen

from emulators.phone.ui.chinese import CHINESE

_SIGNS = {"USD": "$", "CAD": "$", "AUD": "$", "EUR": "€", "GBP": "£", "CNY": "¥"}
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@frozen
class Locale:
    chinese: bool

    def text(self, english: str, *values: object) -> str:
        return (CHINESE[english] if self.chinese else english).format(*values)

    def weekday(self, number: int) -> str:
        return f"周{'一二三四五六日'[number]}" if self.chinese else _WEEKDAYS[number]

    def initial(self, weekday: int) -> str:
        return self.weekday(weekday)[self.chinese]

    def month(self, day: date) -> str:
        return f"{day.year}年{day.month}月" if self.chinese else f"{_MONTHS[day.month - 1]} {day.year}"

    def day(self, day: date) -> str:
        return f"{day.month}月{day.day}日" if self.chinese else f"{_MONTHS[day.month - 1][:3]} {day.day}"

    def full_day(self, day: date) -> str:
        weekday = self.weekday(day.weekday())
        return f"{day.year}年{self.day(day)} {weekday}" if self.chinese else f"{weekday}, {self.day(day)}, {day.year}"

    def moment(self, at: datetime) -> str:
        return f"{self.full_day(at)} {at:%H:%M}"

    def briefly(self, at: datetime, now: datetime) -> str:
        if at.year != now.year:
            return f"{at:%Y-%m-%d}"
        return f"{at:%H:%M}" if at.date() == now.date() else self.day(at)


def money(amount: float | None, currency: str | None) -> str:
    sign = _SIGNS.get(currency or "USD", f"{currency} ")
    return f"{'-' * ((amount or 0) < 0)}{sign}{abs(amount or 0):,.2f}"


def figure(value: float | None) -> str:
    return "" if value is None else f"{value:.4f}".rstrip("0").removesuffix(".")


def month_after(day: date, months: int) -> date:
    """Its first day."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(min(max(year, 2), 9998), month + 1, 1)


def days_of(month: date) -> list[date]:
    return [month.replace(day=day + 1) for day in range(calendar.monthrange(month.year, month.month)[1])]
