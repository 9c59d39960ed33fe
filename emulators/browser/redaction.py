"""Taking credentials out of what is recorded: by the name of their field, and by their value wherever it shows."""

import html
import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, quote_plus

from emulators.browser.rules import Upload

REDACTED = "[redacted]"
SHORTEST_SECRET = 6
"""A shorter one would also match ordinary text."""
_DEEPEST = 60

_NAME = (
    r"pass(?:word|wd|phrase|code)|secret|token|cookie|authorization|api[-_]?key|csrf|xsrf|session[-_]?id"
    r"|(?:card|cc)[-_]?num|security[-_]?code|(?<![a-z])(?:pass|pwd|cvv|cvc|otp|pin|ssn)(?![a-z])"
)
_SECRET_NAME = re.compile(_NAME, re.IGNORECASE)
_IN_QUERY = re.compile(rf"([?&#][\w.%-]{{0,40}}?(?:{_NAME})[\w.%-]{{0,40}}=)[^&#\s\"'<>]+", re.IGNORECASE)
_IN_JSON = re.compile(rf'("[\w.-]{{0,40}}?(?:{_NAME})[\w.-]{{0,40}}"\s*:\s*")[^"]+', re.IGNORECASE)
_IN_TAG = re.compile(
    rf"""(name=["'][^"'<>]{{0,40}}?(?:{_NAME})[^<>]{{0,200}}?(?:value|content)=["'])[^"']+""", re.IGNORECASE
)
_IN_ADDRESS = re.compile(r"(://[^/\s:@]{1,200}:)[^/\s@]{1,200}(?=@)")


def _spellings(secret: str) -> set[str]:
    return {secret, quote(secret, safe=""), quote_plus(secret), html.escape(secret), json.dumps(secret)[1:-1]}


class Redactor:
    def __init__(self, secrets: Iterable[str]) -> None:
        spellings = {each for secret in secrets if len(secret) >= SHORTEST_SECRET for each in _spellings(secret)}
        self._spellings = sorted(spellings, key=len, reverse=True)

    def known(self, text: str) -> str:
        """The text without the secrets themselves."""
        for spelling in self._spellings:
            text = text.replace(spelling, REDACTED)
        return text

    def __call__(self, value: Any, depth: int = 0) -> Any:
        """Plain data, with nothing in it that is a secret or is named like one."""
        if depth > _DEEPEST:
            return "[nested too deep]"
        if isinstance(value, Upload):
            return {"filename": value.filename, "size": len(value.content) or None}
        if isinstance(value, dict):
            return {
                self(name): REDACTED if each and _SECRET_NAME.search(name) else self(each, depth + 1)
                for name, each in value.items()
            }
        if isinstance(value, list):
            return [self(each, depth + 1) for each in value]
        if not isinstance(value, str):
            return value
        text = self.known(value.encode(errors="replace").decode())
        for pattern in (_IN_QUERY, _IN_JSON, _IN_TAG, _IN_ADDRESS):
            text = pattern.sub(rf"\1{REDACTED}", text)
        return text
