"""The real harnesses, each as `claw install` leaves it."""

import json
from datetime import date

import pytest

from claw.agents import AGENTS
from claw.tasks.discovery import SHIPPED
from tests.conftest import unavailable
from tests.driving import Ran, lines_of, tick
from tests.phoning import TASK as PHONE_TASK
from tests.replaying import named, offered, replaying, shipped
from tests.scripted import call, calls, fails, in_turns, says, turn

pytestmark = [pytest.mark.real, pytest.mark.harness, pytest.mark.usefixtures("sandbox")]

TASKS = ["tool/leave-balance-sanne", "skill/leave-balance-lorna", "tool/price-watch-morag"]
SHELLS = {"openharness": "bash", "hermes": "terminal", "openclaw": "exec", "qwenpaw": "execute_shell_command"}
SKILL = "---\nname: tide-tables\ndescription: Works out the tides at Sines.\n---\nAsk the harbour office.\n"


def installed(name):
    if not AGENTS[name]().installation.is_installed:
        unavailable(f"run `claw install {name}`")
    return name


@pytest.fixture(
    params=["openharness", "hermes", *(pytest.param(name, marks=pytest.mark.long) for name in ("openclaw", "qwenpaw"))]
)
def harness(request):
    return installed(request.param)


def test_it_passes_a_tool_task_a_skill_task_and_an_episode_with_a_whole_transcript(claw, serve, harness):
    tasks = {task.id: task for task in map(shipped, TASKS)}
    assert [(task.skill_mode, len(task.wakes) > 1) for task in tasks.values()] == [(0, 0), (1, 0), (0, 1)]
    model = serve(replaying(*tasks.values()))
    flags = ["--agent", harness, "--model", "m", "--base-url", model.url, "--trace-dir", "run"]
    ran = Ran(claw.folder / "run", claw("run", "--task", *(SHIPPED / name for name in TASKS), *flags))
    assert [(each["outcome"], each["attempts"], each["grade"]["passed"]) for each in ran.records] == [
        ("finished", 1, True)
    ] * 3, ran.output
    usages = [each["effort"]["usage"] for each in ran.records]
    assert sum(each["input_tokens"] for each in usages) == 100 * len(model.requests)
    assert sum(each["output_tokens"] for each in usages) == 10 * len(model.requests)
    for record in ran.records:
        task, events = tasks[record["task_id"]], lines_of(ran.folder / record["trace"])
        said = [each for each in events if each["type"] == "message"]
        made = [each for message in said for each in message["tool_calls"]]
        uses = [each for each in made if each["name"] != "get_tool_schema"]
        assert [each["name"] for each in uses] == [s.call or "answer_submit" for s in task.reference if s.say is None]
        assert [each["call_id"] for each in events if each["type"] == "tool_use"] == [each["id"] for each in uses]
        assert [each["call_id"] for each in said if each["role"] == "tool"] == [each["id"] for each in made]
        assert [each["text"] for each in said if each["role"] == "user"] == [wake.prompt for wake in task.wakes]
        assert said[-1]["text"] == "All done."
    manifest = json.loads((ran.folder / "manifest.json").read_text())
    assert manifest["cells"][0]["build"] == {"version": AGENTS[harness]().installation.version}


def test_its_own_shell_works_in_the_workspace_on_the_worlds_date_and_it_finds_the_skills(claw, serve, harness):
    claw.write("tasks/errand/files/skills/tide-tables/SKILL.md", SKILL)
    claw.task(workspace="files")
    command = "date +%F | tee today.txt; date -d tomorrow +%F"
    model = serve(in_turns(calls(call(SHELLS[harness], command=command)), calls(tick())))
    ran = claw.batch(model, "--agent", harness)
    assert ran.grade["passed"], ran.output
    assert ran.said("assistant")[0]["tool_calls"][0]["name"] == SHELLS[harness]
    assert "2026-03-10" in ran.said("tool")[0]["text"]
    assert {name: each["text"] for name, each in ran.events("ended")[0]["files"].items()} == {
        "today.txt": "2026-03-09\n"
    }
    first, today = json.dumps(model.requests[0]), date.today()  # noqa: DTZ011
    own = model.requests[0]["messages"][0]["content"].partition("You are a personal assistant with access")[0]
    assert "2026-03-09" in own or "March 09, 2026" in own
    assert f"{today}" not in first and f"{today:%B %d, %Y}" not in first
    assert "tides at Sines" in first


@pytest.mark.long
def test_an_outage_is_the_models_failure_whatever_the_exit_code(claw, serve, harness):
    claw.task()
    model = serve(lambda request: fails(400, "no") if turn(request) else calls(tick()))
    assert claw.batch(model, "--agent", harness).record["outcome"] == "model_failure"


@pytest.mark.long
def test_its_own_command_that_hangs_meets_the_time_limit(claw, serve, harness):
    claw.task()
    model = serve(in_turns(calls(tick()), calls(call(SHELLS[harness], command="tail -f /dev/null"))))
    ran = claw.batch(model, "--agent", harness, "--timeout", 4)
    assert ran.record["outcome"] == "time_limit" and ran.grade["passed"]


def test_openharness_takes_its_model_from_upstreams_settings_and_can_do_without_its_own_tools(claw, serve):
    model = serve(in_turns(calls(call("bash", command="touch made")), calls(tick()), says("Ticked.")))
    profile = {"provider": "openai", "api_format": "openai", "default_model": "from-file", "base_url": model.url}
    settings = {"active_profile": "mine", "api_key": "sk-upstream", "max_tokens": 999, "profiles": {"mine": profile}}
    claw.write("oh.json", settings | {"system_prompt": "Be terse.", "mobile_gui": {"device_serial": "x"}})
    claw.task()
    flags = ["--oh-settings", "oh.json", "--oh-disable-builtin-tools"]
    ran = claw.batch(None, "--agent", installed("openharness-ext"), *flags)
    assert ran.grade["passed"] and "no effect: mobile_gui" in ran.output
    first = model.requests[0]
    assert (first["model"], first["max_tokens"]) == ("from-file", 999)
    assert model.headers[0]["Authorization"] == "Bearer sk-upstream"
    assert first["messages"][0]["content"].startswith("Be terse.")
    assert all(name.startswith("mcp__claw__") for name in offered(first))
    assert "denied" in ran.said("tool")[0]["text"] and not ran.events("ended")[0]["files"]


@pytest.mark.long
@pytest.mark.parametrize("name", ["openharness-ext", "hermes", "openclaw", "qwenpaw"])
def test_it_works_the_phone_and_the_model_sees_the_screen(claw, serve, name):
    claw.task(**PHONE_TASK)
    claw.write("config.yaml", {"model": {"input_modalities": ["text", "image"]}})
    steps = [calls(call(step["call"], **step["with"])) for step in PHONE_TASK["reference"]]
    model = serve(in_turns(*steps, calls(call("phone_screenshot"))))
    assert claw.batch(model, "--agent", installed(name)).grade["passed"]
    assert "data:image/png;base64," in json.dumps(model.requests[-1])


@pytest.mark.long
def test_its_own_limit_on_turns_never_comes_before_ours(claw, serve, harness):
    claw.task()
    model = serve(lambda request: calls(call(named(request, "gmail_list_messages"), query=f"{len(model.requests)}")))
    ran = claw.batch(model, "--agent", harness, "--max-turns", 105)
    assert (ran.record["outcome"], ran.record["attempts"], len(model.requests)) == ("turn_limit", 1, 105)
