"""Sums by which later news can name an item: "the $143.27 that I spent"."""

from gen.pen import Unfit
from gen.scene import Scene


def uneven(s: Scene, about: float) -> float:
    """Under 2 dollars or 20 yuan more: not round, and neither drawn nor paid before in this life.

    It never ends in a zero, so prose and a statement write the same decimals.
    """
    paid = {abs(row["amount"]) for row in s.rows("finance.transactions")}
    yuan = s.outline.currency == "CNY"
    for extra in s.shuffled(range(1, 20 if yuan else 200)):
        value = int(about) + extra if yuan else round(about + extra / 100, 2)
        last = value if yuan else round(value * 100)
        if last % 5 and value not in paid and not s.life.is_taken(key := f"sum/{value}"):
            s.life.taken.add(key)
            return value
    raise Unfit(f"every sum near {about} is taken")
