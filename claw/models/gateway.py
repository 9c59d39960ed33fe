"""The server's side of a chat completion: one reply of ours, as the client of an OpenAI-compatible API takes it."""

from collections.abc import Callable, Sequence
from typing import Any

import orjson

from claw.evidence import Usage
from claw.models.replies import REASONING_FIELDS, Reply, text_of

JSON, EVENTS = "application/json", "text/event-stream"
Send = Callable[[int, str, str, bool], None]
"""Takes a piece of a response: the status, the media type, some of the body, and whether that is the last."""


def error_body(message: str, code: str) -> str:
    return orjson.dumps({"error": {"message": message, "type": "invalid_request_error", "code": code}}).decode()


def _safe_length(text: str, withheld: Sequence[str]) -> int:
    """How much of it comes before any of those, or before what may turn out to be one."""
    safe = len(text)
    for each in withheld:
        starts = (at for at in range(max(len(text) - len(each), 0), len(text)) if each.startswith(text[at:]))
        safe = min(safe, text.index(each) if each in text else next(starts, safe))
    return safe


class Answer:
    """Text and reasoning go on as they arrive. Tool calls go whole, once they have been recorded."""

    def __init__(self, request: dict[str, Any], send: Send, secrets: Sequence[str]) -> None:
        self.streamed = bool(request.get("stream"))
        self._send, self._withheld = send, ["<tool_call>", *secrets]
        self._head = {"id": "chatcmpl-claw", "created": 0, "model": str(request.get("model"))}
        self._sent: dict[str, list[str]] = {name: [] for name in ("content", *REASONING_FIELDS)}
        self._held = dict.fromkeys(self._sent, "")
        self._began = self._broken = False

    def _event(self, data: object, last: bool = False) -> None:
        self._began = True
        self._send(200, EVENTS, f"data: {orjson.dumps(data).decode()}\n\n" + "data: [DONE]\n\n" * last, last)

    def _chunk(self, choices: list[dict[str, Any]], **more: object) -> dict[str, Any]:
        return {**self._head, "object": "chat.completion.chunk", "choices": choices, **more}

    def _delta(self, delta: dict[str, Any], reason: str | None = None) -> None:
        role = {} if self._began else {"role": "assistant"}
        self._event(self._chunk([{"index": 0, "delta": role | delta, "finish_reason": reason}]))

    def keep_alive(self) -> None:
        """So that the client's own timeout does not end a wait that ours allows."""
        if self.streamed:
            self._delta({"content": ""})

    def begin(self) -> None:
        self._broken = any(self._sent.values())
        self._held = dict.fromkeys(self._sent, "")

    def hear(self, chunk: dict[str, Any]) -> None:
        delta = (chunk.get("choices") or [{}])[0].get("delta") or {}
        for name in () if self._broken else self._sent:
            if text := text_of(delta.get(name)):
                text = self._held[name] + text
                safe = _safe_length(text, self._withheld)
                self._held[name] = text[safe:]
                if safe:
                    self._sent[name].append(text[:safe])
                    self._delta({name: text[:safe]})

    def finish(self, said: dict[str, Any], reply: Reply) -> str:
        """Returns the text that the client now has. It is not the reply's if an earlier try broke off midway."""
        reason = "tool_calls" if said.get("tool_calls") else "length" if reply.cut_off else "stop"
        used = reply.message.usage or Usage()
        usage = {
            "prompt_tokens": used.input_tokens,
            "completion_tokens": used.output_tokens,
            "total_tokens": used.tokens,
        }
        if not self.streamed:
            choice = {"index": 0, "message": said, "finish_reason": reason}
            whole = {**self._head, "object": "chat.completion", "choices": [choice], "usage": usage}
            self._send(200, JSON, orjson.dumps(whole).decode(), True)
            return str(said["content"])
        sent = {name: "".join(pieces) for name, pieces in self._sent.items()}
        rest = said | {name: _rest(said[name], sent[name]) for name in sent if name in said}
        rest["tool_calls"] = [each | {"index": at} for at, each in enumerate(said.get("tool_calls", ()))]
        self._delta({name: value for name, value in rest.items() if value})
        self._delta({}, reason)
        self._event(self._chunk([], usage=usage), last=True)
        return sent["content"] + str(rest["content"])

    def refuse(self, message: str, code: str) -> None:
        if self._began:
            self._event(orjson.loads(error_body(message, code)), last=True)
        else:
            self._send(400, JSON, error_body(message, code), True)


def _rest(whole: str, sent: str) -> str:
    return whole.removeprefix(sent if whole.startswith(sent) else sent.strip())
