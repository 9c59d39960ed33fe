"""sft and pairs: JSON lines for fine-tuning and for preference training."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import orjson

from claw.report.exports.chats import Chat, chats_of, stored_images
from claw.report.exports.job import Job, Json, Trial

_NOT_GOOD = "trials that did not pass, or are under --min-score"


def _distinct(job: Job, lines: Iterable[tuple[Json, Json]]) -> Iterator[Json]:
    """Each is what is learnt from, and facts about it."""
    seen = set()
    for content, facts in lines:
        if (digest := hashlib.sha256(orjson.dumps(content)).digest()) in seen:
            job.done.left_out["repeats of an earlier line"] += 1
        else:
            seen.add(digest)
            yield content | facts


def _examples(job: Job) -> Iterator[tuple[Json, Json]]:
    for trial in job.trials(for_training=True):
        if not job.is_good(trial):
            job.done.left_out[_NOT_GOOD] += 1
            continue
        for wake, chat in enumerate(chats_of(job, trial), 1):
            if chat.messages:
                images = {"images": stored_images(job, chat.images)} if chat.images else {}
                yield {"messages": chat.messages, "tools": chat.tools, **images}, trial.facts | {"wake": wake}


def sft(job: Job) -> None:
    job.write_lines(_distinct(job, _examples(job)))


def _parting(better: list[Json], worse: list[Json]) -> int | None:
    """Where the agents first say different things. None if they were told different things before that."""
    for place, (one, other) in enumerate(zip(better, worse, strict=False)):
        if one != other:
            return place if one["role"] == other["role"] == "assistant" else None
    return None


def _pair(job: Job, better: list[Chat], worse: list[Chat]) -> tuple[Json, int] | None:
    """Of several wakes, the first in which they changed different things."""
    for wake, (one, other) in enumerate(zip(better, worse, strict=False), 1):
        if len(better) > 1 and one.deeds == other.deeds:
            continue
        rejected = other.messages
        if one.harness and one.harness == other.harness:  # its opening words may hold a session's id
            rejected = one.opening + rejected[len(other.opening) :]
        if (place := _parting(one.messages, rejected)) is None:
            return None
        tools = one.tools + [tool for tool in other.tools if tool not in one.tools]
        line: Json = {"prompt": one.messages[:place], "chosen": one.messages[place:], "rejected": rejected[place:]}
        if one.images or other.images:
            line |= {
                "chosen_images": stored_images(job, one.images),
                "rejected_images": stored_images(job, other.images),
            }
        return line | {"tools": tools}, wake
    return None


def _alike(job: Job) -> Iterable[list[Trial]]:
    """The trials whose scores can be set against each other."""
    groups: defaultdict[object, list[Trial]] = defaultdict(list)
    for trial in job.trials(for_training=True):
        task, manifest = trial.task, trial.entry.results.manifest
        judge = orjson.dumps(manifest.judge and manifest.judge.behaviour, option=orjson.OPT_SORT_KEYS)
        groups[task.id, task.setting_digest, task.grading_digest, judge].append(trial)
    return groups.values()


def _pairs_among(job: Job, group: list[Trial]) -> Iterator[tuple[Json, Json]]:
    @cache
    def chats(place: int) -> list[Chat]:
        return chats_of(job, group[place])

    waiting = sorted(range(len(group)), key=lambda place: (group[place].grade.passed, group[place].grade.score))
    unpaired = len(group)
    while waiting and job.is_good(group[best := waiting.pop()]):
        for worst in waiting:
            high, low = group[best].grade.score, group[worst].grade.score
            if low < high and (found := _pair(job, chats(best), chats(worst))):
                line, wake = found
                yield line, {"task_id": group[best].task.id, "wake": wake, "score_chosen": high, "score_rejected": low}
                waiting.remove(worst)
                unpaired -= 2
                break
    if unpaired:
        job.done.left_out["trials with no better or worse one of the same task and prompt"] += unpaired


def pairs(job: Job) -> None:
    job.write_lines(_distinct(job, (pair for group in _alike(job) for pair in _pairs_among(job, group))))
