"""What the judge is shown of a Markdown task's trial."""

import base64
import io
import tarfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from claw.errors import InputError
from claw.evidence import Evidence, FileChange, Message
from claw.tasks.sources import fit_image

TRANSCRIPT_CHARACTERS = 120_000
SAID_CHARACTERS = 20_000
RESULT_CHARACTERS = 1000
FILES_CHARACTERS = 80_000
LISTED_FILES = 100
PICTURES = 6
PICTURE_BYTES = 16 * 2**20

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_BY_PRODUCTS = {".git", "node_modules", "__pycache__", ".venv", ".pytest_cache"}


def _cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}\n[{len(text) - most:,} characters left out]\n{text[len(text) - most // 2 :]}"


def _steps(evidence: Evidence) -> Iterator[str]:
    for message in evidence.of(Message):
        if message.role == "tool":
            yield f"Result: {_cut(message.text, RESULT_CHARACTERS)}"
        elif message.role != "system" and message.text:
            yield f"{message.role.capitalize()}: {_cut(message.text, SAID_CHARACTERS)}"
        yield from (f"Tool: {call.name}({call.arguments})" for call in message.tool_calls)


def steps(evidence: Evidence) -> str:
    return _cut("\n".join(_steps(evidence)), TRANSCRIPT_CHARACTERS)


def _produced(evidence: Evidence) -> dict[str, FileChange]:
    return {name: each for name, each in evidence.files.items() if _BY_PRODUCTS.isdisjoint(PurePosixPath(name).parts)}


def files(evidence: Evidence) -> list[tuple[str, str]]:
    """A titled section for each. Short files are whole, and long ones share the room that is left."""
    changed = list(_produced(evidence).items())
    listed, room = changed[:LISTED_FILES], FILES_CHARACTERS
    shown = {}
    for done, (name, change) in enumerate(sorted(listed, key=lambda each: len(each[1].text or ""))):
        shown[name] = _cut(change.text or "", max(room, 0) // (len(listed) - done))
        room -= len(shown[name])
    sections = [
        (f"A file that the assistant {each.kind}", f"{name} ({each.size:,} bytes)\n\n{_content(each, shown[name])}")
        for name, each in listed
    ]
    if len(changed) > len(listed):
        sections.append(("Further files", f"{len(changed) - len(listed):,} more were changed."))
    return sections or [("Files", "The assistant created and changed no file.")]


def _content(change: FileChange, shown: str) -> str:
    return "[not text, or too large to show]" if change.text is None and change.kind != "deleted" else shown


def pictures(evidence: Evidence, archive: bytes) -> list[tuple[str, str]]:
    """Pairs of a caption and base64. A file that is no readable image is only listed."""
    wanted = [name for name in _produced(evidence) if name.lower().endswith(_PICTURE_SUFFIXES)][:PICTURES]
    if not (wanted and archive):
        return []
    shown = []
    with tarfile.open(fileobj=io.BytesIO(archive), mode="r|gz") as packed:
        for entry in packed:
            if entry.name in wanted and entry.isfile() and entry.size <= PICTURE_BYTES:
                with suppress(InputError):
                    content = packed.extractfile(entry)
                    assert content
                    _, fitted = fit_image(content.read(), Path(entry.name))
                    # The caption is outside the blocks of evidence, so it holds nothing that the agent chose.
                    caption = f"The assistant's picture of {entry.size:,} bytes, as listed above:"
                    shown.append((caption, base64.b64encode(fitted).decode()))
    return shown
