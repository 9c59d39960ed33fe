"""Named parts that are loaded on first use: our own, and those that other packages add by entry point."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Generic, TypeVar, cast

from claw.errors import InputError, unknown

Part = TypeVar("Part")


class Registry(Generic[Part]):
    def __init__(self, what: str, group: str, built_in: dict[str, str]) -> None:
        """`built_in` maps a name to its "module:attribute"."""
        self._what, self._group, self.built_in = what, group, built_in
        self._provided: dict[str, Part] = {}

    @cached_property
    def _added(self) -> dict[str, str]:
        from importlib.metadata import entry_points  # slow to import, and seldom needed

        return {entry.name: entry.value for entry in entry_points(group=self._group)}

    @contextmanager
    def providing(self, name: str, part: Part) -> Iterator[None]:
        """For a while, and in this process alone."""
        self._provided[name] = part
        try:
            yield
        finally:
            del self._provided[name]

    def names(self) -> list[str]:
        return list({**self.built_in, **self._added})

    def __contains__(self, name: str) -> bool:
        return name in self.built_in or name in self._added

    def __getitem__(self, name: str) -> Part:
        if name in self._provided:
            return self._provided[name]
        if name not in self:
            raise InputError(unknown(self._what, name, self.names()))
        return cast(Part, pkgutil.resolve_name(self.built_in.get(name) or self._added[name]))
