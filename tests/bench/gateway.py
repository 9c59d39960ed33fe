"""What the gateway adds to a 200 KB request: one client asks a scripted model directly, and from a sandbox.

python -m tests.bench.gateway [FLAGS OF claw batch]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench.measuring import CLAW
from tests.driving import Claw
from tests.scripted import ScriptedServer, delta, streams

REQUESTS = 300
CLIENT = f"""
import http.client, json, statistics, sys, time, urllib.parse
url = urllib.parse.urlsplit(sys.argv[1])
schema = dict(type="object", properties=dict((f"field{{n}}", dict(type="string", description="words " * 12)) for n in range(6)))
tools = [dict(type="function", function=dict(name=f"tool{{n}}", parameters=schema)) for n in range(60)]
messages = [dict(role="system", content="Be careful. " * 1500), dict(role="user", content="Tick off the milk.")]
while len(body := json.dumps(dict(model="m", stream=True, tools=tools, messages=messages)).encode()) < 200_000:
    call = dict(id=f"c{{len(messages)}}", type="function", function=dict(name="tool1", arguments='{{"field1": "x"}}'))
    result = json.dumps([dict(id=n, subject="A line of a mail")for n in range(100)])
    messages += [dict(role="assistant", content="", tool_calls=[call]), dict(role="tool", tool_call_id=call["id"], content=result)]
link, seconds = http.client.HTTPConnection(url.netloc), []
for _ in range({REQUESTS}):
    began = time.perf_counter()
    link.request("POST", url.path + "/chat/completions", body)
    assert b"[DONE]" in link.getresponse().read()
    seconds.append(time.perf_counter() - began)
print(1000 * statistics.median(seconds))
"""  # noqa: E501


def main():
    reply = streams(delta(content="Done."), delta("stop"))
    with tempfile.TemporaryDirectory() as folder, ScriptedServer(lambda _: reply, keep=False) as server:
        claw = Claw(Path(folder))
        claw.task()
        client = claw.write("client/client.py", CLIENT)
        agent = {"folder": "client", "command": "python3 {folder}/client.py {base_url}", "checks_tools": False}
        claw.write("config.yaml", {"agents": {"client": agent}})
        rounds = []
        for number in range(5):
            direct = float(subprocess.check_output([sys.executable, "-I", client, server.url]))
            flags = ["--agent", "client", "--max-turns", REQUESTS, *sys.argv[1:]]
            command = [*CLAW, *claw._batch(server, flags, f"run{number}")]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            relayed = float(next(Path(folder, f"run{number}").rglob("harness-1-1.log")).read_text().split()[-1])
            rounds.append((direct, relayed))
    direct, relayed = map(min, zip(*rounds, strict=True))
    figures = {"direct_ms": direct, "relayed_ms": relayed, "added_ms": relayed - direct, "ratio": relayed / direct}
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
