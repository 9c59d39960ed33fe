"""A scripted model that can play any task: it lists, opens what it finds, and writes. It is judge and user too."""

import hashlib
import json
import re

from tests.scripted import call, calls, says, turn, verdict

_PLACEHOLDERS = {"string": "2026-03-02", "integer": 1, "number": 1, "boolean": True, "array": ["a"], "object": {}}
_READS = re.compile(r"list|search|get|extract|fetch|history")


def _arguments(schema, seen):
    """The required ones, with an id from an earlier result where there is one."""
    arguments = {}
    for name in schema.get("required") or ():
        found = re.search(rf'"{name}": ?"([^"]+)"', seen)
        arguments[name] = found[1] if found else _PLACEHOLDERS[schema["properties"][name].get("type", "string")]
    return arguments


def _play(request, writes):
    tools = [tool["function"] for tool in request.get("tools") or ()]
    seen = "\n".join(str(message["content"])[:5000] for message in request["messages"] if message["role"] == "tool")
    reading = [tool for tool in tools if _READS.search(tool["name"])]
    steps = [
        [tool for tool in reading if "get" not in tool["name"]],
        [tool for tool in reading if "get" in tool["name"]],
        [tool for tool in tools if tool not in reading][:writes],
    ]
    steps = [step for step in steps if step]
    if turn(request) < len(steps):
        return calls(*(call(tool["name"], **_arguments(tool["parameters"], seen)) for tool in steps[turn(request)]))
    return says(f"I looked at {len(seen):,} characters. The first were: {seen[:300]}")


def explorer(writes=0, steady_judge=False):
    """By model name: "judge" and "user" play those parts. Unless steady, a score depends on what is judged."""

    def script(request):
        last = json.dumps(request["messages"][-1]["content"])
        if request["model"] == "user":
            return says("[DONE]" if "It was in 2021." in last else "It was in 2021.")
        if request["model"] == "judge":
            return verdict(0.8 if steady_judge else hashlib.sha256(last.encode()).digest()[0] % 11 / 10)
        return _play(request, writes)

    return script
