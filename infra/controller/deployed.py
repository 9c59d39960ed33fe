"""The controller as it runs in a cluster: on its operator's terms, and picking up where a killed one left off."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator
from pathlib import Path

from attrs import evolve

from claw import stored
from claw.config import load_config
from claw.errors import ClawError, InputError, RunIsBusy
from claw.models.settings import public_url
from claw.runs import endpoints, files, stored_run
from claw.runs.controller import Action, Offer, Prospect, RunStatus, Update
from claw.runs.folder import STATUS, RunFolder
from claw.runs.local_controller import LocalController
from claw.runs.opening import run_folders
from claw.runs.options import RunOptions
from infra.controller import uploads

PAUSED = "paused"
_OPERATORS_OWN = ("api_key", "judge_api_key", "proxy", "config", "docker_image", "allow_open_network", "oh_settings")
_log = logging.getLogger(__name__)


class DeployedController(LocalController):
    """A run's id is its name, and a task's folder is a path below an upload's name."""

    def __init__(self, data: Path, config: Path) -> None:
        self.runs_folder, self.uploads, self._config = data / "runs", data / "uploads", str(config)
        for folder in (self.runs_folder, self.uploads):
            folder.mkdir(parents=True, exist_ok=True)
        super().__init__(self.runs_folder)

    def folder_of(self, run: str) -> Path:
        if not re.fullmatch(r"[A-Za-z0-9_@+-][A-Za-z0-9_@+.-]{0,200}", run):
            raise InputError(f"{run!r} is not the name of a run")
        return self.runs_folder / run

    def id_of(self, folder: Path) -> str:
        return folder.name

    def _uploaded(self, path: str) -> str:
        folder = (self.uploads / path.replace("\0", "")).resolve()
        if self.uploads not in folder.parents or folder.relative_to(self.uploads).parts[0].startswith("."):
            raise InputError(f"{path!r} is not in an upload")
        return str(folder)

    def _refuse_other_endpoints(self, options: RunOptions) -> None:
        """A client may repeat an endpoint of the operator's, but never bring its own and so lead a key astray."""
        config = load_config(self._config).config
        as_configured = evolve(options, base_url=None, judge_base_url=None)
        models = endpoints.models(as_configured, config).values() if options.base_url else []
        judges = [endpoints.judge(as_configured, config)] if options.judge_base_url else []
        for flag, url, chosen in [
            ("base-url", options.base_url, models),
            ("judge-base-url", options.judge_base_url, judges),
        ]:
            if url and {public_url(each.base_url or "") for each in chosen if each} != {url.rstrip("/")}:
                raise InputError(f"--{flag}: this controller uses only its operator's endpoints; {_ELSE}")

    def _on_operators_terms(self, options: RunOptions) -> RunOptions:
        if given := [name for name in _OPERATORS_OWN if getattr(options, name)]:
            raise InputError(
                f"--{given[0].replace('_', '-')}: on this controller only its operator can set that; {_ELSE}"
            )
        if options.runtime not in (None, "k8s"):
            raise InputError("--runtime: this controller runs trials only in its cluster")
        if not (options.tasks or options.tasks_dir or options.resume):
            raise InputError("upload the tasks first, and name their folder")
        self._refuse_other_endpoints(options)
        return evolve(
            options,
            tasks=tuple(map(self._uploaded, options.tasks)),
            tasks_dir=options.tasks_dir and self._uploaded(options.tasks_dir),
            trace_dir=options.trace_dir and str(self.folder_of(options.trace_dir)),
            replay_web=options.replay_web and str(self.folder_of(options.replay_web)),
            base_url=None,
            judge_base_url=None,
            runtime="k8s",
            config=self._config,
        )

    async def offer(self, config: str | None = None) -> Offer:
        return evolve(await super().offer(self._config), runtimes=("k8s",), takes_endpoints=False)

    async def check(self, options: RunOptions) -> Prospect:
        return await super().check(self._on_operators_terms(options))

    async def submit(self, options: RunOptions) -> RunStatus:
        status = await super().submit(self._on_operators_terms(options))
        if (self.folder_of(status.id) / PAUSED).exists():
            await super().steer(status.id, "pause")
        return status

    async def steer(self, run: str, action: Action) -> None:
        RunFolder(self.folder_of(run)).manifest()
        if action == "pause" and (await self.status(run)).live:
            files.replace(self.folder_of(run) / PAUSED, b"")
        elif action != "retry":
            (self.folder_of(run) / PAUSED).unlink(missing_ok=True)
        await super().steer(run, action)

    async def status(self, run: str) -> RunStatus:
        return _about_to_resume(await super().status(run))

    async def watch(self, run: str) -> AsyncGenerator[Update, None]:
        while True:
            async for update in super().watch(run):
                yield evolve(update, status=_about_to_resume(update.status))
            if update.status.state != "interrupted":
                return
            await asyncio.sleep(1)

    async def resume_interrupted(self) -> None:
        for folder in run_folders(self.runs_folder):
            if (folder / STATUS).exists() or folder.name in self._owned:
                continue
            try:
                await self.submit(RunOptions(trace_dir=folder.name, resume="continue"))
                _log.info("resumed %s", folder.name)
            except InputError as error:
                if not isinstance(error, RunIsBusy):  # the pod before this one is still on its way out
                    status = evolve(
                        stored_run.status(folder.name, RunFolder(folder)), state="stopped", error=str(error)
                    )
                    files.replace(folder / STATUS, stored.dumps(status))
            except ClawError as error:
                _log.warning("%s cannot be resumed yet: %s", folder.name, error)

    async def remove_unused_uploads(self) -> None:
        def used() -> set[str]:
            given = [RunFolder(folder).manifest().options for folder in run_folders(self.runs_folder)]
            return {part for each in given for path in (*each.tasks, each.tasks_dir or "") for part in Path(path).parts}

        with files.writing(self.uploads):
            await asyncio.to_thread(uploads.remove_unused, self.uploads, used)


def _about_to_resume(status: RunStatus) -> RunStatus:
    return evolve(status, state="starting") if status.state == "interrupted" else status


_ELSE = "leave it out, or drive the run from your own machine with --controller none"
