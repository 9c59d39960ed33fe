"""Writing the site's pages."""

import shutil
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from claw.errors import InputError
from claw.report.briefs import Brief
from claw.report.leaderboard import Leaderboard, Row
from claw.report.output import writing_to
from claw.report.overview import Overview
from claw.report.redaction import Redaction
from claw.report.results import Entry
from claw.report.sheets import SHEETS, as_csv
from claw.report.site import selection
from claw.report.site.rendering import templates
from claw.report.site.replay import replay
from claw.report.slices import EVIDENCE_AGE, labels_of
from claw.report.summary import Ending
from claw.runs.manifest import TaskEntry, TrialKey, file_name

MARKER = ".claw-report"
_FOLDERS = ("tasks", "trials", "data", "static")


def _prepare(folder: Path) -> None:
    """An earlier report's pages go, so that none of another run stays published."""
    if folder.exists() and not (folder / MARKER).exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: holds other files than a report's; name a new or an empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).touch()
    (folder / "compare.html").unlink(missing_ok=True)
    for name in _FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
        (folder / name).mkdir()
    for file in Path(__file__).with_name("static").iterdir():
        shutil.copyfile(file, folder / "static" / file.name)


def _labels(task: TaskEntry, brief: Brief) -> list[tuple[str, str]]:
    labels = {name: ", ".join(values) for name, values in labels_of(task).items()}
    labels |= {"wakes": str(brief.wakes), "tools": f"{len(brief.tools)}{', in skill mode' * brief.skill_mode}"}
    labels |= {} if task.evidence_days is None else {EVIDENCE_AGE: f"{task.evidence_days:.0f} days"}
    return [(name.replace("_", " "), text.replace("_", " ")) for name, text in labels.items() if text]


def _failures(board: Leaderboard, task_id: str) -> dict[str, tuple[int, int]]:
    """How often each check failed, and how often it was made."""
    went = Counter[tuple[str, bool]]()
    for run in dict.fromkeys(row.entry.results for row in board.rows):
        went.update(run.checks([row.entry.cell.name for row in board.rows if row.entry.results is run], task_id))
    return {name: (went[name, False], went[name, False] + went[name, True]) for name, _ in went}


class _Site:
    """Templates ask it for addresses, which lead from the site's folder."""

    def __init__(self, overview: Overview, folder: Path, home: Path, replays: int | None) -> None:
        self.overview, self._folder, self._home = overview, folder, home
        self._redact = Redaction(run.manifest for run in overview.runs)
        self._numbers = {entry: number for number, entry in enumerate(overview.entries, 1)}
        self._boards = {row.entry: n for n, board in enumerate(overview.boards) for row in board.rows}
        self.replays = selection.replayed(overview.entries, replays)
        self.tasks = [selection.with_pages(board, self.replays) for board in overview.boards]
        self.replayed = sum(map(len, self.replays.values()))
        self.played = sum(len(entry.results.played[entry.cell.name]) for entry in overview.entries)
        parts: Any = templates().get_template("parts.html").module
        self._chip = cache(parts.chip)  # most trials of a large report look alike
        self._unlinked_chips = cache(self._chips)
        self._replayed_tasks = {entry: {key.task_id for key in keys} for entry, keys in self.replays.items()}
        self.who = {row.entry: parts.who(row) for board in overview.boards for row in board.rows}

    def task_page(self, entry: Entry, task_id: str) -> str | None:
        board = self._boards[entry]
        return f"tasks/{board + 1}-{file_name(task_id)}.html" if task_id in self.tasks[board] else None

    def trial_page(self, entry: Entry, key: TrialKey) -> str | None:
        if key not in self.replays[entry]:
            return None
        return f"trials/{self._numbers[entry]}-{file_name(key.task_id)}.{key.trial}.html"

    def example(self, entry: Entry, cause: str) -> str | None:
        keys = [key for key in self.replays[entry] if entry.results.records[key].cause == cause]
        return self.trial_page(entry, min(keys)) if keys else None

    @staticmethod
    def words(board: Leaderboard, task: TaskEntry) -> str:
        """What a task can be found by."""
        causes = sorted({cause for row in board.rows for _, cause, _ in row.entry.by_task[task.id].endings if cause})
        labels = " ".join([*(value for values in labels_of(task).values() for value in values), *causes])
        return f"{task.id} {task.name} {labels.replace('_', ' ')}".lower()

    def chips(self, entry: Entry, task_id: str, current: int = 0) -> Markup:
        """One for each trial."""
        endings = entry.by_task[task_id].endings
        if task_id not in self._replayed_tasks[entry]:
            return self._unlinked_chips(endings)
        pages = [self.trial_page(entry, TrialKey(entry.cell.name, task_id, n + 1)) for n in range(len(endings))]
        return self._chips(endings, pages, current)

    def _chips(self, endings: Sequence[Ending], pages: Sequence[str | None] = (), current: int = 0) -> Markup:
        found = []
        for number, ((outcome, cause, rule), page) in enumerate(zip_longest(endings, pages), 1):
            standing = "missing" if rule is None else "failed" if cause else "passed"
            words = cause or (standing if rule else outcome)
            found.append(self._chip(number, standing, words, page, number == current))
        return Markup("".join(found))

    def _page(self, path: Path, template: str, **given: Any) -> None:
        up = "" if path.parent == self._folder or path == self._home else "../"
        beside = self._home.parent != self._folder
        root = f"{quote(self._folder.name)}/" if beside and path == self._home else up
        home = up + "../" * (beside and path != self._home) + quote(self._home.name)
        text = templates().get_template(template).render(site=self, root=root, home=home, **given)
        path.write_bytes(self._redact(text.encode(errors="replace")))

    def _write_task(self, board: Leaderboard, name: str) -> None:
        first = board.rows[0].entry
        task, brief = first.results.tasks[name], first.results.briefs.tasks[name]
        shown = {"task": task, "brief": brief, "labels": _labels(task, brief), "checks": _failures(board, name)}
        self._page(self._folder / str(self.task_page(first, name)), "task.html", rows=board.rows, **shown)

    def _write_trials(self, row: Row) -> None:
        results = row.entry.results
        for record in results.trials(self.replays[row.entry]):
            path = self._folder / str(self.trial_page(row.entry, record.key))
            self._page(path, "trial.html", row=row, task=results.tasks[record.task_id], **replay(results, record, path))

    def write(self) -> None:
        overview = self.overview
        self._page(self._home, "index.html")
        for name in ("slices.html", "tasks.html", *["compare.html"] * bool(overview.contrasts)):
            self._page(self._folder / name, name)
        for sheet in SHEETS:
            (self._folder / "data" / f"{sheet}.csv").write_bytes(
                self._redact(as_csv(overview, sheet).encode("utf-8-sig"))
            )
        for board, names in zip(overview.boards, self.tasks, strict=True):
            for name in names:
                self._write_task(board, name)
            for row in board.rows:
                self._write_trials(row)


def write_site(overview: Overview, target: Path, replays: int | None = None) -> tuple[Path, int, int]:
    """`target` is a folder, or the front page, with a folder beside it.

    Returns the front page, how many trials have a replay, and how many were played.
    """
    is_page = target.suffix.lower() in (".html", ".htm")
    folder = target.with_name(f"{target.stem}_files") if is_page else target
    home = target if is_page else folder / "index.html"
    site = _Site(overview, folder, home, replays)
    with writing_to(folder):
        _prepare(folder)
        site.write()
    return home, site.replayed, site.played
