"""Runs graders that other people wrote, in the runtime's confined host. The judge and its key stay on this side."""

import asyncio
import time
from collections import Counter
from contextlib import aclosing
from typing import Any

import orjson

from claw.cores import usable_cores
from claw.grading.grade import Verdict
from claw.grading.judge import Judge
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.channel import Channel, ChannelClosed, Exchange
from claw.sandbox.runtime import Runtime

SECONDS = 60.0
"""A grader's own time. Waiting for the judge is not counted."""
MAX_QUESTIONS = 200
_MAX_OPEN = 128


class ConfinedGraders:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._channel: Channel | None = None
        self._starting = asyncio.Lock()
        self._alone = asyncio.Semaphore(max(2, min(usable_cores(), 8)))
        self._open = asyncio.Semaphore(_MAX_OPEN)
        # Few enough compute at once that none runs out of time by waiting for a core.
        self._computing = asyncio.Semaphore(2 * usable_cores())

    async def run(
        self, job: dict[str, Any], judge: Judge | None, *, alone: bool = False, seconds: float | None = None
    ) -> tuple[dict[str, Any], list[Verdict]]:
        """The grader's result, and the verdicts that it asked for.

        When the judge fails, the grader is stopped and not told: many would swallow the error and score 0.
        A grader that runs the agent's code must be `alone`, since jobs on one host can reach each other's files.
        """
        seconds = seconds or SECONDS
        async with self._open:
            try:
                if not alone:
                    shared = await self._shared_host()
                    try:
                        return await self._converse(shared, job, judge, seconds)
                    except ChannelClosed:
                        if not shared.closed:
                            raise
                # Any of the host's jobs may have brought it down, so each now gets a host to itself.
                async with self._alone, aclosing(await self._new_host()) as own:
                    return await self._converse(own, job, judge, seconds)
            except TimeoutError:
                raise TrialStop(Outcome.GRADER_FAILURE, f"the grader ran for over {seconds:g} s") from None
            except ChannelClosed as error:
                raise TrialStop(Outcome.GRADER_FAILURE, f"the grader's process ended: {error}") from None

    async def _new_host(self) -> Channel:
        try:
            return await self._runtime.start_grader_host()
        except TrialStop as stop:
            raise TrialStop(Outcome.GRADER_FAILURE, stop.detail) from None

    async def _shared_host(self) -> Channel:
        async with self._starting:
            if self._channel is None or self._channel.closed:
                self._channel = await self._new_host()
            return self._channel

    async def _converse(
        self, host: Channel, job: dict[str, Any], judge: Judge | None, seconds: float
    ) -> tuple[dict[str, Any], list[Verdict]]:
        with host.exchange() as exchange:
            return await self._answer_questions(exchange, job, judge, seconds)

    async def _answer_questions(
        self, exchange: Exchange, message: dict[str, Any], judge: Judge | None, left: float
    ) -> tuple[dict[str, Any], list[Verdict]]:
        verdicts: list[Verdict] = []
        asked: Counter[bytes] = Counter()
        while len(verdicts) <= MAX_QUESTIONS:
            async with self._computing, asyncio.timeout(left):
                began = time.monotonic()
                reply = await exchange.ask(message)
                left -= time.monotonic() - began
            if "error" in reply:
                raise TrialStop(Outcome.GRADER_FAILURE, f"the grader raised {reply['error']}")
            if "result" in reply:
                return reply["result"], verdicts
            if judge is None:
                raise TrialStop(Outcome.JUDGE_FAILURE, "the grader needs a judge; pass --judge-model")
            if reply["kind"] == "rubric":
                verdict = await judge.score(reply["rubric"], reply["sections"], reply["images"])
            else:
                asked[question := orjson.dumps(reply["messages"])] += 1
                verdict = await judge.chat(reply["messages"], asked[question])
            verdicts.append(verdict)
            message = {"score": verdict.score, "reasoning": verdict.reasoning, "content": verdict.reasoning}
        raise TrialStop(Outcome.GRADER_FAILURE, f"the grader put over {MAX_QUESTIONS} questions to the judge")

    async def close(self) -> None:
        if self._channel:
            await self._channel.aclose()
            self._channel = None
