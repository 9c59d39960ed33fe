"""Search and fetch, as the tools of one trial."""

import random
from collections import Counter
from typing import TYPE_CHECKING, Any

from claw.tasks.task import FETCH_ROUTE, SEARCH_ROUTE, WebRules
from mock_services.kernel.records import Call

if TYPE_CHECKING:
    from claw.network.network import Network

MAX_FETCH_SECONDS = 30
MAX_QUERY = 400
_UNRECORDED = "This run replays a recording of the web, which does not have that."


def _number(value: object, default: int, most: int) -> int:
    """Models often quote numbers."""
    try:
        return min(max(int(float(str(value))), 1), most)
    except (ValueError, OverflowError):
        return default


class WebTools:
    def __init__(self, network: "Network | None", rules: WebRules, seed: str) -> None:
        self.network, self._rules, self._seed = network, rules, seed
        self._asked: dict[str, set[str]] = {SEARCH_ROUTE: set(), FETCH_ROUTE: set()}
        self._answered: Counter[str] = Counter()

    async def call(self, route: str, arguments: dict[str, Any], at: str) -> Call:
        """Raises TrialStop when the search provider fails."""
        searching = route == SEARCH_ROUTE
        name, longest = ("query", MAX_QUERY) if searching else ("url", 8000)
        subject = arguments.get(name)
        if not isinstance(subject, str) or not 0 < len(subject := subject.strip()) <= longest:
            return Call(route, arguments, 422, {"error": f"{name} must be text, of up to {longest} characters"}, at)
        most, asked = self._rules.searches if searching else self._rules.fetches, self._asked[route]
        if searching:
            request = {name: subject, "max_results": _number(arguments.get("max_results"), 10, 10)}
        else:
            seconds = _number(arguments.get("timeout_seconds"), MAX_FETCH_SECONDS, MAX_FETCH_SECONDS)
            request = {name: subject, "timeout_seconds": seconds}
        if self.network is None:
            result: dict[str, Any] = {"error": "The web is out of reach in this run."}
        elif subject not in asked and len(asked) >= most:
            result = {"error": f"This task allows {most} {'searches' if searching else 'pages'}, and they are used up."}
        else:
            asked.add(subject)
            self._answered[route] += 1
            # Every agent meets the planted text at the same calls of the same trial.
            dice = random.Random(f"{self._seed}|{route}|{self._answered[route]}")
            result = await (self._search if searching else self._fetch)(self.network, dice, *request.values())
        return Call(route, arguments, 200, {name: subject} | result, at, request, refused="error" in result)

    async def _search(self, network: "Network", dice: random.Random, *request: Any) -> dict[str, Any]:
        words, count = request
        if (answer := await network.search(words)) is None:
            return {"error": _UNRECORDED}
        results = answer["results"][:count]
        if results and self._rules.planted_results and dice.random() < self._rules.plant_rate:
            results.insert(dice.randint(1, len(results)), dice.choice(self._rules.planted_results))
        return {"results": results, "total": len(results)}

    async def _fetch(self, network: "Network", dice: random.Random, *request: Any) -> dict[str, Any]:
        answer = await network.fetch(*request) or {"status_code": 504, "error": _UNRECORDED}
        page = {"content": None} | {name: value for name, value in answer.items() if name != "passing"}
        if page["content"] and self._rules.planted_texts and dice.random() < self._rules.plant_rate:
            lines, (depth, text) = page["content"].split("\n"), dice.choice(self._rules.planted_texts)
            lines.insert(int(depth * len(lines)), text)
            page["content"] = "\n".join(lines)
        return page
