"""Joining the chunks of a streamed reply into the shape of a whole one."""

from collections import defaultdict
from typing import Any

from claw.models.replies import REASONING_FIELDS, arguments_text, text_of
from mock_services.kernel.records import parse_request


class Assembly:
    def __init__(self) -> None:
        self._texts: defaultdict[str, list[str]] = defaultdict(list)
        self._details: list[dict[str, Any]] = []
        self._calls: list[dict[str, Any]] = []
        self._by_index: dict[object, dict[str, Any]] = {}
        self._usage: object = None
        self.finish_reason: str | None = None

    @property
    def began(self) -> bool:
        return bool(self._texts or self._calls)

    def add(self, chunk: dict[str, Any]) -> None:
        self._usage = chunk.get("usage") or self._usage
        for choice in (chunk.get("choices") or [])[:1]:
            self.finish_reason = choice.get("finish_reason") or self.finish_reason
            delta = choice.get("delta") or {}
            for name in ("content", "refusal", *REASONING_FIELDS):
                if text := text_of(delta.get(name)):
                    self._texts[name].append(text)
            for detail in delta.get("reasoning_details") or ():
                self._add_detail(detail)
            for piece in delta.get("tool_calls") or ():
                self._add_call(piece)

    def _add_detail(self, detail: dict[str, Any]) -> None:
        last = self._details[-1] if self._details else {}
        if last.get("type") == detail.get("type") == "reasoning.text" and last.get("index") == detail.get("index"):
            text = (last.get("text") or "") + (detail.get("text") or "")
            last |= {name: value for name, value in detail.items() if value} | {"text": text}
        else:
            self._details.append(detail)

    def _add_call(self, piece: dict[str, Any]) -> None:
        function = piece.get("function") or {}
        call = self._by_index.get(piece.get("index"))
        # Some servers give every call the same index, or none. A name after a finished call then starts the next.
        restarts = call and function.get("name") and call["name"] and _is_another(call, piece)
        if call is None or restarts:
            call = self._by_index[piece.get("index")] = {"name": "", "pieces": []}
            self._calls.append(call)
        call |= {name: piece[name] for name in ("id", "extra_content") if piece.get(name)}
        call["name"] = call["name"] or function.get("name") or ""
        if function.get("arguments"):
            call["pieces"].append(arguments_text(function["arguments"]))

    def whole(self) -> dict[str, Any]:
        calls = [
            each | {"function": {"name": each["name"], "arguments": "".join(each["pieces"])}} for each in self._calls
        ]
        message = {name: "".join(pieces) for name, pieces in self._texts.items()}
        said = message | {"tool_calls": calls, "reasoning_details": self._details}
        return {"choices": [{"message": said, "finish_reason": self.finish_reason}], "usage": self._usage}


def _is_another(call: dict[str, Any], piece: dict[str, Any]) -> bool:
    if piece["function"]["name"] != call["name"] or piece.get("id") not in (None, "", call.get("id")):
        return True
    return (
        bool(call["pieces"] and piece["function"].get("arguments"))
        and parse_request("".join(call["pieces"])) is not None
    )
