"""Asking a model for JSON: many questions at once, with repairs, and never the same question twice."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import AsyncExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import orjson
from attrs import field, frozen

from claw.config import load_config
from claw.errors import ClawError, InputError
from claw.models.conversation import Conversation
from claw.models.endpoint import Endpoint
from claw.models.served import served
from claw.models.settings import ModelSettings
from claw.outcomes import Outcome, TrialStop
from claw.runs import endpoints, files
from claw.runs.options import DEFAULT_PARALLEL, RunOptions
from claw.runs.store import StoredReplies
from gen.digest import digest_of
from gen.progress import Note

T = TypeVar("T")

REPAIRS = 2
REPLIES_FILE = "replies.jsonl"

_ROLE = (
    "You write the invented records of one person's working life, for a benchmark of personal assistants. "
    "Write as people do in a hurry: plainly, unevenly, and never about the benchmark. "
    "Reply with one JSON object and nothing else."
)
_THINKING = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_MAX_DEPTH = 20


@frozen
class ModelOptions:
    """Each field is a flag of both commands."""

    model: str | None = None
    config: str | None = None
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    proxy: str | None = None
    parallel: int | None = None

    def settings(self) -> ModelSettings | None:
        """None without --model: a config that lies about must not start to spend money."""
        if not self.model:
            return None
        options = RunOptions(models=(self.model,), base_url=self.base_url, api_key=self.api_key, proxy=self.proxy)
        return endpoints.models(options, load_config(self.config).config)[self.model]

    def notes(self) -> Iterator[Note]:
        if not self.model and (self.config or self.base_url or self.api_key):
            yield Note("no model is used unless --model names it")


class Unusable(Exception):
    """What is wrong with a reply, in words that the model can act on."""

    def __init__(self, *problems: str, final: bool = False) -> None:
        super().__init__("; ".join(problems))
        self.problems, self.final = problems, final


def _depth(value: object) -> int:
    level, depth = [value], 0
    while level := [each for each in level if isinstance(each, dict | list)]:
        level = [inner for each in level for inner in (each.values() if isinstance(each, dict) else each)]
        depth += 1
    return depth


def _object(text: str) -> dict[str, Any]:
    """Fences and polite words around it are forgiven."""
    text = _THINKING.sub("", text)
    if "{" not in text:
        raise Unusable("the reply holds no JSON object")
    try:
        data: dict[str, Any] = orjson.loads(text[text.index("{") : text.rfind("}") + 1])
    except orjson.JSONDecodeError as error:
        raise Unusable(f"the reply is not one whole JSON object ({error.msg}); if it was cut off, write less") from None
    if _depth(data) > _MAX_DEPTH:
        raise Unusable(f"the reply nests over {_MAX_DEPTH} deep")
    if data.get("incompatible"):
        raise Unusable(f"the model finds the seed incompatible: {data['incompatible']}", final=True)
    data.pop("incompatible", None)
    return data


class Author:
    def __init__(self, endpoint: Endpoint, replies: StoredReplies, runner: asyncio.Runner, parallel: int) -> None:
        self._endpoint, self._replies, self._runner, self._parallel = endpoint, replies, runner, parallel

    async def _reply(self, messages: list[dict[str, Any]]) -> str:
        """Bad replies are kept as well, so that a resumed command retraces its repairs for nothing."""
        key = digest_of(self._endpoint.settings.behaviour(), messages)
        if (known := self._replies.get(key)) is not None:
            return known
        try:
            text = (await self._endpoint.complete(Conversation(messages))).text
        except TrialStop as stop:
            if stop.outcome is Outcome.CONTEXT_OVERFLOW:
                raise Unusable("the conversation is too long for the model's context", final=True) from None
            # An outage says nothing of the seed, and dropping it would leave a thinner world for good.
            raise ClawError(f"{stop.detail}\nThe replies so far are kept; run the same command to go on.") from None
        for secret in self._endpoint.settings.secrets():
            text = text.replace(secret, "[redacted]") if len(secret) >= 12 else text  # a short one is a stand-in
        self._replies[key] = text
        return text

    async def ask(self, question: str, accept: Callable[[dict[str, Any]], Awaitable[T]]) -> T:
        """What `accept` makes of the first reply that it can use. It raises Unusable or InputError for the others."""
        prefix = self._endpoint.settings.system_prompt_prefix
        role = f"{prefix}\n\n{_ROLE}" if prefix else _ROLE
        messages = [{"role": "system", "content": role}, {"role": "user", "content": question}]
        for _ in range(1 + REPAIRS):
            text = await self._reply(messages)
            try:
                return await accept(_object(text))
            except InputError as error:
                problems = tuple(str(error).splitlines())
            except Unusable as unusable:
                if unusable.final:
                    raise
                problems = unusable.problems
            listed = "".join(f"\n- {problem[:600]}" for problem in problems[:10])
            messages += [
                {"role": "assistant", "content": text or "(nothing)"},
                {"role": "user", "content": f"That cannot be used:{listed}\nSend the whole object again, mended."},
            ]
        raise Unusable(*problems)

    def each(self, jobs: Iterable[Coroutine[Any, Any, T]]) -> Iterator[T]:
        """Results as they come. Pass a generator: jobs are taken from it only as others end."""
        waiting, running = iter(jobs), set[asyncio.Task[T]]()
        loop = self._runner.get_loop()
        try:
            while running := running | {
                loop.create_task(job) for job in islice(waiting, self._parallel - len(running))
            }:
                for task in self._runner.run(asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED))[0]:
                    running.remove(task)
                    yield task.result()
        finally:
            if running and not loop.is_closed():
                for task in running:
                    task.cancel()
                loop.run_until_complete(asyncio.gather(*running, return_exceptions=True))


@contextmanager
def hired(settings: ModelSettings, parallel: int | None, folder: Path) -> Iterator[Author]:
    """Its replies are kept in that folder, and so is the log of a server that the config starts."""
    with files.writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    at_once, opened = parallel or settings.concurrency or DEFAULT_PARALLEL, AsyncExitStack()
    with asyncio.Runner() as runner:
        try:
            opened.callback((replies := StoredReplies(folder / REPLIES_FILE)).close)
            if settings.serve:
                runner.run(opened.enter_async_context(served(settings, folder / "serve.log")))
            opened.push_async_callback((endpoint := Endpoint(settings, "model", at_once)).close)
            yield Author(endpoint, replies, runner, at_once)
        finally:
            runner.run(opened.aclose())
