"""The files that an attempt keeps, in a folder beside its trace."""

from collections.abc import Iterator, MutableMapping
from pathlib import Path

from claw.evidence import KEPT_NAME
from claw.runs import files


class KeptFiles(MutableMapping[str, bytes]):
    def __init__(self, trace: Path) -> None:
        self._trace = trace

    def path(self, name: str) -> Path:
        """Raises KeyError for a name that could lead elsewhere."""
        if not KEPT_NAME.fullmatch(name):
            raise KeyError(name)
        return self._trace.with_suffix(".files") / name

    def __getitem__(self, name: str) -> bytes:
        try:
            return self.path(name).read_bytes()
        except FileNotFoundError:
            raise KeyError(name) from None

    def __setitem__(self, name: str, content: bytes) -> None:
        with files.writing(path := self.path(name)):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)

    def __delitem__(self, name: str) -> None:
        self.path(name).unlink()

    def __iter__(self) -> Iterator[str]:
        return (path.name for path in sorted(self._trace.with_suffix(".files").glob("*")))

    def __len__(self) -> int:
        return sum(1 for _ in self)
