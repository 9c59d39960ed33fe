"""ClawBench's rule for the request that would commit, and the reading of requests that it rests on."""

from email import policy
from email.parser import BytesParser
from functools import cached_property
from typing import Any
from urllib.parse import parse_qs, urlsplit

import orjson
from attrs import field, frozen

from emulators.browser import patterns


@frozen
class Upload:
    filename: str
    content: bytes = field(repr=False)
    """Empty for a file that Chromium streams from its disk."""


def _singled(values: dict[str, list[Any]]) -> dict[str, Any]:
    return {name: each[0] if len(each) == 1 else each for name, each in values.items()}


def _parts(content_type: str, content: bytes) -> dict[str, Any]:
    message = BytesParser(policy=policy.HTTP).parsebytes(f"Content-Type: {content_type}\r\n\r\n".encode() + content)
    values: dict[str, list[Any]] = {}
    for part in message.iter_parts():
        name, filename = part.get_param("name", header="content-disposition"), part.get_filename()
        payload = part.get_payload(decode=True)
        if isinstance(name, str) and isinstance(payload, bytes):
            value = payload.decode(errors="replace") if filename is None else Upload(filename, payload)
            values.setdefault(name, []).append(value)
    return _singled(values)


def parse_body(content_type: str, content: bytes) -> Any:
    """JSON, or the fields of a form, or else the text. A field that repeats is a list."""
    if not content:
        return None
    if content_type.lower().startswith("multipart/form-data"):
        return _parts(content_type, content)
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError:
        text = content.decode(errors="replace")
        return _singled(parse_qs(text, keep_blank_values=True)) if "=" in text else text


@frozen(slots=False)
class Request:
    method: str
    url: str
    headers: dict[str, str] = field(factory=dict)
    """With names in lower case."""
    content: bytes = b""

    @cached_property
    def body(self) -> Any:
        return parse_body(self.headers.get("content-type", ""), self.content)

    @cached_property
    def params(self) -> dict[str, Any]:
        return _singled(parse_qs(urlsplit(self.url).query))


def _has(wanted: dict[str, Any], given: object) -> bool:
    """Of a batch, one item is enough. A file is known by its name."""
    return not wanted or any(
        isinstance(item, dict)
        and all(key in item and getattr(item[key], "filename", item[key]) == value for key, value in wanted.items())
        for item in (given if isinstance(given, list) else [given])
    )


@frozen
class Rule:
    url_pattern: str
    method: str
    body: dict[str, Any] = field(factory=dict)
    params: dict[str, Any] = field(factory=dict)
    block: bool = True
    """Without it the request is expected, and reaches its site."""

    def matches(self, request: Request) -> bool:
        return (
            bool(self.url_pattern)
            and request.method == self.method
            and patterns.found(self.url_pattern, request.url)
            and _has(self.body, request.body)
            and _has(self.params, request.params)
        )
