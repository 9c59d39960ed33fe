"""What a client is told about a run that no process is running."""

from contextlib import suppress

import orjson
from attrs import evolve

from claw import stored
from claw.runs.board import Board
from claw.runs.controller import RunState, RunStatus, TracePage, Update
from claw.runs.folder import STATUS, RunFolder
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.options import DEFAULT_PARALLEL

PAGE_BYTES = 8 * 2**20


def status_of(run: str, manifest: Manifest, board: Board, state: RunState) -> RunStatus:
    cells = tuple(cell.label for cell in manifest.cells)
    parallel = manifest.options.parallel or DEFAULT_PARALLEL
    scores = tuple(round(points / (len(manifest.tasks) * manifest.trials), 4) for points in board.points.values())
    return RunStatus(run, state, manifest.created_at, cells, dict(board.phases), parallel, board.spent, scores=scores)


def _concluded(run: str, folder: RunFolder) -> RunStatus | None:
    with suppress(FileNotFoundError, ValueError):
        return evolve(stored.loads((folder.path / STATUS).read_bytes(), RunStatus), id=run)
    return None


def snapshot(run: str, folder: RunFolder) -> Update:
    manifest = folder.manifest()
    board = Board(manifest, folder.records())
    return Update(
        _concluded(run, folder) or status_of(run, manifest, board, "interrupted"), tuple(board.trials.values())
    )


def status(run: str, folder: RunFolder) -> RunStatus:
    return _concluded(run, folder) or snapshot(run, folder).status


def trace_page(folder: RunFolder, key: TrialKey, attempt: int, offset: int) -> TracePage:
    attempt = attempt or folder.attempts(key)
    lines: list[bytes] = []
    with suppress(FileNotFoundError), (folder.path / folder.trace_name(key, attempt)).open("rb") as file:
        file.seek(offset)
        lines = [line for line in file.readlines(PAGE_BYTES) if line.endswith(b"\n")]
    return TracePage(attempt, tuple(map(orjson.loads, lines)), offset + sum(map(len, lines)))
