import json
import shutil

import pytest

from tests.claw.report.lives import PHONE, QUOTE, edit_manifest
from tests.conftest import unavailable
from tests.driving import sh, tick
from tests.scripted import call, calls, fails, in_turns, says

pytestmark = pytest.mark.real

HOSTILE = '</pre><script>window.ran = 1</script><img src=x onerror="window.ran = 1">[go](javascript:ran=1)![](x.png)'
LOWEST_CONTRAST = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
  const light = (colours) => {
    for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (each) => (each ? [...behind(each.parentElement), getComputedStyle(each).backgroundColor] : []);
  const written = [...document.querySelectorAll("body *:not(svg *)")].filter(
    (each) => each.checkVisibility() && [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()));
  return written.map((each) => {
    const [ground, ink] = [light(behind(each)), light([getComputedStyle(each).color])];
    return [Math.max(ground / ink, ink / ground), each.outerHTML.slice(0, 90)];
  }).sort((a, b) => a[0] - b[0])[0];
}"""


@pytest.fixture
def browser():
    from playwright.sync_api import sync_playwright

    if not (shutil.which("chromium") and shutil.which("ffmpeg")):
        unavailable("needs chromium and ffmpeg")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def add_recording(claw, trace):
    """As a browser's trial has them."""
    kept, events = trace.with_suffix(".files"), []
    for name, kind, media_type in [("v.webm", "video", "video/webm"), ("s.jpg", "screenshot", "image/jpeg")]:
        frames = ["-t", 2] if kind == "video" else ["-frames:v", 1]
        sh("ffmpeg", "-f", "lavfi", "-i", "testsrc=size=160x120:rate=2", *frames, kept / name)
        events.append({"type": "kept", "name": name, "kind": kind, "media_type": media_type, "size": 1})
    claw.write(str(kept / "x.svg"), "<svg onload='ran=1'/>")
    events.append({"type": "kept", "name": "x.svg", "kind": "screenshot", "media_type": "image/svg+xml", "size": 1})
    *before, end = trace.read_text().splitlines()
    trace.write_text("\n".join([*before, *map(json.dumps, events), end, ""]))


@pytest.fixture
def site(claw, serve):
    claw.task(name=HOSTILE, prompt=HOSTILE, labels={"kind": HOSTILE})
    claw.task("quote", **QUOTE, labels={"kind": "money"})
    claw.task("phone", **PHONE)
    harm = call("todo_update_task", task_id="t2", title=HOSTILE)
    careful = in_turns(calls(call("phone_screenshot")), calls(tick()), says("**Ticked.**"))
    careless = in_turns(calls(harm, call(HOSTILE), reasoning_content=HOSTILE), says(HOSTILE))

    def script(request):
        is_down = request["model"] == "down" and "mill" in request["messages"][1]["content"]
        return fails(400, HOSTILE) if is_down else (careful if request["model"] == "m" else careless)(request)

    claw.batch(serve(script), "--model", HOSTILE, "down")
    edit_manifest(claw.folder / "run", lambda manifest: manifest["cells"][2].update(agent="hermes"))
    add_recording(claw, claw.folder / "run/traces/loop@m/phone.1.1.jsonl")
    assert claw("report", "run", "--compare", "--html", "site").exit_code == 1
    return claw.folder / "site"


def test_the_site_in_a_real_browser(site, browser):
    page, troubles, fetched = browser.new_page(), [], []
    page.set_default_timeout(120_000)
    page.on("console", lambda message: troubles.append(message.text))
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda request: fetched.append(request.url))
    pages = [*site.glob("*.html"), site / "tasks/1-errand.html"]
    pages += [site / f"trials/{name}.1.html" for name in ("1-phone", "2-errand", "3-quote")]
    for path in pages:
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        grounds = set()
        for scheme, width in [("light", 1280), ("dark", 1280), ("light", 360), ("dark", 360)]:
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") == width, path
            assert (lowest := page.evaluate(LOWEST_CONTRAST))[0] >= 4.5, (path, scheme, lowest)
            grounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert len(grounds) == 2 and page.evaluate("window.ran") is None
        assert page.locator("main script, img[src^=x], a[href^=javascript]").count() == 0
        assert HOSTILE in page.inner_text("main") or path.name == "1-phone.1.html", path

    page.goto((site / "index.html").as_uri())
    page.click("#theme")
    assert page.locator(".matrix td").all_inner_texts()[0].startswith("66.7%") and "Incomplete" in page.inner_text(
        "main"
    )
    page.click(".leaderboard >> text=Graded", click_count=2)
    assert page.inner_text(".leaderboard tbody .who b") == "down"
    page.click(".outcome:nth-child(2) .collateral_damage")
    assert "Collateral damage" in page.inner_text(".verdict") and page.inner_text("del") == "Pay rent"
    assert page.inner_text("ins") == page.inner_text(".assistant .prose") == HOSTILE
    assert page.get_attribute("html", "data-theme") == "light"
    page.keyboard.press("w")
    assert "todo_update_task" in page.inner_text(".current[open]")

    page.click("nav >> text=Tasks")
    page.fill("#filter", "PHONE")
    page.click("tbody tr:visible a")
    page.click(".chip.passed")
    page.wait_for_selector("video")
    assert page.eval_on_selector("video", "async (video) => (await video.play(), video.videoWidth)") == 160
    for image in page.locator("main img").all():
        assert (
            image.evaluate("async (image) => (image.loading = 'eager', await image.decode(), image.naturalWidth)") > 99
        )
    assert page.locator("main img").count() == 2 and not list(site.rglob("*/*/*.svg"))
    assert troubles == [] and all(url.startswith((site.as_uri(), "data:")) for url in fetched)
