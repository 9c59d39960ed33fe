"""The stacks, pods and containers that runs hold."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding

from claw_tui.app import teardown, wording
from claw_tui.app.dialogs import Confirm
from claw_tui.app.entries.entry import prose
from claw_tui.app.page import Notice, Page
from claw_tui.app.spans import Span, Tone
from claw_tui.app.widgets.outline import Outline
from claw_tui.app.widgets.table import Column, Row, Table
from claw_tui.text import count, counts

if TYPE_CHECKING:
    from infra.inventory import Lot

_TONES: dict[str, Tone] = {"running": "good", "idle": "muted", "failed": "bad", "dead": "bad", "exited": "bad"}
_COLUMNS = (
    Column("Name", least=24),
    Column("Kind"),
    Column("Phase"),
    Column("Age", right=True),
    Column("Owner, or last event", least=20, optional=True),
)


class SandboxesScreen(Page):
    AUTO_FOCUS = "#lots"
    BINDINGS: ClassVar = [
        Binding("x", "tear_down", "Tear down", tooltip="Remove all that this run holds", id="tear-down"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._table = Table(*_COLUMNS, id="lots", title="Sandboxes", empty="Looking…")
        self._events = Outline(id="events", title="Events", empty="None")
        self._lots: dict[str, Lot] = {}
        self._going: set[str] = set()
        self._described: object = None

    def body(self) -> ComposeResult:
        yield Notice(id="remarks")
        yield from (self._table, self._events)

    def on_screen_resume(self) -> None:
        self.keep_up(self._look, 2.0)

    def _rows(self, lot: "Lot") -> Iterator[Row]:
        state: Span = ("! orphan", "warning") if lot.orphan else ("● live", "active")
        state = ("… removing", "warning") if lot.lease in self._going else state
        oldest = wording.age(min(item.created_at for item in lot.items)) if lot.items else ""
        owner = "you" if lot.mine else lot.owner
        yield Row((lot.lease, None), [(lot.run or lot.lease, "strong"), f"{lot.runtime} run", state, oldest, owner])
        for item in lot.items:
            phase: Span = (item.phase, _TONES.get(item.phase.lower(), "warning"))
            cells: list[str | Span] = [f"  {item.name}", item.kind, phase, wording.age(item.created_at)]
            yield Row((lot.lease, (item.kind, item.name)), [*cells, ("".join(item.events[-1:]), "muted")])

    async def _look(self) -> None:
        inventory = await teardown.look(self.shell.given)
        self._lots = {lot.lease: lot for lot in inventory.lots}
        self.query_one("#remarks", Notice).say(*((f"✗ {each}", "bad") for each in inventory.problems))
        self._table.empty = "No run holds a stack, pod or container."
        if self.shell.given.runtime != "k8s":
            self._table.empty += " (--runtime k8s adds the cluster.)"
        self._show()

    def _show(self) -> None:
        lots = self._lots.values()
        self._table.entitle(f"Sandboxes of {count(len(lots), 'run')}, {sum(lot.orphan for lot in lots)} orphaned")
        self._table.show(row for lot in lots for row in self._rows(lot))
        self._describe()

    @on(Table.Moved)
    def _describe(self) -> None:
        lease, chosen = self._table.current or (None, None)
        items = self._lots[lease].items if lease else ()
        described = [
            (each.name, each.events) for each in items if each.events and chosen in (None, (each.kind, each.name))
        ]
        if described != self._described:
            self._described = described
            self._events.show([prose(name, "\n".join(events)) for name, events in described], keep_place=True)

    def action_tear_down(self) -> None:
        if not self._table.current or (lot := self._lots[self._table.current[0]]).lease in self._going:
            return
        shell = self.shell

        async def tear_down() -> None:
            holder = None if lot.orphan else await teardown.run_holding(lot, shell.controller, shell.where is not None)
            first = "The run is live, and is cancelled first." if holder else "Its process has died."
            whose = "" if lot.mine or holder else f" It belongs to {lot.owner}."
            held = counts(item.kind for item in lot.items) or "only its record"
            question = Confirm(
                f"Tear down {lot.run or lot.lease}?", f"{first}{whose} This removes {held}.", "Tear down"
            )
            if not await self.app.push_screen_wait(question):
                return
            self._going.add(lot.lease)
            self._show()
            try:
                await teardown.tear_down(lot, holder, shell.controller, shell.given)
            finally:
                self._going.discard(lot.lease)
            self.app.notify(f"Tore down {lot.run or lot.lease}.")
            self.on_screen_resume()

        self.attempt(tear_down)
