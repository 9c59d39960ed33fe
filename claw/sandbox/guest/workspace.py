"""A trial's files and the tools on them: in a sandbox, or, for a task with no shell, in the controller itself."""

import base64
import contextlib
import errno
import hashlib
import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from claw.sandbox.guest import shell

T = TypeVar("T")

SHOWN_ROOT = "/workspace"
PAGE_CHARACTERS = 100_000
MAX_FILE_BYTES = 64 * 2**20
KEPT_FILE_BYTES = 2**20
KEPT_TOTAL_BYTES = 16 * 2**20
KEPT_NEW_FILES = 2000
ARCHIVED_BYTES = 256 * 2**20
ARCHIVED_FILES = 20_000
SEARCH_SECONDS = 10.0


class _Problem(Exception):
    """What the agent is told instead of a result."""


class _Arguments:
    def __init__(self, given: Mapping[str, Any]) -> None:
        self._given = given

    def __call__(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._given.get(name)
        value = default if value is None else value
        if kind is not str and isinstance(value, str | float):  # models often quote numbers and booleans
            value = json.loads(str(value).lower().removesuffix(".0"))
        if not isinstance(value, kind):
            raise _Problem(f"{name} is required" if value is None else f"{name} must be a {kind.__name__}")
        return value


class Workspace:
    def __init__(self, root: Path, files: Mapping[str, bytes], variables: Mapping[str, str] | None = None) -> None:
        """`variables` is the shell's environment. Without it there is no shell, and no path leaves the workspace."""
        self._root = root.resolve()
        self.variables = variables
        self._original = {name: hashlib.sha256(content).digest() for name, content in files.items()}
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)

    def use(self, tool: str, arguments: Mapping[str, Any], seconds: float) -> dict[str, Any]:
        self._seconds = seconds
        tools: dict[str, Callable[[_Arguments], dict[str, Any]]] = {
            "Bash": self._bash,
            "Read": self._read,
            "Write": self._write,
            "Edit": self._edit,
            "Glob": self._glob,
            "Grep": self._grep,
            "Archive": self._archive,  # no agent is offered it
        }
        try:
            return tools[tool](_Arguments(arguments))
        except (_Problem, ValueError, OverflowError) as problem:
            return {"error": str(problem)}
        except OSError as error:
            if self.variables is None and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EMFILE):
                raise  # the controller's own trouble, not the agent's
            return {"error": error.strerror or "the file cannot be used"}

    def _path(self, name: str) -> Path:
        inside = name == SHOWN_ROOT or name.startswith(f"{SHOWN_ROOT}/")
        path = Path(os.path.realpath(self._root / (f".{name.removeprefix(SHOWN_ROOT)}" if inside else name)))
        if self.variables is None and not path.is_relative_to(self._root):
            raise _Problem(f"{name} is outside {SHOWN_ROOT}")
        return path

    def _shown(self, path: Path) -> str:
        return str(SHOWN_ROOT / path.relative_to(self._root) if path.is_relative_to(self._root) else path)

    def _text(self, path: Path) -> str:
        if not path.is_file():
            raise _Problem(f"{self._shown(path)} is not a file; Glob lists the files")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _Problem(f"{self._shown(path)} is over {MAX_FILE_BYTES // 2**20} MB")
        try:
            return path.read_bytes().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise _Problem(f"{self._shown(path)} is not UTF-8 text") from None

    def _store(self, path: Path, text: str) -> int:
        if path.exists() and not path.is_file():
            raise _Problem(f"{self._shown(path)} is not a file")
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.write_bytes(text.encode())

    def _bash(self, get: _Arguments) -> dict[str, Any]:
        assert self.variables is not None, "a shell runs only in a sandbox"
        seconds = min(max(get("timeout", int, 30_000), 1) / 1000, self._seconds)
        self._root.mkdir(exist_ok=True)
        return shell.run(get("command", str), seconds, self._root, self.variables)

    def _read(self, get: _Arguments) -> dict[str, Any]:
        text = self._text(self._path(get("file_path", str)))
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

    def _write(self, get: _Arguments) -> dict[str, Any]:
        path = self._path(get("file_path", str))
        return {"written": self._shown(path), "bytes": self._store(path, get("content", str))}

    def _edit(self, get: _Arguments) -> dict[str, Any]:
        path, old, new = self._path(get("file_path", str)), get("old_string", str), get("new_string", str)
        text = self._text(path)
        count = text.count(old) if old else 0
        if count == 0 or (count > 1 and not get("replace_all", bool, False)):
            raise _Problem(f"old_string occurs {count} times; it must occur once, unless replace_all is set")
        if len(text) + count * len(new) > MAX_FILE_BYTES:
            raise _Problem(f"the file would be over {MAX_FILE_BYTES // 2**20} MB")
        self._store(path, text.replace(old, new))
        return {"edited": self._shown(path), "replacements": count}

    def _glob(self, get: _Arguments) -> dict[str, Any]:
        return self._search("glob", get)

    def _grep(self, get: _Arguments) -> dict[str, Any]:
        mode = get("output_mode", str, "content")
        if mode not in ("content", "files_with_matches", "count"):
            raise _Problem("output_mode is content, files_with_matches or count")
        context, limit = min(max(get("context_lines", int, 0), 0), 100), min(max(get("head_limit", int, 200), 1), 5000)
        return self._search(
            "grep", get, get("glob", str, "") or "*", get("case_insensitive", bool, False), mode, context, limit
        )

    def _search(self, name: str, get: _Arguments, *rest: object) -> dict[str, Any]:
        root = self._path(get("path", str, "."))
        if not root.exists():
            raise _Problem(f"{self._shown(root)} does not exist")
        request = json.dumps([name, str(root), self._shown(root), get("pattern", str), *rest]).encode()
        command = [sys.executable, "-I", "-S", str(Path(__file__).with_name("search.py"))]
        try:
            done = subprocess.run(
                command, input=request, capture_output=True, timeout=SEARCH_SECONDS, check=True, env={}
            )
        except subprocess.SubprocessError:
            raise _Problem(f"the search failed or took over {SEARCH_SECONDS:g} s; try a simpler pattern") from None
        return dict(json.loads(done.stdout))

    def _present(self) -> dict[str, Path]:
        """The files that can be read, those nearest the top first."""
        found = {
            path.relative_to(self._root).as_posix(): path
            for folder, _, names in os.walk(self._root)
            for name in names
            if os.path.isfile(path := Path(folder, name)) and os.access(path, os.R_OK)  # noqa: PTH113 - never raises
        }
        return {name: found[name] for name in sorted(found, key=lambda name: (name.count("/"), name))}

    def _archive(self, _: _Arguments) -> dict[str, Any]:
        """It holds plain files alone, and as many as fit."""
        packed, room = io.BytesIO(), ARCHIVED_BYTES
        with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1, dereference=True) as archive:
            for name, path in list(self._present().items())[:ARCHIVED_FILES]:
                if (size := path.stat().st_size) <= room:
                    archive.add(path, name)
                    room -= size
        return {"base64": base64.b64encode(packed.getvalue()).decode()}

    def changes(self) -> dict[str, dict[str, Any]]:
        """The files that differ from the start. Where not all text can be kept, that nearest the top comes first."""
        present = self._present()
        changes: dict[str, dict[str, Any]] = {
            name: {"kind": "deleted"} for name in self._original if name not in present
        }
        new = [name for name in present if name not in self._original]
        room = KEPT_TOTAL_BYTES
        for name in [*(name for name in self._original if name in present), *new[:KEPT_NEW_FILES]]:
            if name in self._original:
                with present[name].open("rb") as file:
                    if hashlib.file_digest(file, "sha256").digest() == self._original[name]:
                        continue
            size = present[name].stat().st_size
            changes[name] = {"kind": "updated" if name in self._original else "created", "size": size}
            if size <= min(KEPT_FILE_BYTES, room):
                with contextlib.suppress(_Problem):
                    changes[name]["text"] = self._text(present[name])
                    room -= size
        return changes
