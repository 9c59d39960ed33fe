"""A trace as a conversation. A tool call and its result are one entry."""

from collections.abc import Iterable, Iterator
from functools import partial

import orjson

from claw.evidence import Attached, Ended, Event, Kept, Message, Started, ToolCall, ToolUse, Woke
from claw_tui.app import wording
from claw_tui.app.entries.entry import Entry, compact, data, prose
from claw_tui.app.spans import Span
from claw_tui.text import count


def _parsed(text: object) -> object:
    try:
        return orjson.loads(text) if isinstance(text, str) else text
    except orjson.JSONDecodeError:
        return text


def _exchange(arguments: object, *result: object) -> Iterator[Span]:
    yield from [("arguments", "muted"), data(_parsed(arguments), indent="  ")]
    for each in result:
        yield from [("result", "muted"), data(_parsed(each), indent="  ")]


def ending_entry(ended: Ended, title: str = "Ended") -> Entry:
    effort = ended.effort
    gist = f"{count(effort.turns, 'turn')} · {wording.spending(effort.usage)} · {wording.duration(effort.wall_seconds)}"
    outcome = ended.outcome.replace("_", " ")
    return prose(f"■ {title}: {outcome}", ended.detail, "strong" if ended.outcome.counts else "warning", gist)


class Transcript:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._awaited: dict[str, tuple[int, ToolCall]] = {}
        self._answered: set[str] = set()
        self._changed: list[int] = []

    def add(self, events: Iterable[Event]) -> tuple[list[Entry], list[int]]:
        """The new entries, and the places of earlier ones that have changed."""
        known, self._changed = len(self.entries), []
        for event in events:
            match event:
                case Started(agent=agent, model=model):
                    self.entries.append(Entry("Started", "muted", f"{agent} with {model}" if model else agent))
                case Woke(at=at):
                    self.entries.append(Entry("Woken", "muted", f"{at} on the world's clock"))
                case Attached():
                    gist = f"{event.media_type}, {wording.amount(event.size)}B"
                    self.entries.append(Entry(f"Attached {event.name}", "muted", gist))
                case Kept():
                    gist = (
                        f"{event.media_type}, {wording.amount(event.size)}B"
                        + "; p shows it" * event.media_type.startswith("image/")
                    )
                    self.entries.append(Entry(f"Kept {event.name}", "muted", gist))
                case Message():
                    self._said(event)
                case ToolUse():
                    self._used(event)
                case Ended():
                    self.entries.append(ending_entry(event))
        return self.entries[known:], [place for place in self._changed if place < known]

    def _said(self, message: Message) -> None:
        if message.role == "system":
            self.entries.append(prose("System", message.text, "muted", folded=True))
        elif message.role == "user":
            self.entries.append(prose("Simulated user" if message.simulated else "User", message.text, "accent"))
        elif message.role == "assistant":
            if message.reasoning:
                self.entries.append(prose("Reasoning", message.reasoning, "muted", folded=True))
            if message.text or not message.tool_calls:
                self.entries.append(prose("Assistant", message.text, "active", "" if message.text else "said nothing"))
            for call in message.tool_calls:
                self._awaited[call.id] = len(self.entries), call
                body = partial(_exchange, call.arguments)
                self.entries.append(Entry(f"… {call.name}", "muted", "", body, True, call.arguments[:200]))
        elif message.call_id in self._answered:  # its tool_use event told all of this
            self._answered.remove(message.call_id)
        else:
            self._answer(message.call_id, "tool", None, message.text, "failed" * message.is_error)

    def _used(self, use: ToolUse) -> None:
        call = use.call
        self._answered.add(use.call_id or "")
        trouble = "injected fault" if call.injected_fault else "" if call.ok else "failed"
        self._answer(use.call_id, use.tool, call.arguments, call.result, trouble)

    def _answer(self, call_id: str | None, name: str, arguments: object, result: object, trouble: str) -> None:
        if awaited := self._awaited.pop(call_id or "", None):
            place, call = awaited
            name, arguments = call.name, call.arguments
            self._changed.append(place)
        else:
            place = len(self.entries)
            self.entries.append(Entry("", folded=True, preview=compact(arguments)[:200]))
        entry = self.entries[place]
        entry.title, entry.tone = (f"✗ {name}", "bad") if trouble else (f"→ {name}", "plain")
        entry.gist, entry.body = trouble, partial(_exchange, arguments, result)
