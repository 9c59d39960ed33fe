import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.driving import Ran, wait_until
from tests.markdown_tasks import write

ROOT = Path(__file__).parents[3]
VLLM = """\
import http.server, json, os, sys, time

class Server(http.server.BaseHTTPRequestHandler):
    def do_GET(self, body=b"{}"):
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self):
        asked = self.rfile.read(int(self.headers["Content-Length"]))
        if b"Take your time" in asked and os.environ["SLOW"]:
            time.sleep(60)
        said = {"role": "assistant", "content": json.dumps({"score": int(os.environ["CUDA_VISIBLE_DEVICES"])})}
        self.do_GET(json.dumps({"choices": [{"message": said, "finish_reason": "stop"}]}).encode())

http.server.ThreadingHTTPServer(("127.0.0.1", int(sys.argv[sys.argv.index("--port") + 1])), Server).serve_forever()
"""


def jobs_with_free_ports():
    for job in range(5000):
        with suppress(OSError):
            for port in (20000 + 2 * job, 20001 + 2 * job):
                socket.create_server(("127.0.0.1", port)).close()
            yield str(job)


@pytest.mark.real
def test_the_documented_job_is_stopped_and_goes_on_with_other_ports(claw, sandbox):
    config, script = re.findall(r"```\w+\n(.*?)```", (ROOT / "docs/slurm.md").read_text(), re.DOTALL)
    claw.write("slurm.yaml", config)
    claw.write("claw.sh", script)
    claw.write("bin/vllm", f"#!{sys.executable}\n{VLLM}").chmod(0o755)
    write(claw, grading_type="llm_judge")
    write(claw, grading_type="llm_judge", prompt="Take your time.", id="slow", file="T002_orchard_slow")
    path = os.pathsep.join([str(claw.folder / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]])
    ran = Ran(claw.folder / "run")

    jobs = jobs_with_free_ports()

    def submit(slow):
        given = {"PATH": path, "SLURM_JOB_ID": next(jobs), "SLOW": slow}
        return subprocess.Popen(["bash", "claw.sh", "tasks", "run"], env=os.environ | given)

    with submit(slow="yes") as first:
        try:
            wait_until(lambda: (ran.folder / "records.jsonl").exists() and len(ran.records) == 3, 60)
        finally:
            first.send_signal(signal.SIGTERM)
    assert first.returncode != 0 and len(ran.records) == 3
    assert submit(slow="").wait(60) == 0
    assert [(each["grade"]["score"], each["attempts"]) for each in ran.records[:3]] == [(1, 1)] * 3
    assert [each["grade"]["score"] for each in ran.records[3:]] == [1] * 3
