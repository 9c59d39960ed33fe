"""One model behind an OpenAI-compatible endpoint, with bounded retries and concurrency that follows its health."""

import asyncio
import math
import random
import re
import time
from typing import Any, Literal

import orjson

from claw.errors import EndpointRefused
from claw.evidence import Usage
from claw.limiter import Limiter
from claw.models import replies, text_calls
from claw.models.conversation import Conversation
from claw.models.failures import Failure, Kind
from claw.models.replies import Reply
from claw.models.sdk import import_sdk
from claw.models.settings import ModelSettings, public_url
from claw.outcomes import Outcome, TrialStop

Role = Literal["model", "judge", "simulated user"]

FIRST_DELAY = 0.5
LONGEST_DELAY = 30.0
LONGEST_RETRY_AFTER = 120.0
THROTTLED_TRIES = 4
"""A rate limit is routine, so it takes this many to use up one retry."""

_OUTCOMES = {"model": Outcome.MODEL_FAILURE, "judge": Outcome.JUDGE_FAILURE, "simulated user": Outcome.USER_FAILURE}
_FIXED_TEMPERATURE = re.compile(r"Unsupported (value|parameter): .?'temperature")
_STREAMED = {"stream": True, "stream_options": {"include_usage": True}}
_KEY_SOURCES = {
    "model": "--api-key, CLAW_API_KEY or api_key in the config",
    "judge": "--judge-api-key, CLAW_JUDGE_API_KEY or judge.api_key in the config",
    "simulated user": "user_agent_model.api_key in the config",
}


class Endpoint:
    def __init__(self, settings: ModelSettings, role: Role, parallel: int) -> None:
        import_sdk()
        from claw.models.transport import Transport  # the SDK is slow to import, and baselines need no model

        self.settings, self._role = settings, role
        self._transport = Transport(settings)
        self._fields = settings.request_fields()
        self._most = settings.concurrency or parallel
        self.limiter = Limiter(self._most)
        self._slowed_at = self._adapted_at = 0.0
        self._presumed_down = False

    def set_parallel(self, parallel: int) -> None:
        self._most = self.settings.concurrency or parallel
        self.limiter.resize(self._most)

    async def complete(self, conversation: Conversation, seconds: float = math.inf) -> Reply:
        """Raises TrialStop, or EndpointRefused. A streamed reply that is still coming after `seconds` is cut off."""
        tries = 0.0
        while True:
            await self.limiter.acquire()
            began = time.monotonic()
            try:
                reply = await self._try(conversation, began, seconds)
            except Failure as error:
                failure = error
            else:
                self.limiter.resize(min(self._most, self.limiter.size + 1 / math.sqrt(self.limiter.size)))
                return reply
            finally:
                self.limiter.release()
            if self._adapts_to(failure, began):
                continue
            tries += 1 / THROTTLED_TRIES if failure.kind is Kind.THROTTLED else 1
            self._give_up_unless_worth_retrying(failure, tries)
            if began > self._slowed_at:  # requests that were already under way tell nothing new
                self._slowed_at = time.monotonic()
                self.limiter.resize(max(1, self.limiter.size * (0.5 if failure.kind is Kind.THROTTLED else 0.75)))
            backoff = min(FIRST_DELAY * 2 ** (tries - 1), LONGEST_DELAY) * random.uniform(0.5, 1)
            await asyncio.sleep(max(backoff, min(failure.retry_after or 0, LONGEST_RETRY_AFTER)))

    def _adapts_to(self, failure: Failure, began: float) -> bool:
        """OpenAI's reasoning models take the output limit only under its newer name, which many servers ignore."""
        if failure.kind is not Kind.REJECTED or "max_completion_tokens" not in str(failure):
            return False
        if "max_tokens" in self._fields and "unsupported" in str(failure).lower():
            self._fields["max_completion_tokens"], self._adapted_at = self._fields.pop("max_tokens"), time.monotonic()
        return began < self._adapted_at

    def _give_up_unless_worth_retrying(self, failure: Failure, tries: float) -> None:
        who = f"the {self._role} {self.settings.model_id} at {public_url(self.settings.base_url or '')}"
        detail = self._transport.redact(str(failure))[:500]
        if failure.kind is Kind.REFUSED:
            raise EndpointRefused(f"{who} refused the request: {detail}\n{self._advice(detail)}")
        if failure.kind is Kind.REJECTED and "temperature" in self._fields and _FIXED_TEMPERATURE.search(detail):
            raise EndpointRefused(f"{who} refused the request: {detail}\nSet its `temperature: null` in the config.")
        if failure.kind is Kind.OVERFLOW and self._role == "model":
            raise TrialStop(Outcome.CONTEXT_OVERFLOW, detail)
        # An endpoint that has never worked gets its full patience once, not once for every trial of the run.
        hopeless = self._presumed_down and not self._transport.has_worked and failure.kind is Kind.TRANSIENT
        if failure.kind in (Kind.OVERFLOW, Kind.REJECTED) or hopeless or tries > self.settings.retries:
            self._presumed_down |= failure.kind is Kind.TRANSIENT
            raise TrialStop(_OUTCOMES[self._role], f"{who} failed: {detail}")

    def _advice(self, refusal: str) -> str:
        advice = "Check its name, base URL and key."
        if refusal.startswith(("HTTP 404", "HTTP 405")) and not public_url(self.settings.base_url or "").endswith(
            "/v1"
        ):
            return f"{advice} Most base URLs end in /v1; /chat/completions is added to them."
        if not self.settings.api_key:
            return f"{advice} No key was sent; give one by {_KEY_SOURCES[self._role]}."
        return advice

    async def _try(self, conversation: Conversation, began: float, seconds: float) -> Reply:
        stream = bool(conversation.listener) if self.settings.stream is None else self.settings.stream
        request = conversation.request(orjson.dumps(conversation.fields | (_STREAMED if stream else {}) | self._fields))
        body = await self._transport.post(request, began + seconds, conversation.listener)
        try:
            choice = body["choices"][0]
            said = choice["message"]
            if conversation.schemas:
                said = text_calls.lift(said, replies.text_of(said.get("content")), conversation.schemas)
            message, echo = replies.read_message(said, self._usage(body, request, said), conversation.call_ids)
        except (LookupError, TypeError, AttributeError, ValueError):
            raise Failure(Kind.TRANSIENT, f"the reply is not a chat completion: {str(body)[:2000]}") from None
        if choice.get("finish_reason") in ("error", "abort"):
            raise Failure(Kind.TRANSIENT, f"the reply broke off: {str(choice.get('error') or choice)[:2000]}")
        return Reply(message, echo, choice.get("finish_reason") == "length", time.monotonic() - began)

    def _usage(self, body: dict[str, Any], request: bytes, said: object) -> Usage:
        counts = body.get("usage") or {}
        if not counts.get("prompt_tokens"):
            return self.settings.usage(len(request) // 4, len(orjson.dumps(said)) // 4, estimated=True)
        cached = (counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        return self.settings.usage(int(counts["prompt_tokens"]), int(counts.get("completion_tokens") or 0), int(cached))

    async def close(self) -> None:
        await self._transport.close()
