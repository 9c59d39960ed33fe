import asyncio
import json

import mcp

from tests.driving import CLAW
from tests.phoning import TASK
from tests.scripted import call, calls, in_turns


def pictures_in(request):
    parts = [
        part for message in request["messages"] if isinstance(message["content"], list) for part in message["content"]
    ]
    return sum(part["type"] == "image_url" for part in parts)


def test_screenshots_are_kept_and_only_the_latest_stay_in_the_context(claw, serve):
    claw.task(**TASK)
    claw.write("config.yaml", {"model": {"model_id": "m", "input_modalities": ["text", "image"]}})
    server = serve(in_turns(*(calls(call("phone_screenshot")) for _ in range(5))))
    ran = claw.batch(server)
    assert list(map(pictures_in, server.requests)) == [0, 1, 2, 3, 3, 3]
    assert "image-0002.png, an earlier screen" in json.dumps(server.requests[-1])
    kept = sorted((ran.folder / ran.record["trace"]).with_suffix(".files").iterdir())
    assert [each.name for each in kept] == [each["name"] for each in ran.events("kept")] and len(kept) == 5
    assert all(each.read_bytes().startswith(b"\x89PNG") for each in kept)


def test_a_text_only_model_works_from_the_tree_and_has_no_way_round_the_screen(claw, serve):
    claw.task(**TASK)
    steps = [call(step["call"], **step["with"]) for step in TASK["reference"]]
    server = serve(in_turns(*map(calls, [call("phone_messages_send_message", phone_number="1", text="x"), *steps])))
    ran = claw.batch(server)
    assert ran.grade["passed"] and "no tool named" in ran.results[0]["error"]
    assert not any(map(pictures_in, server.requests)) and "you take only text" in json.dumps(server.requests[-1])
    assert not [tool for tool in server.requests[0]["tools"] if "phone_notes" in tool["function"]["name"]]


def test_a_stray_change_on_the_phone_is_collateral_damage_and_reading_is_not(claw):
    stray = [{"call": "phone_open_app", "with": {"app": "Clock"}}, {"call": "phone_tap", "with": {"label": "Up 07:00"}}]
    claw.task(**TASK | {"reference": TASK["reference"] + stray})
    failing = [each for each in claw.batch(None, "--agent", "reference").grade["findings"] if not each["holds"]]
    assert [each["found"] for each in failing] == ["phone_clock.alarms a1: enabled changed"]


def test_over_mcp_a_screenshot_is_an_image(claw):
    async def look():
        command = [*CLAW, "serve", "--task", claw.task(**TASK), "--trace-dir", "run"]
        served = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.PIPE)
        try:
            async with mcp.Client((await served.stderr.readline()).decode().split()[1] + "mcp") as client:
                return (await client.call_tool("phone_screenshot", {})).content
        finally:
            served.kill()
            await served.wait()

    text, image = asyncio.run(look())
    assert "image-0001.png" in text.text and len(text.text) < 200 and image.mime_type == "image/png"
