"""The Pulumi program of one trial. `infra.stacks` runs it in a folder that holds the trial's declaration."""

import json
import os
from pathlib import Path

from infra.provider import Object

declaration = json.loads(Path(os.environ["CLAW_DECLARATION"]).read_bytes())
Object(declaration["pod"], declaration["context"])
