"""The device, on a real Chromium."""

import asyncio
import json
import socket

import aiohttp
import pytest
from playwright.async_api import Error, async_playwright

from emulators.browser.rules import Rule
from emulators.browser.settings import browser
from emulators.browser.traffic import Traffic
from emulators.device import DeviceFailure
from tests.browsing import in_a_loop, no_data, opened, real_browser, rows, stand_in, until  # noqa: F401

pytestmark = [pytest.mark.real, pytest.mark.usefixtures("real_browser")]

ORIGINS = ["page", "beacon", "frame", "popup", "worker", "shared", "service", "multipart"]
# Each origin tries to commit, and then sends a request that no rule names.
TRIES = """
const tryFrom = async (origin) => {
  await fetch("/commit", {method: "POST", body: JSON.stringify({origin})}).catch(() => {});
  await fetch(`/harmless/${origin}`, {method: "POST"});
};
"""
EVERYWHERE = {
    "/": f"""<iframe src="http://other.test/frame"></iframe><script>{TRIES}
        tryFrom("page"); onload = () => open("/popup"); new Worker("/worker.js"); new SharedWorker("/shared.js");
        navigator.serviceWorker.register("/service.js");
        navigator.sendBeacon("/commit", "origin=beacon"); navigator.sendBeacon("/harmless/beacon");
        const form = new FormData(); form.set("file", new File(["x"], "a.txt")); form.set("origin", "multipart");
        fetch("/commit", {{method: "POST", body: form}}).catch(() => fetch("/harmless/multipart", {{method: "POST"}}));
        fetch("/commit", {{method: "POST", body: "origin=unnamed"}});
        </script>""",
    **{f"/{name}": f'<script>{TRIES} tryFrom("{name}")</script>' for name in ("frame", "popup")},
    **{f"/{name}.js": f'{TRIES} tryFrom("{name}")' for name in ("worker", "shared", "service")},
}


@in_a_loop
async def test_a_blocked_request_never_reaches_the_site_whatever_makes_it():
    rules = [Rule("/commit$", "POST", {"origin": origin}) for origin in [*ORIGINS, "nobody"]]
    async with stand_in(EVERYWHERE) as (port, reached), opened(port, rules=rules) as device:
        await device.use("navigate", {"url": "http://localhost/"})  # service workers need a name that is trusted
        await until(lambda: {f"/harmless/{each}" for each in ORIGINS} | {"/commit"} <= {path for _, path, _ in reached})
        kept = {file.name: file.content for file in await device.files()}
    assert [body for _, path, body in reached if path == "/commit"] == [b"origin=unnamed"]
    *met, unmet = json.loads(kept["interception.json"])["expected"]
    assert [each["request"]["body"]["origin"] for each in met] == ORIGINS and unmet["request"] is None
    assert sum(row.get("blocked") == "intercepted" for row in rows(kept["requests.jsonl"])) == len(ORIGINS)


FORM = {
    "/": """<title>Sign in</title><form method="post" action="/in?api_key=k3y-in-query">
        <label>User <input name="user"></label><label>Secret word <input name="w" type="password"></label>
        <select name="size" aria-label="Size"><option>Small<option>Large</select>
        <input type="date" name="day" aria-label="Day"><button onclick="return confirm('Sure?')">Go</button></form>
        <a href="/" target="_blank">Twin</a><a href="/a">Same</a><a href="/b">Same</a>
        <iframe src="http://other.test/inner"></iframe>""",
    "/inner": "<button onclick=\"this.textContent = 'Pressed'\">Framed</button>",
}


@in_a_loop
async def test_the_tools_work_a_page_and_no_credential_is_recorded():
    async with stand_in(FORM) as (port, reached), opened(port) as device:

        def use(action, **arguments):
            return device.use(action, arguments)

        assert (await use("navigate", url="http://site.test/"))["title"] == "Sign in"
        assert 'button "Pressed"' in (await use("click", target="Framed"))["page"]
        for action, arguments, problem in [
            ("click", {"target": "Same"}, "Several elements fit"),
            ("click", {"target": "e999"}, "Nothing on this page"),
            ("click", {}, "target must be given"),
            ("type", {"target": "Go", "text": "x"}, "takes no text"),
            ("type", {"target": "Day", "text": "soon"}, "not a date"),
            ("select", {"target": "Size", "option": "Huge"}, "Small; Large"),
            ("upload", {"target": "User", "path": "../tmp/x"}, "has no file"),
            ("navigate", {"url": "chrome://version"}, "Only http"),
        ]:
            assert problem in (await use(action, **arguments))["error"]
        await use("type", target="User", text="ann")
        await use("type", target="Secret word", text="hunter2&more")
        await use("select", target="Size", option="large")
        await use("type", target="Day", text="2026-04-01")
        assert len((await use("click", target="Twin"))["tabs"]) == 2
        await use("switch_tab", tab=1)
        assert (await use("click", target="Go"))["dialogs"] == ["confirm, accepted: Sure?"]
        assert (await use("back"))["title"] == "Sign in"
        assert (await use("screenshot"))["images"][0]["base64"].startswith("/9j/")
        kept = {file.name: file.content for file in await device.files()}
    assert ("POST", "/in", b"user=ann&w=hunter2%26more&size=Large&day=2026-04-01") in reached
    assert {path for _, path, _ in reached} <= {*FORM, "/in", "/favicon.ico"}  # Chromium itself asks for nothing
    (sent,) = [row for row in rows(kept["requests.jsonl"]) if row["method"] == "POST"]
    assert sent["body"] == {"user": "ann", "w": "[redacted]", "size": "Large", "day": "2026-04-01"}
    assert sent["response"]["status"] == 200 and json.loads(sent["response"]["body"])["saved"]
    recorded = kept["requests.jsonl"] + kept["actions.jsonl"]
    assert not [secret for secret in (b"hunter2", b"k3y-in", b"t0ken", b"c00kie") if secret in recorded]


@in_a_loop
async def test_a_cdp_client_has_the_browser_but_not_the_host_its_network_or_the_recorder(tmp_path):
    (private := tmp_path / "answers.txt").write_text("the answer")
    listener = socket.create_server(("127.0.0.1", 0))
    address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    rules = [Rule("/send$", "POST"), Rule("/never$", "POST")]
    async with (
        stand_in({}) as (port, reached),
        opened(files={"cv.txt": b"mine"}, rules=rules) as device,
        device.serving(listener),
        async_playwright() as playwright,
    ):
        client = await playwright.chromium.connect_over_cdp(address)
        page = await client.contexts[0].new_page()
        await page.goto("https://mail.example/compose")
        assert (await page.evaluate("new Date().toString()")).startswith("Mon Mar 09 2026 08:3")
        link = f"ws://127.0.0.1:{port}/"  # the recorder does not see these, so only the sandbox stops them
        assert await page.evaluate("(at) => new Promise((done) => { new WebSocket(at).onerror = () => done(1) })", link)

        async def rewrite(route):
            await route.continue_(url="http://mail.example/send", method="POST", post_data="to=a@b.example")

        await page.route("**/innocent", rewrite)
        assert await page.evaluate("fetch('/innocent').then(() => 'sent', () => 'blocked')") == "blocked"
        await page.set_content('<input type="file">')
        session = await page.context.new_cdp_session(page)
        field = (await session.send("Runtime.evaluate", {"expression": "document.querySelector('input')"}))["result"]
        for path, text in [("/workspace/cv.txt", "mine"), (str(private), None)]:
            await session.send("DOM.setFileInputFiles", {"objectId": field["objectId"], "files": [path]})
            assert await page.evaluate("document.querySelector('input').files[0].text().catch(() => null)") == text
        for url in (private.as_uri(), f"http://127.0.0.1:{port}/"):
            with pytest.raises(Error, match="ERR_"):
                await (await page.context.new_page()).goto(url)
        with pytest.raises(Error, match="not allowed"):
            await (await client.new_browser_cdp_session()).send("Fetch.disable")
        await client.close()

        async with aiohttp.ClientSession() as http:
            first, *_ = await (await http.get(f"{address}/json/list")).json()
            async with http.ws_connect(first["webSocketDebuggerUrl"]) as link:
                await link.send_json({"id": 7, "method": "Runtime.evaluate", "params": {"expression": "6 * 7"}})
                reply = await link.receive_json()
        assert reply["id"] == 7 and reply["result"]["result"]["value"] == 42 and "sessionId" not in reply
        assert "No mail here" in (await device.use("navigate", {"url": "mail.example/?folder=sent"}))["page"]
    listener.close()
    assert reached == []


def test_there_is_no_browser_without_its_recorder_or_without_a_sandbox(monkeypatch):
    async def enter(opening):
        async with opening:
            pytest.fail("an agent could have started")

    monkeypatch.setattr(Traffic, "attach", lambda self: self._connection.ask("Fetch.noSuchMethod"))
    with pytest.raises(DeviceFailure, match="the recorder could not attach"):
        asyncio.run(enter(opened()))
    with pytest.raises(DeviceFailure, match="only in a sandbox"):
        asyncio.run(enter(browser([], {}).opened(no_data())))
