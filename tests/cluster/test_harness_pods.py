"""A real harness in a pod and in a container."""

import pytest

from claw.tasks.discovery import SHIPPED
from tests.driving import CLAW, Ran, sh, tick
from tests.real.test_harnesses import TASKS, installed
from tests.replaying import replaying, shipped
from tests.scripted import call, calls, in_turns

pytestmark = [pytest.mark.cluster, pytest.mark.long]  # the image takes minutes to build and load


@pytest.fixture(scope="module")
def image(node):
    name = sh(*CLAW, "build-image", "--agent", installed("openharness"), *node.bases).split()[-1]
    assert "/harness-openharness:" in name
    return name


def test_a_harness_passes_in_a_pod(claw, node, serve, image):
    sh("bash", "-c", f"docker save {image} | ctr -n k8s.io images import -")
    model = serve(replaying(*map(shipped, TASKS)))
    flags = ["--agent", "openharness", "--model", "m", "--base-url", model.url, "--runtime", "k8s", "--apply", "direct"]
    ran = Ran(claw.folder / "run", claw("run", "--task", *(SHIPPED / n for n in TASKS), *flags, "--trace-dir", "run"))
    assert [each["grade"] and each["grade"]["passed"] for each in ran.records] == [True] * len(TASKS), ran.output
    assert sum(each["effort"]["usage"]["input_tokens"] for each in ran.records) == 100 * len(model.requests)


def test_on_docker_the_workspace_is_saved_in_an_image(claw, serve, image):
    claw.task()
    model = serve(in_turns(calls(call("bash", command="date +%F > left.txt")), calls(tick())))
    ran = claw.batch(model, "--agent", "openharness", "--runtime", "docker", "--save-docker-image")
    assert ran.grade["passed"]
    saved = next(ran.folder.rglob("docker-image.txt")).read_text().strip()
    assert sh("docker", "run", "--rm", "--network=none", saved, "cat", "left.txt") == "2026-03-09\n"
    sh("docker", "rmi", saved)
