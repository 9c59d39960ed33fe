import json
import os
import pty
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
import yaml
from attrs import evolve

from claw import documents
from gen.pen import Unfit
from gen.storylines import STORYLINES, invoices_on_hold
from tests.driving import CLAW, sh, wait_until
from tests.gen.generating import EXAMPLES, PERSONA, build, contents, generate, table

OWED = ("--storyline", "invoices_on_hold")


def tasks_in(folder):
    return [documents.read(file) for file in sorted(Path(folder).glob("[!.]*/task.yaml"))]


def test_the_same_seed_gives_the_same_bytes_in_any_process(claw):
    for hashing, output in enumerate(("one", "two")):
        seeds = "--seed-noise", EXAMPLES / "seed_noise", "--seed-tasks", EXAMPLES / "seed_tasks"
        environment = os.environ | {"PYTHONHASHSEED": str(hashing)}
        sh(
            *CLAW,
            "build-persona",
            "--persona",
            PERSONA,
            "--days",
            20,
            *seeds,
            "--output",
            f"{output}/w",
            env=environment,
        )
        sh(*CLAW, "gen-eval", "--env", f"{output}/w", "--output", f"{output}/t", env=environment)
    assert contents("one") == contents("two")
    assert contents("one/w")["persona.yaml"] == PERSONA.read_bytes()
    assert any(name.startswith("logs/timeline_") for name in contents("one/w"))
    build(claw, "--seed", 1)
    assert table("world", "contacts.contacts") != table("one/w", "contacts.contacts")


def test_a_world_is_finished_or_kept_but_never_overwritten(claw):
    build(claw)
    whole = contents("world")
    assert "already" in build(claw).stderr
    refused = build(claw, "--seed", 1)
    assert refused.exit_code == 2 and "another --seed" in refused.stderr
    Path("world/world.yaml").unlink()
    assert build(claw).exit_code == 0 and contents("world") == whole
    claw.write("mine/logs/diary.md", "Dear diary")
    assert build(claw, "--output", "mine").exit_code == 2 and list(contents("mine")) == ["logs/diary.md"]
    claw.write("mine/recipe.json", '{"dish": "soup"}')
    assert build(claw, "--output", "mine").exit_code == 2 and Path("mine/logs/diary.md").exists()


@pytest.mark.parametrize(
    ("vocabulary", "told"),
    [
        ({"projects": ["Refit"]}, "life.vocabulary.projects: unknown list"),
        ({"topic": ["the <new> rota"]}, "life.vocabulary.topic: nothing can stand for <new>"),
        ({"topic": ["the <topic>"]}, "life.vocabulary.topic: nothing can stand for <topic>"),
        ({"price": ["gloves=£4"]}, "life.vocabulary.price: must be like monitors=190"),
        ({"given_name": ["Ann", "Bob"]}, "life.vocabulary: <given_name> and <family_name> have no pair left"),
    ],
)
def test_a_vocabulary_that_cannot_be_used_is_refused(claw, vocabulary, told):
    persona = documents.read(PERSONA) | {"life": {"vocabulary": vocabulary}}
    refused = build(claw, "--persona", claw.write("p.yaml", yaml.safe_dump(persona)))
    assert refused.exit_code == 2 and f"p.yaml: {told}" in refused.stderr


def test_a_misspelt_service_of_a_persona_is_named(claw):
    persona = documents.read(PERSONA) | {"secondary_services": ["crm", "helpdsk", "filesystem"]}
    built = build(claw, "--persona", claw.write("p.yaml", yaml.safe_dump(persona)), "--days", 7)
    assert built.exit_code == 0 and "none such: helpdsk\n" in built.stderr


def test_tasks_are_spread_over_worlds_and_can_be_moved_away_from_them(claw):
    build(claw)
    build(claw, "--persona", "yiran-architect", "--output", "other")
    before = contents("world")
    made = generate(claw, "other", "--max-tasks", 6, *OWED, "--mode", "skill")
    assert made.exit_code == 0 and len(json.loads(made.stdout)["tasks"]) == 6 and contents("world") == before
    tasks = tasks_in("tasks")
    assert Counter(task["language"] for task in tasks) == {"en": 3, "zh": 3}
    assert Counter(task["labels"]["difficulty"] for task in tasks) == {"simple": 2, "medium": 2, "hard": 2}
    assert {task["mode"] for task in tasks} == {"skill"}
    shutil.rmtree("world"), shutil.rmtree("other"), shutil.move("tasks", "moved")
    assert "6 of 6 tasks verified" in claw("verify", "--tasks-dir", "moved").stdout


def test_a_world_can_be_used_in_place_on_a_later_day(claw):
    build(claw)
    flags = "--symlink-fixtures", "--execution-date", "2026-06-12", "--difficulty", "hard", "--better-grader"
    made = generate(claw, *OWED, *flags, "--template", "any.yaml")
    assert made.stderr.count("has no effect") == 2 and not Path("tasks/worlds").exists()
    assert {(task["world"]["now"], task["labels"]["difficulty"]) for task in tasks_in("tasks")} == {
        ("2026-06-12T08:30:00+01:00", "hard")
    }
    assert claw("verify", "--tasks-dir", "tasks").exit_code == 0


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--execution-date", "2026-06-09"], "only from 2026-06-10 to 2026-06-14"),
        (["--execution-date", "tomorrow"], "must be like"),
        (["--storyline", "invoices_on_holt"], "did you mean 'invoices_on_hold'"),
        (["--output", "world/tasks"], "must not change"),
        (["--env", "nowhere"], "nowhere: is not a world"),
        (["--seed-tasks", "world/persona.yaml"], "persona.yaml: seed_id: is required"),
        (["--model", "m"], "has no endpoint"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(claw, flags, words):
    build(claw)
    refused = generate(claw, *flags)
    assert refused.exit_code == 2 and words in refused.stderr and not Path("tasks").exists()


def test_another_world_of_the_same_name_does_not_replace_the_copy(claw):
    build(claw), generate(claw, *OWED)
    shutil.rmtree("world")
    build(claw, "--seed", 1)
    assert "is another world" in generate(claw, *OWED).stderr


@pytest.mark.parametrize(("failures", "verified", "dropped"), [(8, 2, 1), (10**6, 0, 12)])
def test_a_dropped_task_is_reported_and_replaced_within_a_bound(claw, monkeypatch, failures, verified, dropped):
    build(claw)
    sound, left = STORYLINES["invoices_on_hold"], iter(range(failures))

    def tell(story):
        if next(left, None) is not None:
            raise Unfit("the day is full")
        return sound.tell(story)

    monkeypatch.setattr(invoices_on_hold, "tell", evolve(sound, tell=tell))
    made = generate(claw, *OWED, "--max-tasks", 2)
    result = json.loads(made.stdout)
    assert (len(result["tasks"]), len(result["dropped"]), made.exit_code) == (verified, dropped, int(not verified))
    assert "the day is full" in made.stderr


def test_a_killed_generation_goes_on_to_the_same_tasks(claw):
    build(claw)
    command = [*CLAW, "gen-eval", "--env", "world", *OWED, "--max-tasks"]
    with subprocess.Popen([*command, "26"], stderr=subprocess.PIPE) as process:
        wait_until(lambda: list(Path("tasks").glob("[!.]*/task.yaml")))
        process.kill()
        process.communicate(timeout=20)  # the pipe ends only once the workers have too
    sh(*command, 26)
    sh(*command, 26, "--output", "whole")
    assert contents("tasks") == contents("whole") and len(tasks_in("tasks")) == 26


def test_a_terminal_gets_a_bar(claw):
    build(claw)
    ours, theirs = pty.openpty()
    command = [*CLAW, "gen-eval", "--env", "world", *OWED]
    subprocess.run(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True)
    shown = os.read(ours, 1 << 16).decode(errors="replace")
    os.close(ours), os.close(theirs)
    assert "━" in shown and "[0/3]" not in shown


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"inapplicable_roles": ["Practice Manager"]}, "not for the role"),
        ({"category": "software_release"}, "is implausible"),
        ({"applicable_roles": ["pilot"]}, "for other roles"),
        ({"required_services": ["logs", "fax"]}, "no service fax"),
        ({"task_content": "juggling"}, "no storyline of the kind juggling"),
        ({"applicable_roles": ["pilot"], "category": "purchasing", "min_images": 2}, None),
    ],
)
def test_a_seed_is_used_only_if_it_fits_the_persona(claw, fields, reason):
    build(claw)
    claw.write("seed.yaml", {"seed_id": 1, "name": "n", "category": "c", "task_content": "info_aggregation"} | fields)
    made = generate(claw, "--seed-tasks", "seed.yaml", "--max-tasks", 1)
    if reason:
        assert made.exit_code == 2 and reason in made.stderr
    else:
        assert [task["labels"]["kind"] for task in tasks_in("tasks")] == ["info_aggregation"]


def test_seed_noise_is_played_ratio_times_rounds_at_its_time_of_day(claw):
    seed = yaml.safe_load((EXAMPLES / "seed_noise/second-thoughts-on-a-reply.yaml").read_text())
    claw.write("noise/a.yaml", seed | {"action_sequence": ["Peek inside", "Wander off"]})
    claw.write("noise/b.yaml", seed | {"noise_id": "QQ", "involved_services": ["claw_qq"]})
    built = build(claw, "--seed-noise", "noise", "--rounds", 4, "--noise-ratio", 1.5, "--routines-per-day", 0)
    events = sorted(table("world", "activity.events"), key=lambda each: each["time"])
    began = [n for n, each in enumerate(events) if each["action"] == "peek_inside"]
    assert len(began) == 6 and all("13" <= events[n]["time"][11:13] < "17" for n in began)
    assert sum(each["action"] == "discard_draft" for each in events) >= 6 and "QQ (they have no" in built.stderr
