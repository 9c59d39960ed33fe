"""The five layers of a browser's trial, in the order of their one clock."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import orjson
from attrs import frozen

from claw.evidence import Evidence, Kept, Message, ToolUse
from claw_tui.app import wording
from claw_tui.app.entries.entry import Entry, compact, data
from claw_tui.app.spans import Span, Tone
from emulators.browser.settings import ACTIONS, TRAFFIC

LAYERS = ("agent", "action", "http", "screen", "video")
LOGS = (ACTIONS, TRAFFIC)


@frozen
class Moment:
    elapsed: float
    layer: str
    entry: Entry


def _details(value: object) -> list[Span]:
    return [data(value)]


def _moment(elapsed: float, layer: str, tone: Tone, gist: str, details: object = None) -> Moment:
    body = partial(_details, details) if details else None
    return Moment(elapsed, layer, Entry(f"{elapsed:7.2f} {layer:6}", tone, gist[:300], body, folded=True))


def _of_the_trace(evidence: Evidence) -> Iterator[Moment]:
    for event in evidence.events:
        if isinstance(event, Message) and event.role in ("user", "assistant"):
            if event.text:
                yield _moment(event.elapsed, "agent", "active", f"{event.role}: {event.text}", event.text)
            for call in event.tool_calls:
                yield _moment(event.elapsed, "agent", "active", f"→ {call.name} {call.arguments}", call.arguments)
        elif isinstance(event, Message) and event.role == "tool":
            yield _moment(event.elapsed, "agent", "bad" if event.is_error else "active", f"← {event.text}", event.text)
        elif isinstance(event, ToolUse) and event.call_id is None and event.call.changes:
            gist = "; ".join(f"{each.kind} {each.table} {each.id}" for each in event.call.changes)
            yield _moment(event.elapsed, "http", "good", f"the site {gist}", event.call.arguments)
        elif isinstance(event, Kept) and event.kind in ("screenshot", "video"):
            layer = "video" if event.kind == "video" else "screen"
            yield _moment(event.elapsed, layer, "muted", f"{event.name}, {wording.amount(event.size)}B")


def _action(row: dict[str, Any]) -> Moment:
    target = row["target"] if isinstance(row.get("target"), dict) else {}
    what = row.get("title") or target.get("label") or target.get("textContent") or target.get("tagName") or ""
    said = [row.get("type"), compact(what)[:40], *(f"= {compact(row[key])}" for key in ("key", "value") if key in row)]
    return _moment(row["elapsed"], "action", "accent", " ".join(map(str, said)), row)


def _request(row: dict[str, Any]) -> Moment:
    status = row.get("response", {}).get("status")
    outcome = f"blocked ({row['blocked']})" if "blocked" in row else status or row.get("error") or "unanswered"
    tone: Tone = "plain" if status and status < 400 else "warning"
    return _moment(row["elapsed"], "http", tone, f"{outcome} {row['method']} {row['url']}", row)


def moments(evidence: Evidence, logs: Mapping[str, bytes]) -> list[Moment]:
    """`logs` are the contents of LOGS."""
    found = list(_of_the_trace(evidence))
    for name, read in {ACTIONS: _action, TRAFFIC: _request}.items():
        found += [read(row) for row in map(orjson.loads, logs[name].splitlines()) if "elapsed" in row]
    return sorted(found, key=lambda moment: (moment.elapsed, moment.layer != "video"))
