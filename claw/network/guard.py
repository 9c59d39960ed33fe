"""Which addresses an agent may have the controller connect to: public ones, and those that the user has named."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable, Iterable

from claw.network.settings import parse_allowed

Resolver = Callable[[str, int], Awaitable[list[str]]]
Address = ipaddress.IPv4Address | ipaddress.IPv6Address

CONNECT_SECONDS = 15.0
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
# Azure's agent on the host, and protocol assignments that some versions of Python take to be public.
_ONLY_SEEM_PUBLIC = (ipaddress.ip_network("168.63.129.16"), ipaddress.ip_network("192.0.0.0/24"))


class Refused(OSError):
    """The destination is not one that an agent may reach. The text is fit to show the agent."""


async def system_resolver(host: str, port: int) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(each[4][0]) for each in found))


def is_public(address: Address) -> bool:
    if isinstance(address, ipaddress.IPv4Address):
        return address.is_global and not address.is_multicast and not any(address in n for n in _ONLY_SEEM_PUBLIC)
    translated = ipaddress.IPv4Address(address.packed[-4:]) if address in _NAT64 else None
    if inner := address.ipv4_mapped or address.sixtofour or translated:
        return is_public(inner)
    return address.is_global and address in _GLOBAL_UNICAST


class Guard:
    def __init__(self, allow_hosts: Iterable[str] = (), resolve: Resolver = system_resolver) -> None:
        self._allowed = [parse_allowed(entry) for entry in allow_hosts]
        self._resolve = resolve

    async def addresses(self, host: str, port: int) -> list[str]:
        """Connect to one of these and never to the name, which may resolve to something else the next time.

        Raises Refused if any is private, or another OSError if the name has none.
        """
        host = host.removeprefix("[").removesuffix("]").lower()
        try:
            found = [str(ipaddress.ip_address(host))]
        except ValueError:
            try:
                found = await self._resolve(host, port)
            except (OSError, ValueError, OverflowError):
                found = []
        if not found:
            raise OSError(f"the name {host} does not resolve")
        open_here = [where for where, only in self._allowed if only in (None, port)]
        if host.rstrip(".") not in open_here:
            ranges = [where for where in open_here if not isinstance(where, str)]
            for address in map(ipaddress.ip_address, found):
                if not is_public(address) and not any(address in each for each in ranges):
                    raise Refused(f"{host} is not on the public internet, nor in network.allow_hosts")
        return found

    async def connect(self, host: str, port: int) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """Raises Refused, or another OSError."""
        *others, last = await self.addresses(host, port)
        for address in others:
            try:
                return await asyncio.wait_for(asyncio.open_connection(address, port), CONNECT_SECONDS)
            except OSError:
                continue
        return await asyncio.wait_for(asyncio.open_connection(last, port), CONNECT_SECONDS)
