"""A Markdown file as its front matter and its level-2 sections."""

import io
import re
from functools import cache
from pathlib import Path
from typing import Any

from attrs import frozen
from markdown_it import MarkdownIt

from claw import documents
from claw.errors import InputError

MAX_BYTES = 8 * 2**20

_FRONT_MATTER = re.compile(r"(\s*---[ \t]*\n.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)


@frozen
class Code:
    source: str
    line: int
    """Of its first line, in the file."""


@frozen
class Section:
    text: str = ""
    python: Code | None = None
    """Its first code fence that is tagged python."""


@frozen
class Page:
    fields: dict[str, Any]
    sections: dict[str, Section]
    """By heading, in lower case."""
    fenced: dict[str, int]
    """What would be a heading outside its code fence, with the line on which that fence opens."""


@cache
def _blocks() -> MarkdownIt:
    # A prompt's <tag> opens no HTML block, which would swallow a heading on the next line.
    return MarkdownIt("commonmark", {"html": False}).disable(["inline", "text_join", "lheading", "reference"])


def _title(heading: str) -> str:
    return " ".join(heading.casefold().split()).rstrip(":").replace("behaviour", "behavior")


def front_matter(text: str, file: Path) -> tuple[dict[str, Any], int]:
    """Its fields, and where it ends. The text's lines end in LF."""
    found = _FRONT_MATTER.match(text)
    if not found:
        raise InputError(f"{file}: must begin with its fields, in YAML between two lines of `---`")
    fields = documents.parse(found[1].encode(), file, repeated_keys=True)
    if not isinstance(fields, dict):
        raise InputError(f"{file}: the part between the `---` lines must be a mapping of fields, such as `id:`")
    return fields, found.end()


def text_of(content: bytes, file: Path) -> str:
    if len(content) > MAX_BYTES:
        raise InputError(f"{file}: is over the limit of {MAX_BYTES // 2**20} MB; move its large files to assets/")
    return io.StringIO(documents.decode_text(content, file), newline=None).read()


def parse(content: bytes, file: Path) -> Page:
    text = text_of(content, file)
    fields, end = front_matter(text, file)
    body = "\n" * text.count("\n", 0, end) + text[end:]  # so that lines keep their numbers
    lines, tokens = body.split("\n"), _blocks().parse(body)
    headings: list[tuple[str, int]] = []
    code: dict[int, Code] = {}
    fenced: dict[str, int] = {}
    for position, token in enumerate(tokens):
        line = token.map[0] if token.map else 0
        if token.type == "heading_open" and token.tag == "h2" and token.level == 0:
            headings.append((_title(tokens[position + 1].content), line))
        elif token.type == "fence":
            fenced |= {_title(each): line + 1 for each in re.findall(r"^## (.+)", token.content, re.MULTILINE)}
            if token.info.lower().split()[:1] in (["python"], ["python3"], ["py"]):
                code.setdefault(len(headings) - 1, Code(token.content, line + 2))
    ends = [*(line for _, line in headings[1:]), len(lines)]
    sections = {
        title: Section("\n".join(lines[line + 1 : ends[number]]).strip(), code.get(number))
        for number, (title, line) in enumerate(headings)
    }
    return Page(fields, sections, fenced)
