"""sft and pairs: JSON lines for fine-tuning and for preference training."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator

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
        if (place := _parting(one.messages, other.messages)) is None:
            return None
        tools = one.tools + [tool for tool in other.tools if tool not in one.tools]
        line: Json = {
            "prompt": one.messages[:place],
            "chosen": one.messages[place:],
            "rejected": other.messages[place:],
        }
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


def _preferences(job: Job) -> Iterator[tuple[Json, Json]]:
    for group in _alike(job):
        waiting = sorted(group, key=lambda trial: (trial.grade.passed, trial.grade.score))
        unpaired, chats = len(group), dict[int, list[Chat]]()

        def read(trial: Trial, chats: dict[int, list[Chat]] = chats) -> list[Chat]:
            return chats[id(trial)] if id(trial) in chats else chats.setdefault(id(trial), chats_of(job, trial))

        while waiting and job.is_good(best := waiting.pop()):
            for place, worst in enumerate(waiting):
                if worst.grade.score < best.grade.score and (found := _pair(job, read(best), read(worst))):
                    facts = {"task_id": best.task.id, "wake": found[1]}
                    yield found[0], facts | {"score_chosen": best.grade.score, "score_rejected": worst.grade.score}
                    del waiting[place]
                    unpaired -= 2
                    break
        if unpaired:
            job.done.left_out["trials with no better or worse one of the same task and prompt"] += unpaired


def pairs(job: Job) -> None:
    job.write_lines(_distinct(job, _preferences(job)))
