"""Where each service finds its data, and how a fixture's nested records spread over our tables."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any

from attrs import frozen

from claw import documents
from claw.errors import InputError
from claw.tasks.claw_anything.records import Tables, first_of, records_in, without
from claw.tasks.sources import Sources
from mock_services import catalog
from mock_services.families.history import ME
from mock_services.kernel import Record, parts, texts

Filler = Callable[[Tables, Any], None]
"""Adds a file's data to the tables. Raises ValueError."""


@frozen
class Fixture:
    file: str
    """Its usual name, in the service's folder below fixtures/."""
    fill: Filler
    part: str = ""
    """Where a service has several fixtures, the word for this one in its variable."""


def _same(record: Record) -> Record:
    return record


def filling(table: str, shape: Callable[[Record], Record] = _same, **children: str) -> Filler:
    """Each of `children` is a field that holds the records of a further table of that service."""

    def fill(tables: Tables, data: Any) -> None:
        key, service = str(catalog.table(table).key), table.partition(".")[0]
        for position, record in enumerate(map(shape, records_in(data))):
            owner = {key: tables.add(table, without(record, *children))[key]}
            for field, name in children.items():
                for child in records_in(record.get(field), f"[{position}].{field}"):
                    tables.add(f"{service}.{name}", child | owner)

    return fill


def _spread(record: Record, field: str, name_of: Callable[[str], str]) -> Record:
    values = record.get(field)
    if not isinstance(values, dict):
        return without(record, field)
    return without(record, field) | {name_of(name): value for name, value in values.items()}


def _page(page: Record) -> Record:
    return _spread(page, "properties", "properties.{}".format)


def _workbook(book: Record) -> Record:
    return book | {"sheets": [_spread(sheet, "cells", str.upper) for sheet in parts(book.get("sheets"), "name")]}


def _deck(deck: Record) -> Record:
    slides = enumerate(parts(deck.get("slides"), "title"), 1)
    return deck | {"slides": [without(slide, "slide_index") | {"position": place} for place, slide in slides]}


def _news(post: Record) -> Record:
    return post | {"top_comments": parts(post.get("top_comments"), "text")}


def _moment(post: Record) -> Record:
    comments = [
        without(each, "ts") | {"timestamp": first_of(each, "timestamp", "ts")}
        for each in parts(post.get("comments"), "content")
    ]
    likes = dict.fromkeys([*texts(post.get("likes")), *([ME] if post.get("liked_by_me") else [])])
    return post | {"comments": comments, "likes": list(likes)}


def _library(tables: Tables, data: Any) -> None:
    library = data if isinstance(data, dict) else {"items": data}
    for name in ("items", "collections"):
        filling(f"claw_zotero.{name}")(tables, library.get(name))


def _vault(tables: Tables, data: Any) -> None:
    """We store a link at its source alone, and fixtures often have it only at its target."""
    filling("claw_obsidian.notes")(tables, data)
    notes = tables.rows["claw_obsidian.notes"]
    for note_id, note in notes.items():
        for source in filter(None, map(notes.get, texts(note.pop("inlinks", None)))):
            source["outlinks"] = list(dict.fromkeys([*texts(source.get("outlinks")), note_id]))


def _messenger(name: str, posts: str) -> list[Fixture]:
    return [
        Fixture("chats.json", filling(f"{name}.chats", messages="messages"), "CHAT"),
        Fixture(f"{posts}.json", filling(f"{name}.posts", _moment, comments="comments"), posts.upper()),
    ]


_SAME_NAME = """calendar.events todo.tasks contacts.contacts finance.transactions notes.notes kb.articles
    helpdesk.tickets inventory.products rss.articles crm.customers config.integrations scheduler.jobs
    meeting.meetings claw_facebook.posts claw_linkedin.jobs"""

FIXTURES: dict[str, list[Fixture]] = {
    **{table.split(".")[0]: [Fixture(f"{table.split('.')[1]}.json", filling(table))] for table in _SAME_NAME.split()},
    **{name: [Fixture("inbox.json", filling(f"{name}.messages"))] for name in ("gmail", "workmail", "stumail")},
    "claw_feishu": [
        Fixture("workspace.json", filling("claw_feishu.groups", messages="messages", meetings="meetings", docs="docs"))
    ],
    "claw_news": [Fixture("posts.json", filling("claw_news.posts", _news, top_comments="comments"))],
    "claw_notion": [Fixture("pages.json", filling("claw_notion.pages", _page))],
    "claw_obsidian": [Fixture("vault.json", _vault)],
    "claw_qq": _messenger("claw_qq", "zone"),
    "claw_slack": [Fixture("workspace.json", filling("claw_slack.channels", messages="messages"))],
    "claw_wechat": _messenger("claw_wechat", "moments"),
    "claw_zhihu": [Fixture("questions.json", filling("claw_zhihu.questions", answers="answers"))],
    "claw_zotero": [Fixture("library.json", _library)],
    "sheet": [Fixture("workbooks.json", filling("sheet.workbooks", _workbook, sheets="sheets"))],
    "slide": [Fixture("decks.json", filling("slide.decks", _deck, slides="slides"))],
}


def locate(name: str, sources: Sources, field: str) -> Path:
    """A path in a task: from its own folder, or from wherever the task was generated, like gen_tasks/ID/fixtures/."""
    folder, steps = sources.file.parent, PurePosixPath(name).parts
    if "fixtures" in steps[1:] and (steps[0] == "/" or not (folder / steps[0]).exists()):
        steps = steps[steps.index("fixtures") :]
    return sources.inside(folder.joinpath(*steps), folder.parent, field)


def read_into(tables: Tables, path: Path, fill: Filler, sources: Sources) -> None:
    if (content := sources.read(path)) is not None:
        try:
            fill(tables, documents.parse(content, path))
        except ValueError as error:
            raise InputError(f"{path}: {error}") from None


def read_service(kind: str, env: dict[str, str], tables: Tables, sources: Sources) -> None:
    """A fixture that the task names must be there. With none named, the usual file is read, if there is one."""
    for fixture in FIXTURES[kind]:
        variable = "_".join(filter(None, [kind.upper(), fixture.part, "FIXTURES"]))
        path = locate(
            env.get(variable) or f"fixtures/{kind}/{fixture.file}", sources, f"services.{kind}.env.{variable}"
        )
        if env.get(variable) or path.is_file():
            read_into(tables, path, fixture.fill, sources)
