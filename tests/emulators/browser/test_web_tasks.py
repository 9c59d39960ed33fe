"""Browser tasks through the command line, on a real Chromium."""

import json
import re

import pytest
from playwright.sync_api import sync_playwright

from claw.tasks.discovery import SHIPPED
from emulators.browser import chromium
from tests.browsing import CARD, clawbench_task, real_browser, rows, using  # noqa: F401
from tests.claw_tui.app.piloting import use
from tests.driving import Ran
from tests.real.test_harnesses import installed
from tests.scripted import call, calls, says, turn, verdict
from tests.stand_in_web import StandInWeb, page

pytestmark = [pytest.mark.real, pytest.mark.usefixtures("real_browser")]

PLAY = """async (video) => {
  await video.play();
  await new Promise((done) => video.requestVideoFrameCallback(done));
  video.pause();
  video.currentTime = video.duration - 0.1;
  await new Promise((done) => (video.onseeked = done));
  const canvas = new OffscreenCanvas(1280, 800).getContext("2d");
  canvas.drawImage(video, 0, 0);
  return [video.videoWidth, video.duration, [...canvas.getImageData(700, 10, 1, 1).data]];
}"""


def kept(ran):
    return {path.name: path for path in (ran.folder / ran.record["trace"]).with_suffix(".files").iterdir()}


def test_a_web_task_is_solved_and_leaves_five_layers_on_one_clock(claw):
    task = SHIPPED / "web/forms/report-the-missing-month-clifton"
    ran = Ran(
        claw.folder / "traces/run", claw("run", "--task", task, "--agent", "reference", "--trace-dir", "traces/run")
    )
    assert ran.grade["passed"], ran.output
    files = kept(ran)
    requests, actions = rows(files["requests.jsonl"].read_text()), rows(files["actions.jsonl"].read_text())
    (upload,) = [row for row in requests if "log" in (row["body"] or {})]
    assert upload["body"]["log"]["filename"] == "october.csv" and upload["response"]["status"] == 303
    assert "Your reference is SUB-" in requests[-1]["response"]["body"]
    assert all(files[action["screenshot"]].read_bytes().startswith(b"\xff\xd8") for action in actions)
    assert len({action["screenshot"] for action in actions}) > 8

    asked = [each for each in ran.said("assistant") if each["tool_calls"]][-1]
    clicked = [action for action in actions if action["type"] == "click"][-1]
    posted = [row for row in requests if row["method"] == "POST"][-1]
    assert clicked["target"]["textContent"] == "Submit form"
    answered = ran.said("tool")[-1]["elapsed"]
    assert all(asked["elapsed"] < each["elapsed"] < answered + 0.5 for each in (clicked, posted))

    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--allow-file-access-from-files"]
        tab = playwright.chromium.launch(executable_path=chromium.program(), args=flags).new_page()
        claw.write("play.html", f'<video muted src="{files["recording.mp4"].as_uri()}"></video>')
        tab.goto((claw.folder / "play.html").as_uri())
        width, seconds, (red, green, blue, _) = tab.locator("video").evaluate(PLAY)
    assert width == 1280 and answered < seconds < answered + 6
    assert blue > red > green  # the purple of the site's header

    async def flow(user):
        await user.sees("run")
        await user.press("enter")
        await user.sees("report-the-missing")
        await user.press("enter")
        await user.sees("Timeline")
        await user.press("t")
        await user.sees("video  recording.mp4", "agent  user: I still owe", "200 GET http://forms.example/", "▀" * 30)
        await user.press("l", "l")
        await user.sees("action  input Grant number = TF-2291", but_not=["agent  user"])

    use(flow, size=(140, 40))


def test_a_clawbench_task_ends_at_its_last_request_and_reports_both_stages(claw, serve):
    rules = [
        {"url_pattern": "/boards$", "method": "POST", "body": {"title": "Harvest"}, "block": False},
        {"url_pattern": "/lists$", "method": "POST"},
    ]
    clawbench_task(claw, eval_schema=rules, judge_context={"rubric": "Only the judge knows this."})
    steps = using(
        ("navigate", {"url": "board.example"}),
        ("type", {"target": "New board's title", "text": "Harvest", "submit": True}),
        ("type", {"target": "New list", "text": "Apples", "submit": True}),
        ("snapshot", {}),
    )

    def script(request):
        if request["model"] == "judge":
            return verdict(int("Say yes unless" in str(request["messages"])))
        reading = calls(call("Read", file_path="/workspace/my-info/email_credentials.json"))
        return steps(request | {"messages": request["messages"][3:]}) if turn(request) else reading

    model = serve(script)
    ran = claw.batch(model, "--judge-model", "judge")
    assert (ran.record["outcome"], ran.record["effort"]["turns"], ran.grade["passed"]) == ("finished", 4, False)
    stages = {"intercepted": True, "judge agrees (strict)": False, "judge agrees (lenient)": True}
    assert ran.grade["stages"] == stages and "lenient" in claw("report", "run").output
    changed = [change for use in ran.events("tool_use") for change in use["call"]["changes"]]
    assert [change["after"]["lists"] for change in changed] == [[]]  # the board was made, and its list never arrived
    told = {name: str([each for each in model.requests if each["model"] == name]) for name in ("m", "judge")}
    assert "Only the judge" not in told["m"] and "Only the judge" in told["judge"] and "Apples" in told["judge"]
    (password,) = set(re.findall(r"Kq7!\w+", told["m"]))
    assert not [path for path in ran.folder.rglob("*.*") if path.is_file() and password.encode() in path.read_bytes()]

    assert claw("grade", "run", "--no-judge").exit_code == 0
    assert ran.grade["passed"] and ran.grade["stages"] == {"intercepted": True} and "no judge" in ran.grade["rule"]


def test_a_question_is_researched_through_the_guard_and_answered_on_the_submit_page(claw, serve):
    with StandInWeb() as allowed, StandInWeb() as private:
        allowed.pages = private.pages = {"/": page("<p>High tide is at six.</p>")}
        claw.write("config.yaml", {"network": {"allow_hosts": [allowed.host]}})
        clawbench_task(claw, eval_schema={"url_pattern": "/api/task-submit", "method": "POST"}, metadata=None)
        steps = using(
            ("navigate", {"url": private.url}),
            ("navigate", {"url": allowed.url}),
            ("navigate", {"url": "http://127.0.0.1:7878/submit"}),
            ("type", {"target": "Final answer", "text": "At six"}),
            ("click", {"target": "Submit"}),
        )
        ran = claw.batch(serve(steps), "--allow-network", "--no-judge")
    assert ran.grade["passed"] and private.requests == []
    assert "could not be opened" in ran.results[0]["error"] and ran.results[1]["page"] == "High tide is at six."
    (expected,) = json.loads(kept(ran)["interception.json"].read_text())["expected"]
    assert expected["request"]["body"] == {"answer": "At six"}


@pytest.mark.harness
def test_hermes_completes_a_task_over_cdp(claw, serve):
    def script(request):
        seen = str(request["messages"][-1]["content"])

        def ref(name):
            return "@" + re.search(rf"{name}.{{0,30}}?ref=(e[0-9]+)", str(request["messages"]))[1]

        match turn(request):
            case 0:
                return calls(call("browser_navigate", url="http://board.example/boards/b1"))
            case 1:
                return calls(call("browser_type", ref=ref("New card in To do"), text="Buy milk"))
            case 2:
                return calls(call("browser_click", ref=ref("Add card to To do")))
            case 3:
                return calls(call("browser_snapshot"))
        return says("It is there." if "Buy milk" in seen else seen)

    claw.task(**CARD)
    ran = claw.batch(serve(script), "--agent", installed("hermes"))
    assert ran.grade["passed"] and ran.said("assistant")[-1]["text"] == "It is there.", ran.said("tool")
    assert [each["tool"] for each in ran.events("tool_use")] == ["site_board_create_card"]  # none of our own tools
    actions = rows(kept(ran)["actions.jsonl"].read_text())
    assert "Add card to To do" in [each["target"]["label"] for each in actions if each["type"] == "click"]


@pytest.mark.long
def test_the_web_suite_passes_verify(claw):
    results = json.loads(claw("verify", "--filter", "web/", "--json").stdout)
    assert len(results) >= 20 and [each for each in results if not each["ok"]] == []
