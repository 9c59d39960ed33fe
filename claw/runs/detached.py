"""A run in a process of its own, which outlives whoever started it."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import orjson

from claw import stored
from claw.errors import ClawError, InputError
from claw.event_loop import run_async
from claw.runs.controller import RunStatus
from claw.runs.local_controller import LocalController
from claw.runs.options import RunOptions
from claw.runs.signals import cancel_on_signals

LOG = "controller.log"


async def start_detached(options: RunOptions, root: Path | None) -> RunStatus:
    """The options go by pipe, so that no key shows in the list of processes."""
    request = orjson.dumps([stored.plain(options), root and str(root)])
    command = [sys.executable, "-P", "-m", __name__]
    # It returns when the child lets go of these pipes, which it does as soon as the run has started.
    done = await asyncio.to_thread(subprocess.run, command, input=request, capture_output=True, start_new_session=True)
    if not done.stdout:
        raise ClawError(f"the run's process did not start:\n{done.stderr.decode(errors='replace')}")
    reply = orjson.loads(done.stdout)
    if "refusal" in reply:
        raise (InputError if reply["bad_input"] else ClawError)(reply["refusal"])
    return stored.typed(reply, RunStatus)


async def _serve(options: RunOptions, root: Path | None) -> None:
    controller = LocalController(root)
    try:
        status = await controller.submit(options)
    except ClawError as error:
        os.write(1, orjson.dumps({"refusal": str(error), "bad_input": isinstance(error, InputError)}))
        return
    os.write(1, stored.dumps(status))
    with (Path(status.id) / LOG).open("ab") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    with cancel_on_signals(controller, status.id):
        await controller.close()


if __name__ == "__main__":
    _options, _root = orjson.loads(sys.stdin.buffer.read())
    if not os.fork():  # the grandchild has no parent to wait for it
        run_async(_serve(stored.typed(_options, RunOptions), _root and Path(_root)))
