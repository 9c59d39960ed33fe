import hashlib

import pytest
from fastapi.testclient import TestClient

from mock_services import app, catalog
from mock_services.kernel.faults import Faults
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import World

WORLD = World("2026-03-09T08:30", "UTC", ("todo", "gmail"), {"todo.tasks": {"t1": {"task_id": "t1"}}})
CONTROL = {"Authorization": "Bearer let-me-in"}


@pytest.fixture
def http():
    return TestClient(app.create_app(ServiceHost(WORLD), control_token_sha256=hashlib.sha256(b"let-me-in").hexdigest()))


@pytest.mark.parametrize("body", [{"task_id": "t1"}, {"task_id": "t9"}, {"task_id": 1}, {}])
def test_http_answers_as_a_call_in_process_does(http, body):
    direct = ServiceHost(WORLD).call("/todo/tasks/delete", body)
    response = http.post("/todo/tasks/delete", json=body)
    assert (response.status_code, response.json()) == (direct.status, direct.result)


def test_a_body_may_be_absent_but_not_broken_or_huge(http):
    statuses = [
        http.post("/todo/tasks", content=body).status_code for body in (b"", b"{", b" " * (app.MAX_BODY_BYTES + 1))
    ]
    assert statuses == [200, 422, 413]


def test_audit_and_reset_need_the_token(http):
    http.post("/todo/tasks/delete", json={"task_id": "t1"})
    assert (http.get("/todo/audit").status_code, http.post("/todo/reset").status_code) == (403, 403)
    assert http.get("/todo/audit", headers=CONTROL).json()["deleted"] == [{"task_id": "t1"}]
    assert http.post("/todo/reset", headers=CONTROL).json() == {"status": "reset"}
    assert http.post("/todo/tasks").json()["total"] == 1


def test_an_injected_rate_limit_says_when_to_retry():
    http = TestClient(app.create_app(ServiceHost(WORLD, Faults(1))))
    replies = [http.post("/todo/tasks") for _ in range(20)]
    assert {(each.status_code, each.headers.get("retry-after")) for each in replies} == {(429, "2"), (500, None)}


def test_the_openapi_document_has_every_declared_tool_with_its_schema():
    everything = World(WORLD.start, "UTC", tuple(catalog.names()))
    paths = TestClient(app.create_app(ServiceHost(everything))).get("/openapi.json").json()["paths"]
    declared = {route: tool for name in catalog.names() for route, tool in catalog.service(name).tools.items()}
    assert paths.keys() == declared.keys()
    for route, tool in declared.items():
        schema = paths[route]["post"]["requestBody"]["content"]["application/json"]["schema"]
        assert schema["properties"].keys() == tool.arguments.schema["properties"].keys()
