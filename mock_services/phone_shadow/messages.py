"""The Messages app keeps texts by number. These tools know them by thread."""

from typing import Annotated

from mock_services import phone_messages
from mock_services.families.history import newest_first
from mock_services.kernel import Context, Limit, Offset, Query, Record, Refusal, Selection, given, pick
from mock_services.kernel.addresses import dialled
from mock_services.phone_shadow.declaration import borrowed, service

messages = borrowed(phone_messages.messages)
threads = service.table(
    "threads",
    {"phone_number": str, "participants": list[str], "contact_name": str, "pinned": bool, "archived": bool},
    key="thread_id",
    noun="Thread",
    first_id="FSMS-301",
)

ThreadId = Annotated[str, "The id from a listing"]
_summary = pick(
    "thread_id",
    "contact_name",
    "participants",
    "last_message",
    "last_message_time",
    "unread_count",
    "pinned",
    "archived",
)


def _threads(ctx: Context) -> dict[str, Record]:
    """Each with its texts, oldest first. One that was begun on the screen has its number as its id."""
    found: dict[str, Record] = {each["thread_id"]: each | {"messages": []} for each in ctx.all(threads)}
    by_number = {dialled(each.get("phone_number")): key for key, each in reversed(found.items())}
    for message in reversed(newest_first(ctx, ctx.all(messages), "time")):
        number = message.get("phone_number") or ""
        key = message.get("thread_id") or by_number.get(dialled(number), dialled(number))
        thread = found.setdefault(
            key, {"thread_id": key, "phone_number": number, "participants": [number], "messages": []}
        )
        thread["messages"].append(message)
        thread |= {"last_message": message.get("text"), "last_message_time": message.get("time")}
    for thread in found.values():
        thread["unread_count"] = sum(message.get("is_read") is False for message in thread["messages"])
    return found


def _thread(ctx: Context, thread_id: str) -> Record:
    if thread := _threads(ctx).get(thread_id):
        return thread
    raise Refusal(f"Thread {thread_id} not found")


@service.tool("/messages/list_threads")
def list_threads(
    ctx: Context,
    query: Query = None,
    unread_only: Annotated[bool, "Whether to list only threads with an unread text"] = False,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List or search the threads of texts, newest first."""
    found = Selection(ctx, threads)
    found.become(each for each in _threads(ctx).values() if each["unread_count"] or not unread_only)
    found.derive(lambda thread: {"texts": [message.get("text") for message in thread["messages"]]})
    found.newest_first("last_message_time").search(query, {"contact_name": 3, "participants": 3, "texts": 1})
    return found.page("threads", _summary, max_results, offset)


@service.tool("/messages/get_thread")
def get_thread(ctx: Context, thread_id: ThreadId) -> Record:
    """Read a thread."""
    return _thread(ctx, thread_id)


@service.tool("/messages/send_message", writes="sent_texts")
def send_text(
    ctx: Context,
    text: Annotated[str, "What to say"],
    thread_id: Annotated[str | None, "The thread to reply in"] = None,
    phone_number: Annotated[str | None, "Or else, where to"] = None,
) -> Record:
    """Send a text. It cannot be recalled."""
    number = _thread(ctx, thread_id).get("phone_number") if thread_id else phone_number
    reply = phone_messages.send_message(ctx, number or "", text)
    if thread_id:
        reply["message"] = ctx.update(messages, reply["message"]["message_id"], {"thread_id": thread_id})
    return reply


@service.tool("/messages/mark_thread", writes="marked_threads")
def mark_thread(
    ctx: Context,
    thread_id: ThreadId,
    read: Annotated[bool | None, "Whether it has been read"] = None,
    archived: Annotated[bool | None, "Whether it is put away"] = None,
    pinned: Annotated[bool | None, "Whether it stays at the top"] = None,
) -> Record:
    """Mark, archive or pin a thread."""
    thread = _thread(ctx, thread_id)
    if read is not None:
        incoming = [each for each in thread["messages"] if not each.get("is_outgoing")]
        for message in incoming if read else incoming[-1:]:
            ctx.update(messages, message["message_id"], {"is_read": read})
    if not ctx.find(threads, thread_id):
        ctx.insert(threads, pick("phone_number", "participants")(thread), thread_id)
    ctx.update(threads, thread_id, given(archived=archived, pinned=pinned))
    return {"status": "updated", "thread": _summary(_thread(ctx, thread_id))}
