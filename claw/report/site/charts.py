"""Where the marks of the site's charts go. The template draws them."""

import math
from collections.abc import Callable

from attrs import frozen

from claw.report.columns import cost_of_a_trial, interval
from claw.report.leaderboard import Leaderboard, Row
from claw.report.slices import AGES, EVIDENCE_AGE
from claw.report.statistics import Estimate

LEFT, RIGHT, TOP, BOTTOM = 42, 412, 12, 232
MOST_LINES = 6
_SHORT_AGES = dict(zip(AGES, ("< 1 wk", "1–4 wk", "1–3 mo", "3–6 mo", "6–12 mo", "> 1 yr"), strict=True))


@frozen
class Mark:
    x: float
    y: float
    low: float
    high: float
    title: str


@frozen
class Series:
    place: int
    """On the leaderboard, from 0."""
    row: Row
    marks: list[Mark]


@frozen
class Chart:
    title: str
    axis: str
    ticks: list[tuple[float, str, str]]
    """Each has a place and two lines."""
    series: list[Series]
    joined: bool


def height(share: float) -> float:
    return round(BOTTOM - share * (BOTTOM - TOP), 1)


def _mark(x: float, score: Estimate, about: str) -> Mark:
    title = f"{about}: {score.value:.1%} [{interval(score)}]"
    return Mark(round(x, 1), height(score.value), height(score.low), height(score.high), title)


def _tokens(amount: float) -> str:
    size, unit = next(each for each in ((1e6, "M"), (1e3, "k"), (1, "")) if amount >= each[0] or each[0] == 1)
    return f"{amount / size:.3g}{unit}"


def _dollars(amount: float) -> str:
    amount = float(f"{amount:.2g}")
    return f"${amount:,.0f}" if amount >= 10 else f"${amount:.2f}" if amount >= 0.01 else f"${amount:.9f}".rstrip("0")


def against_cost(board: Leaderboard) -> Chart | None:
    """In tokens, unless every model has prices."""
    rows = [(place, row) for place, row in enumerate(board.rows) if row.summary.usage.tokens]
    if not rows:
        return None
    priced = all(row.summary.usage.cost for _, row in rows)
    spell: Callable[[float], str] = _dollars if priced else _tokens
    amounts = [
        (priced and cost_of_a_trial(row.summary)) or row.summary.usage.tokens / row.summary.trials for _, row in rows
    ]
    low, high = math.log10(min(amounts)) - 0.36, math.log10(max(amounts)) + 0.36

    def across(amount: float) -> float:
        return round(LEFT + (math.log10(amount) - low) / (high - low) * (RIGHT - LEFT), 1)

    steps = (1, 2, 5) if high - low < 1.8 else (1, 3) if high - low < 3 else (1,)
    rounds = [step * 10.0**power for power in range(math.floor(low), math.ceil(high)) for step in steps]
    return Chart(
        "Score against cost",
        f"{'Dollars' if priced else 'Tokens'} for a trial, on a log scale",
        [(across(each), spell(each), "") for each in rounds if LEFT <= across(each) <= RIGHT - 12],
        [
            Series(place, row, [_mark(across(amount), row.summary.score, f"{row.name}, at {spell(amount)}")])
            for (place, row), amount in zip(rows, amounts, strict=True)
        ],
        joined=False,
    )


def against_age(board: Leaderboard) -> Chart | None:
    sizes = {age: len(tasks) for age, tasks in board.rows[0].entry.results.facets.get(EVIDENCE_AGE, {}).items()}
    if not sizes:
        return None
    ages, shown = [age for age in AGES if age in sizes], board.rows[:MOST_LINES]
    places = {age: LEFT + (number + 0.5) / len(ages) * (RIGHT - LEFT) for number, age in enumerate(ages)}
    series = [
        Series(
            place,
            row,
            [
                _mark(places[s.value] + (place - (len(shown) - 1) / 2) * 5, s.summary.score, f"{row.name}, {s.value}")
                for s in row.entry.slices
                if s.facet == EVIDENCE_AGE and s.value in places
            ],
        )
        for place, row in enumerate(shown)
    ]
    ticks = [(round(places[age], 1), _SHORT_AGES[age], f"n = {sizes[age]:,}") for age in ages]
    return Chart("Score against the age of the evidence", "Age of a task's oldest needed record", ticks, series, True)
