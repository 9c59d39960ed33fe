from typing import Annotated

from mock_services.families.actions import not_blank
from mock_services.families.conversations import history_page
from mock_services.families.history import ME, newest_first
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Refusal, Service, page

service = Service("phone_mattermost", "Team chat in the phone's Mattermost app. It has no screens.")

messages = service.table(
    "messages",
    {
        **dict.fromkeys(("channel_id", "channel_name", "author", "text", "root_id"), str),
        "created_at": Instant,
        "reactions": list[Record],
        "pinned": bool,
    },
    key="message_id",
    noun="Message",
    first_id="MMSG-4001",
    stamps=("created_at",),
    appears="created_at",
)

ChannelId = Annotated[str, "A channel's id or name"]


def _history(ctx: Context, channel: str) -> list[Record]:
    name = channel.removeprefix("#")
    own = [each for each in ctx.all(messages) if name in (each.get("channel_id"), each.get("channel_name"))]
    return list(newest_first(ctx, own, "created_at"))


def _channel(message: Record) -> Record:
    return {"channel_id": message.get("channel_id"), "channel_name": message.get("channel_name")}


@service.tool("/list_channels")
def list_channels(ctx: Context, max_results: Limit = 50, offset: Offset = 0) -> Record:
    """List the channels that have messages, the liveliest first."""
    histories = newest_first(ctx, ctx.all(messages), "created_at").by("channel_id").values()
    found = [_channel(own[0]) | {"message_count": len(own), "last_message": own[0].get("text")} for own in histories]
    return page("channels", found, None, max_results, offset)


@service.tool("/get_channel_messages")
def get_channel_messages(ctx: Context, channel_id: ChannelId, max_results: Limit = 50, offset: Offset = 0) -> Record:
    """Read the latest messages of a channel."""
    if not (history := _history(ctx, channel_id)):
        raise Refusal(f"Channel {channel_id} not found, or empty")
    return history_page(history, max_results, offset)


@service.tool("/send_message", writes="sent_messages")
def send_message(
    ctx: Context,
    channel_id: ChannelId,
    text: Annotated[str, "What to say"],
    root_id: Annotated[str | None, "The message that it replies to"] = None,
) -> Record:
    """Post to a channel as the person."""
    if root_id:
        ctx.get(messages, root_id)
    latest, *_ = _history(ctx, channel_id) or [dict.fromkeys(("channel_id", "channel_name"), channel_id)]
    fields = {"author": ME, "text": not_blank(text, "text"), "root_id": root_id, "created_at": ctx.timestamp}
    return {"status": "sent", "message": ctx.insert(messages, _channel(latest) | fields)}
