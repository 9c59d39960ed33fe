"""An OpenAI-compatible server on loopback whose replies a test decides."""

import asyncio
import inspect
import itertools
import json
import socket
import threading

from aiohttp import web

_ids = itertools.count(1)


def says(text, **more):
    return {"role": "assistant", "content": text, **more}


def call(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"id": f"call_{next(_ids)}", "type": "function", "function": function}


def calls(*tool_calls, **more):
    return {"role": "assistant", "content": None, "tool_calls": list(tool_calls), **more}


def verdict(score, reasoning="As the rubric says."):
    return says(json.dumps({"reasoning": reasoning, "score": score}))


def fails(status, text="", **headers):
    return lambda _: web.Response(
        status=status, text=text, headers={k.replace("_", "-"): v for k, v in headers.items()}
    )


def whole(body):
    """A reply body exactly as given."""
    return lambda _: web.Response(
        body=body if isinstance(body, bytes) else json.dumps(body), content_type="application/json"
    )


def streams(*chunks, then="[DONE]"):
    """Server-sent events; `then` is "[DONE]", "cut", "stall" or "ping"."""

    async def respond(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for chunk in chunks:
            await response.write(b"data: %b\r\n\r\n" % json.dumps(chunk, ensure_ascii=False).encode())
        if then == "[DONE]":
            await response.write(b"data: [DONE]\n\n")
        for _ in range(600 if then in ("stall", "ping") else 0):
            await response.write(b": ping\n\n" if then == "ping" else b"")
            await asyncio.sleep(0.05)
        return response

    return respond


def delta(finish_reason=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


def turn(request):
    """How many times the model has replied in this conversation."""
    return sum(message["role"] == "assistant" for message in request["messages"])


def in_turns(*replies):
    """A script that gives these replies in each conversation, and then says that it is done."""
    return lambda request: replies[turn(request)] if turn(request) < len(replies) else says("Done.")


def in_order(*replies):
    """A script that gives these replies to successive requests, and then the last one for ever."""
    remaining = itertools.chain(replies, itertools.repeat(replies[-1]))
    return lambda _: next(remaining)


def _respond(message, request):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    reason = "tool_calls" if message.get("tool_calls") else "stop"
    if not request.get("stream"):
        choice = {"index": 0, "message": message, "finish_reason": reason}
        return whole(
            {"id": "1", "object": "chat.completion", "model": request["model"], "choices": [choice], "usage": usage}
        )
    pieces = [delta(content=letter) for letter in message.get("content") or ""]
    for index, each in enumerate(message.get("tool_calls") or ()):
        pieces.append(
            delta(tool_calls=[{"index": index, "id": each["id"], "function": {"name": each["function"]["name"]}}])
        )
        pieces += [
            delta(tool_calls=[{"index": index, "function": {"arguments": c}}]) for c in each["function"]["arguments"]
        ]
    return streams(*pieces, delta(reason), {"choices": [], "usage": usage})


class ScriptedServer:
    """`script(request)` returns a message, or a function that makes the HTTP response. Either may be async."""

    def __init__(self, script, keep=True, host="127.0.0.1"):
        self.script, self._keep = script, keep
        self.requests, self.headers = [], []
        self.at_once = self.most_at_once = 0
        listener = socket.create_server((host, 0), backlog=4096)
        self.url = f"http://{host}:{listener.getsockname()[1]}/v1"
        self._loop = asyncio.new_event_loop()
        app = web.Application(client_max_size=2**28)
        app.router.add_post("/v1/chat/completions", self._complete)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01, handler_cancellation=True)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.SockSite(self._runner, listener, backlog=4096).start())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    async def _complete(self, http):
        request = json.loads(await http.read())
        if self._keep:
            self.requests.append(request)
            self.headers.append(dict(http.headers))
        self.at_once += 1
        self.most_at_once = max(self.most_at_once, self.at_once)
        try:
            reply = await _resolved(self.script(request))
            return await _resolved((reply if callable(reply) else _respond(reply, request))(http))
        finally:
            self.at_once -= 1

    def __enter__(self):
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


async def _resolved(value):
    return await value if inspect.isawaitable(value) else value
