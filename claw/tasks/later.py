"""A mapping that is made when it is first read, so that loading a thousand tasks does not build a thousand worlds."""

from collections import OrderedDict
from collections.abc import Callable, ItemsView, Iterator, Mapping, ValuesView
from typing import Any, ClassVar, TypeVar

V = TypeVar("V")

RECENT = 256


class Later(Mapping[str, V]):
    _recent: ClassVar["OrderedDict[int, Later[Any]]"] = OrderedDict()

    def __init__(self, make: Callable[[], Mapping[str, V]], *, keep: bool = True) -> None:
        """Without `keep` it is forgotten once RECENT newer ones were made, and made again if need be."""
        self._make, self._keep = make, keep
        self._made: Mapping[str, V] | None = None

    @property
    def _content(self) -> Mapping[str, V]:
        if (made := self._made) is None:
            made = self._made = self._make()
            if not self._keep:
                self._recent[id(self)] = self
                if len(self._recent) > RECENT:
                    self._recent.popitem(last=False)[1]._made = None
        return made

    def __getitem__(self, key: str) -> V:
        return self._content[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._content)

    def __len__(self) -> int:
        return len(self._content)

    def items(self) -> ItemsView[str, V]:
        return self._content.items()

    def values(self) -> ValuesView[V]:
        return self._content.values()
