"""Glob and Grep, as a program of their own: an agent's pattern may never end, and only a process can be stopped."""

import fnmatch
import itertools
import json
import os
import re
import signal
import sys
from collections.abc import Iterator

MAX_FILES = 500
MAX_LINE = 2000
MAX_PATTERNS = 1000


def _files(root: str) -> list[str]:
    walked = sorted(f"{folder}/{name}" for folder, _, names in os.walk(root) for name in names)
    return [path for path in walked or [root] if os.path.isfile(path)]  # noqa: PTH113 - pathlib is slow to import


def _named(steps: list[str], pattern: list[str]) -> bool:
    if not pattern:
        return not steps
    if pattern[0] == "**":
        return any(_named(steps[skip:], pattern[1:]) for skip in range(len(steps) + 1))
    return bool(steps) and fnmatch.fnmatchcase(steps[0], pattern[0]) and _named(steps[1:], pattern[1:])


def _spelt_out(pattern: str) -> list[list[str]]:
    """The steps of each pattern that one such as *.{md,txt} stands for."""
    pieces = re.split(r"\{([^{}]*,[^{}]*)\}", pattern)
    choices = [piece.split(",") if at % 2 else [piece] for at, piece in enumerate(pieces)]
    return ["".join(each).split("/") for each in itertools.islice(itertools.product(*choices), MAX_PATTERNS)]


def glob(root: str, shown: str, pattern: str) -> dict[str, object]:
    wanted = _spelt_out(pattern.removeprefix(f"{shown}/").removeprefix("./"))
    found = [path for path in _files(root) if any(_named(path[len(root) + 1 :].split("/"), each) for each in wanted)]
    files = [{"path": shown + path[len(root) :], "size_bytes": os.lstat(path).st_size} for path in found[:MAX_FILES]]
    return {"files": files, "total": len(found)}


def _matched(lines: list[str], expression: re.Pattern[str]) -> Iterator[int]:
    if not expression.flags & re.MULTILINE:
        yield from (n for n, line in enumerate(lines) if expression.search(line))
        return
    text, at, n = "\n".join(lines), 0, 0
    for found in expression.finditer(text):
        n, at = n + text.count("\n", at, found.start()), found.start()
        yield from range(n, n + found[0].count("\n") + 1)


def _hits(name: str, lines: list[str], expression: re.Pattern[str], mode: str, context: list[int]) -> Iterator[str]:
    matched, (before, after) = set(_matched(lines, expression)), context
    if matched and mode != "content":
        yield name if mode == "files_with_matches" else f"{name}:{len(matched)}"
    elif matched:
        nearby = {n for hit in matched for n in range(max(hit - before, 0), min(hit + after + 1, len(lines)))}
        for n in sorted(nearby):
            cut = f" [cut: the line has {len(lines[n]):,} characters]" if len(lines[n]) > MAX_LINE else ""
            yield f"{name}{':' if n in matched else '-'}{n + 1}:{lines[n][:MAX_LINE]}{cut}"


def grep(
    root: str, shown: str, pattern: str, names: str, flags: int, mode: str, context: list[int], limit: int
) -> dict[str, object]:
    try:
        expression = re.compile(pattern, flags)
    except (re.error, RecursionError, OverflowError) as error:
        return {"error": f"the pattern is not a regular expression: {error}"}
    output: list[str] = []
    wanted = _spelt_out(f"**/{names}")
    for path in _files(root):
        if any(_named(path.split("/"), each) for each in wanted):
            with open(path, "rb") as file:  # noqa: PTH123
                content = file.read()
            if b"\0" not in content:
                lines = content.decode(errors="replace").removesuffix("\n").split("\n")
                output += _hits(shown + path[len(root) :], lines, expression, mode, context)
    more = [f"[{len(output) - limit:,} more lines; narrow the search or raise head_limit]"] * (len(output) > limit)
    return {"output": "\n".join(output[:limit] + more), "exit_code": 0 if output else 1}


if __name__ == "__main__":
    signal.alarm(60)  # in case whoever would stop this is killed first
    _name, *_arguments = json.load(sys.stdin)
    json.dump(glob(*_arguments) if _name == "glob" else grep(*_arguments), sys.stdout)
