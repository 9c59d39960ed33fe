"""Playing one attempt at a trial."""

import traceback
from collections.abc import Callable, MutableMapping
from typing import TYPE_CHECKING

from claw.agents.agent import Agent
from claw.agents.session import Session
from claw.errors import ClawError
from claw.evidence import Effort, Ended, Event, Evidence, FileChange, Started, ToolUse
from claw.models.endpoint import Endpoint
from claw.network.tools import WebTools
from claw.outcomes import Outcome, TrialStop
from claw.runs.credentials import redacting
from claw.sandbox.runtime import Runtime
from claw.tasks.task import Task
from mock_services import catalog
from mock_services.kernel.faults import Faults
from mock_services.kernel.records import Call

if TYPE_CHECKING:
    from claw.network.network import Network


def crash_report(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {str(error)[:300]} ({place.filename}, line {place.lineno})"


async def play(
    task: Task,
    agent: Agent,
    started: Started,
    runtime: Runtime,
    faults: Faults,
    *,
    model: Endpoint | None = None,
    user: Endpoint | None = None,
    network: "Network | None" = None,
    on_event: Callable[[Event], object] = lambda _: None,
    kept: MutableMapping[str, bytes] | None = None,
) -> Evidence:
    """Every ending but cancellation and an error that stops the whole run is in the evidence."""
    events: list[Event] = []
    kept = {} if kept is None else kept
    session: Session | None = None
    files: dict[str, FileChange] = {}
    outcome, detail = Outcome.FINISHED, ""
    redact = redacting(task.secrets)

    def record(event: Event) -> None:
        events.append(event := redact(event))
        on_event(event)

    def record_direct(call: Call) -> None:
        tools = [*task.tools, catalog.tool_at(call.route, task.world.services)]
        use = ToolUse(next(tool.name for tool in tools if tool and tool.route == call.route), call)
        session.record(use) if session else record(use)

    record(started)
    try:
        async with runtime.stage(task, faults, record_direct) as stage:
            session = Session(
                task, stage, record, model, user, kept, WebTools(network, task.web, f"{task.id}|{started.trial}")
            )
            try:
                for _ in task.wakes:
                    await session.next_wake()
                    await agent.act(session)
            except TrialStop as stop:
                outcome, detail = stop.outcome, stop.detail
            if outcome not in (Outcome.SANDBOX_KILLED, Outcome.SANDBOX_FAILURE):
                files = await stage.changed_files()
                await session.collect()
    except TrialStop as stop:
        if outcome.counts:
            outcome, detail = stop.outcome, stop.detail
    except ClawError:
        raise
    except Exception as error:  # a fault of ours, or of an agent's own code, is not the model's failure
        outcome, detail = Outcome.HARNESS_FAILURE, crash_report(error)
    record(Ended(outcome, detail, session.effort if session else Effort(), files))
    return Evidence(tuple(events), kept)
