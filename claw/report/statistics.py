"""Pass rates, and intervals that allow for trials of one task being alike."""

import math
from collections.abc import Sequence

from attrs import frozen

_Z = 1.959964


@frozen
class Estimate:
    value: float
    low: float
    high: float
    """The ends of the 95% interval."""


def pass_at(k: int, passed: int, trials: int) -> float:
    """The chance that at least one of k trials passes (Chen et al. 2021, arXiv:2107.03374)."""
    return 1 - math.comb(trials - passed, k) / math.comb(trials, k)


def pass_all(k: int, passed: int, trials: int) -> float:
    """pass^k, the chance that all of k trials pass (Yao et al. 2024, arXiv:2406.12045)."""
    return math.comb(passed, k) / math.comb(trials, k)


def _t_quantile(freedom: int) -> float:
    """Student's 97.5% point, by the first terms of its expansion around the normal one."""
    return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)


def estimate(by_task: Sequence[float]) -> Estimate:
    """The mean of one value from 0 to 1 for each task.

    The interval is Wilson's, at the sample size that would give the variance seen between tasks. So it stays within
    0 and 1, and does not shrink to a point when all tasks agree.
    """
    tasks = len(by_task)
    mean = math.fsum(by_task) / tasks
    variance = math.fsum((value - mean) ** 2 for value in by_task) / (tasks - 1) if tasks > 1 else 0.0
    size = tasks * mean * (1 - mean) / variance * (_Z / _t_quantile(tasks - 1)) ** 2 if variance > 1e-12 else tasks
    centre = (mean + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half = _Z * math.sqrt(max(mean * (1 - mean), 0) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return Estimate(round(mean, 4), round(max(centre - half, 0.0), 4), round(min(centre + half, 1.0), 4))
