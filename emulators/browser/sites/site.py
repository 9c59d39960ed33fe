"""What a site is written with. It keeps its data in a service, so that what is done on it is evidence."""

import re
from collections.abc import Callable
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import unquote, urlencode, urlsplit

import jinja2
from attrs import frozen

from emulators.browser.rules import Request
from emulators.device import Data
from mock_services.kernel.records import Record


@frozen
class Response:
    status: int
    headers: dict[str, str]
    content: bytes = b""


class Missing(Exception):
    """No such page."""


class Declined(Exception):
    """The service said no. The visitor is shown why."""


def _day(text: object) -> str:
    try:
        day = date.fromisoformat(str(text)[:10])
    except ValueError:
        return ""
    return f"{day:%a} {day.day} {day:%b %Y}"


@cache
def _pages() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).with_name("pages"))
    pages = jinja2.Environment(
        loader=loader, autoescape=True, auto_reload=False, finalize=lambda value: "" if value is None else value
    )
    pages.filters |= {"day": _day, "hue": lambda text: sum(map(ord, str(text))) * 47 % 360}
    return pages


def render(template: str, status: int = 200, /, **values: object) -> Response:
    headers = {"content-type": "text/html; charset=utf-8", "cache-control": "no-store"}
    return Response(status, headers, _pages().get_template(f"{template}.html").render(values).encode(errors="replace"))


def redirect(address: str, status: int = 303) -> Response:
    return Response(status, {"location": address})


class Form:
    """The fields of a request: those of its body, or of its query."""

    def __init__(self, request: Request) -> None:
        self.fields: Record = request.params | (request.body if isinstance(request.body, dict) else {})

    def __getitem__(self, name: str) -> str:
        value = self.fields.get(name)
        return value.replace("\r\n", "\n").strip() if isinstance(value, str) else ""

    def take(self, *names: str) -> dict[str, str]:
        return {name: self[name] for name in names}

    def number(self, name: str) -> int:
        return int(self[name]) if re.fullmatch(r"[0-9]{1,9}", self[name]) else 0


class Site:
    title: ClassVar[str]
    purpose: ClassVar[str]
    hue: ClassVar[int]
    menu: ClassVar[dict[str, str]]
    routes: ClassVar[dict[str, Callable[..., Response]]]
    """By `METHOD /path`, where each * is an argument."""

    def __init__(self, data: Data, service: str) -> None:
        self.data, self.service = data, service
        self._note: tuple[str, str] | None = None
        self._last_page = "/"

    def rows(self, table: str, **wanted: object) -> list[Record]:
        rows = self.data.rows(f"{self.service}.{table}").values()
        return [row for row in rows if all(row.get(name) == value for name, value in wanted.items())]

    def row(self, table: str, row_id: str) -> Record:
        if (found := self.data.rows(f"{self.service}.{table}").get(row_id)) is None:
            raise Missing
        return found

    def call(self, path: str, /, **arguments: Any) -> Record:
        call = self.data.call(f"/{self.service}{path}", arguments)
        if not call.ok:
            invalid = [f"{each['loc'][-1]}: {each['msg']}" for each in call.result.get("detail", ())]
            raise Declined(call.result.get("error") or "; ".join(invalid))
        return dict(call.result)

    def page(self, template: str, heading: str, /, **values: object) -> Response:
        note, self._note = self._note, None
        return render(template, site=self, heading=heading, note=note, today=self.data.now().date(), **values)

    def done(self, note: str, path: str) -> Response:
        self._note = ("status", note)
        return redirect(path)

    def answer(self, request: Request) -> Response:
        path, form = urlsplit(request.url).path, Form(request)
        for route, handler in self.routes.items():
            if found := re.fullmatch(route.replace("*", "([^/]+)"), f"{request.method} {path}"):
                try:
                    response = handler(self, form, *map(unquote, found.groups()))
                except Missing:
                    break
                except Declined as declined:
                    self._note = ("alert", str(declined))
                    return redirect(self._with(form) if request.method == "POST" else self._once_back())
                if request.method == "GET" and response.status == 200:
                    self._last_page = request.url
                return response
        return render("notice", 404, site=self, heading="Page not found", text="There is nothing at this address.")

    def _once_back(self) -> str:
        page, self._last_page = self._last_page, "/"
        return page

    def _with(self, form: Form) -> str:
        """The page that the form was on, with what had been typed into it."""
        page = urlsplit(self._last_page)
        typed = Request("GET", self._last_page).params | form.take(*form.fields)
        return f"{page.path}?{urlencode(typed)}"
