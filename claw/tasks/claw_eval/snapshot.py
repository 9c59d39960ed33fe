"""The environment snapshot: what a task has read out of its sandbox for its grader. It is kept beside the trace."""

import base64
import hashlib
import mimetypes
import re
import shlex
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

import orjson
from attrs import frozen

from claw.evidence import Evidence, Kept
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.guest.workspace import SHOWN_ROOT
from claw.tasks.task import Attachment

if TYPE_CHECKING:
    from claw.agents.session import Session

INDEX = "snapshot.json"
SNAPSHOT_VERSION = 1
LEAST_SECONDS = 60.0
"""For a command. Tasks allow 10 or 30, which a busy machine would turn into the agent's failure."""
_READING_SECONDS = 120.0

RECORDERS = {"8173e46d1c6b18b0260c595ffbebfbc07efb251d79622a7ffcbde53d97b6759a"}
"""The SHA-256 of the suite's take_recording.py. Ours stands in for it, which spares the sandbox Playwright."""
_RECORDING: dict[str, Any] = {
    "url": f"file://{SHOWN_ROOT}/output.html",
    "output_dir": f"{SHOWN_ROOT}/grading_frames",
    "auto_click": "",
    "frames": 10,
    "interval": 0.5,
    "wait_before": 2.0,
    "width": 1080,
    "height": 720,
}

Entries = dict[str, dict[str, Any]]


@frozen
class Snapshot:
    grader_files: Mapping[str, bytes]
    commands: tuple[str, ...]
    files: tuple[str, ...]
    seconds: float

    def recording(self, command: str) -> dict[str, Any] | None:
        """The settings, if the command is a plain call of the suite's page recorder."""
        with suppress(ValueError, KeyError):
            python, script, *words = shlex.split(command)
            content = self.grader_files[script.removeprefix(f"{SHOWN_ROOT}/")].replace(b"\r\n", b"\n")
            if python in ("python", "python3") and hashlib.sha256(content).hexdigest() in RECORDERS:
                words = ["--url", *words] if len(words) % 2 else words
                given = zip((flag[2:].replace("-", "_") for flag in words[::2]), words[1::2], strict=True)
                return _RECORDING | {name: type(_RECORDING[name])(value) for name, value in given}
        return None

    def programs(self) -> Iterator[str]:
        for command in self.commands:
            if self.recording(command):
                yield "chromium"
            elif any(b"playwright" in self.grader_files[name] for name in self.grader_files if name in command):
                yield "python:playwright"

    async def collect(self, session: "Session") -> None:
        entries: Entries = {}
        for name, content in self.grader_files.items():
            placing = {"path": name, "base64": base64.b64encode(content).decode(), "forcibly": True}
            if "error" in await session.stage.use("Put", placing, _READING_SECONDS):
                return  # the agent filled the disk or locked the place, and its own copy must not be run instead
        for command in self.commands:
            entries[f"cmd:{command}"] = await self._run(session, command)
        for pattern in self.files:
            taken = await session.stage.use("Take", {"pattern": pattern}, _READING_SECONDS)
            entries |= {f"file:{name}": entry for name, entry in taken.get("entries", {pattern: taken}).items()}
        for number, (key, entry) in enumerate(entries.items()):
            if entry.get("encoding") == "base64":
                entry["kept"] = _kept_name(number, key, entry["mime_type"])
                session.keep(
                    Attachment(entry["kept"], entry["mime_type"], base64.b64decode(entry.pop("content"))), "snapshot"
                )
        index = orjson.dumps({"version": SNAPSHOT_VERSION, "entries": entries}, option=orjson.OPT_INDENT_2)
        session.keep(Attachment(INDEX, "application/json", index), "snapshot")

    async def _run(self, session: "Session", command: str) -> dict[str, Any]:
        seconds = max(self.seconds, LEAST_SECONDS)
        if not (recording := self.recording(command)):
            return await session.stage.use("Bash", {"command": command, "timeout_seconds": seconds}, seconds)
        done = await session.stage.use("Record", recording, seconds)
        if "failure" in done:
            raise TrialStop(Outcome.SANDBOX_FAILURE, done["failure"])
        report = {"ok": not done, **(done or {name: recording[name] for name in ("frames", "output_dir")})}
        return {"exit_code": int(bool(done)), "stdout": orjson.dumps(report).decode(), "stderr": ""}

    def of(self, evidence: Evidence) -> Entries:
        """As graders read it. Raises TrialStop if what was kept is lost."""
        if not any(each.name == INDEX for each in evidence.of(Kept)):
            # Graders take a file that has no entry to exist.
            keys = [*(f"cmd:{each}" for each in self.commands), *(f"file:{each}" for each in self.files)]
            return {key: {"error": "the agent left its sandbox unusable"} for key in keys}
        try:
            index = orjson.loads(evidence.kept[INDEX])
            if index["version"] != SNAPSHOT_VERSION:
                raise TrialStop(
                    Outcome.GRADER_FAILURE, f"its snapshot has format {index['version']}; upgrade to read it"
                )
            for entry in index["entries"].values():
                if "kept" in entry:
                    entry["content"] = base64.b64encode(evidence.kept[entry.pop("kept")]).decode()
        except (KeyError, ValueError) as error:
            problem = f"its snapshot, in the .files folder beside the trace, is lost or damaged: {error}"
            raise TrialStop(Outcome.GRADER_FAILURE, problem) from None
        return dict(index["entries"])


def _kept_name(number: int, key: str, media_type: str) -> str:
    stem = re.sub(r"[^\w-]", "_", PurePosixPath(key).stem, flags=re.ASCII)[:80]
    return f"snapshot-{number:03}-{stem}{mimetypes.guess_extension(media_type) or ''}"
