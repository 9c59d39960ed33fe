"""The chats of a personal messenger, where the person is signed in as "me"."""

from typing import Annotated

from mock_services.families.actions import Repeat, not_blank
from mock_services.families.conversations import (
    Conversations,
    FromSender,
    HistoryLimit,
    HistoryOffset,
    history_page,
)
from mock_services.families.history import ME, After, Before, between, naming
from mock_services.families.lookup import Words
from mock_services.kernel import Context, Instant, Limit, Offset, Record, Refusal, Selection, Service, page

ChatId = Annotated[str, "The id from a listing or a search"]


def _as_shown(message: Record) -> Record:
    return message | {"content": None} if message.get("recalled") else message


def add_chats(service: Service, *, one_to_one: str, first_chat_id: str, first_message_id: str) -> None:
    """`one_to_one` is the app's name for the type of chat that is not a group."""
    chats = service.table(
        "chats",
        {"name": str, "type": str, "members": list[str], "unread_count": int, "muted": bool, "created_at": Instant},
        key="chat_id",
        noun="Chat",
        first_id=first_chat_id,
        appears="created_at",
    )
    messages = service.table(
        "messages",
        {"chat_id": str, "sender": str, "content": str, "timestamp": Instant, "recalled": bool},
        key="message_id",
        noun="Message",
        first_id=first_message_id,
        stamps=("timestamp",),
        appears="timestamp",
    )
    conversations = Conversations(chats, messages, "content")

    @service.tool("/chats/list")
    def list_chats(
        ctx: Context,
        type: Annotated[str, f"Which chats to list: {one_to_one}, group or all"] = "all",
        name: Annotated[str | None, "Only chats with this name, or with a member of this name"] = None,
        max_results: Limit = 20,
        offset: Offset = 0,
    ) -> Record:
        """List chats with their last message, the most recently active first."""
        among = Selection(ctx, chats).state(type, "type")
        found = conversations.by_activity(ctx, naming(among.records, name, "name", "members"))
        return page("chats", found, None, max_results, offset) | among.notice

    @service.tool("/chats/get")
    def get_chat(
        ctx: Context,
        chat_id: ChatId,
        max_messages: HistoryLimit = 50,
        offset: HistoryOffset = 0,
        after: After = None,
        before: Before = None,
    ) -> Record:
        """Read the latest messages of a chat, in the order they were sent. The person's own are from "me"."""
        history = conversations.history(ctx, chat_id)
        shown = history_page(between(ctx, history, "timestamp", after, before), max_messages, offset, _as_shown)
        return conversations.summary(ctx.get(chats, chat_id), history) | shown

    @service.tool("/chats/search")
    def search_messages(
        ctx: Context,
        query: Words,
        chat_id: Annotated[str | None, "Only messages in this chat"] = None,
        sender: FromSender = None,
        after: After = None,
        before: Before = None,
        max_results: Limit = 20,
        offset: Offset = 0,
    ) -> Record:
        """Search the messages of every chat, best match first. To see what was said around one, read its day."""
        return conversations.search(
            ctx, query, room_id=chat_id, sender=sender, after=after, before=before, limit=max_results, offset=offset
        )

    @service.tool("/chats/send", writes="sent_messages")
    def send_message(ctx: Context, chat_id: ChatId, content: Annotated[str, "The text to send"]) -> Record:
        """Send a message as the person. Everyone in the chat sees it at once."""
        ctx.get(chats, chat_id)
        fields = {"chat_id": chat_id, "sender": ME, "content": not_blank(content, "content")}
        return {"status": "sent", "message": ctx.insert(messages, fields | {"timestamp": ctx.timestamp})}

    @service.tool("/chats/recall", writes="recalled_messages")
    def recall_message(
        ctx: Context, chat_id: ChatId, message_id: Annotated[str, "The id of one of the person's own messages"]
    ) -> Record:
        """Take back a message. The others still see that there was one."""
        ctx.get(chats, chat_id)
        message = ctx.get(messages, message_id)
        if message.get("chat_id") != chat_id:
            raise Refusal(f"Message {message_id} is not in chat {chat_id}")
        if message.get("sender") != ME:
            raise Refusal(f"Message {message_id} is someone else's, so it cannot be recalled")
        if message.get("recalled"):
            raise Repeat("already_recalled", chat_id=chat_id, message_id=message_id)
        # The record stays, or a message that was sent and recalled would leave no trace in the state diff.
        ctx.update(messages, message_id, {"recalled": True})
        return {"status": "recalled", "chat_id": chat_id, "message_id": message_id}

    @service.tool("/chats/mute", writes="mutes")
    def mute_chat(
        ctx: Context, chat_id: ChatId, mute: Annotated[bool, "False turns notifications on again"] = True
    ) -> Record:
        """Turn a chat's notifications off or on."""
        status = "muted" if mute else "unmuted"
        if bool(ctx.get(chats, chat_id).get("muted")) == mute:
            raise Repeat(f"already_{status}", chat_id=chat_id)
        ctx.update(chats, chat_id, {"muted": mute})
        ctx.audit_entry = {"chat_id": chat_id, "muted": mute, "timestamp": ctx.timestamp}
        return {"status": status, "chat_id": chat_id, "muted": mute}
