"""The leaderboard's columns, which the terminal, Markdown and the site share."""

from collections.abc import Callable, Sequence
from typing import Literal

from attrs import frozen

from claw.report.statistics import Estimate
from claw.report.summary import DIMENSIONS, Summary


@frozen
class Column:
    title: str
    meaning: str
    kind: Literal["rate", "share", "count", "dollars"]
    of: Callable[[Summary], Estimate | float | None]

    def number(self, summary: Summary) -> float | None:
        value = self.of(summary)
        return value.value if isinstance(value, Estimate) else value

    def text(self, summary: Summary) -> str:
        if (number := self.number(summary)) is None:
            return "-"
        about = "~" * summary.usage.estimated
        if self.kind == "dollars":
            return about + dollars(number)
        return f"{about}{number:,.0f}" if self.kind == "count" else f"{number:.1%}"

    def interval(self, summary: Summary) -> str:
        return interval(value) if isinstance(value := self.of(summary), Estimate) else ""


def interval(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.1f}–{estimate.high * 100:.1f}"


def dollars(amount: float) -> str:
    return f"${amount:,.{2 if amount >= 0.1 else 4}f}"


def cost_of_a_trial(summary: Summary) -> float | None:
    return None if summary.usage.cost is None else summary.usage.cost / summary.trials


def _dimension(name: str) -> Column:
    meaning = "The mean over the trials in which it was measured"
    return Column(name.capitalize(), meaning, "share", lambda s: s.dimensions[name].mean)


def _stage(name: str) -> Column:
    return Column(name.capitalize(), "The share of trials that got this far", "share", lambda s: s.stages.get(name))


_RATES = (
    Column("Score", "The mean score; a missing trial counts as 0", "rate", lambda s: s.score),
    Column("Pass@1", "The share of trials that pass", "rate", lambda s: s.pass_at["1"]),
    Column("Pass@3", "At least one of three trials passes", "rate", lambda s: s.pass_at.get("3")),
    Column("2 of 3", "At least two of three trials pass", "rate", lambda s: s.two_of_three),
    Column("Pass^3", "All three trials pass", "rate", lambda s: s.pass_hat.get("3")),
)
_SPENDING = (
    Column("Tokens in", "Over all trials", "count", lambda s: s.usage.input_tokens if s.model else None),
    Column("Tokens out", "Over all trials", "count", lambda s: s.usage.output_tokens if s.model else None),
    Column("Cost", "Over all trials, at the configured prices", "dollars", lambda s: s.usage.cost),
)


def _filled(columns: Sequence[Column], summaries: Sequence[Summary]) -> list[Column]:
    return [column for column in columns if any(column.of(each) is not None for each in summaries)]


def rates(summaries: Sequence[Summary]) -> list[Column]:
    """Those that some result has."""
    return _filled(_RATES, summaries)


def spending(summaries: Sequence[Summary]) -> list[Column]:
    return _filled(_SPENDING, summaries)


def qualities(summaries: Sequence[Summary]) -> list[Column]:
    recall = Column("Recall", "The share of the needed records that were retrieved", "share", lambda s: s.recall.mean)
    stages = dict.fromkeys(name for each in summaries for name in each.stages)
    return [*map(_dimension, DIMENSIONS), *_filled([recall], summaries), *map(_stage, stages)]
