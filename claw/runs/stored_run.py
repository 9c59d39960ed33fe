"""What a client is told about a run that no process is running."""

from contextlib import suppress

import orjson
from attrs import evolve

from claw.runs.board import Board
from claw.runs.controller import RunState, RunStatus, TracePage, Update
from claw.runs.folder import RunFolder
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.options import DEFAULT_PARALLEL

PAGE_BYTES = 8 * 2**20


def status_of(run: str, manifest: Manifest, board: Board, state: RunState) -> RunStatus:
    cells = tuple(cell.label for cell in manifest.cells)
    parallel = manifest.options.parallel or DEFAULT_PARALLEL
    points, spent = board.records.points.values(), board.records.spent
    scores = tuple(round(each / (len(manifest.tasks) * manifest.trials), 4) for each in points)
    return RunStatus(run, state, manifest.created_at, cells, dict(board.counts), parallel, spent, scores=scores)


def _concluded(run: str, folder: RunFolder) -> RunStatus | None:
    return evolve(last, id=run) if (last := folder.last_status()) else None


def _as_recorded(run: str, folder: RunFolder) -> tuple[RunStatus, Board]:
    board = Board(folder.index(manifest := folder.manifest()))
    return status_of(run, manifest, board, "interrupted"), board


def snapshot(run: str, folder: RunFolder) -> Update:
    interrupted, board = _as_recorded(run, folder)
    return Update(_concluded(run, folder) or interrupted, tuple(board))


def status(run: str, folder: RunFolder) -> RunStatus:
    return _concluded(run, folder) or _as_recorded(run, folder)[0]


def trace_page(folder: RunFolder, key: TrialKey, attempt: int, offset: int) -> TracePage:
    attempt = attempt or folder.attempts(key)
    lines: list[bytes] = []
    with suppress(FileNotFoundError), (folder.path / folder.trace_name(key, attempt)).open("rb") as file:
        file.seek(offset)
        lines = [line for line in file.readlines(PAGE_BYTES) if line.endswith(b"\n")]
    return TracePage(attempt, tuple(map(orjson.loads, lines)), offset + sum(map(len, lines)))
