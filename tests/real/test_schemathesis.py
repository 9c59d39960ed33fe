"""Schemathesis on our HTTP APIs, served on loopback. No request may get a 5xx."""

import asyncio
import io
import os
import socket
from pathlib import Path

import attrs
import httpx2
import pytest

from claw.runs import plan
from claw.runs.options import RunOptions
from claw.serving import serving
from claw.tasks import discovery
from infra.controller import uploads
from mock_services import app, catalog
from mock_services.kernel.host import ServiceHost
from tests.conftest import unavailable
from tests.driving import sh
from tests.infra.test_deployed_controller import TOKEN, deployed, model  # noqa: F401

pytestmark = pytest.mark.long

PROGRAM = Path(os.environ.get("TEST_SCHEMATHESIS", Path(__file__).parents[2] / ".venv/schemathesis/bin/schemathesis"))
SECONDS = os.environ.get("TEST_FUZZ_SECONDS", "25")


def fuzz(schema, url, *more):
    if not PROGRAM.exists():
        unavailable("needs schemathesis; run `make test-long`")
    flags = ["--checks=not_a_server_error", "--phases=fuzzing", "--seed=1", "--generation-database=none"]
    flags += ["--suppress-health-check=all", "--max-redirects=0", "--request-timeout=60", f"--max-time={SECONDS}"]
    done = sh(PROGRAM, "run", schema, f"--url={url}", *flags, *more, check=False)
    print(done.stdout)
    assert done.returncode == 0 and "Tested: " in done.stdout, done.stderr


def test_the_services(claw, monkeypatch):
    monkeypatch.setattr(app, "MAX_CALLS", 10**9)
    world = discovery.load_task(discovery.task_folders(discovery.SHIPPED / "tool")[0]).world
    host = ServiceHost(attrs.evolve(world, services=tuple(catalog.names())))
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"

    async def serve():
        async with serving(listener, lambda: app.create_app(host)):
            await asyncio.to_thread(fuzz, f"{url}/openapi.json", url)

    asyncio.run(serve())


def _options(upload):
    """The API declares a free object, which would be refused at its first key. No trial here may go online."""
    kinds = {bool | None: "boolean", int | None: "integer", float | None: "number", str | None: "string"}
    fields = {each.name: {"type": kinds[each.type]} for each in attrs.fields(RunOptions) if each.type in kinds}
    del fields["allow_network"], fields["tasks_dir"]
    fields |= {name: {"type": "array", "items": {"type": "string"}} for name in ("tasks", "models", "agents")}
    fields["resume"] = {"enum": ["continue", "rerun-errors"]}
    given = {"tasks_dir": {"enum": [upload]}}
    return {
        "anyOf": [
            {"type": "object", "properties": given | {name: kind}, "required": ["tasks_dir", name]}
            | {"additionalProperties": False}
            for name, kind in fields.items()
        ]
    }


def test_the_controller(claw, deployed, monkeypatch):  # noqa: F811
    """It keeps to a temporary folder, and takes no endpoint but its operator's, which is a scripted one."""
    monkeypatch.setattr(plan, "MAX_TRIALS", 3)
    uploads.pack_tasks([discovery.load_task(claw.task())], packed := io.BytesIO())
    upload = deployed.post("/uploads", content=packed.getvalue()).json()["upload"]
    cell = claw.batch(None, "--controller", deployed.url).record["cell"]
    known = {"run": "run", "cell": cell, "task_id": "errand"}
    schema = httpx2.get(f"{deployed.url}/openapi.json", headers=TOKEN).json()
    for path, methods in schema["paths"].items():
        for operation in methods.values():
            for each in operation.get("parameters", ()):
                if each["name"] in known:
                    each["schema"] = {"anyOf": [{"enum": [known[each["name"]]]}, each["schema"]]}
            if path in ("/check", "/runs") and "requestBody" in operation:
                operation["requestBody"]["content"]["application/json"]["schema"] = _options(upload)
    binary = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    schema["paths"]["/uploads"]["post"]["requestBody"] = {"content": binary}
    token = f"--header=Authorization: {TOKEN['Authorization']}"
    fuzz(claw.write("schema.json", schema), deployed.url, token, "--continue-on-failure")
