"""The flags that `claw report` and `claw export` share, and their kinds of value."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    _ParamType = click.ParamType[float]
else:  # it is not generic in every version of click
    _ParamType = click.ParamType

cell_flag = click.option(
    "--cell", "cells", metavar="NAME...", multiple=True, help="Only these results, such as loop@MODEL or reference."
)


class Share(_ParamType):
    name = "share"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        text = str(value).strip()
        with suppress(ValueError):
            if 0 <= (share := round(float(text.removesuffix("%")) / (100 if text.endswith("%") else 1), 10)) <= 1:
                return share
        return self.fail(f"{text!r} is not a share; write one like 0.8 or 80%.", param, ctx)


class Replays(_ParamType):
    name = "replays"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        return sys.maxsize if value == "all" else click.IntRange(0).convert(value, param, ctx)
