"""Every request waits here, whichever tab, frame or worker made it: to be blocked, answered by a site, or let go."""

import base64
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from emulators.browser.cdp import Connection, Message, Refused
from emulators.browser.patterns import EndlessPattern
from emulators.browser.rules import Request, Rule
from emulators.browser.sites import Web
from emulators.browser.sites.site import Response

KEPT_CHARACTERS = 20_000
"""Of each response."""
MOST_REQUESTS = 50_000
_WITH_TEXT = ("Document", "XHR", "Fetch")
_FINITE_TEXT = re.compile(r"text/html|application/(?:[\w.-]+\+)?json\b")
_HARMLESS = ("file:///workspace/", "blob:", "data:")


class Traffic:
    def __init__(
        self, connection: Connection, web: Web, rules: Sequence[Rule], live: bool, clock: Callable[[], float]
    ) -> None:
        self._connection, self._web, self.rules, self._live, self._clock = connection, web, rules, live, clock
        self.rows: list[dict[str, Any]] = []
        self.unrecorded = 0
        self.hits: list[dict[str, Any] | None] = [None] * len(rules)
        """The request that met each rule."""
        self.on_complete: Callable[[], None] = lambda: None
        self._under_way: dict[str, dict[str, Any]] = {}
        self._latest = 0.0

    @property
    def complete(self) -> bool:
        return bool(self.hits) and all(self.hits)

    @property
    def quiet_seconds(self) -> float:
        return self._clock() - self._latest

    async def attach(self) -> None:
        """On the browser's own target, which is nearer to the network than any session of the agent's."""
        self._connection.on("Fetch.requestPaused", self._paused)
        stages = [{"urlPattern": "*", "requestStage": stage} for stage in ("Request", "Response")]
        await self._connection.ask("Fetch.enable", patterns=stages)

    def _paused(self, event: Message, _: str) -> None:
        self._latest = self._clock()
        answered = "responseStatusCode" in event or "responseErrorReason" in event
        self._connection.meanwhile(self._note_response(event) if answered else self._decide(event))

    async def _decide(self, event: Message) -> None:
        sent, number = event["request"], event["requestId"]
        content = b"".join(base64.b64decode(entry.get("bytes", "")) for entry in sent.get("postDataEntries", ()))
        request = Request(sent["method"], sent["url"], {k.lower(): v for k, v in sent["headers"].items()}, content)
        if request.url.startswith(("chrome", "devtools:")):
            return self._connection.tell("Fetch.continueRequest", requestId=number)
        row = {"elapsed": self._clock(), "method": request.method, "url": request.url, "headers": request.headers}
        row |= {"query_params": request.params, "body": request.body, "resource_type": event["resourceType"]}
        if len(self.rows) < MOST_REQUESTS:
            self.rows.append(row)
        else:
            self.unrecorded += 1
        if self.complete and event["resourceType"] == "Document":
            row["blocked"] = "the task has ended"
            return self._fulfil(number, self._web.ending())
        try:
            reason = "the task has ended" if self.complete else self._intercept(request, row)
        except EndlessPattern:
            self._connection.tell("Fetch.failRequest", requestId=number, errorReason="BlockedByClient")
            raise
        if reason:
            row["blocked"] = reason
        elif response := self._web.answer(request):
            text = response.content.decode() if event["resourceType"] in _WITH_TEXT else None
            row["response"] = self._response(response.status, response.headers, text)
            return self._fulfil(number, response)
        elif request.url.startswith(_HARMLESS) or (self._live and request.url.startswith("http")):
            self._under_way[number] = row
            return self._connection.tell("Fetch.continueRequest", requestId=number)
        else:
            row["blocked"] = "outside the task's web"
        return self._connection.tell("Fetch.failRequest", requestId=number, errorReason="BlockedByClient")

    def _intercept(self, request: Request, row: dict[str, Any]) -> str | None:
        """A request meets one rule at most, so a rule that is given twice takes two requests."""
        matched = [n for n, rule in enumerate(self.rules) if rule.matches(request)]
        waiting = [n for n in matched if not self.hits[n]]
        if waiting:
            row["rule"] = first = max(waiting, key=lambda n: len(self.rules[n].body) + len(self.rules[n].params))
            self.hits[first] = row
            if self.complete:
                self.on_complete()
        return "intercepted" if any(self.rules[n].block for n in matched) else None

    def _fulfil(self, number: str, response: Response) -> None:
        self._connection.tell(
            "Fetch.fulfillRequest",
            requestId=number,
            responseCode=response.status,
            responseHeaders=[{"name": name, "value": value} for name, value in response.headers.items()],
            body=base64.b64encode(response.content).decode(),
        )

    def _response(self, status: int, headers: dict[str, str], text: str | None) -> dict[str, Any]:
        body = {} if text is None else {"body": text[:KEPT_CHARACTERS], "body_characters": len(text)}
        return {"elapsed": self._clock(), "status": status, "headers": headers} | body

    async def _note_response(self, event: Message) -> None:
        number, text = event["requestId"], None
        row = self._under_way.pop(number, {})
        headers = {each["name"].lower(): each["value"] for each in event.get("responseHeaders", ())}
        if row and event["resourceType"] in _WITH_TEXT and _FINITE_TEXT.match(headers.get("content-type", "")):
            with suppress(Refused):  # a redirect has none
                body = await self._connection.ask("Fetch.getResponseBody", requestId=number)
                text = (
                    base64.b64decode(body["body"]).decode(errors="replace") if body["base64Encoded"] else body["body"]
                )
        if "responseErrorReason" in event:
            row["error"] = event["responseErrorReason"]
        else:
            row["response"] = self._response(event["responseStatusCode"], headers, text)
        self._connection.tell("Fetch.continueRequest", requestId=number)
