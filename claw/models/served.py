"""A model server that a run starts, waits for and stops."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from claw.errors import InputError
from claw.lines import lines
from claw.models.settings import ModelSettings, public_url

# The server's whole process group ends when our end of standard input closes, and so also if we are killed.
_GUARD = """\
exec 3<&0
(trap '' TERM; read _ <&3; kill -TERM 0; n=0
 while [ $n -lt 100 ] && kill -0 $$ 2>/dev/null; do sleep 0.1; n=$((n + 1)); done; kill -KILL 0) &
trap : TERM
"$@" </dev/null 3<&-
"""


async def _status(settings: ModelSettings) -> int | None:
    """What the server says to a request for its models, or None if nothing answers."""
    import httpx2

    headers = {"Authorization": f"Bearer {settings.api_key or 'none'}"}
    async with httpx2.AsyncClient(verify=settings.tls_verify, trust_env=False, headers=headers) as client:
        try:
            return (await client.get(f"{public_url(settings.base_url or '')}/models")).status_code
        except httpx2.HTTPError:
            return None


@asynccontextmanager
async def served(settings: ModelSettings, log: Path) -> AsyncIterator[None]:
    address = urlsplit(public_url(settings.base_url or "")).netloc
    if await _status(settings) is not None:
        raise InputError(f"serve: something already answers at {address}; stop it, or choose another port")
    command = ["sh", "-c", settings.serve] if isinstance(settings.serve, str) else map(str, settings.serve)
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        "sh",
        "-c",
        _GUARD,
        "sh",
        *command,
        stdin=pipe,
        stdout=pipe,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    assert process.stdin and process.stdout
    logging = asyncio.create_task(_keep_log(process.stdout, log, settings.secrets()))
    try:
        deadline = time.monotonic() + settings.serve_timeout
        while (await _status(settings) or 503) >= 500:  # llama-server answers 503 while it loads
            if process.returncode is not None or time.monotonic() > deadline:
                problem = f"did not answer at {address} within {settings.serve_timeout:g} s"
                problem = problem if process.returncode is None else f"exited with {process.returncode}"
                tail = "\n".join(log.read_text(errors="replace").splitlines()[-10:])
                raise InputError(f"serve: the server of {settings.model_id} {problem}. The end of {log}:\n{tail}")
            await asyncio.sleep(0.2)
        yield
    finally:
        process.stdin.close()
        await process.wait()
        await asyncio.wait([logging], timeout=2)
        logging.cancel()


async def _keep_log(output: asyncio.StreamReader, log: Path, secrets: list[str]) -> None:
    async def chunks() -> AsyncIterator[bytes]:
        while data := await output.read(1 << 16):
            yield data.replace(b"\r", b"\n")

    with log.open("ab", buffering=0) as file:
        async for line in lines(chunks()):
            for secret in secrets:  # servers print their own arguments, keys included
                line = line.replace(secret.encode(), b"[redacted]")
            with suppress(OSError):  # the server must not block on its output because the disk is full
                file.write(line + b"\n")
