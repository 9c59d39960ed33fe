"""QwenPaw, by AgentScope. It is driven over ACP, since its `task` command offers the model no tools."""

import json

from claw.agents.harness.base import Harness
from claw.agents.harness.launch import KEY, SERVER, Launch, Order, python_program
from claw.sandbox.guest.relay import HOME
from claw.sandbox.installation import Installation

VERSION = "2.2.2.post1"
_CLIENT = ("python3", "-I", "/opt/guest/claw/sandbox/guest/acp.py")
_OWN_WORKSPACE = ".qwenpaw/workspaces/default"


class QwenPaw(Harness):
    installation = Installation("qwenpaw", VERSION, (f"qwenpaw=={VERSION}",), as_of="2027-01-03")

    def launch(self, order: Order) -> Launch:
        model = {"max_input_tokens": order.context_window, "max_output_tokens": order.max_output_tokens}
        skills = {name: {"enabled": True, "channels": ["all"]} for name in order.skills}
        manifest = {"schema_version": "workspace-skill-manifest.v1", "version": 0, "skills": skills}
        config = {"agents": {"running": {"max_iters": order.turns}}}
        return Launch(
            (*_CLIENT, SERVER, order.mcp_url, *python_program("qwenpaw"), "acp", "--runtime-provider", "openai-env"),
            {
                "QWENPAW_WORKING_DIR": f"{HOME}/.qwenpaw",
                "QWENPAW_SECRET_DIR": f"{HOME}/.qwenpaw.secret",
                "QWENPAW_TELEMETRY_DISABLED": "1",
                "QWENPAW_DISABLE_KEYRING": "1",
                "QWENPAW_MODEL_INFO_JSON": json.dumps(model),
                "OPENAI_BASE_URL": order.base_url,
                "OPENAI_API_KEY": KEY,
                "OPENAI_MODEL": order.model,
            },
            {".qwenpaw/config.json": json.dumps(config), f"{_OWN_WORKSPACE}/skill.json": json.dumps(manifest)},
            order.skill_links(f"{_OWN_WORKSPACE}/skills"),
            order.prompt,
        )
