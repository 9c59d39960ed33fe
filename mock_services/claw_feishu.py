from collections.abc import Sequence
from typing import Annotated

from mock_services.families.actions import not_blank
from mock_services.families.conversations import (
    Conversations,
    FromSender,
    HistoryLimit,
    HistoryOffset,
    IncludeArchived,
    Member,
    history_page,
)
from mock_services.families.history import After, Before, Timeline, between, naming
from mock_services.families.lookup import Words, passage
from mock_services.kernel import Context, Instant, Limit, Offset, Query, Record, Refusal, Service, given, page
from mock_services.kernel.clock import format_instant

service = Service("claw_feishu", "The Feishu workspace of the person's team: group chats, their meetings and docs.")

groups = service.table(
    "groups",
    {"name": str, "members": list[str], "owner": str, "announcement": str, "archived": bool, "created_at": Instant},
    key="group_id",
    noun="Group",
    first_id="FSGRP-0001",
    appears="created_at",
)
messages = service.table(
    "messages",
    {"group_id": str, "sender": str, "text": str, "mentions": list[str], "pinned": bool, "timestamp": Instant},
    key="message_id",
    noun="Message",
    first_id="FSMSG-0001",
    stamps=("timestamp",),
    appears="timestamp",
)
meetings = service.table(
    "meetings",
    {
        "group_id": str,
        "title": str,
        "start_time": Instant,
        "duration_minutes": int,
        "attendees": list[str],
        "status": str,
        "minutes": str,
        "created_at": Instant,
    },
    key="meeting_id",
    noun="Meeting",
    first_id="FSMTG-0001",
    stamps=("created_at",),
    appears="created_at",
)
docs = service.table(
    "docs",
    {"group_id": str, "title": str, "content": str, "author": str, "created_at": Instant, "last_updated": Instant},
    key="doc_id",
    noun="Doc",
    first_id="FSDOC-0001",
    stamps=("created_at", "last_updated"),
    appears="created_at",
)
_conversations = Conversations(groups, messages, "text")

GroupId = Annotated[str, "The id from a listing or a search"]
InGroup = Annotated[str | None, "Only those of this group"]
DocId = Annotated[str, "The id from a listing"]
_NESTED = 10
_LONGEST_LISTED = 600


def _of_group(ctx: Context, found: Timeline, group_id: str | None) -> Timeline:
    if group_id:
        ctx.get(groups, group_id)
    return found.under("group_id", group_id)


def _meetings(ctx: Context, group_id: str | None, after: str | None = None, before: str | None = None) -> Timeline:
    return _of_group(ctx, Timeline(ctx, meetings, after, before, dated="start_time"), group_id)


def _docs(ctx: Context, group_id: str | None) -> Timeline:
    found = _of_group(ctx, Timeline(ctx, docs), group_id)
    found.become(reversed(found.records))  # so that of two docs changed at one moment, the younger still leads
    return found.newest_first("last_updated", "created_at")


def _listed(record: Record, long_field: str, query: str | None = None) -> Record:
    text = str(record.get(long_field) or "")
    cut = {long_field: text[:_LONGEST_LISTED], "truncated": True} if len(text) > _LONGEST_LISTED else {}
    return record | cut | ({"snippet": passage(record, long_field, query)} if query else {})


def _nested(noun: str, records: Sequence[Record], long_field: str) -> Record:
    return {f"{noun}s": [_listed(each, long_field) for each in records[:_NESTED]], f"{noun}_count": len(records)}


@service.tool("/groups")
def list_groups(
    ctx: Context,
    member: Member = None,
    include_archived: IncludeArchived = False,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List groups with their last message, the most recently active first."""
    theirs = naming(ctx.all(groups), member, "members", "owner")
    found = [group for group in theirs if include_archived or not group.get("archived")]
    return page("groups", _conversations.by_activity(ctx, found), None, max_results, offset)


@service.tool("/groups/get")
def get_group(
    ctx: Context,
    group_id: GroupId,
    include_messages: Annotated[bool, "Whether to read the chat too"] = True,
    max_messages: HistoryLimit = 30,
    offset: HistoryOffset = 0,
    after: After = None,
    before: Before = None,
) -> Record:
    """Read a group: its latest meetings, docs and pins, and its latest messages in the order they were sent."""
    history = _conversations.history(ctx, group_id)
    group = _conversations.summary(ctx.get(groups, group_id), history)
    group |= _nested("meeting", _meetings(ctx, group_id).records, "minutes")
    group |= _nested("doc", _docs(ctx, group_id).records, "content")
    if include_messages:
        group["pinned_messages"] = [message for message in history if message.get("pinned")][:_NESTED]
        group |= history_page(between(ctx, history, "timestamp", after, before), max_messages, offset)
    return group


@service.tool("/messages/send", writes="sent_messages")
def send_message(
    ctx: Context,
    group_id: GroupId,
    sender: Annotated[str, "Whose message it is, as the workspace spells their name"],
    text: Annotated[str, "What to say"],
    mentions: Annotated[list[str] | None, "The people to notify with an @"] = None,
    pinned: Annotated[bool, "Whether to pin the message in the group"] = False,
) -> Record:
    """Send a message to a group. It cannot be taken back."""
    _conversations.writable(ctx, group_id)
    fields = {
        "group_id": group_id,
        "sender": not_blank(sender, "sender"),
        "text": not_blank(text, "text"),
        "mentions": mentions or [],
        "pinned": pinned,
        "timestamp": ctx.timestamp,
    }
    return {"status": "sent", "message": ctx.insert(messages, fields)}


@service.tool("/messages/search")
def search_messages(
    ctx: Context,
    query: Words,
    group_id: InGroup = None,
    sender: FromSender = None,
    after: After = None,
    before: Before = None,
    max_results: Limit = 10,
    offset: Offset = 0,
) -> Record:
    """Search the messages of every group, best match first. To see what was said around one, read its day."""
    return _conversations.search(
        ctx, query, room_id=group_id, sender=sender, after=after, before=before, limit=max_results, offset=offset
    )


@service.tool("/meetings")
def list_meetings(
    ctx: Context,
    group_id: InGroup = None,
    query: Query = None,
    after: After = None,
    before: Before = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """List meetings, the one that starts last first, or search their titles and minutes."""
    found = _meetings(ctx, group_id, after, before).search(query, {"title": 3, "attendees": 1, "minutes": 1})
    return found.page("meetings", lambda meeting: _listed(meeting, "minutes", query), max_results, offset)


@service.tool("/meetings/get")
def get_meeting(ctx: Context, meeting_id: Annotated[str, "The id from a listing"]) -> Record:
    """Read one meeting, with its minutes in full."""
    return ctx.get(meetings, meeting_id)


@service.tool("/meetings/schedule", writes="scheduled_meetings")
def schedule_meeting(
    ctx: Context,
    group_id: GroupId,
    title: Annotated[str, "What the meeting is called"],
    start_time: Annotated[str, "When it starts, in ISO 8601; without an offset, in the person's own time zone"],
    duration_minutes: Annotated[int, "How long it lasts", range(1, 24 * 60 + 1)] = 30,
    attendees: Annotated[list[str] | None, "Who is invited; if left out, the whole group"] = None,
) -> Record:
    """Schedule a meeting in a group. It is not checked against anyone's calendar."""
    group = _conversations.writable(ctx, group_id)
    fields = {
        "group_id": group_id,
        "title": not_blank(title, "title"),
        "start_time": format_instant(ctx.instant(start_time)),
        "duration_minutes": duration_minutes,
        "attendees": attendees or group.get("members") or [],
        "status": "scheduled",
        "created_at": ctx.timestamp,
    }
    return {"status": "scheduled", "meeting": ctx.insert(meetings, fields)}


@service.tool("/meetings/end", writes="ended_meetings")
def end_meeting(
    ctx: Context,
    meeting_id: Annotated[str, "The id from a listing"],
    minutes: Annotated[str | None, "What was said and decided"] = None,
) -> Record:
    """End a meeting for everyone. It cannot be reopened."""
    status = ctx.get(meetings, meeting_id).get("status")
    if status in ("ended", "cancelled"):
        raise Refusal(f"Meeting {meeting_id} is already {status}")
    return {"status": "ended", "meeting": ctx.update(meetings, meeting_id, given(status="ended", minutes=minutes))}


@service.tool("/docs")
def list_docs(
    ctx: Context, group_id: InGroup = None, query: Query = None, max_results: Limit = 20, offset: Offset = 0
) -> Record:
    """List docs, the one last changed first, or search their titles and text."""
    found = _docs(ctx, group_id).search(query, {"title": 3, "author": 1, "content": 1})
    return found.page("docs", lambda doc: _listed(doc, "content", query), max_results, offset)


@service.tool("/docs/get")
def get_doc(ctx: Context, doc_id: DocId) -> Record:
    """Read one doc in full."""
    return ctx.get(docs, doc_id)


@service.tool("/docs/create", writes="created_docs")
def create_doc(
    ctx: Context,
    group_id: GroupId,
    title: Annotated[str, "What the doc is called"],
    author: Annotated[str, "Whose doc it is, as the workspace spells their name"],
    content: Annotated[str, "The text of the doc"] = "",
) -> Record:
    """Create a doc that the whole group can read."""
    _conversations.writable(ctx, group_id)
    fields = {"group_id": group_id, "title": not_blank(title, "title"), "content": content, "author": author}
    fields |= {"created_at": ctx.timestamp, "last_updated": ctx.timestamp}
    return {"status": "created", "doc": ctx.insert(docs, fields)}


@service.tool("/docs/update", writes="updated_docs")
def update_doc(ctx: Context, doc_id: DocId, content: Annotated[str, "The whole new text"]) -> Record:
    """Replace the text of a doc, for everyone who reads it."""
    return {"status": "updated", "doc": ctx.update(docs, doc_id, {"content": content, "last_updated": ctx.timestamp})}
