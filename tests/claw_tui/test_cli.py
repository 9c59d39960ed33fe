import asyncio
import json
import os
import pty
import subprocess
import sys
from pathlib import Path

from tests.driving import CLAW, solver
from tests.scripted import call, calls, fails, in_order, says, verdict


def test_help_loads_nothing_heavy():
    code = "import sys; from claw_tui.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "batch" in output and not {"openai", "rich", "attrs", "fastapi", "textual", "asyncio"} & set(output.split())


def test_the_apps_first_screen_loads_nothing_that_only_trials_need():
    code = "import sys, claw_tui.commands.tui, claw_tui.app.screens.runs; print(*sys.modules)"
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"openai", "pydantic", "fastapi", "PIL", "kubernetes"} & set(output.split())


def test_demo_runs_two_labelled_baselines_and_says_how_to_run_a_model(claw):
    result = claw("demo")
    assert result.exit_code == 0 and "batch --model MODEL --base-url" in result.stdout
    assert "reference (baseline)" in result.stdout and "idle (baseline)" in result.stdout
    (run,) = (claw.folder / "traces").iterdir()
    reference, idle = json.loads(claw("report", run, "--json").stdout)["summaries"]
    assert reference["tasks"] >= 6 and (reference["score"]["value"], idle["score"]["value"]) == (1, 0)


def test_run_shows_what_each_check_expected_and_found(claw):
    claw.task(id="milk")
    result = claw("run", "--task", "milk", "--tasks-dir", "tasks", "--agent", "idle")
    assert result.exit_code == 0
    assert (
        'expected: todo.tasks t1 has {"status":"completed"}' in result.stdout and "found:    unchanged" in result.stdout
    )


def test_filters_choose_tasks_and_an_empty_choice_is_an_error(claw):
    claw.task("a-mail", language="zh")
    claw.task("b-mail")
    claw.task("c")
    chosen = claw("list", "--tasks-dir", "tasks", "--filter", "MAIL", "--language", "en", "--json")
    assert [task["task_id"] for task in json.loads(chosen.stdout)] == ["b-mail"]
    assert claw("list", "--tasks-dir", "tasks", "--filter", "zzz").exit_code == 2


def test_trials_of_one_task_run_at_once(claw, serve):
    async def when_all_are_here(_):
        while server.most_at_once < 5:
            await asyncio.sleep(0.01)
        return says("Hi.")

    claw.task()
    server = serve(when_all_are_here)
    assert claw.batch(server, "--trials", 5).code == 0 and server.most_at_once == 5


def test_a_terminal_gets_a_bar_and_a_pipe_gets_plain_lines(claw, serve):
    claw.task()
    command = [*CLAW, "batch", "--tasks-dir", "tasks", "--agent", "reference"]
    piped = subprocess.run(command, capture_output=True, check=True)
    assert b"\x1b" not in piped.stdout + piped.stderr and b"passed  1.00  errand #1" in piped.stderr
    ours, theirs = pty.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, check=True, env=os.environ | {"TERM": "xterm"})
    assert "━".encode() in os.read(ours, 65536)


def test_escape_codes_from_a_server_stay_text(claw, serve):
    claw.task()
    ran = claw.batch(serve(in_order(fails(400, "\x1b]0;owned\x07[bold]"))))
    assert "\\x1b]0;owned\\x07[bold]" in ran.output and "\x1b" not in ran.output


def test_a_users_own_folders_do_not_shadow_ours(claw):
    for name in ("claw", "mock_services", "benchmark", "json"):
        claw.write(f"{name}/__init__.py", "raise SystemExit('shadowed')")
    claw.task()
    started = subprocess.run(
        [*CLAW, "batch", "--tasks-dir", "tasks", "--agent", "idle", "--detach"], capture_output=True, text=True
    )
    assert started.returncode == 0, started.stderr


def test_doctor_tries_each_configured_endpoint(claw, serve):
    server = serve(lambda request: verdict(1) if request["model"] == "j" else calls(call("read_clock")))
    sound = claw("doctor", "--model", "m", "--base-url", server.url, "--judge-model", "j", "--json")
    levels = {each["subject"]: each["level"] for each in json.loads(sound.stdout)}
    assert (sound.exit_code, levels["model"], levels["judge"]) == (0, "ok", "ok")
    broken = claw("doctor", "--model", "m", "--base-url", serve(in_order(fails(401, "bad key"))).url)
    assert broken.exit_code == 1 and "bad key" in broken.output


def test_the_example_config_and_upstreams_keys_load(claw, serve):
    claw.task()
    example = Path(__file__).parents[2] / "examples/config.example.yaml"
    assert claw("list", "--config", example).exit_code == 0
    claw.write(
        "config.yaml",
        {
            "model": {"session_cache_enabled": True},
            "android": {"backend": "kvm", "kvm": True},
            "judge": {"enabled": False},
        },
    )
    ran = claw.batch(serve(solver()))
    assert ran.code == 0 and "no effect: android.kvm, model.session_cache_enabled" in ran.output
