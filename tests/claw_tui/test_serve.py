import asyncio
import json
import subprocess

import httpx2
import mcp
import pytest

from tests.driving import CLAW, Ran

TICK = {"task_id": "t1", "status": "completed"}


@pytest.fixture
def served(claw):
    def start(**fields):
        command = [*CLAW, "serve", "--task", claw.task(**fields), "--trace-dir", "run"]
        started.append(process := subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return process, process.stderr.readline().removeprefix("HTTP: ").strip()

    started = []
    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_over_http_a_player_sees_only_what_an_agent_may_and_is_graded_when_it_finishes(claw, served):
    wakes = [{"at": "2026-03-09T09:00"}, {"at": "2026-03-10T09:00", "prompt": "Anything else?"}]
    process, url = served(wakes=wakes, tools=["todo"])
    with httpx2.Client(base_url=url) as http:
        seen = http.get("").text + http.get("tools").text
        assert "Tick off the milk." in seen and not any(word in seen for word in ("ticked", "Anything else", "gmail"))
        assert httpx2.get(url.rsplit("/", 2)[0] + "/tools").status_code == 404
        assert http.post("tools/gmail_list_messages").status_code == 404
        assert http.post("tools/todo_update_task", json=TICK).json()["status"] == "updated"
        second = http.post("finish", json={"reply": "Done."}).json()
        assert (second["finished"], second["wake"], second["prompt"]) == (False, 2, "Anything else?")
        assert http.post("finish", json={"reply": "No."}).json() == {"finished": True, "passed": True, "score": 1}
    assert "holds  ticked" in process.communicate()[0] and process.returncode == 0
    assert [each["text"] for each in Ran(claw.folder / "run").said("assistant")][-2:] == ["Done.", "No."]


def test_over_mcp_skill_mode_shows_a_schema_only_on_request(served):
    _, url = served(mode="skill")

    async def play():
        async with mcp.Client(f"{url}mcp") as client:

            async def call(name, **arguments):
                return json.loads((await client.call_tool(name, arguments)).content[0].text)

            listed = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
            assert listed["todo_update_task"] == {"type": "object"}
            assert (await call("get_briefing"))["prompt"] == "Tick off the milk."
            fetched = await call("get_tool_schema", tool_names=["todo_update_task"])
            assert fetched["todo_update_task"]["input_schema"]["required"] == ["task_id"]
            await call("todo_delete_task", task_id="t2")
            await call("todo_update_task", **TICK)
            return await call("finish", reply="Done.")

    assert asyncio.run(play()) == {"finished": True, "passed": False, "score": 0}


def test_over_mcp_a_call_may_be_as_large_as_over_http_and_hold_any_number(served):
    _, url = served()

    async def play():
        async with mcp.Client(f"{url}mcp") as client:
            large = await client.call_tool("todo_create_task", {"title": "a" * 5 * 2**20})
            huge = await client.call_tool("todo_update_task", {"task_id": 10**30})
            return [json.loads(each.content[0].text) for each in (large, huge)]

    large, huge = asyncio.run(play())
    assert large["status"] == "created" and "task_id" in str(huge)
