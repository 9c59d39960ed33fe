"""OpenClaw."""

import json

from claw.agents.harness.base import Harness
from claw.agents.harness.launch import KEY, SERVER, Launch, Order
from claw.sandbox.guest.relay import HOME
from claw.sandbox.installation import MOUNT, Installation

VERSION = "2026.9.6"


class OpenClaw(Harness):
    installation = Installation(
        "openclaw", VERSION, npm=(f"openclaw@{VERSION}",), as_of="2027-01-03", first_run=("openclaw", "--version")
    )

    def launch(self, order: Order) -> Launch:
        model = {
            "id": order.model,
            "name": order.model,
            "input": ["text", *["image"] * order.sees_images],
            "contextWindow": order.context_window,
            "maxTokens": order.max_output_tokens,
        }
        provider = {"baseUrl": order.base_url, "apiKey": KEY, "api": "openai-completions", "models": [model]}
        waits = dict.fromkeys(("connectionTimeoutMs", "requestTimeoutMs"), 1000 * order.seconds)
        server = {"url": order.mcp_url, "transport": "streamable-http", **waits}
        config = {
            "update": {"checkOnStart": False},
            "telemetry": {"enabled": False},
            "tools": {"toolSearch": False},
            "models": {"mode": "replace", "providers": {"gateway": provider}},
            "mcp": {"servers": {SERVER: server}},
        }
        flags = ["--config", f"{HOME}/openclaw.json", "--cwd", "/workspace", "--model", f"gateway/{order.model}"]
        flags += ["--timeout", str(order.seconds), "--message-file", "-", "--json"]
        return Launch(
            (f"{MOUNT}/bin/node", f"{MOUNT}/bin/openclaw", "agent", "exec", *flags),
            dict.fromkeys(("OPENCLAW_NO_AUTO_UPDATE", "OPENCLAW_DISABLE_BONJOUR", "OPENCLAW_OFFLINE"), "1"),
            {"openclaw.json": json.dumps(config)},
            stdin=order.prompt,
        )
