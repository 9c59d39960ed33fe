"""The files that sum a run up. They derive from its records, and are written anew whenever it ends."""

from collections.abc import Mapping

import orjson

from claw import stored
from claw.report.batch_files import batch_files
from claw.runs import files
from claw.runs.controller import RunStatus
from claw.runs.folder import STATUS
from claw.runs.manifest import Manifest, TrialKey
from claw.runs.record import TrialRecord
from claw.runs.store import RunStore


def conclude(store: RunStore, manifest: Manifest, records: Mapping[TrialKey, TrialRecord], status: RunStatus) -> None:
    for name, content in batch_files(store.path, manifest, records):
        files.replace(store.path / name, orjson.dumps(content, option=orjson.OPT_INDENT_2))
    if status.state != "interrupted":  # which is what having no status means
        files.replace(store.path / STATUS, stored.dumps(status))
