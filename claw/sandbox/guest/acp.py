"""Gives one prompt to an agent that speaks the Agent Client Protocol, and allows whatever it asks leave for.

It is run as a script, with the prompt as its input: acp.py SERVER_NAME MCP_URL COMMAND...
"""

import itertools
import json
import subprocess
import sys
from pathlib import Path
from typing import Any


class _Client:
    def __init__(self, command: list[str]) -> None:
        self._agent = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._numbers = itertools.count(1)

    def _send(self, **message: object) -> None:
        assert self._agent.stdin
        self._agent.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self._agent.stdin.flush()

    def _answer(self, request: dict[str, Any]) -> None:
        if request["method"] == "session/request_permission":
            choice = next(each for each in request["params"]["options"] if each["kind"].startswith("allow"))
            self._send(id=request["id"], result={"outcome": {"outcome": "selected", "optionId": choice["optionId"]}})
        else:
            self._send(id=request["id"], error={"code": -32601, "message": "Method not found"})

    def ask(self, method: str, **params: object) -> Any:
        assert self._agent.stdout
        self._send(id=(number := next(self._numbers)), method=method, params=params)
        for line in self._agent.stdout:
            message = json.loads(line) if line.startswith(b"{") else {}
            if "method" in message and "id" in message:
                self._answer(message)
            elif message.get("id") == number:
                return message["result"] if "result" in message else sys.exit(f"{method}: {message.get('error')}")
        code = self._agent.wait()
        sys.exit(128 - code if code < 0 else code or 1)


def main() -> None:
    name, url, *command = sys.argv[1:]
    client = _Client(command)
    client.ask("initialize", protocolVersion=1, clientCapabilities={})
    server = {"type": "http", "name": name, "url": url, "headers": []}
    session = client.ask("session/new", cwd=str(Path.cwd()), mcpServers=[server])["sessionId"]
    prompt = [{"type": "text", "text": sys.stdin.buffer.read().decode()}]
    print(client.ask("session/prompt", sessionId=session, prompt=prompt))


if __name__ == "__main__":
    main()
