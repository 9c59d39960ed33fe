"""Sums by which later news can name an item: "the $143.27 that I spent"."""

from gen.pen import Unfit
from gen.scene import Scene


def uneven(s: Scene, about: float, *, whole: bool = False) -> float:
    """A little more: not round, and neither drawn nor paid before in this life.

    It adds under 2 dollars, or under 20 if it is `whole` or in yuan. It never ends in a zero, so prose and a statement
    write the same decimals.
    """
    paid = {abs(row["amount"]) for row in s.rows("finance.transactions")}
    whole = whole or s.outline.currency == "CNY"
    for extra in s.shuffled(range(1, 20 if whole else 200)):
        value = int(about) + extra if whole else round(about + extra / 100, 2)
        last = value if whole else round(value * 100)
        if last % 5 and value not in paid and not s.life.is_taken(key := f"sum/{value}"):
            s.life.taken.add(key)
            return value
    raise Unfit(f"every sum near {about} is taken")


def quoted(s: Scene, low: int, high: int, *, whole: bool = False) -> str:
    """Such a sum from that range of dollars, as it is written."""
    return s.phrase("$sum.money", sum=uneven(s, s.amount(low, high, 1), whole=whole))
