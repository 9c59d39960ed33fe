"""Who plays a new run, and on what terms."""

import math
from typing import TypeVar

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.suggester import SuggestFromList
from textual.widget import Widget
from textual.widgets import Input, Label, Select

from claw.errors import InputError
from claw.runs.controller import Offer
from claw.runs.options import DEFAULT_PARALLEL, RunOptions
from claw_tui.app.spans import flat, plain
from claw_tui.app.widgets.table import Column, Row, Ticks

N = TypeVar("N", int, float)
_NO_JUDGE = "none"


def field(label: str, widget: Widget) -> Horizontal:
    return Horizontal(Label(label), widget, classes="field")


def entry(name: str, placeholder: str, value: str = "", password: bool = False) -> Input:
    return Input(value, flat(placeholder), password=password, id=name, compact=True)


class RunForm(VerticalScroll, can_focus=False):
    def __init__(self, offer: Offer, given: RunOptions) -> None:
        """`given` fills in the model, the endpoint and the runtime."""
        super().__init__(classes="panel")
        self._offer, self._given = offer, given
        self._models, self._agents = (Ticks(Column("", least=8), id=name) for name in ("models", "agents"))
        self.border_title = "Settings"

    def compose(self) -> ComposeResult:
        offer, given = self._offer, self._given
        if offer.models:
            yield field("Models", self._models)
        yield field(
            "Others" if offer.models else "Models", entry("other-models", "ids, by spaces", " ".join(given.models))
        )
        if offer.takes_endpoints:
            hint = "from the config" if offer.models else "http://HOST:PORT/v1"
            yield field("Endpoint", entry("base-url", hint, given.base_url or ""))
        yield field("Agents", self._agents)
        judge = entry("judge", f"{offer.default_judge}, or type none" if offer.default_judge else _NO_JUDGE)
        judge.suggester = SuggestFromList([*map(flat, offer.models), _NO_JUDGE])
        yield field("Judge", judge)
        yield field("Trials", entry("trials", "1"))
        yield field("Parallel", entry("parallel", str(DEFAULT_PARALLEL)))
        runtimes = [(plain(flat(name)), name) for name in offer.runtimes]
        runtime = given.runtime if given.runtime in offer.runtimes else offer.runtimes[0]
        yield field("Runtime", Select(runtimes, value=runtime, allow_blank=False, compact=True, id="runtime"))
        yield field("Budget $", entry("budget", "no limit"))
        unmet = [("count as 0", False), ("are left out", True)]
        yield field("Unmet", Select(unmet, allow_blank=False, compact=True, id="unmet"))

    def on_mount(self) -> None:
        offer = self._offer
        self._models.ticked = set() if self._given.models else {offer.default_model or next(iter(offer.models), None)}
        self._agents.ticked = {offer.default_agent}
        self._models.offer(Row(name, [name]) for name in offer.models)
        self._agents.offer(Row(name, [name]) for name in offer.agents)

    def _text(self, name: str) -> str:
        return "".join(each.value.strip() for each in self.query(f"#{name}").results(Input))

    def _number(self, name: str, kind: type[N], most: float = math.inf) -> N | None:
        if not (text := self._text(name)):
            return None
        try:
            if 0 < (number := kind(text)) <= most and math.isfinite(number):
                return number
        except (ValueError, OverflowError):
            pass
        wanted = f"a whole number from 1 to {most:,}" if kind is int else "a number above 0"
        raise InputError(f"{name.capitalize()} must be {wanted}.")

    def filled_in(self, options: RunOptions) -> RunOptions:
        """Raises InputError."""
        offer, judge = self._offer, self._text("judge")
        agents = tuple(name for name in offer.agents if name in self._agents.ticked)
        models = [name for name in offer.models if name in self._models.ticked]
        models += self._text("other-models").replace(",", " ").split()
        if not agents:
            raise InputError("Tick at least one agent.")
        runtime = self.query_one("#runtime", Select).selection
        return evolve(
            options,
            models=tuple(dict.fromkeys(models)),
            agents=() if agents == (offer.default_agent,) else agents,
            base_url=self._text("base-url") or None,
            judge_model=judge if judge not in ("", _NO_JUDGE) else None,
            no_judge=judge == _NO_JUDGE or None,
            trials=self._number("trials", int, 100_000),
            parallel=self._number("parallel", int, 100_000),
            runtime=None if runtime == "local" else runtime,
            budget=self._number("budget", float),
            runnable_only=self.query_one("#unmet", Select).selection or None,
        )
