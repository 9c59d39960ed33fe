"""Pass rates, intervals and tests that allow for trials of one task being alike."""

import math
from collections.abc import Sequence
from functools import cache
from operator import mul

from attrs import frozen

_Z = 1.959964


@frozen
class Estimate:
    value: float
    low: float
    high: float
    """The ends of the 95% interval."""


@frozen
class Difference:
    """The mean of each task's change."""

    value: float
    low: float
    high: float
    p: float
    """Two-sided."""
    tasks: int


@cache
def pass_at_least(least: int, k: int, passed: int, trials: int) -> float:
    """The chance that at least that many of k trials pass, when they are drawn from those that were run.

    With 1 it is pass@k (Chen et al. 2021, arXiv:2107.03374), and with k it is pass^k (Yao et al. 2024,
    arXiv:2406.12045).
    """
    possible = range(max(least, k - (trials - passed)), min(k, passed) + 1)
    draws = sum(math.comb(passed, hits) * math.comb(trials - passed, k - hits) for hits in possible)
    return draws / math.comb(trials, k)


def _t_tails(t: float, freedom: int) -> float:
    """The chance that Student's variable lies beyond t on either side, by its finite series in the cosine."""
    angle, odd = math.atan(abs(t) / math.sqrt(freedom)), freedom % 2
    square = math.cos(angle) ** 2
    term, total = math.cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= square * (power + 1) / (power + 2)
    inside = math.sin(angle) * total
    return max(1 - (2 / math.pi * (angle + inside) if odd else inside), 0.0)


@cache
def _t_quantile(freedom: int) -> float:
    """Student's 97.5% point."""
    if freedom > 100:  # the first terms of its expansion around the normal one are then right to five places
        return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    low, high = _Z, 13.0
    while high - low > 1e-7:
        middle = (low + high) / 2
        low, high = (middle, high) if _t_tails(middle, freedom) > 0.05 else (low, middle)
    return high


def _mean_and_variance(values: Sequence[float]) -> tuple[float, float]:
    count = len(values)
    mean = math.fsum(values) / count
    spread = math.fsum(map(mul, values, values)) - count * mean**2
    return mean, spread / (count - 1) if count > 1 and spread > 1e-12 * count else 0.0


def estimate(by_task: Sequence[float]) -> Estimate:
    """The mean of one value from 0 to 1 for each task.

    The interval is Wilson's, at the sample size that would give the variance seen between tasks. So it stays within
    0 and 1, and does not shrink to a point when all tasks agree.
    """
    tasks = len(by_task)
    mean, variance = _mean_and_variance(by_task)
    size = tasks * mean * (1 - mean) / variance * (_Z / _t_quantile(tasks - 1)) ** 2 if variance else tasks
    size = size if size > 0 else tasks  # an imported grader may score above 1
    centre = (mean + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half = _Z * math.sqrt(max(mean * (1 - mean), 0) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return Estimate(round(mean, 4), round(max(centre - half, 0.0), 4), round(min(centre + half, 1.0), 4))


def paired(changes: Sequence[float]) -> Difference:
    """Student's paired test on one change from -1 to 1 for each task.

    p is never less than the chance that all the tasks that moved would move the same way, which the t-test
    understates when few did.
    """
    tasks = len(changes)
    mean, variance = _mean_and_variance(changes)
    least = min(2.0 ** (1 - sum(abs(change) > 1e-9 for change in changes)), 1.0)
    if variance:
        error = math.sqrt(variance / tasks)
        half = _t_quantile(tasks - 1) * error
        low, high, p = mean - half, mean + half, max(_t_tails(mean / error, tasks - 1), least)
    else:  # all moved alike, and this share of further tasks might do anything
        unseen = 1 - 0.025 ** (1 / tasks)
        low, high, p = mean - unseen * (1 + mean), mean + unseen * (1 - mean), least
    return Difference(round(mean, 4), round(max(low, -1.0), 4), round(min(high, 1.0), 4), float(f"{p:.4g}"), tasks)
