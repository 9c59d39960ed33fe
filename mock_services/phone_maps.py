import math
from typing import Annotated, Literal

from mock_services.families.lookup import Words
from mock_services.kernel import Context, Limit, Offset, Record, Refusal, Selection, Service

service = Service("phone_maps", "Places in the phone's Maps app. It has no screens and knows no roads.")

places = service.table(
    "places",
    {
        **dict.fromkeys(("name", "address", "category", "phone", "hours", "saved_list"), str),
        "coordinates": dict,
        "rating": float,
    },
    key="place_id",
    noun="Place",
    first_id="PLAC-201",
)

PlaceId = Annotated[str, "The id from a search"]
Where = Annotated[str, "A place's id, name or address"]
_WEIGHTS = {"name": 3, "category": 2, "address": 1}
_KM_AN_HOUR = {"driving": 35, "transit": 22, "bicycling": 15, "walking": 5}
_EARTH_KM = 6371


def _located(ctx: Context, where: str) -> tuple[Record, float, float]:
    """The place that is meant, with its latitude and longitude in radians."""
    place = ctx.find(places, where) or next(iter(Selection(ctx, places).search(where, _WEIGHTS).records), {})
    try:
        return place, math.radians(place["coordinates"]["lat"]), math.radians(place["coordinates"]["lng"])
    except (KeyError, TypeError):
        raise Refusal(f"The map does not know where {where} is") from None


@service.tool("/search")
def search(
    ctx: Context,
    query: Words,
    near: Annotated[str | None, "Only places with this in their address"] = None,
    max_results: Limit = 20,
    offset: Offset = 0,
) -> Record:
    """Find places by name, kind or address."""
    return (
        Selection(ctx, places).label(near, "address").search(query, _WEIGHTS).page("places", None, max_results, offset)
    )


@service.tool("/get_place")
def get_place(ctx: Context, place_id: PlaceId) -> Record:
    """Read about one place."""
    return ctx.get(places, place_id)


@service.tool("/get_directions")
def get_directions(
    ctx: Context,
    origin: Where,
    destination: Where,
    mode: Annotated[Literal["driving", "transit", "bicycling", "walking"], "How to go"] = "driving",
) -> Record:
    """Estimate a journey between two known places from the straight line between them."""
    (start, lat1, lng1), (end, lat2, lng2) = _located(ctx, origin), _located(ctx, destination)
    cosine = math.sin(lat1) * math.sin(lat2) + math.cos(lat1) * math.cos(lat2) * math.cos(lng2 - lng1)
    km = _EARTH_KM * math.acos(max(-1, min(cosine, 1)))
    ends = {"origin": start.get("name"), "destination": end.get("name"), "mode": mode}
    return ends | {"straight_line_km": round(km, 1), "estimated_minutes": round(60 * km / _KM_AN_HOUR[mode])}


@service.tool("/save_place", writes="saved_places")
def save_place(
    ctx: Context, place_id: PlaceId, list_name: Annotated[str, "The list to put it on"] = "Favorites"
) -> Record:
    """Put a place on one of the person's lists."""
    return {"status": "saved", "place": ctx.update(places, place_id, {"saved_list": list_name})}
