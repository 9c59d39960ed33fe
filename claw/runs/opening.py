"""Deciding which folder a run lives in, and whether what is already there may be added to."""

import itertools
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

from claw.config import load_config
from claw.errors import InputError
from claw.evidence import Message
from claw.report.briefs import write_briefs
from claw.runs.folder import MANIFEST, RECORDS, SCRATCH, TRACES, RunFolder
from claw.runs.manifest import Manifest
from claw.runs.options import RunOptions
from claw.runs.plan import Plan, make_plan
from claw.runs.store import RunStore


def run_folders(root: Path) -> list[Path]:
    """The newest first."""
    manifests = sorted(root.glob(f"*/{MANIFEST}"), key=lambda path: path.stat().st_mtime, reverse=True)
    return [manifest.parent for manifest in manifests]


def _new_folder(root: Path, manifest: Manifest) -> Path:
    cells = manifest.cells
    name = f"{datetime.now().astimezone():%Y%m%d-%H%M%S}-{cells[0].name if len(cells) == 1 else 'matrix'}"
    for number in itertools.count(1):
        folder = root / (name if number == 1 else f"{name}-{number}")
        try:
            folder.mkdir(parents=True)
        except FileExistsError:
            continue
        except OSError as error:
            raise InputError(
                f"{root}: a run's folder cannot be made here: {error.strerror}; pass --trace-dir"
            ) from None
        break
    return folder


def _is_worthless(folder: RunFolder) -> bool:
    """Whether a run never got a reply from any model, as after a mistyped key or model name."""
    if any(record.outcome.counts for _, record in folder.placed_records()):
        return False
    keys = folder.manifest().trial_keys()
    attempts = (folder.evidence(key, n + 1) for key in keys for n in range(folder.attempts(key)))
    return not any(each.whole or any(said.role == "assistant" for said in each.of(Message)) for each in attempts)


def _claim(store: RunStore, plan: Plan, resuming: bool) -> None:
    if store.holds_run and resuming:
        if differences := list(store.manifest().differences(plan.manifest, judged=len(store.replies) > 0)):
            more = [f"and {len(differences) - 10} more"] if len(differences) > 10 else []
            heading = f"{store.path}: this run cannot go on with other settings; start a new one, or undo these:"
            raise InputError("\n  ".join([heading, *differences[:10], *more]))
    elif store.holds_run:
        if not _is_worthless(store):
            raise InputError(f"{store.path}: already holds a run; add --continue, or use another --trace-dir")
        store.forget_trials()
    store.write_manifest(plan.manifest)
    write_briefs(store.path, plan.tasks.values())


async def open_run(options: RunOptions, root: Path | None = None) -> tuple[Plan, RunStore, tuple[str, ...]]:
    """The plan, the locked folder, and notes for the user. `root` is where new runs go."""
    folder = Path(options.trace_dir).expanduser().resolve() if options.trace_dir else None
    if options.resume and folder is None:
        root = root or runs_root(options.config)
        if not (existing := run_folders(root)):
            raise InputError(f"{root}: holds no run to go on with; name its folder: --{options.resume} DIR")
        folder = existing[0]
    earlier = RunFolder(folder).manifest() if folder and options.resume and RunFolder(folder).holds_run else None
    if folder and earlier and (origin := RunFolder(folder).origin):
        raise InputError(f"{folder}: is a copy of the run {origin} of a deployed controller, and can go on only there")
    if options.resume and not earlier and not (options.models or options.agents or options.config):
        raise InputError(f"{folder}: holds no run to go on with")
    if (
        folder
        and not RunFolder(folder).holds_run
        and any((folder / name).exists() for name in (RECORDS, TRACES, SCRATCH))
    ):
        raise InputError(
            f"{folder}: is not a run's folder, yet has files with the names of a run's; use another --trace-dir"
        )

    options = options.over(earlier.options) if earlier else options
    loaded = load_config(options.config)
    plan = await make_plan(options, loaded, earlier)
    with ExitStack() as on_failure:
        store = on_failure.enter_context(
            RunStore(folder or _new_folder(root or runs_root(options.config), plan.manifest))
        )
        _claim(store, plan, options.resume is not None)
        on_failure.pop_all()
    fresh = [f"{folder} held no run, so a new one starts there"] if options.resume and not earlier else []
    return plan, store, (*plan.config.notes, *fresh)


def runs_root(config: str | None) -> Path:
    return Path(load_config(config).config.defaults.trace_dir).expanduser().resolve()
