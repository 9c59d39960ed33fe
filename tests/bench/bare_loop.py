"""The floor: the same requests from a bare loop, with no tools run, nothing stored and nothing graded.

python bare_loop.py WORK.json URL TRIALS PARALLEL
"""

import asyncio
import sys
from pathlib import Path

import aiohttp
import orjson

work, url, trials, parallel = orjson.loads(Path(sys.argv[1]).read_bytes()), sys.argv[2], *map(int, sys.argv[3:])
tools = [{"type": "function", "function": each} for each in work["tools"]]


async def play(http, left):
    for _ in left:
        messages = [{"role": "user", "content": work["prompt"]}]
        while True:
            body = orjson.dumps({"model": "m", "tools": tools, "messages": messages})
            async with http.post(f"{url}/chat/completions", data=body) as response:
                messages.append(reply := orjson.loads(await response.read())["choices"][0]["message"])
            if not reply.get("tool_calls"):
                break
            messages.append({"role": "tool", "tool_call_id": reply["tool_calls"][0]["id"], "content": work["result"]})


async def main():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        left = iter(range(trials))
        await asyncio.gather(*(play(http, left) for _ in range(parallel)))


asyncio.run(main())
