"""The `network` section of the config."""

import ipaddress
import re
from typing import Literal

from attrs import frozen

from claw.models.settings import check_endpoint
from claw.structuring import FieldError, about

_HOST_AND_PORT = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::([0-9]{1,5}))?", re.ASCII)

Range = ipaddress.IPv4Network | ipaddress.IPv6Network


def parse_allowed(entry: str) -> tuple[str | Range, int | None]:
    """A name or a range of addresses, and the one port that is open there, if any. Raises ValueError."""
    found = _HOST_AND_PORT.fullmatch(entry.lower())
    if not found:
        return ipaddress.ip_network(entry), None
    host, port = found[1] or found[2], int(found[3]) if found[3] else None
    try:
        return ipaddress.ip_network(host), port
    except ValueError:
        return host.rstrip("."), port


@frozen
class SearchSettings:
    provider: Literal["searxng", "brave", "serper", "novada"] = about("Whose API the endpoint has", default="searxng")
    url: str | None = about("Such as http://127.0.0.1:8888/search", default=None, repr=False)
    api_key: str | None = about("Sent to url and nowhere else", default=None, repr=False)
    retries: int = about("Further tries of a search that fails", default=3, least=0)

    def __attrs_post_init__(self) -> None:
        check_endpoint(self.api_key, url=self.url)


@frozen
class NetworkSettings:
    allow_hosts: tuple[str, ...] = about("Private hosts that an agent may reach all the same", default=())
    search: SearchSettings = SearchSettings()

    def __attrs_post_init__(self) -> None:
        for entry in self.allow_hosts:
            try:
                parse_allowed(entry)
            except ValueError:
                examples = "wiki.corp, 127.0.0.1:8080 or 10.2.0.0/16"
                raise FieldError("allow_hosts", f"{entry!r} is not a host or a range, such as {examples}") from None
