"""What a model is told of the person, of a seed, and of the records that it may write."""

from datetime import datetime

import orjson

from claw import stored
from gen.life import Outline
from gen.llm.names import cast_by_key
from gen.llm.records import other_tables
from gen.persona import Persona
from gen.seeds import SeedNoise, SeedTask
from mock_services.kernel.declaration import kind_name

_RECORDS = """\
# People and records
"people" lists anyone who is not in the cast: {"key", "relation": colleague, client, vendor or friend, "firm"?, \
"title"?}. We name them, so in text write {{key.first}}, {{key.name}}, {{key.firm}} or {{key.email}}.
"records" is a list, oldest first. Each has "kind", "at" (when it was made, like 2026-03-09T14:37, local time) and a \
"key" of your own. Never invent an id: {{key}} is the id of an earlier record, and {{key.FIELD}} a field of it. \
People are given by key. By kind, with ? for optional:
- mail: from, to? (list), cc?, subject, body, reply_to? (a key). We add the greeting and the signature.
- chat: room (general, a project's name, or the other person's key), from, text
- event: title, start, minutes, people?, location?, description?
- todo: title, due?, description?, done?
- note, page (a wiki page), article (the staff handbook): title, content
- payment: amount (negative if received), merchant, category (in English), description
- workbook: name, sheets ({title: list of rows})
- activity (something begun and given up, or searched for): service, action such as discard_draft, detail, seconds?
- other: table, fields. The tables:"""


def as_json(value: object) -> str:
    return orjson.dumps(value).decode()


def _filled_in(value: object, *hidden: str) -> str:
    return as_json({name: each for name, each in stored.plain(value).items() if each and name not in hidden})


def persona(who: Persona) -> str:
    language = f'Write all prose in the language "{who.language}". Field names, keys and actions stay in English.'
    return f"# The person\n{_filled_in(who, 'life', 'persona_id', 'fixture_scale')}\n{language}"


def life(outline: Outline, now: datetime) -> str:
    cast = [
        f"{key}: {', '.join(filter(None, [each.name, each.relation, each.title, each.firm]))}"
        for key, each in cast_by_key(outline).items()
    ]
    return "\n".join(
        [
            persona(outline.persona),
            f"It is now {now:%A %Y-%m-%d, %H:%M}. The history begins on {outline.first_day}. "
            f"Money is in {outline.currency}.",
            f"Services: {', '.join(outline.services)}",
            f"Projects: {as_json([project.name for project in outline.projects])}",
            "The cast:",
            *cast,
        ]
    )


def seed(given: SeedTask | SeedNoise) -> str:
    return (
        f"# The seed\n{_filled_in(given, 'applicable_roles', 'inapplicable_roles', 'storyline')}\n"
        "Keep its pattern, and change its matter to something that would really happen to this person, in the "
        'services that they have. If nothing like it could, reply {"incompatible": "the reason"}.'
    )


def records(outline: Outline) -> str:
    lines = [_RECORDS]
    for table in other_tables(outline).values():
        fields = [
            name if kind is str else f"{name} ({kind_name(kind).partition(' like ')[0]})"
            for name, kind in table.fields.items()
            if name not in (table.key, table.appears)
        ]
        lines.append(f"  {table.name}: {', '.join(fields)}")
    return "\n".join(lines)
