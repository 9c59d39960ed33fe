from itertools import count
from typing import Annotated

from mock_services.families.history import belonging
from mock_services.kernel import (
    Context,
    Instant,
    Limit,
    Offset,
    Query,
    Record,
    Refusal,
    Selection,
    Service,
    given,
    has_words,
    page,
    parts,
    pick,
    with_snippet,
)

service = Service(
    "slide",
    "Presentations. Tools number the slides of a deck from 1, in the order of their `position`. A new or moved slide "
    "gets a position between those of its neighbours, so no other slide changes.",
)

decks = service.table(
    "decks",
    {"name": str, "owner": str, "created_at": Instant, "last_modified": Instant},
    key="deck_id",
    noun="Deck",
    first_id="DECK-0001",
    stamps=("created_at", "last_modified"),
    appears="created_at",
)
slides = service.table(
    "slides",
    {"deck_id": str, "position": float, "title": str, "layout": str, "notes": str, "elements": list[Record]},
    key="slide_id",
    noun="Slide",
    first_id="SLD-0001",
)

DeckId = Annotated[str, "The id from a listing"]
SlideIndex = Annotated[int, "The slide's number; the first is 1"]
Content = Annotated[str, "Its text; for an image or a chart, its address or a description"]

_LAYOUT = "such as title, title_and_content, two_column or blank"
_WEIGHTS = {"name": 3, "text": 1}


def _slides_of(ctx: Context, deck_id: str) -> list[Record]:
    ctx.get(decks, deck_id)
    own = belonging(ctx.all(slides), "deck_id", deck_id)
    return sorted(own, key=lambda slide: (slide.get("position") is None, slide.get("position") or 0))


def _slide_at(ctx: Context, deck_id: str, index: int) -> Record:
    own = _slides_of(ctx, deck_id)
    if not 1 <= index <= len(own):
        raise Refusal(f"Deck {deck_id} has no slide {index}. It has {len(own)}, numbered from 1")
    return own[index - 1]


def _elements(slide: Record) -> list[Record]:
    """Each with an id, also one that was stored without."""
    return [{"element_id": f"EL-{n}"} | each for n, each in enumerate(parts(slide.get("elements"), "content"), 1)]


def _shown(slide: Record, index: int) -> Record:
    return {"slide_index": index, **pick("slide_id", "title", "layout", "notes")(slide), "elements": _elements(slide)}


def _whole(ctx: Context, deck_id: str, limit: int | None = None, offset: int = 0) -> Record:
    shown = [_shown(slide, index) for index, slide in enumerate(_slides_of(ctx, deck_id), 1)]
    return ctx.get(decks, deck_id) | page("slides", shown, None, limit, offset)


def _position_after(ctx: Context, others: list[Record], index: int) -> float:
    """A position behind the first `index` of those slides and ahead of the rest."""
    positions: list[float] = [slide["position"] for slide in others if slide.get("position") is not None]
    if len(positions) == len(others):
        low = positions[index - 1] if index else min(positions, default=1) - 1
        if index == len(others):
            return low + 1
        if low < (middle := (low + positions[index]) / 2) < positions[index]:
            return middle
    for number, slide in enumerate(others, 1):  # there is no gap to use
        ctx.update(slides, slide["slide_id"], {"position": number})
    return index + 0.5


def _insert(ctx: Context, deck_id: str, after_index: int, fields: Record) -> Record:
    own = _slides_of(ctx, deck_id)
    if not 0 <= after_index <= len(own):
        raise Refusal(f"after_index must be from 0 to {len(own)}, the number of slides")
    slide = ctx.insert(slides, {"deck_id": deck_id, "position": _position_after(ctx, own, after_index)} | fields)
    return _shown(slide, after_index + 1)


def _done(ctx: Context, deck_id: str, status: str, **outcome: object) -> Record:
    """Dates the deck, and gives the reply, which is also what the audit keeps."""
    ctx.update(decks, deck_id, {"last_modified": ctx.timestamp})
    ctx.audit_entry = {"deck_id": deck_id, **outcome, "timestamp": ctx.timestamp}
    return {"status": status, "deck_id": deck_id, **outcome}


def _initial(slide: Record) -> Record:
    elements = [{"type": "text"} | element for element in _elements(slide)]
    fields = {"title": "", "layout": "blank", "notes": ""} | given(**pick("title", "layout", "notes")(slide))
    if others := sorted(slide.keys() - {*fields, "elements", "slide_index"}):
        raise Refusal(f"A slide has a title, a layout, notes and elements, but no {', '.join(others)}")
    if problem := slides.problem(slide):
        raise Refusal(f"A slide's {' '.join(problem)}")
    return fields | {"elements": elements}


@service.tool("/decks")
def list_decks(
    ctx: Context,
    owner: Annotated[str | None, "Only decks of this owner; part of the name or address is enough"] = None,
    query: Query = None,
    max_results: Limit = 50,
    offset: Offset = 0,
) -> Record:
    """List decks, the last edited first. A search also reads their slides and speaker notes."""
    by_deck = ctx.all(slides).by("deck_id")

    def contents(deck: Record) -> Record:
        own = by_deck.get(deck["deck_id"], [])
        text = [
            piece
            for slide in (own if query else [])
            for piece in (slide.get("title"), *(each.get("content") for each in _elements(slide)), slide.get("notes"))
        ]
        return {"slide_count": len(own), "text": text}

    found = Selection(ctx, decks).keep(lambda deck: has_words(owner, deck, "owner")).derive(contents)
    found.newest_first("last_modified", "created_at").search(query, _WEIGHTS)
    view = pick("deck_id", "name", "owner", "slide_count", "last_modified")
    return found.page("decks", with_snippet(view, query, "text"), max_results, offset)


@service.tool("/open", name="open")
def open_deck(ctx: Context, deck_id: DeckId, max_results: Limit = 100, offset: Offset = 0) -> Record:
    """Read a deck, with its slides in full."""
    return _whole(ctx, deck_id, max_results, offset)


@service.tool("/get_slide")
def get_slide(ctx: Context, deck_id: DeckId, slide_index: SlideIndex) -> Record:
    """Read one slide."""
    return _shown(_slide_at(ctx, deck_id, slide_index), slide_index) | {"deck_id": deck_id}


@service.tool("/set_slide_content", writes="updates")
def set_slide_content(
    ctx: Context,
    deck_id: DeckId,
    slide_index: SlideIndex,
    title: Annotated[str | None, "The new title"] = None,
    notes: Annotated[str | None, "The text that replaces the speaker notes"] = None,
    layout: Annotated[str | None, f"The new layout, {_LAYOUT}"] = None,
) -> Record:
    """Change a slide. What you leave out stays as it is, and so do its elements."""
    slide_id = _slide_at(ctx, deck_id, slide_index)["slide_id"]
    slide = ctx.update(slides, slide_id, given(title=title, notes=notes, layout=layout))
    return _done(ctx, deck_id, "updated", slide=_shown(slide, slide_index))


@service.tool("/add_element", writes="added_elements")
def add_element(
    ctx: Context,
    deck_id: DeckId,
    slide_index: SlideIndex,
    type: Annotated[str, "What it is, such as text, bullet, image, table or chart"],
    content: Content,
) -> Record:
    """Add an element to a slide, after those that it has."""
    slide = _slide_at(ctx, deck_id, slide_index)
    present = _elements(slide)
    taken = {str(each["element_id"]) for each in present}
    element_id = next(name for number in count(len(present) + 1) if (name := f"EL-{number}") not in taken)
    element = {"element_id": element_id, "type": type, "content": content}
    ctx.update(slides, slide["slide_id"], {"elements": [*present, element]})
    return _done(ctx, deck_id, "added", slide_index=slide_index, element=element)


@service.tool("/update_element", writes="updates")
def update_element(
    ctx: Context,
    deck_id: DeckId,
    slide_index: SlideIndex,
    element_id: Annotated[str, "The id that the slide shows for it"],
    content: Content,
) -> Record:
    """Replace the content of one element of a slide."""
    slide = _slide_at(ctx, deck_id, slide_index)
    elements = _elements(slide)
    at = next((at for at, each in enumerate(elements) if str(each["element_id"]) == element_id), None)
    if at is None:
        raise Refusal(f"Slide {slide_index} has no element {element_id}")
    elements[at] = elements[at] | {"content": content}
    ctx.update(slides, slide["slide_id"], {"elements": elements})
    return _done(ctx, deck_id, "updated", slide_index=slide_index, element=elements[at])


@service.tool("/add_slide", writes="added_slides")
def add_slide(
    ctx: Context,
    deck_id: DeckId,
    after_index: Annotated[int, "The number of the slide that it follows; 0 puts it first"],
    title: Annotated[str | None, "Its title"] = None,
    layout: Annotated[str, f"Its layout, {_LAYOUT}"] = "blank",
    notes: Annotated[str | None, "Its speaker notes"] = None,
) -> Record:
    """Add a slide with no elements. The numbers of later slides go up by one."""
    fields = {"title": title or "", "layout": layout, "notes": notes or "", "elements": []}
    return _done(ctx, deck_id, "added", slide=_insert(ctx, deck_id, after_index, fields))


@service.tool("/duplicate_slide", writes="added_slides")
def duplicate_slide(ctx: Context, deck_id: DeckId, slide_index: SlideIndex) -> Record:
    """Put a copy of a slide directly after it."""
    original = _slide_at(ctx, deck_id, slide_index)
    fields = {name: value for name, value in original.items() if name not in ("slide_id", "position")}
    return _done(ctx, deck_id, "duplicated", slide=_insert(ctx, deck_id, slide_index, fields))


@service.tool("/reorder_slide", writes="reordered")
def reorder_slide(
    ctx: Context,
    deck_id: DeckId,
    from_index: Annotated[int, "The number that the slide has now; the first is 1"],
    to_index: Annotated[int, "The number that it is to have"],
) -> Record:
    """Move a slide within its deck."""
    moved = _slide_at(ctx, deck_id, from_index)
    if _slide_at(ctx, deck_id, to_index) is not moved:
        others = [slide for slide in _slides_of(ctx, deck_id) if slide is not moved]
        ctx.update(slides, moved["slide_id"], {"position": _position_after(ctx, others, to_index - 1)})
    return _done(ctx, deck_id, "reordered", from_index=from_index, to_index=to_index)


@service.tool("/delete_slide", writes="deleted")
def delete_slide(ctx: Context, deck_id: DeckId, slide_index: SlideIndex) -> Record:
    """Remove a slide for good. The numbers of later slides go down by one."""
    slide = ctx.delete(slides, _slide_at(ctx, deck_id, slide_index)["slide_id"])
    return _done(ctx, deck_id, "deleted", slide=_shown(slide, slide_index))


@service.tool("/create_deck", writes="created_decks")
def create_deck(
    ctx: Context,
    name: Annotated[str, "What the deck is called"],
    owner: Annotated[str, "The name or address of its owner"],
    initial_slides: Annotated[
        list[Record | str] | None,
        "Each with any of title, layout, notes and elements; an element has a type and content",
    ] = None,
) -> Record:
    """Add a deck."""
    deck = ctx.insert(
        decks, {"name": name, "owner": owner, "created_at": ctx.timestamp, "last_modified": ctx.timestamp}
    )
    for position, slide in enumerate(parts(initial_slides, "title"), 1):
        ctx.insert(slides, {"deck_id": deck["deck_id"], "position": position} | _initial(slide))
    ctx.audit_entry = _whole(ctx, deck["deck_id"])
    return {"status": "created", "deck": ctx.audit_entry}


@service.tool("/delete_deck", writes="deleted")
def delete_deck(ctx: Context, deck_id: DeckId) -> Record:
    """Remove a deck and all its slides for good."""
    for slide in _slides_of(ctx, deck_id):
        ctx.delete(slides, slide["slide_id"])
    return {"status": "deleted", "deck": ctx.delete(decks, deck_id)}
