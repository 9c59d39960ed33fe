"""Reading the YAML and JSON files that people write into plain data."""

import gzip
import io
import json
import os
import re
import zlib
from pathlib import Path
from typing import Any, ClassVar, cast

import orjson
import yaml

from claw.errors import InputError

MAX_FILE_BYTES = 256 * 2**20
MAX_DEPTH = 100
MAX_YAML_VALUES = 1_000_000
MAX_JSON_VALUES = 10_000_000
_ORJSON_DEPTH = 254

_STRAY_MARKS = {
    "```": "remove the Markdown fence around the YAML",
    "\t": "there is a tab here; indent with spaces",
    "\N{NO-BREAK SPACE}": "there is a no-break space here; type a plain space",
    "\N{FULLWIDTH COLON}": "there is a full-width colon here; type a plain one",
}

_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Base):  # type: ignore[misc]
    """YAML 1.2's plain values, so that NO, 10:30, 0123 and 2026-03-09 stay the text that was typed."""

    yaml_implicit_resolvers: ClassVar[dict[str, list[tuple[str, re.Pattern[str]]]]] = {}


for _tag, _pattern, _first in [
    ("null", r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    ("bool", r"true|True|TRUE|false|False|FALSE", "tTfF"),
    ("int", r"-?(0|[1-9][0-9]{0,17})", "-0123456789"),
    ("float", r"-?((0|[1-9][0-9]*)?\.[0-9]+([eE][-+]?[0-9]{1,2})?|[1-9][eE][-+]?[0-9]{1,2})", "-.0123456789"),
    ("merge", r"<<", "<"),
]:
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), list(_first))


class _StrictLoader(_Loader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def _check_size(content: bytes) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything recurses or expands."""
    open_nodes: list[tuple[str | None, int, int]] = []
    sizes: dict[str | None, tuple[int, int]] = {}
    values = characters = 0
    for event in yaml.parse(content, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1, len(event.value)
            values, characters = values + 1, characters + len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, values, characters))
            sizes[event.anchor] = MAX_YAML_VALUES, 0  # an alias inside its own anchor never ends
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = open_nodes.pop()
            sizes[anchor] = values - values_before, characters - characters_before
        elif isinstance(event, yaml.AliasEvent):
            more_values, more_characters = sizes.get(event.anchor, (1, 0))
            values, characters = values + more_values, characters + more_characters
        if len(open_nodes) > MAX_DEPTH:
            problem = f"nests over {MAX_DEPTH} deep"
        elif values > MAX_YAML_VALUES or characters > MAX_FILE_BYTES:
            limits = f"{MAX_YAML_VALUES:,} values or {MAX_FILE_BYTES // 2**20} MB"
            problem = f"holds over {limits}, with what its aliases repeat; keep large tables in .json files"
        else:
            continue
        raise yaml.MarkedYAMLError(problem=problem, problem_mark=cast(yaml.Mark, event.start_mark))


def _counted(content: bytes, path: Path) -> bytes:
    """A value of two bytes in JSON takes sixty in memory, so values are counted before any is made."""
    if len(content) > MAX_JSON_VALUES and sum(map(content.count, b",[{")) > MAX_JSON_VALUES:
        raise InputError(f"{path}: holds over the limit of {MAX_JSON_VALUES:,} values for one file")
    return content


def _as_json(data: object) -> bytes:
    """orjson stops at a depth of its own, so lists around the data make it stop at ours. Raises TypeError."""
    padding = _ORJSON_DEPTH - MAX_DEPTH
    for _ in range(padding):
        data = [data]
    return orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS)[padding:-padding]


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe or a device, which may never end
            content = b"" if size > MAX_FILE_BYTES else file.read(size or MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    if max(size, len(content)) > MAX_FILE_BYTES:
        raise InputError(f"{path}: is over the limit of {MAX_FILE_BYTES // 2**20} MB for one file")
    return content


def unzipped(content: bytes, path: Path) -> bytes:
    try:
        plain = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: is not a whole gzip file: {error}") from None
    if len(plain) > MAX_FILE_BYTES:
        raise InputError(f"{path}: unpacks to over the limit of {MAX_FILE_BYTES // 2**20} MB for one file")
    return plain


def decode_text(content: bytes, path: Path) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: is not UTF-8 (byte {error.start}); save it as UTF-8") from None


def _hint(content: bytes, line: int) -> str:
    """What an editor does not show on or just before that line. The line is not quoted, as it may hold a key."""
    nearby = b"\n".join(content.split(b"\n")[max(line - 1, 0) : line + 1]).decode(errors="replace")
    return next((f"; {hint}" for mark, hint in _STRAY_MARKS.items() if mark in nearby), "")


def parse(content: bytes, path: Path, *, repeated_keys: bool = False) -> Any:
    """The data of a .json or .json.gz file, or else of a YAML file."""
    try:
        if path.name.endswith(".json.gz"):  # written by a program, and too large to take the slow way
            _as_json(data := orjson.loads(_counted(unzipped(content, path), path)))
            return data
        if path.suffix.lower() == ".json":
            data = json.loads(_counted(content, path))
        else:
            _check_size(content)
            data = yaml.load(content, _Loader if repeated_keys else _StrictLoader)
        # What cannot be stored as JSON later is refused now; keys become text on the way.
        return orjson.loads(_as_json(data))
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        within = f" ({error.context})" if error.context else ""
        hint = _hint(content, error.problem_mark.line) if error.problem_mark else ""
        raise InputError(f"{path}{line}: {error.problem}{within}{hint}") from None
    except (yaml.reader.ReaderError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: is not readable text ({error.reason}); save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: is not valid JSON: {error.msg}") from None
    except (LookupError, AttributeError):  # PyYAML's own slips on these
        raise InputError(f"{path}: has a tag, such as !!int, on a value that does not fit it") from None
    except (ValueError, TypeError, RecursionError) as error:
        if "recursion" in str(error).lower():
            raise InputError(f"{path}: nests over {MAX_DEPTH} deep") from None
        raise InputError(f"{path}: holds a value that is not plain JSON data: {error}") from None


def read(path: Path) -> Any:
    return parse(read_bytes(path), path)
