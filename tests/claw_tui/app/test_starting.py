import os
import pty
import select
import shlex
import stat
import subprocess

import yaml

from claw.runs.command_line import command_line
from claw.runs.folder import RunFolder
from claw.runs.options import RunOptions
from claw.tasks.discovery import load_tasks
from claw.tasks.remembering import remembering_tasks
from tests.claw_tui.app.piloting import use
from tests.driving import CLAW, solver
from tests.scripted import call, calls, fails, in_order

KEY = "sk-very-secret-key"


def configure(claw, url="http://127.0.0.1:9/v1", **model):
    claw.write(
        "config.yaml", {"model": {"model_id": "m", "base_url": url, **model}, "defaults": {"tasks_dir": "tasks"}}
    )


def test_claw_alone_opens_the_app_on_a_terminal_and_prints_help_elsewhere(claw):
    assert "Commands:" in claw().output and claw("tui").exit_code == 2
    ours, theirs = pty.openpty()
    with subprocess.Popen(CLAW, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as app:
        try:
            shown = b""
            while b"Start the demo" not in shown:
                assert select.select([ours], [], [], 60)[0], shown
                shown += os.read(ours, 65536)
            os.write(ours, b"q")
            while app.poll() is None:
                if select.select([ours], [], [], 0.05)[0]:
                    os.read(ours, 65536)
        finally:
            app.kill()
    assert app.returncode == 0


def test_one_key_starts_the_demo_and_writes_no_config(claw):
    async def flow(user):
        await user.sees("Start the demo")
        await user.matches("welcome")
        await user.press("d")
        await user.sees("✓ finished", "reference (baseline)", "idle (baseline)", "100.0%", "false claim")

    use(flow)
    assert not (claw.folder / "config.yaml").exists()


async def enter_endpoint(user, url):
    await user.sees("Start the demo")
    for name, text in {"#base-url": url, "#model": "m", "#key": KEY}.items():
        await user.fill(name, text)


def test_an_endpoint_is_tested_and_saved_with_its_key_hidden(claw, serve):
    server = serve(in_order(fails(401, f"{KEY} is [bold]wrong"), calls(call("read_clock"))))

    async def flow(user):
        await enter_endpoint(user, server.url)
        await user.press("enter")
        await user.sees("[bold]wrong", but_not=[KEY])
        await user.press("ctrl+r")
        await user.sees("✓ m at", "with a tool call")
        assert not (claw.folder / "config.yaml").exists()
        await user.press("ctrl+s")
        await user.sees("✓ Ready", "$ claw batch --model m", but_not=[KEY])

    use(flow)
    file = claw.folder / "config.yaml"
    assert yaml.safe_load(file.read_text()) == {"model": {"model_id": "m", "base_url": server.url, "api_key": KEY}}
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_config_is_never_overwritten_and_an_unsaved_key_goes_only_to_its_server(claw, serve):
    claw.task()
    typed, other = serve(solver()), serve(solver())

    async def flow(user):
        await enter_endpoint(user, typed.url)
        claw.write("config.yaml", "defaults: {tasks_dir: tasks}")
        await user.press("ctrl+s")
        await user.sees("exists, and is left as it is")
        await user.press("ctrl+n")
        await user.sees("✓ Ready: 1 trial", but_not=[KEY])
        await user.press("ctrl+r")
        await user.sees("✓ finished", "1 passed")
        await user.press("2")
        await user.fill("#base-url", other.url)
        await user.press("ctrl+r")
        await user.until(lambda: other.headers)

    use(flow)
    assert typed.headers[0]["Authorization"] == f"Bearer {KEY}" and KEY not in str(other.headers)
    assert (claw.folder / "config.yaml").read_text() == "defaults: {tasks_dir: tasks}"


def test_a_new_run_shows_its_problems_and_its_command_before_it_starts(claw, serve):
    for name, language in [("mail-a", "en"), ("mail-b", "zh"), ("todo", "en")]:
        claw.task(name, language=language, labels={"kind": name[:4]})
    claw.task("chat", user={"persona": "Curt."})
    configure(claw, serve(solver()).url)
    commands = []

    async def flow(user):
        await user.sees("No runs yet")
        await user.press("n")
        await user.sees("✓ Ready: 4 trials", "chat: needs a simulated user")
        await user.matches("new_run")
        await user.fill("#trials", "many")
        await user.sees("✗ Trials must be a whole number")
        await user.fill("#trials", "2")
        await user.fill("#budget", "5")
        await user.sees("✗ a limit on cost needs the prices of m")
        await user.fill("#budget", "")
        await user.fill("#search", "kind:mail")
        await user.sees("✓ Ready: 4 trials", "claw run --task mail-a mail-b --model m --trials 2")
        await user.press("enter", "down", "space")
        await user.click("#agents", offset=(2, 2))
        await user.sees("1 ticked", "claw batch --language zh --model m --agent loop idle")
        await user.press("ctrl+y")
        commands.append(user.app.clipboard)
        assert not (claw.folder / "traces").exists()
        await user.click("Button")
        await user.sees("✓ finished", "2 passed", "2 failed")

    use(flow)
    (from_the_app,) = (claw.folder / "traces").iterdir()
    assert claw(*shlex.split(commands[0])[1:], "--trace-dir", "again").exit_code == 0
    assert RunFolder(from_the_app).manifest().options == RunFolder(claw.folder / "again").manifest().options


def test_network_limits_and_the_other_settings_become_flags(claw):
    claw.task()
    configure(claw)
    typed = {"max-turns": "7", "timeout": "90", "max-tokens": "5000", "fault-rate": "0.5", "seed": "3"}

    async def flow(user):
        def put(values):
            for name, value in values.items():
                user.app.screen.query_one(f"#{name}").value = value

        await user.press("2")
        await user.sees("Network")
        put({"trace-dir": "~no-such-user"})
        await user.sees("there is no such user")
        put({"trace-dir": "mine", "fault-rate": "2"})
        await user.sees("Faults must be a number from 0 to 1.")
        put(typed | dict.fromkeys(("allow_network", "skill_mode", "save_workspace"), True))
        await user.sees(
            "--save-workspace --allow-network --skill-mode --fault-rate 0.5 --seed 3",
            "--max-turns 7 --timeout 90.0 --max-tokens 5000 --trace-dir mine",
            "✓ Ready",
        )

    use(flow, size=(200, 40))


def test_a_task_is_read_again_only_once_it_has_changed(claw):
    folders = [claw.task("a"), claw.task("b", workspace="files")]
    claw.write("tasks/b/files/first.txt", "1")
    with remembering_tasks():
        a, _ = load_tasks(folders)
        claw.write("tasks/b/files/second.txt", "2")
        same, b = load_tasks(folders)
        assert same is a and set(b.workspace) == {"first.txt", "second.txt"}
        claw.task("a", prompt="Tick off the rent.")
        assert load_tasks(folders)[0].wakes[0].prompt == "Tick off the rent."


def test_filters_become_the_flags_of_batch(claw):
    claw.task("skill/a", language="zh")
    claw.task("skill/b")
    claw.task("tool/c")
    configure(claw)

    async def flow(user):
        await user.press("2")
        await user.sees("✓ Ready: 3 trials")
        await user.click("#languages")
        await user.sees(" zh ", "▲")
        await user.press("home", "down", "enter")
        await user.sees("✓ Ready: 2 trials", "claw batch --language en")
        await user.click("#suites")
        await user.sees("▲")
        await user.press("home", "down", "enter")
        await user.sees("✓ Ready: 1 trial", "tasks/skill", "(1 of 3)")

    use(flow, size=(200, 40))


def test_the_command_line_holds_no_credential():
    options = RunOptions(
        models=("a b",), base_url="https://me:pw@host/v1?key=k", api_key=KEY, no_judge=True, stream=False
    )
    assert command_line(options) == "claw batch --model 'a b' --base-url https://host/v1 --no-stream --no-judge"


def test_a_tasks_prompt_checks_and_world_can_be_browsed(claw):
    claw.task()
    claw.task("odd", prompt="Say [bold red]this[/] \x1b[2J aloud.", name="[link=x]Odd")
    configure(claw)

    async def flow(user):
        await user.press("3")
        await user.sees("Tick off the milk.")
        await user.matches("tasks")
        await user.press("right")
        await user.sees("ticked", "updated: todo.tasks", "Reference solution")
        await user.press("right", "enter")
        await user.sees("todo.tasks", "Pay rent")
        await user.press("end", "enter")
        await user.sees("title: Pay rent")
        await user.press("escape", "left", "left", "slash", *"aloud")
        await user.sees("Say [bold red]this[/] \\x1b[2J aloud.", "[link=x]Odd", "(1 of 2)")

    use(flow)


def test_help_and_the_palette_offer_what_fits_the_screen(claw):
    claw.task()
    configure(claw)

    async def flow(user):
        await user.sees("No runs yet")
        await user.press("question_mark")
        await user.sees("Set up a new run", "No grade, and not the agent's doing", but_not=["Pause"])
        await user.press("escape", "ctrl+t")
        assert not user.app.current_theme.dark
        await user.press("ctrl+p", *"tasks")
        await user.sees("Browse prompts, checks and worlds", but_not=["Set up a new run"])
        await user.press("enter")
        await user.sees("Tick off the milk.")

    use(flow)
