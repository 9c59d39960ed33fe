"""What a failed request means: whether to try again, to end the trial, or to stop the run."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from enum import Enum, auto

_OVERFLOW = re.compile(
    r"exceed_context_size_error|maximum context length|context_length_exceeded|context size has been exceeded"
    r"|exceeds? the (available |model's )?context (size|window|length)|longer than the (model's context|maximum model) "
    r"|(prompt|input) is too long|range of input length|input token count .{0,40}exceeds|exceeded model token limit"
    r"|context length is only|maximum prompt length",
    re.IGNORECASE,
)
_NO_SUCH_MODEL = re.compile(
    r"model_not_found|(unknown|invalid|not a valid) model|model.{0,200}?(does not exist|not found|not exist)",
    re.IGNORECASE,
)
_NO_CREDIT_OR_KEY = re.compile(r"insufficient_quota|api key not valid|invalid_api_key", re.IGNORECASE)


class Kind(Enum):
    THROTTLED = auto()
    TRANSIENT = auto()
    OVERFLOW = auto()
    REJECTED = auto()
    """This request will never be accepted, though others may be."""
    REFUSED = auto()
    """No request will be."""


class Failure(Exception):
    def __init__(self, kind: Kind, detail: str, retry_after: float | None = None) -> None:
        super().__init__(detail)
        self.kind, self.retry_after = kind, retry_after


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    try:
        if milliseconds := headers.get("retry-after-ms"):
            return float(milliseconds) / 1000
        return (
            float(value)
            if value.replace(".", "", 1).isdigit()
            else parsedate_to_datetime(value).timestamp() - time.time()
        )
    except ValueError:
        return None


def of_response(status: int, body: str, headers: Mapping[str, str], has_worked: bool) -> Failure:
    """`has_worked`: the endpoint has answered this model and key before, so a 403 or a 404 is not about them."""
    body = " ".join(body[:4000].split())
    if status != 429 and _OVERFLOW.search(body):
        kind = Kind.OVERFLOW
    elif status in (401, 402) or _NO_CREDIT_OR_KEY.search(body):
        kind = Kind.REFUSED
    elif status == 429:
        kind = Kind.THROTTLED
    elif status >= 500 or status in (408, 409, 425) or (status == 404 and has_worked):
        kind = Kind.TRANSIENT
    elif not has_worked and (status < 400 or status in (403, 404, 405, 407) or _NO_SUCH_MODEL.search(body)):
        kind = Kind.REFUSED
    else:
        kind = Kind.REJECTED
    return Failure(kind, f"HTTP {status}: {body}", _retry_after(headers))
