import asyncio
import json
import os
import signal
import socket
from contextlib import AsyncExitStack

from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.serving import serving
from claw_tui.attending import controller_for
from infra import inventory
from infra.controller.deployed import DeployedController
from infra.controller.server import create_app
from k8s import labels
from tests.claw_tui.app.piloting import Gate, opened, use
from tests.driving import solver
from tests.scripted import fails


def detach(claw, server, *arguments):
    ran = claw.batch(server, "--detach", *arguments, into="traces/going")
    assert ran.code == 0, ran.output
    return ran


def test_a_run_from_the_command_line_is_attached_steered_left_and_found_again(claw, serve):
    claw.task()
    server = serve(gate := Gate())
    detach(claw, server, "--trials", 6, "--parallel", 1)

    async def steer(user):
        await user.sees("● running", "1 running", "5 queued")
        await user.press("w")
        await user.answer("2")
        await user.sees("2 running", "parallel 2")
        await user.press("p")
        await user.sees("‖ paused")
        gate.open = True
        await user.sees("2 passed", "0 running", "✓ ✓ · · · ·", "Pass@1 so far", "100.0%", "440 tokens")
        gate.open = False
        await user.press("r")
        await user.sees("2 running")
        await user.press("q")

    async def cancel_and_resume(user):
        await user.sees("● running", "2 passed")
        await user.press("x", "n", "x")
        await user.sees("Cancel going?")
        await user.press("y")
        await user.sees("■ cancelled", "Incomplete", "33.3%")
        await user.press("escape")
        await user.sees("Runs (1, 0 live)", "2/6", "≥33%")
        await user.matches("runs")
        gate.open = True
        await user.press("enter")
        await user.sees("Resume", "Failures by cause")
        await user.press("r")
        await user.sees("✓ finished", "6 passed", but_not=["Incomplete"])

    use(steer)
    use(cancel_and_resume)


def test_errors_are_grouped_by_cause_and_tried_again(claw, serve):
    claw.task()
    gate = Gate(lambda _: fails(400, "[red]no\x1b[0m"))
    gate.open = True
    claw.batch(serve(gate), "--trials", 2, into="traces/broken")

    async def flow(user):
        await user.sees("! incomplete")
        await user.press("enter")
        await user.sees("2  ! model failure", "2 missing")
        await user.press("tab", "enter")
        await user.sees("attempt 3 of 3", "[red]no\\x1b[0m")
        await user.press("a")
        await user.sees("attempt 2 of 3")
        await user.press("left")
        await user.sees("Attempt 1: model failure", "Attempt 3: model failure")
        gate.script = solver()
        await user.press("escape", "e")
        await user.sees("✓ finished", "2 passed", but_not=["model failure"])

    use(flow, size=(130, 30))


def test_a_spent_budget_is_raised_on_resuming(claw, serve):
    claw.task()
    claw.write("config.yaml", {"model": {"model_id": "m", "prices": {"input": 10_000, "output": 0}}})
    claw.batch(serve(solver()), "--trials", 2, "--parallel", 1, "--budget", 1, into="traces/costly")

    async def flow(user):
        await user.sees("✗ stopped", "the budget of $1 is spent")
        await user.press("r")
        await user.answer("9")
        await user.sees("✓ finished", "2/2")

    use(flow)


def test_the_death_of_a_runs_process_is_shown(claw, serve):
    claw.task()
    ran = detach(claw, serve(Gate()))

    async def flow(user):
        await user.sees("1 running")
        os.kill(json.loads((ran.folder / "owner.lock").read_text())["pid"], signal.SIGKILL)
        await user.sees("! interrupted", "Press r to go on")

    use(flow)


class ClusterlessController(DeployedController):
    def _on_operators_terms(self, options):
        return RunOptions(runtime="local").over(super()._on_operators_terms(options))


def test_a_deployed_controller_is_used_alike_and_a_lost_connection_heals(claw, serve, monkeypatch):
    claw.task()
    claw.write("config.yaml", {"defaults": {"tasks_dir": "tasks"}})
    server = serve(gate := Gate())
    theirs = claw.write("operator.yaml", {"model": {"model_id": "theirs", "base_url": server.url}})
    monkeypatch.setenv("CLAW_CONTROLLER_TOKEN", "token")
    deployed = ClusterlessController(claw.folder / "data", theirs)

    async def drive():
        listener = socket.create_server(("127.0.0.1", 0))
        url = "http://{}:{}".format(*(address := listener.getsockname()))
        async with (
            AsyncExitStack() as link,
            controller_for(url, RunOptions()) as remote,
            opened(remote, url, size=(120, 30)) as user,
        ):
            await link.enter_async_context(serving(listener, lambda: create_app(deployed, "token")))
            await user.press("2")
            await user.sees("[x]  theirs", "✓ Ready: 1 trial", f"--controller {url}", but_not=["Endpoint"])
            await user.press("ctrl+r")
            await user.sees("1 running")
            await link.aclose()
            await user.sees("Connection lost", "✗ offline")
            gate.open = True
            await deployed.close()
            await link.enter_async_context(
                serving(socket.create_server(address), lambda: create_app(deployed, "token"))
            )
            await user.sees("✓ finished", "1 passed", but_not=["Connection lost"])
            await user.press("enter")
            await user.sees("→ todo_update_task", "Checks 2/2")

    asyncio.run(drive())


def test_teardown_asks_first_and_cancels_a_live_run_before_it_removes(claw, serve, monkeypatch):
    claw.task()
    run = str(detach(claw, serve(Gate())).folder)
    pod = inventory.Item("pod", "claw-1", "Pending", "2026-01-01T00:00:00Z", ("Failed: [b]no such image",))
    lots = {
        "a": inventory.Lot("a", "k8s", "dead", labels.owner(), True, (pod,)),
        "b": inventory.Lot("b", "k8s", "going", "someone.else", False, ()),
        "c": inventory.Lot("c", "docker", "going", labels.owner(), False, ()),
    }
    states_at_removal = {}

    def remove(lease):
        states_at_removal[lots.pop(lease).lease] = asyncio.run(LocalController().status(run)).state

    def take_inventory(_):
        return inventory.Inventory(list(lots.values()), [], {each: lambda x=each: remove(x) for each in list(lots)})

    monkeypatch.setattr(inventory, "take_inventory", take_inventory)

    async def flow(user):
        await user.sees("1 running")
        await user.press("4")
        await user.sees("! orphan", "claw-1", "Pending", "Failed: [b]no such image")
        await user.press("x")
        await user.sees("Tear down dead?", "1 pod")
        await user.press("enter")
        await user.sees("! orphan", but_not=["Tear down dead?"])
        assert not states_at_removal
        await user.press("x")
        await user.sees("Tear down dead?")
        await user.press("y")
        await user.sees("2 runs, 0 orphaned")
        await user.press("x")
        await user.is_told("is not a run of this controller")
        await user.press("down", "x")
        await user.sees("is cancelled first")
        await user.press("y")
        await user.sees("Sandboxes of 1 run,")

    use(flow)
    assert states_at_removal == {"a": "running", "c": "cancelled"}
