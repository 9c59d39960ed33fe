"""A built world on disk: world.yaml, which tasks name as their base, its tables, and the outline of its life."""

import gzip
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

import orjson
import yaml

from claw import documents, stored
from claw.errors import InputError
from claw.runs import files
from gen.life import Life, Outline
from gen.pen import Pen
from gen.phone.history import with_phone
from gen.text import Text
from mock_services import catalog
from mock_services.kernel.world import index_rows

WORLD_FILE = "world.yaml"
PHONE_FILE = "phone.yaml"
"""The same world with the phone's tables too."""
PHONE_NAMES = "phone_names.json.gz"
LIFE_FILE = "life.json.gz"
LIFE_VERSION = 1

PERSON = Text(
    en="$me.name ($me.email), $me.title at $me.firm, in $city. "
    "Their work mail is in $mailbox, and their team chats in $chat. "
    "What is settled by word of mouth they put down in whichever of their apps is at hand.",
    zh="$me.name（$me.email），$me.firm的$me.title，在$city。工作邮件在 $mailbox，团队聊天在 $chat。"
    "口头说定的事，手边开着哪个应用就记在哪个里。",
)


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(dumper: Any, text: str) -> Any:
    # Text that begins like a number is quoted, since YAML's versions differ on what is one.
    style = "|" if "\n" in text else '"' if text[:1] in "-.0123456789" else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)


def as_yaml(document: object) -> bytes:
    return yaml.dump(
        document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120, default_flow_style=None
    ).encode()


def _zipped(value: object) -> bytes:
    return gzip.compress(orjson.dumps(value), 6, mtime=0)


def in_order(life: Life) -> dict[str, list[dict[str, Any]]]:
    """The life's own records by table, oldest first."""
    return {table: [rows[row_id] for row_id in sorted(rows)] for table, rows in sorted(life.own.items()) if rows}


def _write_layer(life: Life, folder: Path, services: dict[str, dict[str, str]], person: str, name: str) -> None:
    """Adds the life's own tables to `services`."""
    for table, records in in_order(life).items():
        service, _, part = table.partition(".")
        services.setdefault(service, {})[part] = f"tables/{table}.json.gz"
        files.replace(folder / services[service][part], _zipped(records))
    outline = life.outline
    world = {"now": outline.present, "timezone": outline.timezone, "person": person, "sorted": True, "logs": True}
    files.replace(folder / name, as_yaml(world | {"services": services}))


def write_world(life: Life, folder: Path) -> None:
    outline, phone = life.outline, with_phone(life)
    kept = {"version": LIFE_VERSION, "outline": stored.plain(outline), "rooms": life.rooms, "taken": sorted(life.taken)}
    files.replace(folder / LIFE_FILE, _zipped(kept))
    files.replace(folder / PHONE_NAMES, _zipped(sorted(phone.taken)))
    person = Pen(life, datetime.fromisoformat(outline.present), "").phrase(
        PERSON, mailbox=outline.mailbox, chat=outline.team_chat
    )
    services: dict[str, dict[str, str]] = {name: {} for name in outline.services}
    _write_layer(life, folder, services, person, WORLD_FILE)
    _write_layer(phone, folder, services, person, PHONE_FILE)


def _kept(folder: Path) -> Any:
    if not (folder / LIFE_FILE).is_file():
        raise InputError(f"{folder}: is not a world that `claw build-persona` made (it has no {LIFE_FILE})")
    kept = documents.read(folder / LIFE_FILE)
    if kept["version"] != LIFE_VERSION:
        raise InputError(f"{folder / LIFE_FILE}: has format {kept['version']}; upgrade claw-anything to read it")
    return kept


def read_outline(folder: Path) -> Outline:
    return stored.typed(_kept(folder)["outline"], Outline)


def _read_tables(life: Life, file: Path, wanted: Callable[[str], bool]) -> Life:
    for service, tables in documents.read(file)["services"].items():
        for name, path in tables.items() if wanted(service) else ():
            table = catalog.service(service).tables[name]
            for row_id, record in index_rows(table, documents.read(file.parent / path)).items():
                life.put(table.name, row_id, record)
    return life


def read_life(folder: Path) -> Life:
    kept = _kept(folder)
    life = Life(stored.typed(kept["outline"], Outline), rooms=kept["rooms"], taken=set(kept["taken"]))
    return _read_tables(life, folder / WORLD_FILE, lambda _: True)


def read_phone(life: Life, folder: Path) -> Life:
    """That life, with its phone."""
    phone = Life(life.outline, life, taken=set(documents.read(folder / PHONE_NAMES)))
    return _read_tables(phone, folder / PHONE_FILE, lambda service: service not in life.outline.services)
