"""A trial's files and the tools on them: in a sandbox, or, for a task with no shell, in the controller itself."""

import base64
import errno
import io
import json
import mimetypes
import os
import re
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from claw.sandbox.guest import chromium, media, remains, shell, snapshot
from claw.sandbox.guest.arguments import Arguments, Problem
from claw.sandbox.guest.remains import MAX_FOLDER_DEPTH

SHOWN_ROOT = "/workspace"
PAGE_CHARACTERS = 100_000
MAX_FILE_BYTES = 64 * 2**20
SEARCH_SECONDS = 10.0
MEDIA_SECONDS = 120.0
DOWNLOAD_BYTES = 50_000_000


class Workspace:
    def __init__(self, root: Path, files: Mapping[str, bytes], variables: Mapping[str, str] | None = None) -> None:
        """`variables` is the shell's environment. Without it there is no shell, and no path leaves the workspace."""
        self._root = root.resolve()
        self.variables = variables
        self._original = remains.digests(files)
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)

    def use(self, tool: str, arguments: Mapping[str, Any], seconds: float) -> dict[str, Any]:
        self._seconds = seconds
        tools: dict[str, Callable[[Arguments], dict[str, Any]]] = {
            "Bash": self._bash,
            "Read": self._read,
            "Write": self._write,
            "Edit": self._edit,
            "Glob": self._glob,
            "Grep": self._grep,
            "Download": self._download,
            "ReadMedia": lambda get: self._media(self._path(get("path", str)), get),
            "BrowserScreenshot": self._screenshot,
            # No agent is offered these.
            "Archive": lambda _: {"base64": base64.b64encode(remains.archive(self._root)).decode()},
            "Put": self._put,
            "Take": lambda get: snapshot.take(get("pattern", str), self._shell_variables, seconds),
            "Record": lambda get: snapshot.record(get, self._root, self._shell_variables, seconds),
        }
        try:
            return tools[tool](Arguments(arguments))
        except (Problem, ValueError, OverflowError, RecursionError) as problem:
            return {"error": str(problem)}
        except OSError as error:
            if self.variables is None and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EMFILE):
                raise  # the controller's own trouble, not the agent's
            return {"error": error.strerror or "the file cannot be used"}

    @property
    def _shell_variables(self) -> Mapping[str, str]:
        assert self.variables is not None, "programs run only in a sandbox"
        return self.variables

    def _path(self, name: str) -> Path:
        inside = name == SHOWN_ROOT or name.startswith(f"{SHOWN_ROOT}/")
        path = Path(os.path.realpath(self._root / (f".{name.removeprefix(SHOWN_ROOT)}" if inside else name)))
        if self.variables is None and not path.is_relative_to(self._root):
            raise Problem(f"{name} is outside {SHOWN_ROOT}")
        if len(path.parts) - len(self._root.parts) > MAX_FOLDER_DEPTH + 1:
            raise Problem(f"the path is over {MAX_FOLDER_DEPTH} folders deep")
        return path

    def _shown(self, path: Path) -> str:
        return str(SHOWN_ROOT / path.relative_to(self._root) if path.is_relative_to(self._root) else path)

    def _file(self, path: Path) -> Path:
        if not path.is_file():
            raise Problem(f"{self._shown(path)} is not a file; Glob lists the files")
        return path

    def _text(self, path: Path, encoding: str = "utf-8-sig") -> str:
        if self._file(path).stat().st_size > MAX_FILE_BYTES:
            raise Problem(f"{self._shown(path)} is over {MAX_FILE_BYTES // 2**20} MB")
        try:
            return path.read_bytes().decode(encoding)
        except UnicodeDecodeError:
            raise Problem(f"{self._shown(path)} is not UTF-8 text") from None

    def _store(self, path: Path, content: bytes) -> int:
        if path.exists() and not path.is_file():
            raise Problem(f"{self._shown(path)} is not a file")
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.write_bytes(content)

    def _bash(self, get: Arguments) -> dict[str, Any]:
        asked = get("timeout_seconds", float, 0) or get("timeout", int, 30_000) / 1000  # some tasks declare the first
        seconds = min(max(asked, 0.001), self._seconds)
        self._root.mkdir(exist_ok=True)
        return shell.run(get("command", str), seconds, self._root, self._shell_variables)

    def _read(self, get: Arguments) -> dict[str, Any]:
        path = self._path(get("file_path", str))
        if self.variables is not None and path.suffix.lower() in media.STILLS:
            return self._media(path, get)
        text = self._text(path)
        # A line too long for one page counts as several.
        lines = [
            line[at : at + PAGE_CHARACTERS]
            for line in io.StringIO(text, newline="\n")
            for at in range(0, len(line), PAGE_CHARACTERS)
        ]
        first = max(get("offset", int, 1), 1) - 1
        page: list[str] = []
        size = 0
        for line in lines[first : first + max(get("limit", int, len(lines)), 1)]:
            if (size := size + len(line)) > PAGE_CHARACTERS:
                break
            page.append(line)
        more = {"next_offset": first + len(page) + 1} if first + len(page) < len(lines) else {}
        return {"content": "".join(page), "total_lines": len(lines), **more}

    def _media(self, path: Path, get: Arguments) -> dict[str, Any]:
        return media.Media(self._file(path), self._shell_variables, min(self._seconds, MEDIA_SECONDS)).read(get)

    def _screenshot(self, get: Arguments) -> dict[str, Any]:
        url, count = get("url", str), int(get.within("frame_count", 4, 1, 16))
        url = url if "://" in url or url.startswith("data:") else self._path(url).as_uri()
        interval = get.within("wait_seconds", 2, 0, 30) / count
        with chromium.browsing(self._shell_variables, min(self._seconds, 45 + interval * count)) as page:
            page.open(url)
            images = [media.picture(frame, "jpeg") for frame in page.frames(count, interval, "jpeg")]
            title, text = (str(page.value_of(f"document.{what}") or "")[:2000] for what in ("title", "body.innerText"))
        return {"url": url, "title": title, "body_text": text, "images": images}

    def _download(self, get: Arguments) -> dict[str, Any]:
        path = self._file(self._path(get("path", str)))
        if (size := path.stat().st_size) > (most := min(get("max_bytes", int, DOWNLOAD_BYTES), DOWNLOAD_BYTES)):
            raise Problem(f"{self._shown(path)} has {size:,} bytes, which is over {most:,}")
        facts = {"mime_type": mimetypes.guess_type(path)[0] or "application/octet-stream", "size_bytes": size}
        return {"path": self._shown(path), "content_b64": base64.b64encode(path.read_bytes()).decode(), **facts}

    def _put(self, get: Arguments) -> dict[str, Any]:
        """With `forcibly`, the path is a plain relative one, and whatever is in its way goes."""
        if get("forcibly", bool, False):
            snapshot.clear(self._root / get("path", str), self._root)
        path = self._path(get("path", str))
        return {"written": self._shown(path), "bytes": self._store(path, base64.b64decode(get("base64", str)))}

    def _write(self, get: Arguments) -> dict[str, Any]:
        path = self._path(get("file_path", str))
        return {"written": self._shown(path), "bytes": self._store(path, get("content", str).encode())}

    def _edit(self, get: Arguments) -> dict[str, Any]:
        path, old, new = self._path(get("file_path", str)), get("old_string", str), get("new_string", str)
        text = self._text(path, "utf-8")  # with any byte order mark, which must stay
        if old not in text and "\r" not in old:  # models write line feeds, whatever the file has
            old, new = (each.replace("\r\n", "\n").replace("\n", "\r\n") for each in (old, new))
        count = text.count(old) if old else 0
        if count == 0 or (count > 1 and not get("replace_all", bool, False)):
            raise Problem(f"old_string occurs {count} times; it must occur once, unless replace_all is set")
        if len(text) + count * len(new) > MAX_FILE_BYTES:
            raise Problem(f"the file would be over {MAX_FILE_BYTES // 2**20} MB")
        self._store(path, text.replace(old, new).encode())
        return {"edited": self._shown(path), "replacements": count}

    def _glob(self, get: Arguments) -> dict[str, Any]:
        return self._search("glob", get)

    def _grep(self, get: Arguments) -> dict[str, Any]:
        mode = get("output_mode", str, "content")
        if mode not in ("content", "files_with_matches", "count"):
            raise Problem("output_mode is content, files_with_matches or count")
        around = get("context_lines", int, 0)
        context = [int(get.within(f"{side}_context", around, 0, 100)) for side in ("before", "after")]
        flags = re.IGNORECASE * get("case_insensitive", bool, False)
        flags |= (re.DOTALL | re.MULTILINE) * get("multiline", bool, False)
        limit = int(get.within("head_limit", 200, 1, 5000))
        return self._search("grep", get, get("glob", str, "") or "*", flags, mode, context, limit)

    def _search(self, name: str, get: Arguments, *rest: object) -> dict[str, Any]:
        root = self._path(get("path", str, "."))
        if not root.exists():
            raise Problem(f"{self._shown(root)} does not exist")
        request = json.dumps([name, str(root), self._shown(root), get("pattern", str), *rest]).encode()
        command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("search.py"))]
        try:
            done = subprocess.run(
                command, input=request, capture_output=True, timeout=SEARCH_SECONDS, check=True, env={}
            )
        except subprocess.SubprocessError:
            raise Problem(f"the search failed or took over {SEARCH_SECONDS:g} s; try a simpler pattern") from None
        return dict(json.loads(done.stdout))

    def changes(self) -> dict[str, dict[str, Any]]:
        return remains.changes(self._root, self._original)
