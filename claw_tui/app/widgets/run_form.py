"""Who plays a new run, and on what terms."""

from typing import Any

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.suggester import SuggestFromList
from textual.widgets import Label, Select

from claw.errors import InputError
from claw.runs.controller import Offer
from claw.runs.options import DEFAULT_PARALLEL, RunOptions
from claw_tui.app.spans import flat, plain
from claw_tui.app.widgets.fields import entry, field, number_in, path_in, text_in
from claw_tui.app.widgets.table import Column, Row, Ticks

_NO_JUDGE = "none"
_SWITCHES = {
    "runnable_only": ("Unmet", "count as 0", "are left out"),
    "allow_network": ("Network", "closed", "the public web"),
    "skill_mode": ("Schemas", "as the task says", "only on request"),
    "save_workspace": ("Workspace", "is dropped", "is kept"),
}
"""By field of RunOptions: its label, and its words for off and for on."""


def _switch(name: str) -> Horizontal:
    label, off, on = _SWITCHES[name]
    return field(label, Select([(off, False), (on, True)], allow_blank=False, compact=True, id=name))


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
        yield from map(_switch, ("runnable_only", "allow_network"))
        yield Label("Limits of each trial", classes="heading")
        yield field("Turns", entry("max-turns", "the task's"))
        yield field("Seconds", entry("timeout", "the task's"))
        yield field("Tokens", entry("max-tokens", "the task's"))
        yield field("Cost $", entry("max-cost", "the task's"))
        yield Label("More", classes="heading")
        yield field("User", entry("user-model", "the judge plays the user"))
        yield field("Faults", entry("fault-rate", "share of calls, as 0.1"))
        yield field("Seed", entry("seed", "0"))
        yield from map(_switch, ("skill_mode", "save_workspace"))
        yield field("Replay", entry("replay-web", "a run that recorded the web"))
        yield field("Folder", entry("trace-dir", "a new one in traces/"))

    def on_mount(self) -> None:
        offer = self._offer
        self._models.ticked = set() if self._given.models else {offer.default_model or next(iter(offer.models), None)}
        self._agents.ticked = {offer.default_agent}
        self._models.offer(Row(name, [name]) for name in offer.models)
        self._agents.offer(Row(name, [name]) for name in offer.agents)

    def filled_in(self, options: RunOptions) -> RunOptions:
        """Raises InputError."""
        offer, judge = self._offer, text_in(self, "judge")
        agents = tuple(name for name in offer.agents if name in self._agents.ticked)
        models = [name for name in offer.models if name in self._models.ticked]
        models += text_in(self, "other-models").replace(",", " ").split()
        if not agents:
            raise InputError("Tick at least one agent.")
        runtime = self.query_one("#runtime", Select).selection
        switches: dict[str, Any] = {name: self.query_one(f"#{name}", Select).selection or None for name in _SWITCHES}
        return evolve(
            options,
            models=tuple(dict.fromkeys(models)),
            agents=() if agents == (offer.default_agent,) else agents,
            base_url=text_in(self, "base-url") or None,
            judge_model=judge if judge not in ("", _NO_JUDGE) else None,
            no_judge=judge == _NO_JUDGE or None,
            user_model=text_in(self, "user-model") or None,
            trials=number_in(self, "trials", 1, 100_000),
            parallel=number_in(self, "parallel", 1, 100_000),
            runtime=None if runtime == "local" else runtime,
            budget=number_in(self, "budget", 0.0001),
            max_turns=number_in(self, "max-turns", 1),
            timeout=number_in(self, "timeout", 0.001),
            max_tokens=number_in(self, "max-tokens", 1),
            max_cost=number_in(self, "max-cost", 0.0001),
            fault_rate=number_in(self, "fault-rate", 0.0, 1),
            seed=number_in(self, "seed", 0),
            replay_web=path_in(self, "replay-web"),
            trace_dir=path_in(self, "trace-dir"),
            **switches,
        )
