"""Which trials and tasks get pages. All do, unless there are more than a site can be written and opened with."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, islice, zip_longest

from claw.report.leaderboard import Leaderboard
from claw.report.results import Entry
from claw.runs.manifest import TrialKey
from claw.runs.record import TrialRecord

MOST_PAGES = 2000
"""Of trials, and of one board's tasks."""
SAMPLE = 40
"""The replays of a report with more trials than that."""


def _spread(records: list[TrialRecord], most: int) -> list[TrialRecord]:
    """All of them, in an order whose first `most` are far apart."""
    stride = max(len(records) // max(most, 1), 1)
    return [record for start in range(stride) for record in records[start::stride]]


def replayed(entries: Sequence[Entry], most: int | None) -> dict[Entry, set[TrialKey]]:
    """A sample takes in turn from each result's passes, missing trials and causes of failure."""
    kinds: defaultdict[tuple[Entry, object], list[TrialRecord]] = defaultdict(list)
    for entry in entries:
        for record in entry.results.played[entry.cell.name]:
            kinds[entry, record.cause or record.outcome].append(record)
    total = sum(map(len, kinds.values()))
    most = min(most, total) if most is not None else total if total <= MOST_PAGES else SAMPLE
    queues = [[(entry, r.key) for r in _spread(each, most // len(kinds))[:most]] for (entry, _), each in kinds.items()]
    chosen: dict[Entry, set[TrialKey]] = {entry: set() for entry in entries}
    for entry, key in islice(filter(None, chain.from_iterable(zip_longest(*queues))), most):
        chosen[entry].add(key)
    return chosen


def hardest_first(board: Leaderboard) -> dict[str, float]:
    """Each task's mean score over the board's results."""
    means: defaultdict[str, float] = defaultdict(float)
    for row in board.rows:
        share = 1 / row.entry.results.manifest.trials / len(board.rows)
        for tally in row.entry.tallies:
            means[tally.task.id] += tally.points * share
    return dict(sorted(means.items(), key=lambda each: each[1]))


def with_pages(board: Leaderboard, replays: dict[Entry, set[TrialKey]]) -> dict[str, float]:
    """Of too many tasks, those with a replay."""
    tasks = hardest_first(board)
    if len(tasks) <= MOST_PAGES:
        return tasks
    played = {key.task_id for row in board.rows for key in replays[row.entry]}
    return {name: mean for name, mean in tasks.items() if name in played}
