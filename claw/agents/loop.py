"""The loop agent: ask the model, run the tools that it calls, and repeat until it replies without one."""

from collections.abc import Iterable

from claw.agents import briefing
from claw.agents.agent import Agent
from claw.agents.briefing import SCHEMA_TOOL
from claw.agents.session import Session
from claw.models.conversation import Conversation, image_part
from claw.tasks.task import DEVICE_ROUTE, Attachment, TaskTool

SCREENS_IN_CONTEXT = 3
PICTURES_IN_CONTEXT = 64


class Loop(Agent):
    async def act(self, session: Session) -> None:
        task = session.task
        conversation = _opening(session)
        conversation.schemas = {tool.name: tool.schema for tool in (*task.tools, SCHEMA_TOOL)} if task.tools else {}
        shown = {tool.name: tool for tool in ([SCHEMA_TOOL] if task.skill_mode else task.tools)}
        _offer(conversation, shown.values())
        while True:
            reply = await session.ask_model(conversation)
            pictures: list[tuple[Attachment, bool]] = []
            for call in reply.message.tool_calls:
                if task.skill_mode and call.name == SCHEMA_TOOL.name:
                    fetched = briefing.schemas_of(task, call.arguments)
                    conversation.add(session.tell_result(call.id, fetched))
                    shown |= {name: task.tools_by_name[name] for name in fetched if name in task.tools_by_name}
                    _offer(conversation, shown.values())
                else:
                    done = await session.call_tool(call.name, call.arguments, call.id)
                    conversation.add(session.tell_result(call.id, done.result, done.status >= 400))
                    pictures += [(image, done.route.startswith(DEVICE_ROUTE)) for image in session.images_of(done)]
            for image, of_screen in pictures:  # a tool's message can hold only text
                show(conversation, session, image, of_screen)
            if not reply.message.tool_calls:
                if (answer := await session.ask_user()) is None:
                    return
                conversation.add({"role": "user", "content": answer})


def show(conversation: Conversation, session: Session, image: Attachment, of_screen: bool) -> None:
    if not session.sees_images:
        conversation.add({"role": "user", "content": f"[{image.name} cannot be shown, since you take only text]"})
        return
    parts = [{"type": "text", "text": f"[{image.name}]"}, image_part(image.media_type, image.content)]
    if of_screen:
        gone = {"role": "user", "content": f"[{image.name}, an earlier screen, is no longer shown]"}
        conversation.add_for_a_while({"role": "user", "content": parts}, gone, SCREENS_IN_CONTEXT)
    else:
        gone = {"role": "user", "content": f"[{image.name} is no longer shown]"}
        conversation.add_for_a_while({"role": "user", "content": parts}, gone, PICTURES_IN_CONTEXT)


def _opening(session: Session) -> Conversation:
    prefix = session.model.settings.system_prompt_prefix if session.model else None
    system = "\n\n".join(filter(None, [prefix, briefing.system_prompt(session.task, session.wake)]))
    text = briefing.prompt_text(session.wake)
    session.record_opening(system)
    images = [image_part(each.media_type, each.content) for each in session.wake.attachments if each.is_image]
    content = [{"type": "text", "text": text}, *images] if images else text
    return Conversation([{"role": "system", "content": system}, {"role": "user", "content": content}])


def _offer(conversation: Conversation, tools: Iterable[TaskTool]) -> None:
    conversation.offer([tool.as_function for tool in tools])
