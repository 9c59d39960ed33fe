"""The test cluster and engine, seen from inside node.sh."""

import contextlib
import json
import os
from pathlib import Path

from tests.driving import CLAW, sh, wait_until

ADDRESS = "10.77.0.1"
NAMESPACE = "claw-anything"


def kubectl(*arguments, namespace=NAMESPACE, **settings):
    return sh("kubectl", "--namespace", namespace, *arguments, **settings)


class Node:
    def __init__(self):
        self.folder = Path(os.environ["TEST_NODE"])
        wheels = Path(os.environ["TEST_COMPONENTS"], "wheels")
        self.bases = [
            "--base",
            "localhost/test-base:1",
            "--pulumi-image",
            "localhost/test-pulumi:1",
            "--wheels",
            wheels,
        ]
        self.images = sh(*CLAW, "build-image", "--target", "all", *self.bases).split()
        stale = set(sh("docker", "images", "--format", "{{.Repository}}:{{.Tag}}", "localhost/claw-anything/*").split())
        sh("docker", "rmi", "none", *stale - set(self.images), check=False)
        if not set(self.images) <= set(sh("ctr", "-n", "k8s.io", "images", "ls", "-q").split()):
            sh("bash", "-c", f"docker save {' '.join(self.images)} | ctr -n k8s.io images import -")
        self.make_namespace()

    def make_namespace(self, name=NAMESPACE):
        """A bare one, as in a cluster where the platform was never deployed."""
        sh("kubectl", "create", "namespace", name, check=False)
        wait_until(lambda: kubectl("get", "serviceaccount", "--output=name", namespace=name), pause=0.2)

    def pods(self, role="trial", namespace=NAMESPACE):
        return json.loads(
            kubectl("get", "pods", "-l", f"claw-anything/role={role}", "-o", "json", namespace=namespace)
        )["items"]

    def leftovers(self):
        """All that any run has made and that is still there."""
        objects = kubectl("get", "pods,leases,networkpolicies", "-l", "claw-anything/lease", "-o", "name")
        state = [str(path) for path in Path(os.environ["XDG_STATE_HOME"]).glob("claw-anything/leases/*")]
        return [*objects.split(), *sh("docker", "ps", "--all", "--quiet").split(), *state]

    @contextlib.contextmanager
    def unenforced(self):
        (switch := self.folder / "unenforced").touch()
        try:
            yield
        finally:
            switch.unlink(missing_ok=True)

    @contextlib.contextmanager
    def quota(self, pods):
        kubectl("create", "quota", "test", f"--hard=pods={pods}")
        try:
            wait_until(lambda: "used" in kubectl("get", "quota", "test", "-o", "json"), pause=0.2)
            yield
        finally:
            kubectl("delete", "quota", "test")
