"""A model that plays the user in a task of several exchanges."""

from collections.abc import Sequence

from claw.evidence import Message
from claw.models.conversation import Conversation
from claw.models.endpoint import Endpoint
from claw.outcomes import Outcome, TrialStop

DONE = "[DONE]"

_INSTRUCTIONS = f"""\
Play the person described below, who is talking to their AI assistant. Write only that person's next message: one to \
three sentences, in the language that they began in. Give a fact when you are asked for it, and take it from the \
description; where the description is silent, say that you do not know. Do not do the assistant's work, and do not \
mention the description. When you have what you came for and nothing left to ask, write {DONE} and nothing else.

The person:
"""


async def reply(endpoint: Endpoint, persona: str, dialogue: Sequence[Message]) -> str | None:
    """None if the user is satisfied. An outage or an empty reply is a failure, never satisfaction."""
    transcript = "\n\n".join(f"{'You' if each.role == 'user' else 'The assistant'}: {each.text}" for each in dialogue)
    conversation = Conversation(
        [
            {"role": "system", "content": _INSTRUCTIONS + persona},
            {"role": "user", "content": f"The conversation so far:\n\n{transcript}\n\nYour next message:"},
        ]
    )
    text = (await endpoint.complete(conversation)).text.strip()
    if not text:
        raise TrialStop(Outcome.USER_FAILURE, "the simulated user's reply was empty")
    return None if DONE in text else text
