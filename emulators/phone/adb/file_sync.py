"""adb's file service (see its SYNC.TXT), far enough for `adb pull` of a screenshot or a dump."""

import struct
from collections.abc import Iterator, Mapping

_REQUEST = struct.Struct("<4sI")
_MOST_DATA = 64 * 1024
_LONGEST_PATH = 1024
_PLAIN_FILE = 0o100660


class FileSync:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files, self._unread = files, b""
        self.ended = False

    def _refusal(self, reason: bytes) -> bytes:
        self.ended = True
        return _REQUEST.pack(b"FAIL", len(reason)) + reason

    def _reply(self, verb: bytes, path: str) -> bytes:
        content = self._files.get(path)
        if verb == b"STAT":
            return b"STAT" + struct.pack("<3I", *((0, 0, 0) if content is None else (_PLAIN_FILE, len(content), 1)))
        if verb != b"RECV":
            return self._refusal(b"Permission denied")
        if content is None:
            return self._refusal(b"No such file or directory")
        parts = (content[start : start + _MOST_DATA] for start in range(0, len(content), _MOST_DATA))
        return b"".join(_REQUEST.pack(b"DATA", len(part)) + part for part in parts) + _REQUEST.pack(b"DONE", 0)

    def feed(self, data: bytes) -> Iterator[bytes]:
        """A client waits for each reply, so more requests than a few at once end the service."""
        self._unread += data * (not self.ended)
        for _ in range(8):
            if self.ended or len(self._unread) < _REQUEST.size:
                return
            verb, length = _REQUEST.unpack_from(self._unread)
            end = _REQUEST.size + length
            if verb == b"QUIT" or length > _LONGEST_PATH:
                break
            if len(self._unread) < end:
                return
            path, self._unread = self._unread[_REQUEST.size : end], self._unread[end:]
            yield self._reply(verb, path.decode(errors="replace"))
        self.ended = True
