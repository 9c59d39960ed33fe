import asyncio
import json
import os
import signal
import stat
from pathlib import Path

from claw.runs.local_controller import LocalController
from claw.runs.manifest import TrialKey
from claw.runs.options import RunOptions
from tests.driving import solver
from tests.scripted import fails

KEY = TrialKey("loop@m", "errand", 1)


async def until(controller, run, condition):
    async with asyncio.timeout(30):
        while not condition(status := await controller.status(run)):
            await asyncio.sleep(0.02)
    return status


def gated(serve):
    """A server that answers only while `gate["open"]`."""
    gate = {"open": False, "script": solver()}

    async def respond(request):
        while not gate["open"]:
            await asyncio.sleep(0.01)
        reply = gate["script"](request)
        return await reply if asyncio.iscoroutine(reply) else reply

    return serve(respond), gate


def test_another_process_can_watch_and_steer_a_detached_run(claw, serve):
    claw.task()
    server, gate = gated(serve)
    started = claw(
        "batch",
        "--tasks-dir",
        "tasks",
        "--model",
        "m",
        "--base-url",
        server.url,
        "--trials",
        9,
        "--parallel",
        1,
        "--detach",
    )
    run = started.stdout.strip()

    async def drive():
        client = LocalController()
        assert [(each.id, each.live) for each in await client.runs()] == [(run, True)]
        await client.set_parallel(run, 3)
        await until(client, run, lambda status: status.phases["running"] == 3 == server.at_once)
        assert [event["type"] for event in (await client.trace(run, KEY)).events] == [
            "started",
            "woke",
            "message",
            "message",
        ]
        await client.steer(run, "pause")
        gate["open"] = True
        paused = await until(client, run, lambda status: status.graded == 3)
        assert (paused.state, paused.phases["queued"], len(server.requests)) == ("paused", 6, 6)
        updates = client.watch(run)
        seen = {trial.key: trial.phase for trial in (await anext(updates)).trials}
        await client.steer(run, "resume")
        async for update in updates:
            seen |= {trial.key: trial.phase for trial in update.trials}
        assert update.status.state == "finished" and list(seen.values()) == ["passed"] * 9
        assert (await client.record(run, KEY)).grade.findings[0].name == "ticked"

    asyncio.run(drive())


def test_the_socket_is_private_and_a_dead_owner_shows_as_interrupted(claw, serve):
    claw.task()
    server, gate = gated(serve)

    async def drive():
        client = LocalController(detach=True)
        run = (await client.submit(RunOptions(tasks_dir="tasks", models=("m",), base_url=server.url))).id
        owner = json.loads(Path(run, "owner.lock").read_text())
        assert stat.S_IMODE(Path(owner["socket"]).parent.stat().st_mode) == 0o700
        updates = client.watch(run)
        await anext(updates)
        os.kill(owner["pid"], signal.SIGKILL)
        assert [update.status.state async for update in updates][-1] == "interrupted"
        gate["open"] = True
        await client.steer(run, "resume")
        assert (await until(client, run, lambda status: not status.live)).phases["passed"] == 1
        assert not Path(owner["socket"]).parent.exists()

    asyncio.run(drive())


def test_errors_can_be_retried_and_a_run_cancelled_while_it_is_live(claw, serve):
    claw.task()
    server, gate = gated(serve)
    gate |= {"open": True, "script": lambda request: fails(400) if len(server.requests) <= 3 else asyncio.sleep(60)}

    async def drive():
        controller = LocalController()
        run = (
            await controller.submit(
                RunOptions(tasks_dir="tasks", models=("m",), base_url=server.url, trials=2, parallel=1)
            )
        ).id
        await until(controller, run, lambda status: status.phases["missing"] == 1 and len(server.requests) == 4)
        gate["script"] = solver()
        await controller.steer(run, "retry")
        await controller.set_parallel(run, 2)
        await until(controller, run, lambda status: status.phases["passed"] == 1)
        await controller.steer(run, "cancel")
        await controller.close()
        status = await controller.status(run)
        assert (status.state, status.phases["passed"], status.phases["queued"]) == ("cancelled", 1, 1)

    asyncio.run(drive())


def test_bad_input_to_a_detached_run_comes_back_to_the_caller(claw):
    result = claw("batch", "--tasks-dir", "absent", "--agent", "idle", "--detach")
    assert result.exit_code == 2 and "absent: is not a folder" in result.output
