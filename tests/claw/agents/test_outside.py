"""A player of `claw serve` is told, and credited with, all that the loop agent is."""

import contextlib
import io
import subprocess

import httpx2
import pytest
from PIL import Image

from tests import markdown_tasks
from tests.driving import CLAW, Ran

pytestmark = pytest.mark.usefixtures("sandbox")


@contextlib.contextmanager
def playing(task):
    command = [*CLAW, "serve", "--task", task, "--trace-dir", "run"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            with httpx2.Client(base_url=process.stderr.readline().removeprefix("HTTP: ").strip(), timeout=60) as http:
                yield http
            process.communicate(timeout=60)
        finally:
            process.kill()


@pytest.mark.long
def test_what_the_user_says_next_in_a_conversation_is_passed_on(claw):
    sessions = [{"prompt": "one"}, {"prompt": "two"}, {"prompt": "three", "new_session": True}]
    with playing(markdown_tasks.write(claw, sessions=sessions)) as http:
        told = [http.get("").json(), *(http.post("finish", json={"reply": "Yes."}).json() for _ in sessions)]
    assert [(each.get("wake"), each.get("prompt")) for each in told[:3]] == [(1, "one"), (1, "two"), (2, "three")]
    assert told[3]["finished"]
    assert [each["text"] for each in Ran(claw.folder / "run").said("user")] == ["one", "two", "three"]


def test_a_grader_knows_that_a_picture_was_shown_and_no_page_of_another_site_can_play(claw):
    Image.new("RGB", (2, 2)).save(picture := io.BytesIO(), "PNG")
    claw.write("tasks/T900_errand/list.png", picture.getvalue())
    grader = "scores.completion = len(media_events)"
    task = claw.foreign_task(grader, prompt={"text": "Look.", "attachments": ["list.png"]})
    (script := task / "grader.py").write_text(script.read_text().replace("judge=None", "media_events=None"))
    with playing(task) as http:
        assert len(http.get("").json()["images"]) == 1
        finish = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "finish"}}
        assert http.post("mcp", json=finish, headers={"Origin": "http://shop.example"}).status_code == 403
        assert http.post("finish", json={"reply": "Milk."}).json() == {"finished": True, "passed": True, "score": 1}
