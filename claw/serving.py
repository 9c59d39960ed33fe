"""Serving a web app on a socket inside a running event loop, at no cost until somebody connects."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any


@asynccontextmanager
async def serving(listener: socket.socket, make_app: Callable[[], Any], **settings: Any) -> AsyncIterator[None]:
    """`settings` are uvicorn's. The listener is closed at the end."""
    loop = asyncio.get_running_loop()
    started: list[tuple[Any, asyncio.Task[None]]] = []

    def start() -> None:
        import uvicorn

        class Embedded(uvicorn.Server):
            @contextmanager
            def capture_signals(self) -> Iterator[None]:
                yield

        loop.remove_reader(listener.fileno())
        quiet: dict[str, Any] = {"lifespan": "off", "log_config": None, "log_level": "critical", "date_header": False}
        server = Embedded(uvicorn.Config(make_app(), timeout_graceful_shutdown=1, **quiet | settings))
        started.append((server, asyncio.create_task(server.serve([listener.dup()]))))

    with listener:
        loop.add_reader(listener.fileno(), start)
        try:
            yield
        finally:
            loop.remove_reader(listener.fileno())
            for server, task in started:
                server.should_exit = True
                await task
