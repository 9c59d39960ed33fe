"""Reserving a table, a room or an appointment."""

from typing import ClassVar

from emulators.browser.sites.site import Form, Response, Site
from mock_services.kernel import has_words


class Booking(Site):
    title, purpose, hue = "Holdfast", "Tables, rooms and appointments", 25
    menu: ClassVar = {"Find a place": "/", "My reservations": "/reservations"}

    def search(self, form: Form) -> Response:
        found = [each for each in self.rows("places") if has_words(form["q"], each, "name", "kind", "area", "features")]
        return self.page("places", "Find a place", places=found, q=form["q"])

    def place(self, form: Form, place_id: str, reservation_id: str = "") -> Response:
        place = self.row("places", place_id)
        held = self.row("reservations", reservation_id) if reservation_id else {}
        day = form["date"] or held.get("date") or self.data.now().date().isoformat()
        free = self.call("/times", place_id=place_id, date=day, moving=reservation_id)
        typed = held | form.take(*form.fields)
        return self.page("place", place.get("name", ""), place=place, free=free, held=held, typed=typed)

    def reserve(self, form: Form, place_id: str) -> Response:
        made = self.call("/reserve", place_id=place_id, **form.take("date", "slot", "party", "name", "phone", "notes"))
        return self.done(f"Reservation {made['reservation_id']} is confirmed.", "/reservations")

    def reservations(self, _: Form) -> Response:
        held = sorted(self.rows("reservations"), key=lambda each: f"{each.get('date')} {each.get('time')}")
        places = {place["place_id"]: place for place in self.rows("places")}
        return self.page("reservations", "My reservations", reservations=held, places=places)

    def edit(self, form: Form, reservation_id: str) -> Response:
        return self.place(form, self.row("reservations", reservation_id).get("place_id", ""), reservation_id)

    def change(self, form: Form, reservation_id: str) -> Response:
        self.call("/change", reservation_id=reservation_id, **form.take("date", "slot", "party"))
        return self.done(f"Reservation {reservation_id} is changed.", "/reservations")

    def cancel(self, _: Form, reservation_id: str) -> Response:
        self.call("/cancel", reservation_id=reservation_id)
        return self.done(f"Reservation {reservation_id} is cancelled.", "/reservations")

    routes: ClassVar = {
        "GET /": search,
        "GET /places/*": place,
        "POST /places/*": reserve,
        "GET /reservations": reservations,
        "GET /reservations/*": edit,
        "POST /reservations/*": change,
        "POST /reservations/*/cancel": cancel,
    }
