"""OpenHarness, by HKUDS."""

import hashlib
import json
from typing import Any

from attrs import evolve

from claw.agents.harness.base import Harness
from claw.agents.harness.launch import KEY, SERVER, Launch, Order, python_program
from claw.sandbox.guest.relay import HOME
from claw.sandbox.installation import Installation

VERSION = "0.1.9"
_ASKS_THE_TERMINAL = "ask_user_question"
_BUILT_IN = """
    agent bash brief config cron_create cron_delete cron_list cron_toggle edit_file enter_plan_mode enter_worktree
    exit_plan_mode exit_worktree glob grep image_to_text list_mcp_resources lsp mcp_auth notebook_edit read_file
    read_mcp_resource remote_trigger send_message skill sleep task_create task_get task_list task_output task_stop
    task_update team_create team_delete todo_write tool_search web_fetch web_search write_file
"""


class OpenHarness(Harness):
    # With version 2 of the MCP SDK it connects to no server, and says nothing of that.
    installation = Installation(
        "openharness", VERSION, (f"openharness-ai=={VERSION}", "mcp<2"), conda=("ripgrep",), as_of="2027-01-03"
    )

    def __init__(self, settings: dict[str, Any] | None = None, own_tools: bool = True) -> None:
        """`settings` are those of a settings.json that decide how it behaves."""
        self._settings, self._own_tools = settings or {}, own_tools
        fields = (*self.rules.passed_fields, *["max_tokens"] * ("max_tokens" in self._settings))
        self.rules = evolve(self.rules, hides_own_tools=not own_tools, passed_fields=fields)

    @property
    def build(self) -> dict[str, str]:
        digest = hashlib.sha256(json.dumps(self._settings, sort_keys=True).encode()).hexdigest()[:12]
        settings = {"settings": digest} if self._settings else {}
        return super().build | settings | ({} if self._own_tools else {"built-in tools": "off"})

    def launch(self, order: Order) -> Launch:
        permission = self._settings.get("permission") or {}
        denied = [*permission.get("denied_tools", ()), _ASKS_THE_TERMINAL, *_BUILT_IN.split() * (not self._own_tools)]
        profile = {"label": "Gateway", "provider": "openai", "api_format": "openai", "auth_source": "openai_api_key"}
        model = {"default_model": order.model, "last_model": order.model, "base_url": order.base_url}
        window = {"context_window_tokens": self._settings.get("context_window_tokens") or order.context_window}
        settings = self._settings | {
            "active_profile": "gateway",
            "profiles": {"gateway": profile | model | window},
            "timeout": order.seconds,
            "permission": permission | {"mode": "full_auto", "denied_tools": denied},
            "mcp_servers": {SERVER: {"type": "http", "url": order.mcp_url}},
        }
        return Launch(
            (*python_program("oh"), f"--print={order.prompt}", f"--max-turns={order.turns}"),
            {"OPENHARNESS_CONFIG_DIR": f"{HOME}/.openharness", "OPENAI_API_KEY": KEY},
            {".openharness/settings.json": json.dumps(settings)},
            order.skill_links(".openharness/skills"),
        )
