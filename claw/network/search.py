"""Web search, through the endpoint that the user has configured. Its trouble is never shown as an empty result."""

import asyncio
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode, urlsplit

import orjson
from attrs import frozen

from claw.errors import ClawError
from claw.models.settings import public_url
from claw.network.client import Client, Response
from claw.network.guard import Guard
from claw.network.pages import plain_text
from claw.network.settings import SearchSettings
from claw.outcomes import Outcome, TrialStop

RESULTS = 10
SECONDS = 30.0
FIRST_DELAY = 1.0
_LONGEST_DELAY = 30.0

Query = tuple[dict[str, Any], dict[str, str], dict[str, Any] | None]
"""The parameters in the address, the headers, and the JSON to post, if any."""


@frozen
class _Provider:
    query: Callable[[str, str], Query]
    """From the words and the key."""
    results: Callable[[Any], list[Any]]
    """Raises LookupError or TypeError for a body that is not a list of results."""
    fields: tuple[str, str, str]
    """The names of a result's address, snippet and date."""


def _locale(words: str) -> dict[str, str]:
    return {"hl": "zh", "gl": "cn"} if re.search("[\u4e00-\u9fff]", words) else {"hl": "en", "gl": "us"}


def _searxng_results(body: Any) -> list[Any]:
    if not body["results"] and body.get("unresponsive_engines"):
        raise LookupError
    return list(body["results"])


def _brave_results(body: Any) -> list[Any]:
    return [] if body["type"] == "search" and not body.get("web") else list(body["web"]["results"])


def _novada_query(words: str, key: str) -> Query:
    fixed = {"engine": "google", "num": RESULTS, "fetch_mode": "static", "no_cache": "true"}
    return {"q": words, "api_key": key, **fixed, **_locale(words)}, {}, None


_PROVIDERS = {
    "searxng": _Provider(
        lambda words, key: ({"q": words, "format": "json"}, {"Authorization": f"Bearer {key}"} if key else {}, None),
        _searxng_results,
        ("url", "content", "publishedDate"),
    ),
    "brave": _Provider(
        lambda words, key: ({"q": words, "count": RESULTS}, {"X-Subscription-Token": key}, None),
        _brave_results,
        ("url", "description", "page_age"),
    ),
    "serper": _Provider(
        lambda words, key: ({}, {"X-API-KEY": key}, {"q": words, "num": RESULTS}),
        lambda body: list(body["organic"]),
        ("link", "snippet", "date"),
    ),
    "novada": _Provider(
        _novada_query, lambda body: list(body["data"]["organic_results"]), ("url", "description", "date")
    ),
}


class Search:
    def __init__(self, settings: SearchSettings) -> None:
        self._settings, self._provider = settings, _PROVIDERS[settings.provider]
        self._url = settings.url or ""
        # The user chose this endpoint, so it may be private. Pages are fetched by a client that has no such leave.
        self._client = Client(Guard([urlsplit(self._url).hostname or ""]))

    async def find(self, words: str) -> list[dict[str, str]]:
        """Raises TrialStop if the provider keeps failing, and ClawError if it refuses the key."""
        for tries in range(self._settings.retries + 1):
            delay = FIRST_DELAY * 2**tries
            try:
                reply = await asyncio.wait_for(self._ask(words), SECONDS)
                if reply.status == 200:
                    return [self._result(each) for each in self._provider.results(orjson.loads(reply.body))[:RESULTS]]
                problem = f"answered {reply.status}: {self._excerpt(reply)}"
                if reply.status in (401, 402, 403, 404) or b"SUBSCRIPTION_TOKEN_INVALID" in reply.body:
                    raise ClawError(self._blame(f"{problem}; check network.search in the config"))
                delay = max(delay, int(wait) if (wait := reply.header("retry-after")).isdecimal() else 0)
            except OSError as error:
                problem = f"gave no reply: {self._redact(str(error)) or 'it took too long'}"
            except (ValueError, LookupError, TypeError, AttributeError):
                problem = f"gave no list of results: {self._excerpt(reply)}"
            if tries < self._settings.retries:
                await asyncio.sleep(min(delay, _LONGEST_DELAY))
        raise TrialStop(Outcome.SEARCH_FAILURE, self._blame(problem))

    async def _ask(self, words: str) -> Response:
        parameters, headers, posted = self._provider.query(words, self._settings.api_key or "")
        url = f"{self._url}{'&' if '?' in self._url else '?'}{urlencode(parameters)}" if parameters else self._url
        headers |= {"Accept": "application/json"}
        if posted is None:
            return await self._client.send("GET", url, headers)
        return await self._client.send(
            "POST", url, headers | {"Content-Type": "application/json"}, orjson.dumps(posted)
        )

    def _result(self, item: dict[str, Any]) -> dict[str, str]:
        url, snippet, date, title = (str(item.get(name) or "") for name in (*self._provider.fields, "title"))
        source = "".join(url.split("/")[2:3])
        shown = {"title": plain_text(title), "snippet": plain_text(snippet), "source": source, "published_at": date}
        return {"url": url, **shown}

    def _redact(self, text: str) -> str:
        parts = urlsplit(self._url)
        for secret in filter(None, [self._settings.api_key, parts.password, parts.query]):
            text = text.replace(secret, "[redacted]")
        return text

    def _excerpt(self, reply: Response) -> str:
        return repr(self._redact(reply.body[:5000].decode(errors="replace"))[:200])

    def _blame(self, problem: str) -> str:
        return f"the search endpoint {public_url(self._url)} {problem}"

    async def close(self) -> None:
        await self._client.close()
