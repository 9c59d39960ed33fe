"""What every harness finds around it: a home, a path, and the world's clock.

Its Python gets that clock from its installation. Node and the shell's `date` get it from here.
"""

import base64
from typing import Any

from claw.agents.harness.launch import Launch
from claw.sandbox.guest.relay import HOME
from claw.sandbox.guest.server import PACKAGES, SERVICES_PORT
from claw.sandbox.installation import CLOCK, MOUNT
from claw.sandbox.remote_workspace import posix_zone
from claw.tasks.task import Task, Wake

_PATH = f"{HOME}/.clock:/opt/bin:/usr/local/bin:/usr/bin:/bin:{MOUNT}/bin"
_NODE_CLOCK = f"""\
const Real = Date, real = Real.now, shift = 1000 * Number(process.env.{CLOCK} || 0), now = () => real() + shift;
Real.now = now;
globalThis.Date = new Proxy(Real, {{
  construct: (_, given, made) => Reflect.construct(Real, given.length ? given : [now()], made),
  apply: () => new Real(now()).toString(),
}});
"""
_DATE = f"""\
#!/bin/sh
shift="${{{CLOCK}:-0}} seconds" dated=
for word; do
  case $word in -d* | --date* | -r* | --reference* | -f* | --file*) dated=1 ;; esac
done
for word; do
  shift
  case $word in
    +%* | *[0-9][0-9][0-9][0-9]*) ;;
    *now | *today | *tomorrow | *yesterday | *ago | *[0-9]\\ *s | *\\ day | *\\ week | *\\ month) word="$word $shift" ;;
  esac
  set -- "$@" "$word"
done
[ "$dated" ] || set -- --date "$shift" "$@"
PATH=/usr/bin:/bin exec date "$@"
"""
_FILES = {".clock/date": _DATE, ".clock/node.cjs": _NODE_CLOCK, ".profile": f"export PATH={_PATH}\n"}


def start_request(launch: Launch, task: Task, wake: Wake) -> dict[str, Any]:
    """The arguments of the relay's `start`."""
    variables = {
        "PATH": _PATH,
        "HOME": HOME,
        "USER": "agent",
        "SHELL": "/bin/bash",
        "PYTHONPATH": PACKAGES,
        "LANG": "C.UTF-8",
        "TZ": posix_zone(task.world.timezone),
        "NODE_OPTIONS": f"--require {HOME}/.clock/node.cjs",
        "DO_NOT_TRACK": "1",
        "CLAW_NOW": task.world.instant(wake.at).isoformat(),
        "CLAW_SERVICES": f"http://127.0.0.1:{SERVICES_PORT}",
    }
    files = {
        name: each.encode() if isinstance(each, str) else each for name, each in {**_FILES, **launch.files}.items()
    }
    return {
        "command": launch.command,
        "variables": {**variables, **launch.env},
        "files": {name: base64.b64encode(content).decode() for name, content in files.items()},
        "links": dict(launch.links),
        "stdin": launch.stdin,
    }
