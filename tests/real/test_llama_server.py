import os
import shutil
import socket

import pytest

from tests.conftest import unavailable

pytestmark = pytest.mark.real

MODEL_FILE = os.environ.get("TEST_GGUF")


@pytest.mark.parametrize("flag", ["--stream", "--no-stream"])
def test_a_batch_runs_on_llama_server_and_a_real_overflow_has_its_own_outcome(claw, flag):
    if not (shutil.which("llama-server") and MODEL_FILE):
        unavailable("needs llama-server on PATH, and a model in TEST_GGUF; .ci/components sets both up")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = f"llama-server -m {MODEL_FILE} --host 127.0.0.1 --port {port} --jinja -c 2048 -np 1 -t 1"
    model = {"model_id": "smol", "base_url": f"http://127.0.0.1:{port}/v1", "serve": command, "max_output_tokens": 24}
    claw.write("config.yaml", {"model": model})
    claw.task("fits", tools=["todo_update_task"], reference=[], prompt="What is the capital of France?")
    claw.task("overflows", tools=["todo_update_task"], reference=[], prompt="Count these words. " * 2000)
    ran = claw.batch(None, flag)
    fits, overflows = ran.records
    assert ran.code == 0 and fits["outcome"] in ("finished", "token_limit")
    assert "Paris" in (ran.folder / fits["trace"]).read_text()
    assert fits["effort"]["usage"]["input_tokens"] > 100 and not fits["effort"]["usage"]["estimated"]
    assert (overflows["outcome"], overflows["attempts"], overflows["grade"]["score"]) == ("context_overflow", 1, 0)
