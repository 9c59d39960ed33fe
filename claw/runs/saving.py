"""--save-workspace and --save-docker-image."""

from typing import Protocol, runtime_checkable

from attrs import evolve

from claw.agents.session import WORKSPACE_ARCHIVE, Session
from claw.runs.options import RunOptions
from claw.sandbox.runtime import Runtime
from claw.tasks.task import Attachment, Task

IMAGE_NAME = "docker-image.txt"


@runtime_checkable
class SavesImages(Protocol):
    async def save_image(self, task: Task, workspace: bytes) -> str:
        """The name of a new image: the task's sandbox, with that archive in /workspace."""


def with_saving(task: Task, options: RunOptions, runtime: Runtime) -> Task:
    async def save(session: Session) -> None:
        await session.keep_workspace()
        if options.save_docker_image and isinstance(runtime, SavesImages):
            name = await runtime.save_image(task, session.kept[WORKSPACE_ARCHIVE])
            session.keep(Attachment(IMAGE_NAME, "text/plain", f"{name}\n".encode()), "docker image")

    wanted = options.save_workspace or options.save_docker_image
    return evolve(task, collectors=(save, *task.collectors)) if wanted else task
