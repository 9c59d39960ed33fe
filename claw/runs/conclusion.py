"""The files that sum a run up. They derive from its records, and are written anew whenever it ends."""

from claw import stored
from claw.report.batch_files import write_batch_files
from claw.report.summary import Records
from claw.runs import files
from claw.runs.controller import RunStatus
from claw.runs.folder import STATUS
from claw.runs.manifest import Manifest
from claw.runs.store import RunStore


def conclude(store: RunStore, manifest: Manifest, records: Records, status: RunStatus) -> None:
    write_batch_files(store.path, manifest, records)
    if status.state != "interrupted":  # which is what having no status means
        files.replace(store.path / STATUS, stored.dumps(status))
