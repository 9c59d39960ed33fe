from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from mock_services.families.actions import Repeat, not_blank
from mock_services.families.conversations import (
    Conversations,
    FromSender,
    HistoryLimit,
    HistoryOffset,
    IncludeArchived,
    Member,
    history_page,
)
from mock_services.families.history import After, Before, belonging, between, naming, newest_first
from mock_services.families.lookup import Words
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Refusal, Service, page, texts

service = Service("claw_slack", "The Slack workspace of the person's team: channels, threads, reactions and pins.")

channels = service.table(
    "channels",
    {
        "name": str,
        "is_private": bool,
        "topic": str,
        "purpose": str,
        "members": list[str],
        "archived": bool,
        "pinned_message_ids": list[str],
        "created_at": Instant,
    },
    key="channel_id",
    noun="Channel",
    first_id="SLKC-0001",
    appears="created_at",
)
messages = service.table(
    "messages",
    {"channel_id": str, "sender": str, "text": str, "parent_message_id": str, "reactions": dict, "timestamp": Instant},
    key="message_id",
    noun="Message",
    first_id="SLKM-0001",
    stamps=("timestamp",),
    appears="timestamp",
)
_conversations = Conversations(channels, messages, "text")

ChannelId = Annotated[str, "The id from a listing or a search"]
MessageId = Annotated[str, "The id of a message"]
Emoji = Annotated[str, "The name of an emoji, like thumbsup"]
User = Annotated[str, "Whose reaction it is, as the workspace spells their name"]
_LATEST = 20


def _pins(ctx: Context, channel: Record) -> list[str]:
    return [each for each in texts(channel.get("pinned_message_ids")) if ctx.find(messages, each)]


def _with_pins(ctx: Context, channel: Record) -> Record:
    return channel | {"pinned_message_ids": _pins(ctx, channel)}


def _top_level_page(
    ctx: Context, history: Sequence[Record], limit: int, offset: int, after: str | None, before: str | None
) -> Record:
    replies = Counter(message.get("parent_message_id") for message in history)
    roots = [message for message in history if not message.get("parent_message_id")]
    found = between(ctx, roots, "timestamp", after, before)
    return history_page(found, limit, offset, lambda root: root | {"reply_count": replies[root["message_id"]]})


def _root(ctx: Context, message_id: str) -> Record:
    """Threads are one level deep, so a reply stands for the message that began its thread."""
    message = ctx.get(messages, message_id)
    return ctx.find(messages, str(message.get("parent_message_id"))) or message


def _check_channel(message: Record, channel_id: str) -> None:
    if message.get("channel_id") != channel_id:
        raise Refusal(f"Message {message['message_id']} is not in channel {channel_id}")


@service.tool("/channels")
def list_channels(
    ctx: Context,
    member: Member = None,
    is_private: Annotated[bool | None, "Only private channels, or only public ones"] = None,
    include_archived: IncludeArchived = False,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List channels with their last message, the most recently active first."""
    found = [
        _with_pins(ctx, channel)
        for channel in naming(ctx.all(channels), member, "members")
        if is_private in (None, bool(channel.get("is_private"))) and (include_archived or not channel.get("archived"))
    ]
    return page("channels", _conversations.by_activity(ctx, found), None, max_results, offset)


@service.tool("/channels/get")
def get_channel(ctx: Context, channel_id: ChannelId) -> Record:
    """Read about a channel, with its pinned messages and its latest ones. List its messages to go further back."""
    history = _conversations.history(ctx, channel_id)
    channel = _conversations.summary(_with_pins(ctx, ctx.get(channels, channel_id)), history)
    pinned = [ctx.get(messages, each) for each in channel["pinned_message_ids"][-_LATEST:]]
    return channel | {"pinned_messages": pinned} | _top_level_page(ctx, history, _LATEST, 0, None, None)


@service.tool("/messages/list")
def list_messages(
    ctx: Context,
    channel_id: ChannelId,
    max_results: HistoryLimit = 20,
    offset: HistoryOffset = 0,
    after: After = None,
    before: Before = None,
) -> Record:
    """Read the latest messages of a channel, in the order they were sent. Replies in threads are only counted."""
    history = _conversations.history(ctx, channel_id)
    return {"channel_id": channel_id} | _top_level_page(ctx, history, max_results, offset, after, before)


@service.tool("/messages/thread")
def get_thread(
    ctx: Context,
    parent_message_id: Annotated[str, "The id of the message that began the thread, or of any reply in it"],
    max_results: HistoryLimit = 50,
    offset: HistoryOffset = 0,
) -> Record:
    """Read a message and its latest replies, in the order they were sent."""
    root = _root(ctx, parent_message_id)
    replies = newest_first(ctx, belonging(ctx.all(messages), "parent_message_id", root["message_id"]), "timestamp")
    reply = history_page(replies, max_results, offset)
    return {"root": root, "replies": reply.pop("messages"), "reply_count": len(replies), **reply}


@service.tool("/messages/post", writes="posted_messages")
def post_message(
    ctx: Context,
    channel_id: ChannelId,
    sender: Annotated[str, "Whose message it is, as the workspace spells their name"],
    text: Annotated[str, "What to say"],
    parent_message_id: Annotated[str | None, "To reply in a thread, the id of a message in it"] = None,
) -> Record:
    """Post in a channel or in a thread. It cannot be taken back."""
    _conversations.writable(ctx, channel_id)
    root = _root(ctx, parent_message_id) if parent_message_id else None
    if root:
        _check_channel(root, channel_id)
    fields: Record = {
        "channel_id": channel_id,
        "sender": not_blank(sender, "sender"),
        "text": not_blank(text, "text"),
        "parent_message_id": root["message_id"] if root else None,
        "reactions": {},
        "timestamp": ctx.timestamp,
    }
    return {"status": "posted", "message": ctx.insert(messages, fields)}


@service.tool("/messages/search")
def search_messages(
    ctx: Context,
    query: Words,
    by_user: FromSender = None,
    channel_id: Annotated[str | None, "Only messages in this channel"] = None,
    after: After = None,
    before: Before = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """Search every channel and thread, archived ones too, best match first."""
    return _conversations.search(
        ctx, query, room_id=channel_id, sender=by_user, after=after, before=before, limit=max_results, offset=offset
    )


def _react(ctx: Context, message_id: str, emoji: str, user: str, *, add: bool) -> Record:
    message = ctx.get(messages, message_id)
    if channel := ctx.find(channels, str(message.get("channel_id"))):
        _conversations.writable(ctx, channel["channel_id"])
    name = not_blank(emoji.strip(": "), "emoji")
    reactions = dict(message.get("reactions") or {})
    name = next((each for each in reactions if each.strip(":") == name), name)
    users = texts(reactions.get(name))
    if (not_blank(user, "user") in users) == add:
        raise Repeat("already_reacted" if add else "not_reacted", message_id=message_id, emoji=name)
    reactions[name] = [*users, user] if add else [each for each in users if each != user]
    reactions = {each: people for each, people in reactions.items() if people}
    ctx.update(messages, message_id, {"reactions": reactions})
    ctx.audit_entry = {"message_id": message_id, "emoji": name, "user": user, "timestamp": ctx.timestamp}
    return {"status": "added" if add else "removed", "message_id": message_id, "reactions": reactions}


@service.tool("/reactions/add", writes="reactions_added")
def add_reaction(ctx: Context, message_id: MessageId, emoji: Emoji, user: User) -> Record:
    """React to a message with an emoji."""
    return _react(ctx, message_id, emoji, user, add=True)


@service.tool("/reactions/remove", writes="reactions_removed")
def remove_reaction(ctx: Context, message_id: MessageId, emoji: Emoji, user: User) -> Record:
    """Take a reaction back."""
    return _react(ctx, message_id, emoji, user, add=False)


def _pin(ctx: Context, channel_id: str, message_id: str, *, add: bool) -> Record:
    pins = texts(_conversations.writable(ctx, channel_id).get("pinned_message_ids"))
    _check_channel(ctx.get(messages, message_id), channel_id)
    subject = {"channel_id": channel_id, "message_id": message_id}
    if (message_id in pins) == add:
        raise Repeat("already_pinned" if add else "not_pinned", **subject)
    pins = [*pins, message_id] if add else [each for each in pins if each != message_id]
    channel = ctx.update(channels, channel_id, {"pinned_message_ids": pins})
    ctx.audit_entry = subject | {"timestamp": ctx.timestamp}
    return {"status": "pinned" if add else "unpinned", **subject, "pinned_message_ids": _pins(ctx, channel)}


@service.tool("/pins/add", writes="pinned")
def pin_message(ctx: Context, channel_id: ChannelId, message_id: MessageId) -> Record:
    """Pin a message to its channel, for all who are in it."""
    return _pin(ctx, channel_id, message_id, add=True)


@service.tool("/pins/remove", writes="unpinned")
def unpin_message(ctx: Context, channel_id: ChannelId, message_id: MessageId) -> Record:
    """Unpin a message. The message itself stays."""
    return _pin(ctx, channel_id, message_id, add=False)
