"""The deployed controller's API, served on loopback. Its trials run here too; the cluster's tests cover the rest."""

import asyncio
import io
import json
import os
import socket
import tarfile
import threading

import httpx2
import pytest

from claw.sandbox.runtime import RUNTIMES
from claw.serving import serving
from infra.controller import uploads
from infra.controller.deployed import DeployedController
from infra.controller.server import create_app
from tests.driving import ERRAND, Ran, solver, wait_until

KEY = "sk-the-operators-own-key"
TOKEN = {"Authorization": "Bearer let-me-in"}


class Deployed:
    def __init__(self, folder):
        self.folder = folder

    def start(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._stopping = threading.Event()

        async def serve():
            controller = DeployedController(self.folder / "data", self.folder / "operator.yaml")
            await controller.resume_interrupted()
            async with serving(listener, lambda: create_app(controller, "let-me-in")):
                await asyncio.to_thread(self._stopping.wait)

        self._thread = threading.Thread(target=asyncio.run, args=[serve()])
        self._thread.start()

    def stop(self):
        self._stopping.set()
        self._thread.join()

    def post(self, path, **request):
        return httpx2.post(self.url + path, headers=TOKEN, **request)


@pytest.fixture
def model(serve):
    return serve(solver())


@pytest.fixture
def deployed(claw, model, monkeypatch):
    monkeypatch.setitem(RUNTIMES.built_in, "k8s", RUNTIMES.built_in["local"])
    monkeypatch.setenv("CLAW_CONTROLLER_TOKEN", "let-me-in")
    claw.write("operator.yaml", {"model": {"model_id": "m", "base_url": model.url, "api_key": KEY}})
    claw.task()
    (deployed := Deployed(claw.folder)).start()
    yield deployed
    deployed.stop()


def archive(**entries):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as tar:
        for name, content in entries.items():
            entry = tarfile.TarInfo(name)
            if isinstance(content, dict):
                entry.type, entry.linkname = tarfile.SYMTYPE, content["link"]
            else:
                entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content) if entry.isfile() else None)
    return packed.getvalue()


def test_tasks_are_uploaded_run_with_the_operators_key_and_downloaded(claw, deployed, model):
    claw.task("skill/a")
    ran = claw.batch(model, "--controller", deployed.url)
    assert ran.code == 0 and (ran.folder / "skill/batch_summary.json").exists()
    assert model.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert claw("batch", "--continue", "run", "--controller", "none").exit_code == 2


def test_an_upload_that_no_run_names_goes_after_a_day(claw, deployed):
    def send(prompt):
        content = archive(**{"t/task.yaml": json.dumps(ERRAND | {"prompt": prompt}).encode()})
        return deployed.post("/uploads", content=content).json()["upload"]

    controller = DeployedController(claw.folder / "data", claw.folder / "operator.yaml")
    assert claw.batch(None, "--controller", deployed.url, "--agent", "idle").code == 0
    (of_the_run,) = controller.uploads.iterdir()
    for name in (of_the_run, send("Forgotten."), send("Sent again.")):
        os.utime(controller.uploads / name, (0, 0))
    recent = send("Sent again.")
    asyncio.run(controller.remove_unused_uploads())
    assert set(controller.uploads.iterdir()) == {of_the_run, controller.uploads / recent}


def test_every_route_needs_the_token(deployed):
    routes = httpx2.get(f"{deployed.url}/openapi.json", headers=TOKEN).json()["paths"]
    assert len(routes) > 8
    for route, methods in {**routes, "/openapi.json": {"get": None}}.items():
        for headers in ({}, {"Authorization": "Bearer let-me-i"}):
            assert {
                httpx2.request(method, deployed.url + route, headers=headers).status_code for method in methods
            } == {401}


def test_the_token_never_travels_in_the_clear(claw):
    refused = claw("runs", "--controller", "http://controller.example")
    assert refused.exit_code == 2 and "https" in refused.output


@pytest.mark.parametrize(
    "flags",
    [
        ["--base-url", "{other}"],
        ["--judge-model", "j", "--judge-base-url", "{other}"],
        ["--proxy", "{other}"],
        ["--api-key", "mine"],
        ["--docker-image", "mine"],
        ["--allow-open-network"],
        ["--runtime", "local"],
    ],
)
def test_a_client_cannot_bring_an_endpoint_or_loosen_a_sandbox(claw, deployed, serve, flags):
    other = serve(solver())
    ran = claw.batch(None, "--controller", deployed.url, *(flag.format(other=other.url) for flag in flags))
    assert ran.code == 2 and "this controller" in ran.output and not other.requests


def test_a_clients_own_config_starts_no_command_there(claw, deployed):
    claw.write("config.yaml", {"model": {"model_id": "m", "serve": f"touch {claw.folder}/ran"}})
    assert claw.batch(None, "--controller", deployed.url).code == 0 and not (claw.folder / "ran").exists()
    assert deployed.post("/runs", json={"config": "config.yaml", "tasks_dir": "x"}).status_code == 400


@pytest.mark.parametrize(
    "options",
    [
        {"tasks_dir": "../../tasks"},
        {"tasks_dir": "."},
        {"tasks": ["/etc"]},
        {"trace_dir": "../x", "resume": "continue"},
    ],
)
def test_a_request_names_nothing_outside_uploads_and_runs(deployed, options):
    assert deployed.post("/runs", json=options | {"agents": ["idle"]}).status_code == 400


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (archive(**{"../escaped": b"x"}), "not a plain file"),
        (archive(link={"link": "/etc"}), "not a plain file"),
        (archive(big=bytes(2000)), "the archive is over"),
        (b"not an archive", "not a whole .tar.gz"),
        (
            archive(
                **{"t/task.yaml": json.dumps(ERRAND | {"world": {"base": "../../../../../operator.yaml"}}).encode()}
            ),
            "leads outside",
        ),
    ],
    ids=range(5),
)
def test_an_upload_that_reaches_out_or_is_too_large_is_refused(deployed, monkeypatch, content, problem):
    monkeypatch.setattr(uploads, "MAX_UNPACKED_BYTES", 1500)
    reply = deployed.post("/uploads", content=content)
    assert reply.status_code == 400 and problem in reply.text and KEY not in reply.text
    assert not list((deployed.folder / "data/uploads").iterdir())


def test_after_a_restart_a_run_resumes_and_a_paused_one_stays_paused(claw, deployed, model):
    def states():
        return {
            each["id"]: each["state"]
            for each in json.loads(claw("runs", "--controller", deployed.url, "--json").stdout)
        }

    model.script = lambda _: asyncio.sleep(60)
    for name in ("going", "paused"):
        claw.batch(None, "--controller", deployed.url, "--detach", into=name)
    claw("runs", "pause", "paused", "--controller", deployed.url)
    wait_until(lambda: model.at_once)
    deployed.stop()
    model.script = solver()
    deployed.start()
    wait_until(lambda: states() == {"going": "finished", "paused": "paused"})
    assert Ran(claw.folder / "data/runs/going").grade["passed"]
