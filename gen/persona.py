"""A persona file. Claw-Anything's own files load as they are; `life` is our addition, and all of it is optional."""

import re
from datetime import date
from pathlib import Path
from typing import ClassVar, Literal

from attrs import evolve, field, frozen

from claw.errors import InputError, unknown
from claw.structuring import FieldError, about
from gen import text
from gen.written import read_written
from mock_services.kernel.clock import parse_zone

SHIPPED = Path(__file__).with_name("personas")
_PLACES = {
    name: (timezone, city)
    for timezone, city, *names in [
        ("America/New_York", None, "Eastern", "ET", "EST", "EDT"),
        ("America/Los_Angeles", "Sacramento", "Pacific", "PT", "PST", "PDT"),
        ("America/Denver", "Denver", "Mountain", "MT", "MST", "MDT"),
        ("America/Chicago", "Milwaukee", "Central", "CT", "CDT"),
        ("Europe/London", "Bristol", "UK", "London", "GMT", "BST"),
        ("Europe/Berlin", "Leipzig", "CET", "CEST", "European"),
        ("Asia/Tokyo", "Yokohama", "JST", "Tokyo"),
    ]
    for name in names
}


class Lenient:
    ignores_unknown_keys: ClassVar[bool] = True


@frozen
class Constraints(Lenient):
    plausible_categories: tuple[str, ...] = ()
    implausible_categories: tuple[str, ...] = ()


@frozen
class Authority(Lenient):
    can_approve: tuple[str, ...] = ()
    cannot_approve: tuple[str, ...] = ()
    communication_style: str = ""
    quality_focus: str = ""


@frozen
class Context(Lenient):
    time_window: str = "2026-01-01 ~ 2026-03-31"
    work_schedule: str = ""
    active_issues: tuple[str, ...] = ()
    business_goals: tuple[str, ...] = ()
    risk_factors: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        self.window()

    def window(self) -> tuple[date, date]:
        try:
            first, last = (
                date(*map(int, day)) for day in re.findall(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", self.time_window)
            )
            if date(1970, 1, 1) <= first < last < date(3000, 1, 1):
                return first, last
        except ValueError:
            pass
        raise FieldError(
            "time_window", f"must be like 2026-01-01 ~ 2026-03-31, from 1970 to 2999, not {self.time_window!r}"
        )


@frozen
class Thread(Lenient):
    name: str
    description: str = ""


@frozen
class Details:
    organization: str | None = about("The short name of where they work; from `company` by default", default=None)
    title: str | None = about("Their job title; from `role` by default", default=None)
    email: str | None = about("Their work address, under .example", default=None)
    timezone: str | None = about("Such as Europe/Lisbon", default=None)
    currency: Literal["USD", "EUR", "GBP", "CNY", "CAD", "AUD"] | None = about("What they pay in", default=None)
    city: str | None = about("Where they live", default=None)
    vocabulary: dict[str, tuple[str, ...]] = about("Lists that replace the lexicon's of the same name", factory=dict)

    def __attrs_post_init__(self) -> None:
        try:
            parse_zone(self.timezone or "UTC")
        except ValueError as error:
            raise FieldError("timezone", str(error)) from None
        for name, entries in self.vocabulary.items():
            try:
                for entry in entries:
                    text.parse(entry)
            except ValueError as error:
                raise FieldError(f"vocabulary.{name}", str(error)) from None
            if not entries:
                raise FieldError(f"vocabulary.{name}", "is empty")


@frozen
class Persona(Lenient):
    persona_id: str
    persona_name: str
    role: str
    company: str
    industry: str
    language: str = "en"
    seniority: str = "mid"
    traits: tuple[str, ...] = ()
    daily_responsibilities: tuple[str, ...] = ()
    primary_services: tuple[str, ...] = ()
    secondary_services: tuple[str, ...] = ()
    fixture_scale: Literal["minimal", "standard", "rich"] = "standard"
    task_constraints: Constraints = Constraints()
    authority: Authority = Authority()
    business_context: Context = Context()
    data_threads: tuple[Thread, ...] = ()
    life: Details = field(factory=Details)

    @property
    def template_language(self) -> str:
        return "zh" if self.language.lower().startswith("zh") else "en"


def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*.yaml"))}


def persona_file(name: str | Path) -> Path:
    """That file, or the shipped persona of that name."""
    path = Path(name).expanduser()
    if path.is_file() or path.suffix:
        return path
    if str(name) not in shipped():
        raise InputError(unknown("persona", str(name), shipped()))
    return shipped()[str(name)]


def load_persona(name: str | Path) -> Persona:
    """With no `life.timezone`, a zone that the work schedule names decides where they live."""
    path = persona_file(name)
    persona = read_written(path, Persona)
    named = [word for word in re.findall(r"[A-Za-z]+", persona.business_context.work_schedule) if word in _PLACES]
    if persona.life.timezone or not named:
        return persona
    timezone, city = _PLACES["European" if "European" in named else named[0]]
    return evolve(persona, life=evolve(persona.life, timezone=timezone, city=persona.life.city or city))
