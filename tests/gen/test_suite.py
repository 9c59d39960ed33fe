"""The shipped suite is what its manual says, and the training split stays apart from it."""

import json
from collections import Counter

from claw.tasks.discovery import SHIPPED, load_tasks, task_folders
from claw.tasks.suite import read_suite, stamps_of, suite_digest
from gen.persona import load_persona
from gen.storylines import STORYLINES
from gen.suite import training_personas, training_storylines


def test_the_shipped_suite_is_whole_and_wide():
    tasks, suite = load_tasks(task_folders(SHIPPED), SHIPPED), read_suite(SHIPPED)
    tasks = [task for task in tasks if task.subset != "web"]
    (stamp,) = stamps_of(tasks)
    assert stamp.intact and stamp.digest == suite_digest(suite.tasks) and "seed" not in stamp.version
    assert Counter(task.subset for task in tasks) == {"skill": 100, "tool": 50, "gui": 50}
    told = Counter(task.labels["storyline"][0] for task in tasks)
    assert set(told) == set(STORYLINES.built_in) and len(told) >= 45 and max(told.values()) <= 4
    personas = {task.labels["persona"][0] for task in tasks}
    assert len(personas) >= 15 and not personas & {load_persona(name).persona_id for name in training_personas()}
    assert sum(task.language == "zh" for task in tasks) >= 15 and sum(len(task.wakes) > 1 for task in tasks) >= 25
    assert sum(path.stat().st_size for path in (SHIPPED / "worlds").rglob("*.*")) < 15_000_000


def test_the_training_split_leaves_out_a_fifth_of_the_storylines_and_has_every_difficulty(claw):
    assert len(training_storylines()) <= 0.8 * len(STORYLINES.built_in)
    result = claw("build-suite", "--split", "training", "--max-tasks", 16, "--output", "training", "--json")
    assert result.exit_code == 0 and len(json.loads(result.stdout)["tasks"]) == 16
    tasks = load_tasks(task_folders(claw.folder / "training"))
    assert {task.labels["storyline"][0] for task in tasks} <= set(training_storylines())
    assert {task.labels["difficulty"][0] for task in tasks} == {"simple", "medium", "hard"}


def test_a_suite_never_replaces_folders_that_are_not_a_suites(claw):
    claw.write("mine/worlds/notes.txt", "keep")
    result = claw("build-suite", "--output", "mine")
    assert result.exit_code == 2 and (claw.folder / "mine/worlds/notes.txt").read_text() == "keep"
