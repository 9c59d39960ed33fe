"""What OpenAI's own API and SDK do, and replies that never end."""

import time

import pytest
from aiohttp import web

from claw.models import transport
from tests.driving import solver
from tests.scripted import delta, fails, in_order, says, streams


@pytest.fixture(autouse=True)
def errand(claw):
    claw.task()


@pytest.mark.parametrize("reply", [says(None, refusal="I won't."), streams(delta("stop", refusal="I won't."))])
def test_a_refusal_is_the_models_reply(claw, serve, reply):
    assert claw.batch(serve(in_order(reply))).said("assistant")[0]["text"] == "I won't."


def test_a_wait_given_in_milliseconds_is_obeyed(claw, serve):
    times, replies = [], in_order(fails(429, retry_after_ms="200"), says("Done."))
    claw.batch(serve(lambda request: times.append(time.monotonic()) or replies(request)))
    assert times[1] - times[0] >= 0.19


def test_the_output_limit_takes_its_newer_name_where_the_older_is_rejected(claw, serve):
    claw.write("config.yaml", {"model": {"max_output_tokens": 500, "retries": 0}})
    rejected = fails(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    server = serve(lambda request: rejected if "max_tokens" in request else solver()(request))
    ran = claw.batch(server, "--trials", 4)
    assert [(each["attempts"], each["grade"]["passed"]) for each in ran.records] == [(1, True)] * 4
    assert server.requests[-1]["max_completion_tokens"] == 500


def test_a_model_that_takes_no_temperature_stops_the_run_with_the_remedy(claw, serve):
    server = serve(in_order(fails(400, "Unsupported value: 'temperature' does not support 0 with this model.")))
    ran = claw.batch(server, "--trials", 20, "--parallel", 1)
    assert (ran.code, len(server.requests)) == (2, 1) and "temperature: null" in ran.output


@pytest.mark.parametrize("is_theirs", [False, True])
def test_the_environments_headers_go_only_to_their_own_server(claw, serve, monkeypatch, is_theirs):
    server = serve(solver())
    monkeypatch.setenv("OPENAI_BASE_URL", (server if is_theirs else serve(solver())).url)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: private\nauthorization: Bearer private")
    monkeypatch.setenv("OPENAI_ORG_ID", "private")
    claw.batch(server, "--api-key", "for-this-server")
    assert str(server.headers[0]).count("private") == 3 * is_theirs
    assert is_theirs or server.headers[0]["Authorization"] == "Bearer for-this-server"


@pytest.mark.parametrize(
    ("status", "kind", "detail"),
    [(200, "application/json", "over 1 MB"), (200, "text/event-stream", "over 1 MB"), (400, "text/plain", "HTTP 400")],
)
def test_a_reply_that_never_ends_is_given_up(claw, serve, monkeypatch, status, kind, detail):
    monkeypatch.setattr(transport, "MAX_REPLY_BYTES", 2**20)

    async def endless(request):
        response = web.StreamResponse(status=status, headers={"Content-Type": kind})
        await response.prepare(request)
        while True:
            await response.write(b"a" * 2**16)

    record = claw.batch(serve(in_order(endless))).record
    assert record["outcome"] == "model_failure" and detail in record["detail"]
