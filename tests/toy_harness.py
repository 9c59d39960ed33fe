"""A small harness for the sandbox. Its arguments are Python statements by the moment at which to run them."""

import json
import os
import subprocess
import sys
import time  # noqa: F401 - for the statements
import urllib.error
import urllib.request

hooks = dict(each.split("=", 1) for each in sys.argv[1:])
fields = {"stream": True}
messages = [{"role": "system", "content": "You are Toy."}, {"role": "user", "content": sys.stdin.read()}]


def at(moment):
    exec(hooks.get(moment, ""), globals())


def post(url, body):
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    return urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers))


def mcp(method, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return json.load(post(os.environ["CLAW_MCP_URL"], request))["result"]


def chat(**request):
    global delta
    said = {"role": "assistant", "content": ""}
    for line in post(os.environ["OPENAI_BASE_URL"] + "/chat/completions", fields | request):
        for choice in json.loads(line[6:])["choices"] if line.startswith(b"data: {") else ():
            delta = choice["delta"]
            at("delta")
            said |= delta | {"content": said["content"] + delta.get("content", "")}
    return said


def use(name, arguments):
    if name == "shell":
        return subprocess.run(arguments["command"], shell=True, stdout=subprocess.PIPE, text=True).stdout
    return mcp("tools/call", name=name.removeprefix("mcp__claw__"), arguments=arguments)["content"][0]["text"]


tools = [
    {"name": f"mcp__claw__{each['name']}", "parameters": each["inputSchema"]} for each in mcp("tools/list")["tools"]
]
tools = [{"type": "function", "function": each} for each in [{"name": "shell"}, *tools]]
at("start")
while messages[-1]["role"] != "assistant":
    try:
        messages.append(chat(messages=messages, tools=tools))
    except urllib.error.HTTPError:
        at("refused")
        continue
    for call in messages[-1].get("tool_calls", ()):
        result = use(call["function"]["name"], json.loads(call["function"]["arguments"]))
        messages.append({"role": "tool", "tool_call_id": call["id"].replace("_", ""), "content": result})
        at("result")
at("end")
