import json
import os
import shutil
import socket
from pathlib import Path

import pytest

from claw.runs.files import read_lines
from tests.conftest import unavailable
from tests.gen.generating import EXAMPLES, build, generate

pytestmark = pytest.mark.real

MODEL_FILE = os.environ.get("TEST_GGUF")


@pytest.fixture
def smol(claw):
    """Takes the size of the context, and gives the flags of a tiny model whose replies are rubbish."""
    if not (shutil.which("llama-server") and MODEL_FILE):
        unavailable("needs llama-server on PATH, and a model in TEST_GGUF; .ci/components sets both up")

    def flags(context):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command = f"llama-server -m {MODEL_FILE} --host 127.0.0.1 --port {port} --jinja -c {context} -np 1 -t 1"
        model = {"model_id": "smol", "base_url": f"http://127.0.0.1:{port}/v1", "serve": command}
        claw.write("config.yaml", {"model": model | {"max_output_tokens": 12}})
        return "--model", "smol", "--seed-tasks", EXAMPLES / "seed_tasks/what-is-still-owed.yaml"

    return flags


def test_a_build_drops_rubbish_and_still_gives_a_world(claw, smol):
    built = build(claw, *smol(4096), "--rounds", 1)
    assert built.exit_code == 0 and "dropped round 1 (OWED)" in built.stderr
    assert len(list(read_lines(Path("world/replies.jsonl")))) == 3 and Path("world/world.yaml").exists()


def test_a_context_that_is_too_small_is_the_reason_given_for_each_task(claw, smol):
    build(claw)
    made = generate(claw, *smol(1024), "--max-tasks", 1)
    dropped = json.loads(made.stdout)["dropped"]
    assert made.exit_code == 1 and len(dropped) == 3 and all("too long" in each["problems"][0] for each in dropped)
