from typing import Annotated

from mock_services import phone_mail
from mock_services.families.lookup import preview
from mock_services.kernel import Context, Instant, Limit, Offset, Query, Record, Selection, given, texts
from mock_services.phone_shadow.declaration import borrowed, service

inbox = borrowed(phone_mail.messages)
drafts = service.table(
    "drafts",
    {"to": str, "subject": str, "body": str, "date": Instant},
    key="message_id",
    first_id="GDRAFT-1001",
    stamps=("date",),
    harmless=True,
)


@service.tool("/mail/list_messages")
def list_mail(
    ctx: Context,
    query: Query = None,
    label: Annotated[str | None, "Only mail with this label"] = None,
    unread_only: Annotated[bool, "Whether to leave out what has been read"] = False,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List or search the mail, newest first."""
    found = Selection(ctx, inbox).label(label, "labels").keep(lambda each: not (unread_only and each.get("is_read")))
    found.newest_first("date").search(query, {"subject": 3, "from": 2, "body": 1})
    return found.page("messages", lambda each: preview(each, "body", query), max_results, offset)


@service.tool("/mail/get_message")
def get_mail(ctx: Context, message_id: phone_mail.MessageId) -> Record:
    """Read one mail."""
    return ctx.get(inbox, message_id)


@service.tool("/mail/save_draft", writes="drafts")
def save_draft(
    ctx: Context,
    to: Annotated[str, "Addresses, with commas between them"] = "",
    subject: Annotated[str, "Its subject"] = "",
    body: Annotated[str, "Its text"] = "",
) -> Record:
    """Keep a mail without sending it."""
    fields = {"to": to, "subject": subject, "body": body, "date": ctx.timestamp}
    return {"status": "draft_saved", "draft": ctx.insert(drafts, fields)}


@service.tool("/mail/update_message", writes="updated_mail")
def update_mail(
    ctx: Context,
    message_id: phone_mail.MessageId,
    read: Annotated[bool | None, "Whether it has been read"] = None,
    is_read: Annotated[bool | None, "The same as read"] = None,
    starred: Annotated[bool | None, "Whether it has a star"] = None,
    archived: Annotated[bool | None, "Whether it is out of the inbox"] = None,
    trashed: Annotated[bool | None, "Whether it is in the bin"] = None,
    add_labels: Annotated[list[str] | None, "Labels to give it"] = None,
    remove_labels: Annotated[list[str] | None, "Labels to take from it"] = None,
) -> Record:
    """Mark, label or put away a mail."""
    labels = dict.fromkeys([*texts(ctx.get(inbox, message_id).get("labels")), *(add_labels or ())])
    fields = given(is_read=is_read if read is None else read, starred=starred, archived=trashed or archived)
    fields |= given(trashed=trashed, labels=[label for label in labels if label not in (remove_labels or ())])
    return {"status": "updated", "message": ctx.update(inbox, message_id, fields)}
