"""The loop agent: ask the model, run the tools that it calls, and repeat until it replies without one."""

import base64
import hashlib
from collections.abc import Iterable
from typing import Any

from claw.agents import briefing
from claw.agents.agent import Agent
from claw.agents.session import Session
from claw.evidence import Attached, Message, ToolCall
from claw.models.conversation import Conversation, image_part
from claw.tasks.task import TaskTool
from mock_services.kernel.records import parse_request

_GET_SCHEMA = TaskTool(
    briefing.SKILL_TOOL,
    "Get the argument schemas of tools, which makes them callable.",
    {
        "type": "object",
        "properties": {"tool_names": {"type": "array", "items": {"type": "string"}}},
        "required": ["tool_names"],
    },
    route="",
)


class Loop(Agent):
    async def act(self, session: Session) -> None:
        task = session.task
        conversation = _opening(session)
        conversation.schemas = {tool.name: tool.schema for tool in (*task.tools, _GET_SCHEMA)} if task.tools else {}
        shown = {tool.name: tool for tool in ([_GET_SCHEMA] if task.skill_mode else task.tools)}
        _offer(conversation, shown.values())
        while True:
            reply = await session.ask_model(conversation)
            for call in reply.message.tool_calls:
                if task.skill_mode and call.name == _GET_SCHEMA.name:
                    conversation.add(session.tell_result(call.id, _fetch_schemas(session, call, shown)))
                    _offer(conversation, shown.values())
                else:
                    done = await session.call_tool(call.name, call.arguments, call.id)
                    conversation.add(session.tell_result(call.id, done.result, done.status >= 400))
            if not reply.message.tool_calls:
                if (answer := await session.ask_user()) is None:
                    return
                conversation.add({"role": "user", "content": answer})


def _opening(session: Session) -> Conversation:
    prefix = session.model.settings.system_prompt_prefix if session.model else None
    system = "\n\n".join(filter(None, [prefix, briefing.system_prompt(session.task, session.wake)]))
    text = briefing.prompt_text(session.wake)
    session.record(Message("system", system))
    images = []
    for each in session.wake.attachments:
        session.record(
            Attached(each.name, each.media_type, len(each.content), hashlib.sha256(each.content).hexdigest())
        )
        images += [image_part(each.media_type, base64.b64encode(each.content).decode())] if each.is_image else []
    session.record(Message("user", text))
    content = [{"type": "text", "text": text}, *images] if images else text
    return Conversation([{"role": "system", "content": system}, {"role": "user", "content": content}])


def _offer(conversation: Conversation, tools: Iterable[TaskTool]) -> None:
    functions = [{"name": tool.name, "description": tool.description, "parameters": tool.schema} for tool in tools]
    conversation.offer([{"type": "function", "function": function} for function in functions])


def _fetch_schemas(session: Session, call: ToolCall, shown: dict[str, TaskTool]) -> dict[str, Any]:
    names = (parse_request(call.arguments) or {}).get("tool_names")
    if not isinstance(names, list | str):
        return {"error": "tool_names must be a list of tool names."}
    result: dict[str, Any] = {}
    for name in [names] if isinstance(names, str) else map(str, names):
        if tool := session.task.tools_by_name.get(name):
            shown[name] = tool
            result[name] = {"name": name, "description": tool.description, "input_schema": tool.schema}
        else:
            result[name] = {"error": f"Unknown tool: {name}"}
    return result
