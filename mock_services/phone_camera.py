from typing import Annotated

from mock_services.kernel import Context, Instant, Limit, Offset, Record, Selection, Service

service = Service("phone_camera", "The log of the phone's camera. It has no screens and makes no pictures.")

captures = service.table(
    "captures",
    {**dict.fromkeys(("path", "mode", "lens", "resolution"), str), "capture_time": Instant, "file_size_bytes": int},
    key="capture_id",
    noun="Capture",
    first_id="CAP-1001",
    stamps=("capture_time",),
    harmless=True,
    appears="capture_time",
)


@service.tool("/list_captures")
def list_captures(ctx: Context, max_results: Limit = 50, offset: Offset = 0) -> Record:
    """List what the camera took, newest first."""
    return Selection(ctx, captures).newest_first("capture_time").page("captures", None, max_results, offset)


@service.tool("/take_photo", writes="captures")
def take_photo(
    ctx: Context,
    mode: Annotated[str, "Such as photo, portrait or night"] = "photo",
    lens: Annotated[str, "rear or front"] = "rear",
) -> Record:
    """Record that a photo was taken."""
    path = f"/sdcard/DCIM/Camera/IMG_{ctx.now:%Y%m%d}_{len(ctx.all(captures)) + 1:04}.jpg"
    fields = {"path": path, "mode": mode, "lens": lens, "capture_time": ctx.timestamp}
    return {"status": "captured", "capture": ctx.insert(captures, fields)}
