"""A task with a browser, in containers. Its image takes minutes to make."""

import os
from pathlib import Path

import pytest

from claw.tasks.discovery import SHIPPED
from tests.browsing import CARD, rows
from tests.conftest import unavailable
from tests.driving import CLAW, Ran, sh

pytestmark = [pytest.mark.cluster, pytest.mark.long]


@pytest.fixture(scope="module", autouse=True)
def image(node):
    components, base = Path(os.environ["TEST_COMPONENTS"]), "localhost/test-browser-base:1"
    if not (components / "debian-browser/.browser").exists():
        unavailable("run tests/cluster/browser_base.sh")
    if sh("docker", "image", "inspect", base, check=False).returncode:
        path = "ENV PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin"
        sh("bash", "-c", f"tar -C {components}/debian-browser -c . | docker import --change '{path}' - {base}")
    flags = ["--target", "services", "--browser", "--base", base, "--wheels", components / "wheels"]
    name = sh(*CLAW, "build-image", *flags).split()[-1]
    sh("bash", "-c", f"docker save {name} | ctr -n k8s.io images import -")


def test_a_web_task_with_an_upload_runs_in_a_pod(claw):
    flags = ["--agent", "reference", "--runtime", "k8s", "--apply", "direct", "--trace-dir", "run"]
    ran = Ran(
        claw.folder / "run", claw("run", "--task", SHIPPED / "web/forms/report-the-missing-month-clifton", *flags)
    )
    assert (ran.record["attempts"], ran.grade["passed"]) == (1, True), ran.output
    kept = (ran.folder / ran.record["trace"]).with_suffix(".files")
    assert {each["kind"] for each in ran.events("kept")} == {"video", "screenshot", "traffic", "actions"}
    assert rows((kept / "requests.jsonl").read_text())[-1]["response"]["status"] == 200
    assert "codec_name=h264" in sh("ffprobe", "-v", "error", "-show_streams", kept / "recording.mp4")


def test_the_shell_beside_it_has_cdp_and_no_other_way_to_a_site(claw):
    commands = ["curl -s 127.0.0.1:9222/json/list", "curl -s -d '{}' 127.0.0.1:9100/site_board/boards/get"]
    claw.task(
        **CARD
        | {
            "shell": True,
            "reference": [*CARD["reference"], *({"call": "Bash", "with": {"command": each}} for each in commands)],
        }
    )
    ran = claw.batch(None, "--agent", "reference", "--runtime", "docker")
    assert ran.grade["passed"], ran.output
    pages, service = [use["call"]["result"] for use in ran.events("tool_use") if use["tool"] == "Bash"]
    assert "http://board.example/boards/b1" in pages["stdout"] and "Not Found" in service["stdout"]
