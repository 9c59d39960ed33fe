"""What things cost, from the lexicon's list `price`, so that a quantity and an amount suit their item."""

import zlib

from gen.life import lexicon
from gen.pen import Pen

_LOT_SIZES = (2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 24, 30, 40, 50, 60, 80, 100, 120, 150, 200, 250, 300, 400, 500)
_BULK_SIZES = (600, 800, 1000, 1500, 2000, 2500, 3000, 4000, 5000)


def _listed(s: Pen, item: str) -> tuple[float, str]:
    """Its usual price and its measure word. An item that has no entry gets a modest price, the same each time."""
    for entry in (*s.outline.rules["price"], *lexicon(s.language)["price"]):
        name, _, value = entry.partition("=")
        price, _, unit = value.partition("/")
        if name == item and price.replace(".", "", 1).isdecimal() and float(price):
            return float(price), unit or "件"
    return (5 + zlib.crc32(item.encode()) % 25) * (5 if s.outline.currency == "CNY" else 1), "件"


def unit_price(s: Pen, item: str) -> float:
    """What one seller asks for one."""
    price = _listed(s, item)[0] * s.dice.uniform(0.88, 1.12)
    return round(price) if price >= 100 else max(round(price, 1 if price >= 10 else 2), 0.01)


def lot(s: Pen, item: str, least: float, most: float) -> tuple[int, float]:
    """A round number of them, and their price, which is near a sum between those two in dollars."""
    price, budget = unit_price(s, item), s.amount(least, most)
    count = min((*_LOT_SIZES, *_BULK_SIZES), key=lambda size: abs(size * price - budget))
    amount = round(count * price, 2)
    return count, int(amount) if amount == int(amount) else amount


def counted(s: Pen, count: int, item: str) -> str:
    """Such as "1,500 napkins", or "20盒手套"."""
    return f"{count}{_listed(s, item)[1]}{item}" if s.language == "zh" else f"{count:,} {item}"
