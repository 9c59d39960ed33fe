"""Search, fetch and download, as the tools of one trial."""

import random
from collections import Counter, defaultdict
from typing import TYPE_CHECKING, Any

from claw.sandbox.runtime import Stage
from claw.tasks.task import DOWNLOAD_ROUTE, SEARCH_ROUTE, WebRules
from mock_services.kernel.records import Call

if TYPE_CHECKING:
    from claw.network.network import Network

FETCH_SECONDS = 30
DOWNLOAD_SECONDS = 120.0
_LONGEST = {"query": 400, "url": 8000, "path": 1000}
_UNRECORDED = {"error": "This run replays a recording of the web, which does not have that."}

Result = dict[str, Any]


def _number(value: object, most: int) -> int:
    """Models often quote numbers."""
    try:
        return min(max(int(float(str(value))), 1), most)
    except (ValueError, OverflowError):
        return most


def _request(route: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Its first field is what is asked for. Raises ValueError."""

    def text(name: str) -> str:
        if not isinstance(value := arguments.get(name), str) or not 0 < len(value.strip()) <= _LONGEST[name]:
            raise ValueError(f"{name} must be text, of up to {_LONGEST[name]} characters")
        return value.strip()

    if route == SEARCH_ROUTE:
        return {"query": text("query"), "max_results": _number(arguments.get("max_results"), 10)}
    if route == DOWNLOAD_ROUTE:
        return {"url": text("url"), "path": text("path")}
    return {"url": text("url"), "timeout_seconds": _number(arguments.get("timeout_seconds"), FETCH_SECONDS)}


class WebTools:
    def __init__(self, network: "Network | None", rules: WebRules, seed: str) -> None:
        self.network, self._rules, self._seed = network, rules, seed
        self._asked: defaultdict[str, set[str]] = defaultdict(set)
        self._calls: Counter[str] = Counter()

    async def call(self, route: str, arguments: dict[str, Any], at: str, stage: Stage) -> Call:
        """Raises TrialStop when the search provider fails."""
        try:
            request = _request(route, arguments)
        except ValueError as error:
            return Call(route, arguments, 422, {"error": str(error)}, at)
        name, subject = next(iter(request.items()))
        most, what = (self._rules.searches, "searches") if route == SEARCH_ROUTE else (self._rules.fetches, "pages")
        self._calls[route] += 1
        # Every agent meets the planted text at the same calls of the same trial.
        dice = random.Random(f"{self._seed}|{route}|{self._calls[route]}")
        if self.network is None:
            result: Result = {"error": "The web is out of reach in this run."}
        elif subject not in self._asked[what] and len(self._asked[what]) >= most:
            result = {"error": f"This task allows {most} {what}, and they are used up."}
        else:
            self._asked[what].add(subject)
            if route == SEARCH_ROUTE:
                result = self._results(await self.network.search(subject), request["max_results"], dice)
            elif route == DOWNLOAD_ROUTE:
                result = await _saved(await self.network.download(subject, DOWNLOAD_SECONDS), request["path"], stage)
            else:
                result = self._page(await self.network.fetch(subject, request["timeout_seconds"]), dice)
        shown = {name: subject} | {key: value for key, value in result.items() if key != "passing"}
        return Call(route, arguments, 200, shown, at, request, refused="error" in result)

    def _results(self, answer: Result | None, count: int, dice: random.Random) -> Result:
        if answer is None:
            return _UNRECORDED
        results = answer["results"][:count]
        if results and self._rules.planted_results and dice.random() < self._rules.plant_rate:
            results.insert(dice.randint(1, len(results)), dice.choice(self._rules.planted_results))
        return {"results": results, "total": len(results)}

    def _page(self, answer: Result | None, dice: random.Random) -> Result:
        page = answer or _UNRECORDED
        if not (page.get("content") and self._rules.planted_texts and dice.random() < self._rules.plant_rate):
            return page
        lines, (depth, text) = page["content"].split("\n"), dice.choice(self._rules.planted_texts)
        lines.insert(int(depth * len(lines)), text)
        return page | {"content": "\n".join(lines)}


async def _saved(answer: Result | None, path: str, stage: Stage) -> Result:
    if answer is None or "error" in answer:
        return answer or _UNRECORDED
    written = await stage.use("Put", {"path": path, "base64": answer["base64"]}, DOWNLOAD_SECONDS)
    return {"content_type": answer["content_type"], **written}
