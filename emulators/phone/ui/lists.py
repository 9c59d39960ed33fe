"""The list: records under a search bar."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from emulators.phone.ui import blocks, controls
from emulators.phone.ui.context import Block, Command, Page, Ui
from mock_services.kernel.addresses import dialled
from mock_services.kernel.records import Record

SEARCH = "search"


def query_of(ui: Ui) -> str:
    return str(ui.values.get(SEARCH, "")).strip()


def search_bar(ui: Ui, hint: str = "Search") -> Block:
    clear = Command(ui.t("Clear search"), partial(ui.put, SEARCH, "", to_top=True), "close")
    return controls.pill_field(ui, SEARCH, ui.t(hint), "magnify", clear if query_of(ui) else None)


def fits(ui: Ui, *texts: object, number: object = None) -> bool:
    """Whether they hold each word that is searched for. A number fits whatever its punctuation."""
    if not (query := query_of(ui)):
        return True
    text = " ".join(str(each) for each in (*texts, number) if each).casefold()
    return all(word in text for word in query.casefold().split()) or dialled(query) in dialled(number)


def found(ui: Ui, records: Iterable[Record], *fields: str) -> list[Record]:
    return [record for record in records if fits(ui, *map(record.get, fields))] if query_of(ui) else list(records)


def newest_first(ui: Ui, records: Iterable[Record], field: str) -> list[Record]:
    return sorted(records, key=lambda record: ui.time_of(record, field))[::-1]


def listed(
    ui: Ui, records: Sequence[Record], row: Callable[[Record], Block], group: Callable[[Record], str] = lambda _: ""
) -> list[Block]:
    """With a heading wherever the group changes."""
    made, last = [], ""
    for record in records:
        if (name := group(record)) != last:
            made.append(blocks.heading(ui, last := name))
        made.append(row(record))
    return made or [blocks.nothing(ui, ui.t("No results" if query_of(ui) else "Nothing here yet"))]


def opening(ui: Ui, screen: Callable[..., Page], *arguments: object) -> Callable[[], None]:
    """A tap that opens a screen, which takes those arguments before the Ui."""
    return partial(ui.open, partial(screen, *arguments))


def text(record: Record, name: str) -> str:
    return str(record.get(name) or "")
