"""The symbolic names by which a model refers to people and records, since it cannot know our ids."""

import re
from typing import Any

from claw.errors import unknown
from gen.cast import Person
from gen.life import Outline, Row
from gen.llm.author import Unusable

_REFERENCE = re.compile(r"\{\{\s*([\w-]+)(?:\.(\w+))?\s*\}\}")
_OF_A_PERSON = ("name", "first", "email", "title", "firm")


def cast_by_key(outline: Outline) -> dict[str, Person]:
    return {"me": outline.me} | {f"p{number}": person for number, person in enumerate(outline.cast, 1)}


class Names:
    def __init__(self, outline: Outline) -> None:
        self.people, self.rows = cast_by_key(outline), dict[str, Row]()

    def claim(self, key: str) -> str:
        if key in self.people or key in self.rows:
            raise Unusable(f"the key {key!r} is in use; give each new person and record its own")
        return key

    def find_person(self, name: str) -> Person | None:
        named = (each for each in self.people.values() if name in (each.name, each.first, each.email))
        return self.people.get(name) or next(named, None)

    def person(self, name: str) -> Person:
        if found := self.find_person(name):
            return found
        raise Unusable(f"unknown person {name!r}; use a key of the cast, or add them under people")

    def row(self, key: str) -> Row:
        if (key := key.strip("{} ")) not in self.rows:
            raise Unusable(unknown("record", key, self.rows))
        return self.rows[key]

    def _value(self, key: str, part: str | None, prose: bool) -> str:
        if key in self.people:
            parts, usual = {name: getattr(self.people[key], name) for name in _OF_A_PERSON}, "email"
            usual = "first" if prose else usual
        else:
            row = self.row(key)
            parts, usual = {"id": row.id, **row.fields}, "id"
        if part and part not in parts:
            raise Unusable(unknown(f"part of {key}", part, parts))
        return str(parts[part or usual])

    def filled(self, value: Any, *, prose: bool = False) -> Any:
        """With each {{key}} and {{key.part}} replaced. A bare person is their address, or in prose their name."""
        if isinstance(value, dict):
            return {name: self.filled(each, prose=prose) for name, each in value.items()}
        if isinstance(value, list | tuple):
            return [self.filled(each, prose=prose) for each in value]
        if isinstance(value, str):
            return _REFERENCE.sub(lambda found: self._value(found[1], found[2], prose), value)
        return value
