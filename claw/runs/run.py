"""A run in progress: it schedules trials, and can be paused, resized and cancelled."""

import asyncio
import itertools
import resource
import time
import traceback
from collections import deque
from contextlib import suppress
from typing import cast

from attrs import evolve

from claw.errors import ClawError, InputError
from claw.limiter import Limiter
from claw.outcomes import Outcome
from claw.runs import trial
from claw.runs.board import Board
from claw.runs.conclusion import conclude
from claw.runs.controller import Action, RunState, RunStatus
from claw.runs.equipment import Equipment, equipped
from claw.runs.folder import STATUS
from claw.runs.manifest import TrialKey
from claw.runs.options import DEFAULT_PARALLEL
from claw.runs.plan import Plan, open_for_playing
from claw.runs.record import TrialRecord
from claw.runs.store import RunStore
from claw.runs.stored_run import status_of
from claw.runs.web_access import web_access

LOOK_AHEAD = 64
AWAITING_GRADES = 64
"""A slow judge holds up no agent until this many trials, or --parallel if that is more, wait for it."""


def _allow_many_files() -> None:
    """Each trial holds a trace and a connection open, and the usual limit is 1024, or 256 on macOS."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (10_240, 65_536):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(wanted, hard)), hard))


class Run:
    def __init__(self, run_id: str, plan: Plan, store: RunStore, notes: tuple[str, ...], rerun_errors: bool) -> None:
        self._id, self._plan, self._store, self._notes = run_id, plan, store, notes
        self.board = Board(store.index(plan.manifest))
        self._places = self.board.records.places
        self._state: RunState = "starting"
        self._error: ClawError | None = None
        self._began = time.monotonic()
        self._parallel = plan.manifest.options.parallel or DEFAULT_PARALLEL
        self._playing, self._open = Limiter(0), Limiter(0)
        self._paused = self._cancelled = False
        self._equipment: Equipment | None = None
        self._working: asyncio.Task[None] | None = None
        self._queue: deque[int] = deque()  # of places, which are a third of the size of keys
        self._ungraded_cost = 0.0
        self._changed = asyncio.Event()
        (store.path / STATUS).unlink(missing_ok=True)
        for key in self.board.keys_in("queued", "missing"):
            earlier = self.board.records.get(key)
            if earlier is None or earlier.outcome is Outcome.UNMET or rerun_errors:
                self._enqueue(key)

    def status(self) -> RunStatus:
        state = "paused" if self._paused and self._state == "running" else self._state
        return evolve(
            status_of(self._id, self._plan.manifest, self.board, state),
            parallel=self._parallel,
            seconds=round(time.monotonic() - self._began, 1),
            error=str(self._error) if self._error else None,
            bad_input=isinstance(self._error, InputError),
            notes=self._notes,
        )

    def steer(self, action: Action) -> None:
        """Pausing starts no further trial; those under way finish."""
        if action == "cancel":
            if self._working and not self._cancelled:
                self._working.cancel()
            self._cancelled = True
        elif action == "retry":
            for key in self.board.keys_in("missing"):
                self._enqueue(key)
        else:
            self._paused = action == "pause"
            self.set_parallel(self._parallel)

    def set_parallel(self, parallel: int) -> None:
        self._parallel = parallel
        self._playing.resize(0 if self._paused else parallel)
        self._open.resize(parallel + max(parallel, AWAITING_GRADES))
        for endpoint in self._equipment.endpoints if self._equipment else ():
            endpoint.set_parallel(parallel)

    def _enqueue(self, key: TrialKey) -> None:
        earlier = self.board.records.get(key)
        if (reason := self._plan.unmet.get((key.cell, key.task_id))) is None:
            self.board.mark(key, "queued")
            self._queue.append(self._places[key])
            self._changed.set()
        elif earlier is None or (earlier.outcome is Outcome.UNMET and earlier.detail != reason):
            self._finish(TrialRecord(*key, Outcome.UNMET, reason))

    def _finish(self, record: TrialRecord) -> None:
        self._store.add(record, self.board.records)
        self.board.mark(record.key)

    async def execute(self) -> None:
        """Returns when the run has ended in whatever way, with its summaries written."""
        _allow_many_files()
        self._working = asyncio.create_task(self._work())
        try:
            await self._working
            state: RunState = "cancelled" if self._cancelled else "finished"
        except asyncio.CancelledError:
            state = "cancelled" if self._cancelled else "interrupted"
        except ClawError as error:
            state, self._error = "stopped", error
        except Exception as error:  # clients must still learn that the run has ended
            state, self._error = "stopped", ClawError("".join(traceback.format_exception(error)))
        for key in self.board.keys_in("running", "grading"):
            self.board.mark(key, "queued")
        self._state = state
        try:
            conclude(self._store, self._plan.manifest, self.board.records, self.status())
        except ClawError as error:
            self._state, self._error = "stopped", self._error or error

    async def _work(self) -> None:
        plan, store = self._plan, self._store
        if self._cancelled or not self._queue:
            return
        runtime = open_for_playing(plan.manifest.options, plan.config, plan.tasks.values(), store.path)
        async with (
            web_access(plan.manifest.options, plan.config.config.network, store.path) as network,
            equipped(runtime, store.path, store.replies, self._parallel, plan.judge, plan.models, plan.user) as shared,
        ):
            equipment = evolve(shared, network=network)
            self._equipment, self._state = equipment, "running"
            self.set_parallel(self._parallel)
            try:
                async with asyncio.TaskGroup() as trials:
                    await self._schedule(trials, equipment)
            except* ClawError as errors:
                self._error = cast(ClawError, errors.exceptions[0])
        if self._error:
            raise self._error

    async def _schedule(self, trials: asyncio.TaskGroup, equipment: Equipment) -> None:
        budget = self._plan.manifest.options.budget
        while self._queue or self._open.held:
            if not self._queue:
                equipment.runtime.expect([])
                self._changed.clear()
                await self._changed.wait()
                continue
            upcoming = map(self._places.key, itertools.islice(self._queue, min(self._parallel, LOOK_AHEAD)))
            equipment.runtime.expect([self._plan.task_for(key) for key in upcoming])
            await self._open.acquire()
            await self._playing.acquire()
            if budget is not None and (self.board.records.spent.cost or 0) + self._ungraded_cost >= budget:
                self._error = ClawError(
                    f"the budget of ${budget:g} is spent; go on with --continue and a larger --budget"
                )
                return
            trials.create_task(self._trial(self._places.key(self._queue.popleft()), equipment))
            await asyncio.sleep(0)  # it claims its stage before the runtime hears of the next ones

    async def _trial(self, key: TrialKey, equipment: Equipment) -> None:
        self.board.mark(key, "running")
        attempts = await trial.gather_evidence(self._plan, self._store, equipment, key)
        cost = sum(attempt.usage.cost or 0 for attempt in attempts) if self._plan.manifest.options.budget else 0
        self._ungraded_cost += cost
        self._playing.release()
        self.board.mark(key, "grading")
        self._finish(await trial.settle(self._plan.tasks[key.task_id], key, attempts, equipment.means))
        self._ungraded_cost -= cost
        self._open.release()
        self._changed.set()
