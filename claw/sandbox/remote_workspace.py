"""A workspace behind the tool server of a sandbox, on any runtime."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from typing import Any

from attrs import frozen

from claw import stored
from claw.evidence import FileChange
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.channel import Channel, ChannelClosed
from claw.tasks.task import Need, Task

GRACE_SECONDS = 60.0


@frozen
class Death:
    from_within: bool
    """A command in the sandbox could have caused it, by a kill or by using up memory."""
    cause: str


def posix_zone(zone: str) -> str:
    """POSIX counts offsets westwards."""
    return f"<{zone.replace(':', '')}>{'-' if zone[0] == '+' else '+'}{zone[1:]}" if zone[0] in "+-" else zone


class RemoteWorkspace:
    def __init__(self, channel: Channel, task: Task, examine: Callable[[], Awaitable[Death]] | None = None) -> None:
        """`examine` finds out how the sandbox died, where the runtime can tell."""
        self._channel, self._task, self._examine = channel, task, examine
        self._ran_a_command = False

    async def setup(self) -> None:
        files = {name: base64.b64encode(content).decode() for name, content in self._task.workspace.items()}
        await self.request("setup", 0, files=files, shell=Need.SHELL in self._task.needs)

    async def use(self, tool: str, arguments: dict[str, Any], seconds: float, now: str) -> dict[str, Any]:
        self._ran_a_command |= tool == "Bash"
        zone = posix_zone(self._task.world.timezone)
        request = {"tool": tool, "arguments": arguments, "seconds": seconds, "now": now, "timezone": zone}
        return dict(await self.request("use", seconds, **request))

    async def relay(self, action: str, arguments: dict[str, Any]) -> Any:
        result = await self.request("relay", 0, action=action, arguments=arguments)
        self._ran_a_command = True
        return result

    async def changed_files(self) -> dict[str, FileChange]:
        return stored.typed(await self.request("changes", 0), dict[str, FileChange])

    async def request(self, op: str, allowed: float, **arguments: object) -> Any:
        try:
            async with asyncio.timeout(allowed + GRACE_SECONDS):
                return await self._channel.request(op, **arguments)
        except (ChannelClosed, TimeoutError) as error:
            death = await self._examine() if self._examine else Death(True, str(error) or "it stopped answering")
            if self._ran_a_command and death.from_within:
                raise TrialStop(
                    Outcome.SANDBOX_KILLED, f"the agent's command ended its sandbox: {death.cause}"
                ) from None
            raise TrialStop(Outcome.SANDBOX_FAILURE, f"the sandbox failed: {death.cause}") from None
