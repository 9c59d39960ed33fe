"""The files that a Markdown task's agent starts with, and the skills among them."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from claw.errors import InputError
from claw.tasks.pawbench import markdown
from claw.tasks.pawbench.spec import TaskSpec
from claw.tasks.sources import Sources

_THEIR_WORKSPACES = re.compile(
    r"(/app/working/workspaces/default|/home/node/workspace|(/root|~)/\.openclaw/workspace)\b"
)
_SKILL = re.compile(r"skills/([^/]+)/SKILL\.md")


def relocated(text: str) -> str:
    """With our workspace wherever the text names that of an upstream container."""
    return _THEIR_WORKSPACES.sub("/workspace", text)


def _relative(name: str, sources: Sources, field: str) -> PurePosixPath:
    steps = PurePosixPath(name.lstrip("/")).parts
    if not steps or ".." in steps or "\0" in name or any(len(step.encode()) > 255 for step in steps):
        raise sources.error(field, f"{name[:300]!r} must be the path of a file, without `..`")
    return PurePosixPath(*steps)


def _copied(source: PurePosixPath, task_id: str, sources: Sources, field: str) -> Iterator[tuple[str, bytes]]:
    """The file, or every file in the folder, by its path below `source`."""
    suite = sources.file.parent.parent
    bare = source.relative_to("assets") if source.parts[0] == "assets" else source
    own = [name for name in (task_id, sources.file.stem) if "/" not in name and name != ".."]
    places = (Path(suite, "assets", folder, name) for name in (bare, source) for folder in (*own, ""))
    found = next(filter(os.path.exists, places), None)
    if found is None:
        sources.missing.append(f"the file {bare} is missing from {suite / 'assets'}")
        return
    if not (real := sources.inside(found, suite, field)).is_dir():
        yield "", sources.read(real) or b""
        return
    for file in sorted(filter(Path.is_file, found.rglob("*"))):
        yield file.relative_to(found).as_posix(), sources.read(sources.inside(file, suite, field)) or b""


def read_files(spec: TaskSpec, sources: Sources) -> dict[str, bytes]:
    files: dict[PurePosixPath, bytes] = {}
    for number, entry in enumerate(spec.workspace_files):
        field = f"workspace_files[{number}]"
        if entry.source and entry.content is None:
            target = _relative(entry.dest or entry.path, sources, f"{field}.dest")
            source = _relative(entry.source, sources, f"{field}.source")
            files |= {target / name: content for name, content in _copied(source, spec.id, sources, f"{field}.source")}
        else:
            files[_relative(entry.path or entry.dest, sources, f"{field}.path")] = (entry.content or "").encode()
    if both := sorted(files.keys() & {folder for path in files for folder in path.parents}):
        raise sources.error("workspace_files", f"{both[0]} is both a file and a folder")
    return {str(path): content for path, content in files.items()}


def answers_among(files: Mapping[str, bytes], prompt: str, checks: str) -> dict[str, bytes]:
    """The ground truth under gt/, where the checks read it and nothing that the agent is given refers to it."""
    answers = {name: content for name, content in files.items() if name.startswith("gt/")}
    given = [prompt.encode(), *(content for name, content in files.items() if name not in answers)]
    marks = [b"gt/", *(PurePosixPath(name).name.encode() for name in answers)]
    if answers and re.search(r"""["'/]gt["'/]""", checks) and not any(mark in text for text in given for mark in marks):
        return answers
    return {}


def skills_note(files: Mapping[str, bytes]) -> str:
    """What a harness would tell its model of the skills that it finds."""
    lines = []
    for name in sorted(filter(_SKILL.fullmatch, files)):
        purpose = ""
        with suppress(InputError):  # a skill may be broken on purpose
            fields, _ = markdown.front_matter(markdown.text_of(files[name], Path(name)), Path(name))
            purpose = " ".join(str(fields.get("description") or "").split())[:1024]
        lines.append(f"- {name}: {purpose}" if purpose else f"- {name}")
    return "\n".join(["The workspace has these skills. Read one before you use it.", *lines]) if lines else ""
