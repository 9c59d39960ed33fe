"""The templates, and the filters by which outside text gets into them as text."""

import re
from functools import cache
from typing import Any

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

import claw
from claw.report import columns, tables
from claw.report.causes import Cause
from claw.report.site import charts
from claw.report.summary import DIMENSIONS
from mock_services.kernel.records import parse_request

LONGEST_TEXT = 30_000
_LONGEST_PROSE = 8000
_HIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
# A link or a picture would let a transcript lead a reader, or their browser, elsewhere.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable(
    ["link", "image", "autolink", "reference", "heading", "lheading"]
)


def _text(text: str) -> str:
    rest = len(text) - LONGEST_TEXT
    cut = f"{text[:LONGEST_TEXT]}\n[{rest:,} more characters are in the run's trace]" if rest > 0 else text
    return _HIDDEN.sub(lambda found: ascii(found[0])[1:-1], cut)


def _prose(text: str) -> Markup:
    if len(text) > _LONGEST_PROSE:
        return Markup('<p class="verbatim">{}</p>').format(_text(text))
    return Markup(_MARKDOWN.render(_text(text)))


def _value(value: object) -> str:
    return _text(value if isinstance(value, str) else orjson.dumps(value, option=orjson.OPT_INDENT_2).decode())


def _pretty(text: str) -> str:
    try:
        return _value(orjson.loads(text))
    except (orjson.JSONDecodeError, orjson.JSONEncodeError):
        return _text(text)


def _gist(text: str) -> str:
    pairs = (f"{name}: {orjson.dumps(value).decode()[:160]}" for name, value in (parse_request(text) or {}).items())
    return _text((", ".join(pairs) or text.removeprefix("{}"))[:160])


def _clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"


@cache
def templates() -> Environment:
    made = Environment(
        loader=PackageLoader("claw.report.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    filters: dict[str, Any] = {"text": _text, "prose": _prose, "value": _value, "pretty": _pretty, "gist": _gist}
    made.filters |= filters | {
        "clock": _clock,
        "percent": lambda share: "–" if share is None else f"{share:.1%}",
        "number": "{:,}".format,
        "counted": lambda number, noun: f"{number:,} {noun}{'s' * (number != 1)}",
        "dollars": columns.dollars,
        "interval": columns.interval,
        "words": lambda name: str(name).replace("_", " "),
    }
    made.globals |= {"columns": columns, "tables": tables, "charts": charts, "Cause": Cause}
    made.globals |= {"DIMENSIONS": DIMENSIONS, "version": claw.__version__}
    return made
