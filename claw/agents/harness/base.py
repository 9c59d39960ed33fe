"""What a harness is: an installation, and a way to start it on a prompt."""

import itertools
from abc import abstractmethod

from claw.agents import briefing
from claw.agents.agent import Agent
from claw.agents.harness import surroundings, verdict
from claw.agents.harness.gateway import Gateway, Rules
from claw.agents.harness.launch import Launch, Order
from claw.agents.harness.supervisor import Supervisor
from claw.agents.session import Session
from claw.evidence import Message
from claw.models.settings import ModelSettings
from claw.outcomes import Outcome, TrialStop
from claw.sandbox.installation import Installation
from claw.tasks.task import Attachment

CONTEXT_WINDOW = 128_000
OUTPUT_TOKENS = 16_384


class Harness(Agent):
    installation: Installation
    rules = Rules()
    patience = 300.0
    """The seconds for which it may be silent, while neither the model nor a tool is at work."""

    @abstractmethod
    def launch(self, order: Order) -> Launch: ...

    @property
    def build(self) -> dict[str, str]:
        return {"version": self.installation.version}

    async def act(self, session: Session) -> None:
        gateway = Gateway(session, self.rules)
        prompt: str | None = briefing.prompt_text(session.wake)
        numbers = itertools.count(1)
        try:
            while prompt is not None:
                await self._answer(session, gateway, prompt, f"harness-{session.wake_number}-{next(numbers)}.log")
                prompt = await session.ask_user()
        except TrialStop as stop:
            acted = session.model is None or any(reply.message.tool_calls for reply in gateway.replies)
            if stop.outcome is Outcome.SANDBOX_KILLED and not acted:
                raise TrialStop(Outcome.HARNESS_FAILURE, "the harness ended its own sandbox") from None
            raise
        finally:
            gateway.transcript.keep_tools()

    async def _answer(self, session: Session, gateway: Gateway, prompt: str, log: str) -> None:
        supervisor = Supervisor(session, gateway, self.patience)
        model = session.model.settings if session.model else ModelSettings()
        order = Order(
            session.task,
            gateway.take_prompt(prompt) if session.model else prompt,
            briefing.system_prompt(session.task, session.wake),
            model.model_id or "",
            f"{supervisor.url}/v1",
            f"{supervisor.url}/mcp",
            model.context_window or CONTEXT_WINDOW,
            model.max_output_tokens or OUTPUT_TOKENS,
            session.sees_images,
        )

        if not session.model:
            gateway.transcript.open(order.instructions)
        try:
            ended = await supervisor.run(surroundings.start_request(self.launch(order), session.task, session.wake))
        finally:
            if text := "".join(f"--- {name}\n{each}\n" for name, each in supervisor.output.items() if each):
                session.keep(Attachment(log, "text/plain", text.encode()), "log")
        if session.model:
            if stop := verdict.stop_after(ended, supervisor.output, gateway):
                raise stop
        elif ended.code == 0:
            session.record(Message("assistant", supervisor.output["stdout"].strip()))
        else:
            raise TrialStop(Outcome.HARNESS_FAILURE, verdict.how_it_ended(ended, supervisor.output))
