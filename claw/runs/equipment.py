"""Starting and stopping what a run's trials share: model servers, endpoints, the runtime and the grader host."""

from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from claw.grading.confined import ConfinedGraders
from claw.grading.grade import Means
from claw.grading.judge import Judge, Replies
from claw.models.endpoint import Endpoint, Role
from claw.models.served import served
from claw.models.settings import ModelSettings
from claw.runs.manifest import file_name
from claw.sandbox.runtime import Runtime

if TYPE_CHECKING:
    from claw.network.network import Network


@frozen
class Equipment:
    runtime: Runtime
    models: Mapping[str, Endpoint]
    user: Endpoint | None
    means: Means
    endpoints: list[Endpoint]
    network: "Network | None" = None


@asynccontextmanager
async def equipped(
    runtime: Runtime,
    logs: Path,
    replies: Replies,
    parallel: int,
    judge: ModelSettings | None,
    models: Mapping[str, ModelSettings] | None = None,
    user: ModelSettings | None = None,
) -> AsyncIterator[Equipment]:
    async with AsyncExitStack() as opened:
        endpoints: list[Endpoint] = []

        async def connect(settings: ModelSettings, role: Role) -> Endpoint:
            if settings.serve and all(settings.serve != each.settings.serve for each in endpoints):
                await opened.enter_async_context(
                    served(settings, logs / f"serve-{file_name(settings.model_id or '')}.log")
                )
            endpoints.append(endpoint := Endpoint(settings, role, parallel))
            opened.push_async_callback(endpoint.close)
            return endpoint

        opened.push_async_callback(runtime.close)
        confined = ConfinedGraders(runtime)
        opened.push_async_callback(confined.close)
        connected = {name: await connect(settings, "model") for name, settings in (models or {}).items()}
        means = Means(confined, Judge(await connect(judge, "judge"), replies) if judge else None)
        yield Equipment(runtime, connected, await connect(user, "simulated user") if user else None, means, endpoints)
