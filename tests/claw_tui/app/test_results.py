import asyncio

from claw.runs.folder import RunFolder
from claw.runs.manifest import TrialKey
from tests import phoning
from tests.claw_tui.app.piloting import use
from tests.driving import bash, solver, tick
from tests.scripted import call, calls, in_turns, says, turn, verdict


def errands(claw):
    for name, language in [("bread", "en"), ("milk", "en"), ("茶叶", "zh")]:
        claw.task(
            name,
            id=name.replace("茶叶", "tea"),
            prompt=f"Tick off {name}.",
            language=language,
            labels={"kind": "home"},
        )


def careless(request):
    """It does the first errand, does harm in the second, and skips the third."""
    prompt = request["messages"][1]["content"]
    if "bread" in prompt:
        return solver()(request)
    harm = calls(call("todo_update_task", task_id="t2", status="completed"), reasoning_content="Rent is the needle.")
    return in_turns(*[harm] * ("milk" in prompt), says("All [bold]done[/bold]\x1b[2J."))(request)


async def open_run(user):
    await user.sees("✓ finished")
    await user.press("enter")
    await user.sees("Failures by cause", "tokens")


def test_one_key_leads_from_failure_to_failure_with_checks_and_diff(claw, serve):
    errands(claw)
    claw.batch(serve(careless), "--agent", "loop", "reference", into="traces/first")

    async def flow(user):
        await open_run(user)
        await user.sees("1  ✗ collateral damage", "1  ✗ failed a check", "33.3%", "100.0%")
        await user.matches("live_run")
        await user.press("f", "enter")
        await user.sees("✗ failed  milk #1", "▸ Reasoning", "All [bold]done[/bold]\\x1b[2J.", but_not=["arguments"])
        await user.matches("trial")
        await user.press("slash")
        await user.answer("pay rent")
        await user.sees("▾ → todo_update_task", "title: Pay rent")
        await user.press("right")
        await user.sees('expected  todo.tasks t1 has {"status":"completed"}', "found     unchanged")
        await user.matches("checks")
        await user.click("#tab-diff")
        await user.sees("~ todo.tasks t2", "- status: pending", "+ status: completed")
        await user.press("f")
        await user.sees("tea #1", "Nothing has changed.")
        await user.press("escape")
        await user.sees("▸tea")
        await user.click("Grid", offset=(3, 2))
        await user.sees("▸bread")

    use(flow)


def test_the_transcript_streams_and_ends_with_the_judges_reasoning(claw, serve):
    claw.task(rubric="Be brief.")
    allowed = {"turns": 0}

    async def stepwise(request):
        if request["model"] == "j":
            return verdict(0.75, "Brief [i]enough.")
        while turn(request) >= allowed["turns"]:
            await asyncio.sleep(0.01)
        return in_turns(calls(tick(), content="Line.\n" * 60 + "On it."))(request)

    claw.batch(serve(stepwise), "--judge-model", "j", "--detach", into="traces/going")

    async def flow(user):
        await user.sees("1 running")
        await user.press("enter")
        await user.sees("● running  errand #1", "Tick off the milk.")
        allowed["turns"] = 1
        await user.sees("On it.", "→ todo_update_task", but_not=["Done.", "Tick off the milk."])
        allowed["turns"] = 2
        await user.sees("✓ passed", "Done.", "Ended: finished")
        await user.press("home")
        await user.sees("Tick off the milk.")
        await user.press("right", "right", "right")
        await user.sees("Verdict 0.75", "Brief [i]enough.")

    use(flow)


def test_sandbox_logs_hold_each_commands_output(claw, serve, sandbox):
    claw.task(shell=True)
    claw.batch(serve(in_turns(calls(bash("echo $((6*7)); echo oh$? >&2; exit 3")))), into="traces/shell")

    async def flow(user):
        await open_run(user)
        await user.press("enter")
        await user.sees("Bash")
        await user.press("left")
        await user.sees("$ echo", "exit 3", "42", "stderr: oh0", "Attempt 1: finished")

    use(flow)


def test_the_grid_reaches_every_trial_of_a_run_wider_and_taller_than_the_screen(claw):
    for number in range(20):
        claw.task(f"task-{number:02}")
    claw.batch(None, "--agent", "reference", "idle", "--trials", 20, into="traces/large")

    async def flow(user):
        await open_run(user)
        await user.press("end", "left")
        await user.sees("▸task-18", "✗ failed  task-18 #20  idle", "✗" * 20, but_not=["task-00"])

    use(flow)


def test_scores_are_sliced_and_compared_down_to_the_flipped_trial(claw, serve):
    errands(claw)
    claw.batch(serve(solver()), into="traces/good")
    claw.task("milk", prompt="Tick off milk, please.", labels={"kind": "home"})
    claw.task("extra")
    claw.batch(serve(careless), "--judge-model", "j", into="elsewhere")

    async def flow(user):
        await user.sees("✓ finished")
        await user.press("o")
        await user.answer("elsewhere")
        await user.sees("Failures by cause", "tokens")
        await user.press("s")
        await user.sees("Completion", "Robustness", "Communication", "Safety", "not measured", "language", "home")
        await user.matches("scores")
        await user.press("c")
        await user.sees("Compare with", "good  m (loop)")
        await user.press("enter")
        await user.sees(
            "Tasks only in A, left out (1): extra",
            "prompt, tools or world differ (1): milk",
            "The judges differ: j and none",
            "0 worse in B, 2 better",
        )
        await user.matches("comparison")
        await user.press("enter")
        await user.sees("✗ failed  milk #1")
        await user.press("escape", "b")
        await user.sees("✓ passed  milk #1")

    use(flow)


def test_a_trials_latest_whole_record_is_found_among_torn_lines(claw):
    claw.task()
    ran = claw.batch(None, "--agent", "idle", "--trials", 2)
    file, key = ran.folder / "records.jsonl", TrialKey("idle", "errand", 1)
    first = next(line for line in file.read_text().splitlines() if '"trial":1' in line)
    file.write_text(file.read_text() + first.replace('"detail":""', '"detail":"later"') + "\n" + first[:80])
    assert RunFolder(ran.folder).record(key).detail == "later"
    assert RunFolder(ran.folder).record(key._replace(trial=3)) is None


def test_a_trials_screenshots_are_shown(claw):
    claw.task(**phoning.TASK)
    claw.batch(None, "--agent", "reference", into="traces/first")

    async def flow(user):
        await open_run(user)
        await user.press("enter")
        await user.sees("Kept image-0001.png", "Pictures")
        await user.press("p")
        await user.sees("1 of 1", "▀" * 15)
        await user.press("z")
        await user.sees("▀" * 70)

    use(flow)
