from typing import Annotated

from mock_services.families.actions import count, not_blank
from mock_services.kernel import Context, Day, Record, Refusal, Service

service = Service("site_booking", "Tables, rooms and appointments to reserve, behind the site booking.example.")

places = service.table(
    "places",
    {
        "name": str,
        "kind": str,
        "area": str,
        "description": str,
        "features": list[str],
        "price": str,
        "capacity": int,
        "times": list[str],
        "closed": list[str],
        "taken": list[str],
    },
    key="place_id",
    noun="Place",
)
reservations = service.table(
    "reservations",
    {"place_id": str, "date": Day, "time": str, "party": int, "name": str, "phone": str, "notes": str, "status": str},
    key="reservation_id",
    noun="Reservation",
    first_id="RSV-301",
)

PlaceId = Annotated[str, "The place's id"]
ReservationId = Annotated[str, "The reservation's id"]
Date = Annotated[str, "The day, as YYYY-MM-DD"]
Slot = Annotated[str, "One of the place's free times, as HH:MM"]
Party = Annotated[int, "How many people", range(1, 1000)]
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@service.tool("/times")
def free_times(
    ctx: Context,
    place_id: PlaceId,
    date: Date,
    moving: Annotated[str, "A reservation whose own time counts as free"] = "",
) -> Record:
    """The times that are free on a day. A place is `closed` on weekdays by name, and `taken` at `YYYY-MM-DD HH:MM`."""
    place, day = ctx.get(places, place_id), ctx.day(date)
    ours = [
        f"{each.get('date')} {each.get('time')}"
        for each in ctx.all(reservations)
        if each.get("place_id") == place_id and each.get("status") == "confirmed" and each["reservation_id"] != moving
    ]
    taken, now = {*ours, *(place.get("taken") or ())}, f"{ctx.now:%Y-%m-%d %H:%M}"
    offered = () if _WEEKDAYS[day.weekday()] in (place.get("closed") or ()) else place.get("times") or ()
    return {"date": day.isoformat(), "times": [at for at in offered if now < f"{day} {at}" not in taken]}


def _terms(ctx: Context, place_id: str, date: str, slot: str, party: int, moving: str = "") -> Record:
    free = free_times(ctx, place_id, date, moving)
    if slot not in free["times"]:
        raise Refusal(f"{slot} is not free on {free['date']}")
    if party > (capacity := count(ctx.get(places, place_id), "capacity")):
        raise Refusal(f"This place takes at most {capacity}")
    return {"place_id": place_id, "date": free["date"], "time": slot, "party": party}


@service.tool("/reserve", writes="reserved")
def reserve(
    ctx: Context,
    place_id: PlaceId,
    date: Date,
    slot: Slot,
    party: Party,
    name: Annotated[str, "In whose name"],
    phone: Annotated[str, "A number to call"] = "",
    notes: Annotated[str, "What the place should know"] = "",
) -> Record:
    """Make a reservation. It is confirmed at once."""
    guest = {"name": not_blank(name, "name").strip(), "phone": phone, "notes": notes, "status": "confirmed"}
    return ctx.insert(reservations, _terms(ctx, place_id, date, slot, party) | guest)


def _standing(ctx: Context, reservation_id: str) -> Record:
    if (reservation := ctx.get(reservations, reservation_id)).get("status") == "cancelled":
        raise Refusal("This reservation is cancelled")
    return reservation


@service.tool("/change", writes="changed")
def change(ctx: Context, reservation_id: ReservationId, date: Date, slot: Slot, party: Party) -> Record:
    """Move a reservation, or change its number of people."""
    place_id = str(_standing(ctx, reservation_id).get("place_id"))
    return ctx.update(reservations, reservation_id, _terms(ctx, place_id, date, slot, party, reservation_id))


@service.tool("/cancel", writes="cancelled")
def cancel(ctx: Context, reservation_id: ReservationId) -> Record:
    """Cancel a reservation for good."""
    _standing(ctx, reservation_id)
    return ctx.update(reservations, reservation_id, {"status": "cancelled"})
