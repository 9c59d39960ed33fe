"""Keeping a task's credentials out of its trace. The agent and its model still get them."""

from collections.abc import Callable, Sequence

import orjson

from claw.evidence import Event, event_to_json, events_from_json
from emulators.browser.redaction import Redactor


def redacting(secrets: Sequence[str]) -> Callable[[Event], Event]:
    if not secrets:
        return lambda event: event
    redactor = Redactor(secrets)

    def within(value: object) -> object:
        if isinstance(value, dict):
            return {name: within(each) for name, each in value.items()}
        if isinstance(value, list):
            return list(map(within, value))
        cleaned = redactor.known(str(value))  # a card's number may be given as a number
        return value if cleaned == str(value) else cleaned

    def redact(event: Event) -> Event:
        plain = orjson.loads(orjson.dumps(event_to_json(event)))
        return next(events_from_json([{name: within(each) for name, each in plain.items()}], "the trace"))

    return redact
