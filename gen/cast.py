"""The people, firms and projects of a life."""

from typing import Literal

from attrs import frozen

Relation = Literal["me", "manager", "colleague", "client", "vendor", "friend", "family", "sender"]


@frozen
class Firm:
    name: str
    domain: str


@frozen
class Person:
    """In a template: $who (as they are addressed), $who.name, $who.email, $who.title, $who.firm."""

    name: str
    first: str
    email: str
    relation: Relation
    title: str = ""
    firm: str = ""

    @property
    def header(self) -> str:
        return f"{self.name} <{self.email}>"

    @property
    def is_private(self) -> bool:
        return self.relation in ("friend", "family")


@frozen
class Project:
    """In a template: $project, its name."""

    name: str
    team: tuple[Person, ...]
    client: Person
