"""Whether a Claw-Eval task needs a sandbox, and what must be in it. The format does not say, so it is worked out."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath

from claw import documents
from claw.sandbox.guest.media import IMAGES, VIDEOS
from claw.tasks.claw_eval import fixtures
from claw.tasks.claw_eval.spec import TaskSpec
from claw.tasks.sources import Sources

_SAMPLE_BYTES = 2**20
_ON_THE_WEB = re.compile(r"https?://|\bpaper\b|论文", re.IGNORECASE)
_CHART = re.compile(r"\b(?:charts?|plots?|heatmap|matplotlib)\b|图表", re.IGNORECASE)
_RUNS_FFMPEG = re.compile(r"\bff(?:mpeg|probe)\b")
_FFMPEG = ("ffmpeg", "ffprobe")


class FilesOnDisk(Mapping[str, bytes]):
    """Read anew for each trial, since the suite's videos come to gigabytes."""

    def __init__(self, names: Iterable[str], sources: Sources, field: str) -> None:
        self._paths = {in_workspace(name): fixtures.locate(name, sources, field) for name in names}
        for path in self._paths.values():
            _count(path, sources)

    def __getitem__(self, name: str) -> bytes:
        return documents.read_bytes(path) if (path := self._paths[name]).is_file() else b""

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def in_workspace(name: str) -> str:
    return "/".join(step for step in PurePosixPath(name).parts if step not in ("/", ".."))


def _count(path: Path, sources: Sources) -> None:
    """A long video is known by its size and its two ends."""
    if path.suffix.lower() not in VIDEOS or not path.is_file() or (size := path.stat().st_size) <= 2 * _SAMPLE_BYTES:
        sources.read(path)
        return
    if size > documents.MAX_FILE_BYTES:
        sources.missing.append(f"the file {path} is over {documents.MAX_FILE_BYTES // 2**20} MB")
    with path.open("rb") as file:
        head = file.read(_SAMPLE_BYTES)
        file.seek(-_SAMPLE_BYTES, 2)
        sources.count([size, hashlib.sha256(head + file.read()).hexdigest()])


def listed_files(spec: TaskSpec) -> tuple[str, ...]:
    return spec.sandbox_files or spec.environment.fixtures


def finds_its_material_online(spec: TaskSpec) -> bool:
    """It is about a document that it does not bring. Upstream's shell has a network to get that with."""
    brings = listed_files(spec) or spec.prompt.attachments or spec.tools
    return bool(spec.env_snapshot_files and not brings and _ON_THE_WEB.search(spec.prompt.text))


def needs_sandbox(spec: TaskSpec) -> bool:
    """Most tasks list their fixtures as sandbox files too, and reach them through their services."""
    read_back = spec.env_snapshot_commands or spec.env_snapshot_files or spec.sandbox_grader_files
    out_of_reach = listed_files(spec) and not spec.prompt.attachments and (not spec.tools or "multimodal" in spec.tags)
    has_shell = spec.environment.sandbox_tools or any(tool.name == "Bash" for tool in spec.tools)
    return bool(read_back or out_of_reach or has_shell)


def _kinds(names: Iterable[str]) -> set[str]:
    return {PurePosixPath(name).suffix.lower() for name in names}


def is_visual(spec: TaskSpec) -> bool:
    return bool(_kinds(listed_files(spec)) & (IMAGES | VIDEOS))


def programs(spec: TaskSpec) -> Iterator[str]:
    kinds = _kinds([*listed_files(spec), *spec.env_snapshot_files, *spec.sandbox_grader_files])
    commands = "\n".join(spec.env_snapshot_commands)
    if kinds & (IMAGES | VIDEOS) or _RUNS_FFMPEG.search(commands):
        yield from _FFMPEG
    if ".pdf" in kinds or finds_its_material_online(spec):
        yield from ("pdftoppm", "pdfinfo")
    if "multimodal" in spec.tags and "html" in (spec.prompt.text + commands).lower():
        yield "chromium"
    drawn = [name for name in spec.env_snapshot_files if name.endswith(".png") and "*" not in name]
    if drawn and _CHART.search(spec.prompt.text):  # upstream's agent installs it
        yield "python:matplotlib"


def grading_programs(graders: Iterable[str]) -> tuple[str, ...]:
    return _FFMPEG if any("import subprocess" in code and _RUNS_FFMPEG.search(code) for code in graders) else ()
