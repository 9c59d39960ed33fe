from typing import Annotated, Literal

from mock_services.kernel import Context, FirstDay, Instant, LastDay, Limit, Offset, Record, Selection, Service, parts

service = Service("phone_opentracks", "Runs, rides and walks in the phone's OpenTracks app. It has no screens.")

tracks = service.table(
    "tracks",
    {
        **dict.fromkeys(("name", "activity_type", "gpx_path"), str),
        **dict.fromkeys(("start_time", "end_time"), Instant),
        **dict.fromkeys(("duration_seconds", "distance_meters", "avg_speed_ms", "max_speed_ms"), float),
        "elevation_gain_m": float,
        "waypoints": list[Record],
    },
    key="track_id",
    noun="Track",
    first_id="TRK-101",
    appears="start_time",
)
exports = service.table("exports", dict.fromkeys(("track_id", "format", "output_path"), str), harmless=True)

TrackId = Annotated[str, "The id from a listing"]


@service.tool("/list_tracks")
def list_tracks(
    ctx: Context,
    activity_type: Annotated[str | None, "Only this kind, such as run"] = None,
    start_date: FirstDay = None,
    end_date: LastDay = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List the recorded tracks, newest first."""
    found = Selection(ctx, tracks).label(activity_type, "activity_type").days(start_date, end_date, "start_time")
    return found.newest_first("start_time").page("tracks", None, max_results, offset)


@service.tool("/get_track")
def get_track(ctx: Context, track_id: TrackId) -> Record:
    """Read one track."""
    return ctx.get(tracks, track_id)


@service.tool("/add_waypoint", writes="added_waypoints")
def add_waypoint(
    ctx: Context,
    track_id: TrackId,
    title: Annotated[str, "The marker's name"],
    description: Annotated[str, "A note on it"] = "",
) -> Record:
    """Put a marker on a track."""
    waypoint = {"title": title, "description": description, "time": ctx.timestamp}
    earlier = parts(ctx.get(tracks, track_id).get("waypoints"), "title")
    return {"status": "added", "track": ctx.update(tracks, track_id, {"waypoints": [*earlier, waypoint]})}


@service.tool("/export_track", writes="exports")
def export_track(
    ctx: Context,
    track_id: TrackId,
    output_path: Annotated[str, "Where on the phone the file goes"],
    format: Annotated[Literal["gpx", "kml", "kmz"], "The kind of file"] = "gpx",
) -> Record:
    """Record that a track was exported. No file is written."""
    ctx.get(tracks, track_id)
    fields = {"track_id": track_id, "format": format, "output_path": output_path}
    return {"status": "exported", "export": ctx.insert(exports, fields)}
