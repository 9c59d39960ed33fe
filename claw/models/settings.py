"""How to reach one model, and how to ask it."""

import os
import re
from typing import Any, Literal
from urllib.parse import urlsplit

from attrs import frozen

from claw.evidence import Usage
from claw.structuring import FieldError, about

_SECRET_NAME = re.compile(r"api.?key|secret|password|authorization|(^|[_-])token$", re.IGNORECASE)


@frozen
class Prices:
    input: float = about("Dollars for a million input tokens", least=0)
    output: float = about("Dollars for a million output tokens", least=0)
    cached_input: float | None = about("For those read from the provider's cache", default=None, least=0)


@frozen
class ModelSettings:
    model_id: str | None = about("The name that the endpoint knows", default=None)
    base_url: str | None = about("Such as http://127.0.0.1:8000/v1", default=None, repr=False)
    api_key: str | None = about("Sent to base_url and nowhere else", default=None, repr=False)
    proxy: str | None = about("An HTTP proxy", default=None, repr=False)
    headers: dict[str, str] = about("Further request headers", factory=dict, repr=False)
    tls_verify: bool = about("Check the endpoint's certificate", default=True)
    stream: bool | None = about("Ask for streamed replies; by default, only for a harness that does", default=None)
    concurrency: int | None = about("The most requests at once; the run's --parallel by default", default=None, least=1)
    retries: int = about("Further tries of a request that fails", default=5, least=0)
    timeout: float = about("Seconds of silence after which a request has failed", default=600.0, least=0.01)
    serve: Any = about("A command that starts the server; the run stops it again", default=None, repr=False)
    serve_timeout: float = about("Seconds to wait for that server", default=900.0, least=0)
    prices: Prices | None = about("For cost figures and limits", default=None)
    temperature: float | None = about("null sends none", default=0.0, least=0)
    max_output_tokens: int | None = about("The longest reply", default=None, least=1)
    thinking: bool | None = about("Switch reasoning on or off in the chat template", default=None)
    extra_body: dict[str, Any] = about("Merged into every request", factory=dict, repr=False)
    input_modalities: tuple[Literal["text", "image", "audio", "video"], ...] = about("What it takes", default=("text",))
    system_prompt_prefix: str | None = about("Goes before the system prompt", default=None)
    context_window: int | None = about("In tokens, for a harness to know when to compact", default=None, least=1)

    def __attrs_post_init__(self) -> None:
        check_endpoint(self.api_key, base_url=self.base_url, proxy=self.proxy)
        if not isinstance(self.serve, str | list | None):
            raise FieldError("serve", "must be a command, as text or as a list of arguments")

    def request_fields(self) -> dict[str, Any]:
        """All of a request but its messages and tools."""
        fields: dict[str, Any] = {"model": self.model_id, "temperature": self.temperature}
        fields |= {"max_tokens": self.max_output_tokens, **self.extra_body}
        if self.thinking is not None:
            # Templates differ in the name of the switch, and ignore the one that they do not know.
            switches = {"enable_thinking": self.thinking, "thinking": self.thinking}
            fields["chat_template_kwargs"] = switches | (fields.get("chat_template_kwargs") or {})
        return {name: value for name, value in fields.items() if value is not None}

    def behaviour(self) -> dict[str, Any]:
        """What decides the model's replies, as against how it is reached. Holds no secret."""
        seen = {"input_modalities": list(self.input_modalities), "system_prompt_prefix": self.system_prompt_prefix}
        return dict(_without_secrets(self.request_fields())) | seen

    def secrets(self) -> list[str]:
        urls = [urlsplit(url) for url in (self.base_url, self.proxy) if url]
        in_urls = [part for url in urls for part in (url.password or url.username, url.query)]
        in_body = [str(value) for name, value in self.extra_body.items() if _SECRET_NAME.search(name)]
        in_headers = [value.split()[-1] for value in self.headers.values() if len(value.strip()) >= 16]
        return [each for each in (self.api_key, *in_urls, *in_body, *in_headers) if each]

    def long_secrets(self) -> list[str]:
        """A shorter key, such as EMPTY, is a placeholder and may be an honest word of a reply."""
        return [each for each in self.secrets() if len(each) >= 16]

    def usage(self, input_tokens: int, output_tokens: int, cached: int = 0, estimated: bool = False) -> Usage:
        cost = None
        if prices := self.prices:
            cached_price = prices.input if prices.cached_input is None else prices.cached_input
            cost = (
                (input_tokens - cached) * prices.input + cached * cached_price + output_tokens * prices.output
            ) / 1e6
        return Usage(input_tokens, output_tokens, cost, estimated)


def check_endpoint(api_key: str | None, **urls: str | None) -> None:
    for name, url in urls.items():
        if url is not None and not _is_http(url):
            raise FieldError(name, "must be a URL that begins with http:// or https://")
    if api_key and not (api_key.isascii() and api_key.isprintable()):
        raise FieldError("api_key", "has a line break or another character that no key has")


def _is_http(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _without_secrets(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {name: "[redacted]" if _SECRET_NAME.search(name) else _without_secrets(each) for name, each in value.items()}


def public_url(url: str) -> str:
    """The URL without the places where a credential can sit."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"


def same_server(one: str | None, other: str | None) -> bool:
    return bool(one and other) and urlsplit(public_url(one or ""))[:2] == urlsplit(public_url(other or ""))[:2]


def is_openais_own(url: str | None) -> bool:
    """Whether it is the server that the environment's OPENAI_ variables are meant for."""
    return same_server(url, os.environ.get("OPENAI_BASE_URL", "").strip() or "https://api.openai.com/v1")
