"""What the end of a harness means. The conversation decides, since an exit code can be 0 after any failure."""

import signal

from claw.agents.harness.gateway import Gateway
from claw.agents.harness.supervisor import Exit
from claw.evidence import ToolCall
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.guest.relay import MAX_OUTPUT_BYTES
from mock_services.kernel.records import parse_request

_KILLED = {code for number in (signal.SIGKILL, signal.SIGTERM) for code in (128 + number, -number)}


def how_it_ended(ended: Exit, output: dict[str, str]) -> str:
    how = "fell silent" if ended.code is None else f"ended with exit code {ended.code}"
    how = f"wrote over {MAX_OUTPUT_BYTES // 2**20} MB of output" if ended.flooded else how
    said = " ".join((output["stderr"].strip() or output["stdout"])[-400:].split())
    return f"the harness {how}" + f" ({said})" * bool(said)


def _written(calls: tuple[ToolCall, ...]) -> list[tuple[str, str]]:
    return [(call.name, call.arguments) for call in calls]


def _model_was_stuck(gateway: Gateway) -> bool:
    """Harnesses give up on a model that keeps repeating itself, or making calls that cannot run."""
    latest, names = [reply.message.tool_calls for reply in gateway.replies[-2:]], gateway.names
    unusable = [
        any(names.for_harness(c.name) not in names.offered or parse_request(c.arguments) is None for c in calls)
        for calls in latest
    ]
    return len(latest) == 2 and all(latest) and (all(unusable) or _written(latest[0]) == _written(latest[1]))


def stop_after(ended: Exit, output: dict[str, str], gateway: Gateway) -> TrialStop | None:
    """None if the model had its last word."""
    what = how_it_ended(ended, output)
    if gateway.overflow:
        return gateway.overflow
    if not gateway.replies:
        return TrialStop(Outcome.HARNESS_FAILURE, f"{what} before it gave the model the task and its tools")
    last = gateway.replies[-1]
    if last.cut_off:
        return TrialStop(Outcome.TOKEN_LIMIT, "the reply was cut off at the model's output limit")
    if not (last.message.tool_calls or gateway.in_subagent):
        return None
    if ended.code in _KILLED and not ended.flooded and gateway.transcript.own_tool_runs:
        return TrialStop(Outcome.SANDBOX_KILLED, f"the agent's command ended its harness: {what}")
    if ended.code in (0, 1) and _model_was_stuck(gateway):
        return None
    awaited = last.message.tool_calls[0].name if last.message.tool_calls else "a subagent"
    return TrialStop(Outcome.HARNESS_FAILURE, f"{what} while the model waited for {awaited}")
