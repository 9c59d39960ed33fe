"""Becomes Chromium, inside its sandbox. It is passed as text, and may import only the standard library."""

import base64
import fcntl
import json
import os
import socket
import sys
from pathlib import Path


def main() -> None:
    link = socket.socket(fileno=int(sys.argv[1]))
    order = json.load(sys.stdin)
    for name, content in order["files"].items():
        (path := Path("/workspace", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(content))
    # Only a socket that is made in here belongs to the sandbox's network.
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        socket.send_fds(link, [b"."], [proxy.fileno()])
        address = f"--proxy-server=socks5://127.0.0.1:{proxy.getsockname()[1]}"
    pipe = fcntl.fcntl(link, fcntl.F_DUPFD_CLOEXEC, 10)
    link.close()
    for number in (3, 4):  # where --remote-debugging-pipe reads and writes
        os.dup2(pipe, number)
    os.execve(order["program"], [order["program"], address, *order["flags"]], order["environment"])


if __name__ == "__main__":
    main()
