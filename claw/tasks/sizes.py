"""How large tasks are: words of context, services, days."""

import re
from collections.abc import Sequence
from statistics import fmean

from attrs import frozen

from claw.tasks.task import Task
from mock_services import activity, catalog
from mock_services.kernel.clock import stored_time
from mock_services.kernel.records import Record
from mock_services.kernel.state import State

CHARACTERS_PER_WORD = 1.5
"""Of Chinese."""

_OURS = ("answer", "notify")
_CHINESE = re.compile(r"[\u3400-\u9fff]")
_SPACED_WORD = re.compile(r"[^\W_\u3400-\u9fff][^\s\u3000-\u9fff\uff00-\uffef]*")


def words_in(value: object) -> float:
    if isinstance(value, dict | list):
        return sum(map(words_in, value.values() if isinstance(value, dict) else value))
    text = "" if value is None or isinstance(value, bool) else str(value)
    return len(_SPACED_WORD.findall(text)) + (
        0 if text.isascii() else len(_CHINESE.findall(text)) / CHARACTERS_PER_WORD
    )


@frozen
class Sizes:
    """Means are over tasks, of what an agent can read by its last wake."""

    tasks: int
    storylines: int
    personas: int
    chinese_tasks: int
    always_on_tasks: int
    proactive_share: float
    """Always-on episodes, and patrols that begin from a vague request."""
    mean_words: int
    """In the values of all records, the activity history counted once."""
    mean_words_without_activity: int
    mean_services: float
    """That hold records."""
    most_services: int
    mean_tools: float
    mean_days: float
    """From the first row of the activity history."""
    mean_evidence_services: float
    fewest_evidence_services: int


def sizes_of(tasks: Sequence[Task]) -> Sizes:
    counted: dict[int, tuple[Record, float]] = {}  # tasks share most of their records

    def words(record: Record) -> float:
        return (counted.get(id(record)) or counted.setdefault(id(record), (record, words_in(record))))[1]

    def measure(task: Task) -> tuple[float, float, int, int]:
        (state := State(task.world)).advance(task.world.instant(task.wakes[-1].at))
        tables = {name: state.visible(table) for name, table in catalog.tables_of(task.world.services).items()}
        by_table = {
            name: sum(map(words, rows.values()))
            for name, rows in tables.items()
            if rows and name.partition(".")[0] not in _OURS
        }
        times = [each["time"] for each in tables.get(activity.events.name, {}).values()]
        days = (state.now - stored_time(min(times), state.now.tzinfo)).days if times else 0
        return (
            sum(by_table.values()),
            by_table.get(activity.events.name, 0),
            len({name.partition(".")[0] for name in by_table}),
            days,
        )

    everything, logged, services, days = zip(*map(measure, tasks), strict=True)
    sources = [len({each.table.partition(".")[0] for each in task.evidence}) for task in tasks]
    always_on = [len(task.wakes) > 1 for task in tasks]
    proactive = [
        on or task.labels.get("kind") == ("proactive_patrol",) for on, task in zip(always_on, tasks, strict=True)
    ]
    return Sizes(
        tasks=len(tasks),
        storylines=len({task.labels["storyline"] for task in tasks if "storyline" in task.labels}),
        personas=len({task.labels["persona"] for task in tasks if "persona" in task.labels}),
        chinese_tasks=sum(task.language.startswith("zh") for task in tasks),
        always_on_tasks=sum(always_on),
        proactive_share=round(fmean(proactive), 3),
        mean_words=round(fmean(everything)),
        mean_words_without_activity=round(fmean(everything) - fmean(logged)),
        mean_services=round(fmean(services), 1),
        most_services=max(services),
        mean_tools=round(fmean(len(task.tools) for task in tasks), 1),
        mean_days=round(fmean(days), 1),
        mean_evidence_services=round(fmean(sources), 1),
        fewest_evidence_services=min(sources),
    )
