"""The same trials in Inspect AI, with its tools in process. It runs in Inspect's own environment.

python inspect_peer.py WORK.json URL TRIALS PARALLEL
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import ToolDef, ToolParams

work, url, trials, parallel = json.loads(Path(sys.argv[1]).read_text()), sys.argv[2], *map(int, sys.argv[3:])


def tool_of(declared):
    async def answer(**kwargs: Any):
        return work["result"]

    described = ToolParams.model_validate(declared["parameters"])
    return ToolDef(answer, declared["name"], declared["description"], described)


samples = [Sample(work["prompt"], target="Done") for _ in range(trials)]
task = inspect_ai.Task(samples, solver=[use_tools(list(map(tool_of, work["tools"]))), generate()], scorer=includes())
with tempfile.TemporaryDirectory() as logs:
    (log,) = inspect_ai.eval(
        task,
        model="openai-api/bench/m",
        model_base_url=url,
        model_args={"api_key": "none"},
        max_connections=parallel,
        max_samples=parallel,
        log_dir=logs,
        display="none",
    )
    assert log.status == "success" and log.results.scores[0].metrics["accuracy"].value == 1, log.error
