"""A trace as conversations, one for each wake, with each tool call beside what came of it."""

from attrs import define, field

from claw.evidence import Attached, Evidence, Kept, Message, ToolCall, ToolUse, Woke


@define
class Exchange:
    call: ToolCall
    result: Message | None = None
    """None if the trial ended first."""
    use: ToolUse | None = None
    images: list[Kept] = field(factory=list)


@define
class Turn:
    message: Message
    exchanges: list[Exchange] = field(factory=list)


@define
class Awake:
    at: str
    steps: list[Turn | ToolUse | Attached] = field(factory=list)
    """A ToolUse here is one that came from the sandbox or a device."""

    @property
    def turns(self) -> list[Turn]:
        return [each for each in self.steps if isinstance(each, Turn)]

    @property
    def uses(self) -> list[ToolUse]:
        called = [each.use for turn in self.turns for each in turn.exchanges if each.use]
        return called + [each for each in self.steps if isinstance(each, ToolUse)]


def wakes_of(evidence: Evidence) -> list[Awake]:
    wakes = [Awake("")]
    asked: dict[str | None, Exchange] = {}
    for event in evidence.events:
        if isinstance(event, Woke):
            wakes.append(Awake(event.at))
            asked = {}
        elif isinstance(event, Message) and event.role != "tool":
            wakes[-1].steps.append(turn := Turn(event, [Exchange(call) for call in event.tool_calls]))
            asked |= {each.call.id: each for each in turn.exchanges}
        elif isinstance(event, Message) and event.call_id in asked:
            asked[event.call_id].result = event
        elif isinstance(event, ToolUse) and event.call_id in asked and asked[event.call_id].use is None:
            asked[event.call_id].use = event
        elif isinstance(event, Kept) and event.kind == "image" and event.call_id in asked:
            asked[event.call_id].images.append(event)
        elif isinstance(event, ToolUse | Attached):
            wakes[-1].steps.append(event)
    return [wake for wake in wakes if wake.steps]
