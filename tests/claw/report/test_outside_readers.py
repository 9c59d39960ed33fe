import json
import os
import random
import statistics
from pathlib import Path

import pytest
from attrs import astuple

from claw.report.statistics import estimate, paired, pass_at_least
from tests.claw.report.lives import PHONE, QUOTE, WATCH, mails_on
from tests.conftest import unavailable
from tests.driving import lines_of, sh, tick
from tests.scripted import call, calls, in_turns, says

pytestmark = pytest.mark.real


def outside(*arguments):
    python = Path(os.environ.get("TEST_COMPONENTS", "none"), "validators/bin/python")
    if not python.exists():
        unavailable("needs the validators; source .ci/components")
    return json.loads(sh(python, "-I", Path(__file__).with_name("in_validators.py"), *arguments))


@pytest.fixture
def varied(claw, serve):
    claw.task(mode="skill")
    claw.task("quote", **QUOTE | {"prompt": "面粉多少钱？"})
    claw.task("watch", **WATCH, prompt="Round")
    claw.task("phone", **PHONE)
    broken = {"id": "x", "function": {"name": "todo_list_tasks", "arguments": '{"status": '}}
    scripts = {
        "Tick": in_turns(calls(call("get_tool_schema", tool_names=["todo_update_task"])), calls(broken), calls(tick())),
        "面粉多少": in_turns(
            calls(
                call("gmail_get_message", message_id="m2"), call("answer_submit", price=480), reasoning_content="Hm."
            ),
            says("四百八十。"),
        ),
        "Roun": mails_on("03-10"),
        "Look": in_turns(calls(call("phone_screenshot")), calls(tick())),
    }
    server = serve(lambda request: scripts[request["messages"][1]["content"][:4]](request))
    claw.write("config.yaml", {"model": {"input_modalities": ["text", "image"], "prices": {"input": 1, "output": 2}}})
    assert claw.batch(server, "--agent", "loop", "idle").code == 0
    return claw


def test_harbors_validator_accepts_every_trajectory(varied):
    varied("export", "run", "--format", "atif", "--output", "out")
    paths = sorted(varied.folder.glob("out/*/*/*/trajectory.json"))
    shown = varied.folder / "out/run/loop@m/phone.1/trajectory.json"
    varied.write("moved.json", shown.read_text())  # away from its picture
    *ours, moved = outside("harbor", *paths, "moved.json")
    assert ours == [[]] * 8 and "image-0001" in moved[0]
    assert json.loads(shown.read_text())["final_metrics"]["total_prompt_tokens"] == 300


def test_training_data_loads_in_datasets_and_renders_through_chat_templates(varied):
    for form in ("sft", "pairs"):
        varied("export", "run", "--format", form, "--output", f"{form}.jsonl")
    found = outside("chats", "sft.jsonl", "pairs.jsonl", "cache")
    for form, lines in [("sft", 6), ("pairs", 4)]:
        written = lines_of(varied.folder / f"{form}.jsonl")
        assert [{k: v for k, v in row.items() if v is not None} for row in found[form]] == written
        assert len(written) == lines
    (image,) = [path for row in found["sft"] for path in row["images"] or ()]
    assert (varied.folder / image).stat().st_size > 1000
    for name, texts in found["rendered"].items():
        assert len(texts) == 14 and any("四百八十。" in text for text in texts)
        if name != "its own":  # which has no place for tools
            assert '{"task_id": "t1", "status": "completed"}' in texts[0] and "Get the argument schemas" in texts[0]


def test_the_statistics_agree_with_scipys(tmp_path):
    dice = random.Random(3)
    shapes = [(tasks, n) for tasks in (2, 3, 4, 7, 30, 101, 102, 150, 2000) for n in (3, 5)]
    cases = [
        [[0, 2, *dice.choices(range(n + 1), k=tasks - 2)], [1, 2, *dice.choices(range(n + 1), k=tasks - 2)], n]
        for tasks, n in shapes
    ]
    (tmp_path / "cases.json").write_text(json.dumps(cases))
    for (passes, others, n), theirs in zip(cases, outside("scipy", tmp_path / "cases.json"), strict=True):
        change = paired([(b - a) / n for a, b in zip(passes, others, strict=True)])
        at_least = [statistics.fmean(pass_at_least(least, 3, each, n) for each in passes) for least in (1, 2, 3)]
        assert astuple(estimate([each / n for each in passes])) == pytest.approx(theirs["rate"], abs=6e-5)
        assert (at_least, change.p) == (pytest.approx(theirs["at_least"]), pytest.approx(theirs["p"], rel=1e-3))
        assert astuple(change)[:3] == pytest.approx(theirs["change"], abs=6e-5)
