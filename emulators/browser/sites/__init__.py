"""The closed web. Its sites listen on no socket: the recorder hands them their requests."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from emulators.browser.rules import Request
from emulators.browser.settings import ANSWER, HOSTS, START
from emulators.browser.sites.board import Board
from emulators.browser.sites.booking import Booking
from emulators.browser.sites.forms import Forms
from emulators.browser.sites.mail import Mail
from emulators.browser.sites.shop import Shop
from emulators.browser.sites.site import Response, Site, redirect, render
from emulators.device import Data

_SITES: dict[str, type[Site]] = {"site_board": Board, "site_booking": Booking, "site_forms": Forms, "site_shop": Shop}


class Web:
    def __init__(self, data: Data, services: Sequence[str]) -> None:
        self._sites = {HOSTS[service]: _SITES.get(service, Mail)(data, service) for service in services}

    def answer(self, request: Request) -> Response | None:
        """None if it is for none of ours."""
        address = urlsplit(request.url)
        host = address.netloc.removeprefix("www.")
        if host not in (*self._sites, START, ANSWER):
            return None
        if (address.scheme, address.netloc) != ("http", host):
            return redirect(address._replace(scheme="http", netloc=host).geturl(), 307)
        if host == START:
            return render("start", heading="Bookmarks", sites=self._sites)
        return render("answer", heading="Your answer") if host == ANSWER else self._sites[host].answer(request)

    def ending(self) -> Response:
        text = "The request that completes the task was recorded. There is nothing more to do, so finish now."
        return render("notice", heading="The task has ended", text=text)
