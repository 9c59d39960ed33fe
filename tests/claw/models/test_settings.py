import asyncio
import socket
import sys

import pytest

from tests.driving import solver, wait_until
from tests.scripted import fails, in_order, says, verdict

KEY = "sk-0123456789abcdefghij"


@pytest.fixture(autouse=True)
def errand(claw):
    claw.task(rubric="Be brief.")


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def test_each_model_has_its_own_settings(claw, serve):
    one, two = serve(solver()), serve(solver())
    models = {
        "deep": {"model_id": "q", "base_url": one.url, "thinking": True, "extra_body": {"top_k": 5}},
        "fast": {"base_url": two.url, "temperature": None, "prices": {"input": 2, "output": 10}},
    }
    claw.write("config.yaml", {"models": models})
    deep, fast = claw.batch(None, "--model", "deep", "fast").records
    asked = one.requests[0]
    assert (asked["model"], asked["top_k"], asked["chat_template_kwargs"]["enable_thinking"]) == ("q", 5, True)
    assert two.requests[0]["model"] == "fast" and "temperature" not in two.requests[0]
    assert (deep["effort"]["usage"]["cost"], fast["effort"]["usage"]["cost"]) == (None, pytest.approx(0.0006))


def test_requests_go_through_the_proxy(claw, serve):
    proxy = serve(solver())
    ran = claw.batch(None, "--model", "m", "--base-url", "http://127.0.0.1:9/v1", "--proxy", proxy.url[:-3])
    assert ran.grade["passed"] and proxy.headers[0]["Host"] == "127.0.0.1:9"


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_the_environments_proxy_is_not_asked_for_a_server_on_this_machine(claw, serve, monkeypatch, host):
    model, proxy = serve(solver()), serve(solver())
    monkeypatch.setenv("HTTP_PROXY", proxy.url[:-3])
    ran = claw.batch(None, "--model", "m", "--base-url", model.url.replace("127.0.0.1", host))
    assert ran.grade["passed"] and not proxy.requests


def test_model_and_judge_have_separate_limits(claw, serve):
    def slowly(script):
        async def respond(request):
            await asyncio.sleep(0.05)
            return script(request)

        return serve(respond)

    model, judge = slowly(lambda _: says(f"Reply {len(model.requests)}.{model.at_once}")), slowly(lambda _: verdict(1))
    claw.write(
        "config.yaml",
        {"model": {"concurrency": 4}, "judge": {"model_id": "j", "base_url": judge.url, "concurrency": 1}},
    )
    assert claw.batch(model, "--trials", 12, "--parallel", 12).code == 0
    assert (model.most_at_once, judge.most_at_once) == (4, 1)


@pytest.mark.parametrize(
    "reply", [says(f"Your key is {KEY}"), fails(400, f"Bad header: Bearer {KEY}"), fails(401, KEY)]
)
@pytest.mark.parametrize("flag", ["--stream", "--no-stream"])
def test_a_key_reaches_no_file_and_no_screen_even_if_the_server_repeats_it(claw, serve, reply, flag):
    server = serve(in_order(reply))
    claw.write("config.yaml", {"model": {"extra_body": {"provider": {"api_key": KEY}}}})
    ran = claw.batch(server, "--api-key", KEY, flag)
    assert server.headers[0]["Authorization"] == f"Bearer {KEY}"
    assert KEY.encode() not in everything_in(ran.folder) and KEY not in ran.output


def test_credentials_in_a_url_reach_no_file(claw, serve):
    server = serve(solver())
    ran = claw.batch(None, "--model", "m", "--base-url", f"{server.url}?key={KEY}")
    assert ran.grade["passed"] and KEY.encode() not in everything_in(ran.folder)


def test_a_key_goes_only_to_its_own_server(claw, serve, monkeypatch):
    model, judge, elsewhere = serve(solver()), serve(in_order(verdict(1))), serve(solver())
    monkeypatch.setenv("OPENAI_API_KEY", "for-openai-alone")
    monkeypatch.setenv("MY_KEY", KEY)
    claw.write("config.yaml", {"model": {"model_id": "m", "base_url": model.url, "api_key": "${MY_KEY}"}})
    claw.batch(None, "--judge-model", "j", "--judge-base-url", judge.url)
    claw.batch(elsewhere, into="other")
    assert [each.headers[0]["Authorization"] for each in (model, judge, elsewhere)] == [
        f"Bearer {KEY}",
        *["Bearer none"] * 2,
    ]


def test_a_judge_with_a_key_of_its_own_must_name_its_endpoint(claw, serve):
    claw.write("config.yaml", {"judge": {"model_id": "j", "api_key": KEY}})
    ran = claw.batch(serve(solver()))
    assert ran.code == 2 and "judge.base_url" in ran.output


def test_no_endpoint_is_assumed(claw):
    ran = claw.batch(None, "--model", "m")
    assert ran.code == 2 and "--base-url" in ran.output


@pytest.mark.parametrize("path", ["", "/v1/chat/completions"])
def test_a_base_url_that_ends_in_the_wrong_place_is_explained(claw, serve, path):
    ran = claw.batch(None, "--model", "m", "--base-url", serve(solver()).url.removesuffix("/v1") + path)
    assert ran.code == 2 and "Most base URLs end in /v1" in ran.output


def test_a_misspelt_setting_is_named(claw):
    claw.write("config.yaml", {"model": {"base_ulr": "x", "retries": "many"}})
    output = claw.batch(None).output
    assert "config.yaml: model.base_ulr: unknown field 'base_ulr'; did you mean 'base_url'?" in output
    assert "model.retries: must be a whole number" in output


SERVER = """
import http.server, json, sys
class Handler(http.server.BaseHTTPRequestHandler):
    asked = 0
    def reply(self, status, body):
        self.send_response(status); self.send_header("Content-Length", str(len(body))); self.end_headers()
        self.wfile.write(body)
    def do_GET(self):
        Handler.asked += 1
        self.reply(200 if Handler.asked > 2 else 503, b"{}")
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        assert Handler.asked > 2
        while sys.argv[2] == "hang": pass
        self.reply(200, json.dumps({"choices": [{"message": {"content": "Served."}}]}).encode())
print("started with", sys.argv, flush=True)
http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""


def served_model(claw, mode):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-c", SERVER, port, mode, KEY]
    claw.write(
        "config.yaml",
        {"model": {"model_id": "m", "base_url": f"http://127.0.0.1:{port}/v1", "api_key": KEY, "serve": command}},
    )

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    return listening


def test_a_served_model_is_started_waited_for_and_stopped(claw):
    listening = served_model(claw, "answer")
    ran = claw.batch(None)
    assert ran.said("assistant")[0]["text"] == "Served." and not listening()
    assert b"started with" in everything_in(ran.folder) and KEY.encode() not in everything_in(ran.folder)


def test_a_served_model_does_not_outlive_a_killed_run(claw):
    listening = served_model(claw, "hang")
    with claw.start_batch(None) as process:
        wait_until(lambda: list(claw.folder.glob("run/traces/*/*")))
        process.kill()
    wait_until(lambda: not listening())


def test_a_server_that_fails_to_start_shows_its_last_words(claw):
    claw.write(
        "config.yaml", {"model": {"model_id": "m", "base_url": "http://127.0.0.1:9/v1", "serve": "echo no GPU; exit 3"}}
    )
    ran = claw.batch(None)
    assert ran.code == 2 and "exited with 3" in ran.output and "no GPU" in ran.output


def test_a_server_that_is_already_there_is_not_adopted(claw, serve):
    claw.write("config.yaml", {"model": {"serve": "sleep 60"}})
    ran = claw.batch(serve(solver()))
    assert ran.code == 2 and "already answers" in ran.output
