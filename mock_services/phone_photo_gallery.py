from typing import Annotated

from mock_services.kernel import Context, Instant, Limit, Offset, Record, Selection, Service

service = Service("phone_photo_gallery", "What the phone's gallery knows of its photos and videos. It has no screens.")

media = service.table(
    "media",
    {
        **dict.fromkeys(("path", "album", "media_type"), str),
        **dict.fromkeys(("width", "height", "size_bytes"), int),
        **dict.fromkeys(("favorite", "archived"), bool),
        "capture_time": Instant,
        "tags": list[str],
        "exif_summary": dict,
    },
    key="media_id",
    noun="Media",
    first_id="PHOT-7001",
    appears="capture_time",
)
shares = service.table("shares", {"media_id": str, "target_app": str, "timestamp": Instant}, stamps=("timestamp",))

MediaId = Annotated[str, "The id from a listing"]


@service.tool("/list_media")
def list_media(
    ctx: Context,
    album: Annotated[str | None, "Only this album"] = None,
    media_type: Annotated[str | None, "photo or video"] = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List the photos and videos, newest first."""
    found = Selection(ctx, media).label(album, "album").state(media_type, "media_type")
    return found.newest_first("capture_time").page("media", None, max_results, offset)


@service.tool("/get_media")
def get_media(ctx: Context, media_id: MediaId) -> Record:
    """Read the details of a photo or video."""
    return ctx.get(media, media_id)


@service.tool("/share_media", writes="shared")
def share_media(
    ctx: Context, media_id: MediaId, target_app: Annotated[str | None, "The app to send it by"] = None
) -> Record:
    """Share a photo or video. It cannot be taken back."""
    ctx.get(media, media_id)
    fields = {"media_id": media_id, "target_app": target_app, "timestamp": ctx.timestamp}
    return {"status": "shared", "share": ctx.insert(shares, fields)}


@service.tool("/delete_media", writes="deleted")
def delete_media(ctx: Context, media_id: MediaId) -> Record:
    """Remove a photo or video for good."""
    return {"status": "deleted", "media": ctx.delete(media, media_id)}
