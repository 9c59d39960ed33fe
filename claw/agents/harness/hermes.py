"""Hermes Agent, by Nous Research."""

import json

from claw.agents.harness.base import Harness
from claw.agents.harness.launch import KEY, SERVER, SKILLS, Launch, Order, python_program
from claw.sandbox.guest.relay import HOME
from claw.sandbox.installation import Installation

VERSION = "0.19.0"
_LEAST_CONTEXT = 64_000
"""It refuses to start on less."""


class Hermes(Harness):
    installation = Installation(
        "hermes", VERSION, (f"hermes-agent[mcp]=={VERSION}",), ("agent-browser@0.26.0",), ("ripgrep",), "2027-01-03"
    )

    def launch(self, order: Order) -> Launch:
        device = order.task.device
        browser = {"cdp_url": f"http://127.0.0.1:{device.port}"} if device and device.kind == "browser" else {}
        model = {"context_length": max(order.context_window, _LEAST_CONTEXT), "supports_vision": order.sees_images}
        server = {"url": order.mcp_url, "timeout": order.seconds, "tools": {"resources": False, "prompts": False}}
        config = {
            "model": {"default": order.model, "provider": "gateway", **model},
            "providers": {
                "gateway": {"base_url": order.base_url, "key_env": "GATEWAY_KEY", "api_mode": "chat_completions"}
            },
            "mcp_servers": {SERVER: server},
            "mcp_discovery_timeout": self.patience,
            "tools": {"tool_search": {"enabled": "off"}},
            "agent": {"disabled_toolsets": ["clarify", *["browser"] * (not browser)]},  # nobody is at its terminal
            "browser": {**browser, "allow_private_urls": True},
            # A nudge starts a review of the conversation after the closing reply, which would be taken for more turns.
            "skills": {"external_dirs": [f"/workspace/{SKILLS}"] * bool(order.skills), "creation_nudge_interval": 0},
            "memory": {"nudge_interval": 0},
            "model_catalog": {"enabled": False},
            "curator": {"enabled": False},
            "security": {"allow_lazy_installs": False, "tirith_enabled": False},
            "auxiliary": {"title_generation": {"enabled": False}},
        }
        # It has no switch for its update check, but skips it while this is fresh.
        checked = {"ts": 2**33, "behind": 0, "rev": None, "ver": VERSION}
        return Launch(
            (
                *python_program("hermes"),
                "chat",
                "-Q",
                "--yolo",
                f"--max-turns={order.turns}",
                f"--query={order.prompt}",
            ),
            {
                "HERMES_HOME": f"{HOME}/.hermes",
                "GATEWAY_KEY": KEY,
                "HERMES_DISABLE_LAZY_INSTALLS": "1",
                "HERMES_SKIP_NODE_BOOTSTRAP": "1",
            },
            {
                ".hermes/config.yaml": json.dumps(config, ensure_ascii=False),
                ".hermes/.update_check": json.dumps(checked),
            },
        )
