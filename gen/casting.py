"""From a persona to the outline of a life: its dates, services, cast and projects."""

import re
from datetime import date, datetime, time, timedelta

from attrs import evolve

from gen import text
from gen.cast import Person, Project, Relation
from gen.life import Life, Outline
from gen.persona import Persona
from gen.scene import Scene
from mock_services import catalog
from mock_services.kernel.clock import parse_zone

DEFAULT_DAYS = 120
PROJECTS = 6
CORE_SERVICES = (
    *("gmail", "calendar", "todo", "contacts", "finance", "notes", "kb", "sheet", "slide", "meeting", "rss"),
    *("claw_notion", "claw_news", "activity", "notify"),
)
_CAST: dict[Relation, int] = {"manager": 1, "colleague": 9, "client": 8, "vendor": 6, "friend": 5, "family": 3}


def _services(persona: Persona, chinese: bool) -> tuple[str, ...]:
    listed = [name for name in (*persona.primary_services, *persona.secondary_services) if name in catalog.names()]
    usual = "claw_feishu" if chinese else "claw_slack"
    feishu = next((name for name in listed if name in ("claw_feishu", "claw_slack")), usual) == "claw_feishu"
    chats = ["claw_feishu" if feishu else "claw_slack", *(["claw_wechat"] if chinese else [])]
    unused = "claw_slack" if feishu else "claw_feishu"
    return tuple(name for name in dict.fromkeys([*CORE_SERVICES, *chats, *listed]) if name != unused)


def _short(description: str) -> str:
    ends = r"[(（;；,，]| — |(?<![Hh]ead)(?<!irector) of | (?:at|for|with|who|and|[a-z]+ing (?:in|on|to|a|the)) "
    return re.split(ends, description)[0].strip()


def _me(persona: Persona, chinese: bool) -> Person:
    described = re.sub(r"^.*\b(?:employed|works|working|registered) (?:at|by|for|as) ", "", persona.company)
    firm, name = persona.life.organization or re.split(r"[()（;；]| — ", described)[0].strip(), persona.persona_name
    first = name if chinese else next((word for word in name.split() if not word.endswith(".")), name)
    user, domain = (re.sub(r"[^a-z0-9]", "", words.lower())[:24] for words in (first, firm))
    email = persona.life.email or f"{user or 'me'}@{domain or 'work'}.example"
    return Person(name, first, email, "me", persona.life.title or _short(persona.role), firm)


def _cast(scene: Scene) -> list[Person]:
    people = [scene.me]
    for relation, count in _CAST.items():
        wanted = len(people) + count
        while len(people) < wanted:
            person = scene.person(relation)
            people += [person] if all(person.first != other.first for other in people) else []
    return people[1:]


def outline_of(persona: Persona, seed: int, days: int | None) -> Life:
    """The history ends with the persona's time window, and is as long as that window but at least DEFAULT_DAYS."""
    chinese = persona.template_language == "zh"
    timezone = persona.life.timezone or ("Asia/Shanghai" if chinese else "America/New_York")
    opens, last_day = persona.business_context.window()
    last_day -= timedelta(days=max(last_day.weekday() - 4, 0))
    first_day: date = last_day - timedelta(days=days or max((last_day - opens).days, DEFAULT_DAYS))
    present = datetime.combine(last_day, time(8, 30), parse_zone(timezone))
    currency = persona.life.currency or ("CNY" if chinese else "USD")
    dates = first_day.isoformat(), present.isoformat()
    life = Life(Outline(persona, seed, *dates, timezone, currency, _services(persona, chinese), _me(persona, chinese)))

    scene = Scene(life, present, f"{persona.persona_id}|{seed}|cast")
    cast = _cast(scene)
    colleagues, clients = ([each for each in cast if each.relation == kind] for kind in ("colleague", "client"))
    named = (
        []
        if "project" in persona.life.vocabulary
        else [re.sub(r"\s*\d{4}-\d\d-\d\d", "", each.name) for each in persona.data_threads]
    )
    names = [*named, *scene.some(life.outline.rules["project"], PROJECTS)][:PROJECTS]
    projects = [
        Project(scene.phrase(text.literal(name) if name in named else name), tuple(scene.some(colleagues, 4)), client)
        for name, client in zip(names, clients, strict=False)
    ]
    life.outline = evolve(life.outline, cast=tuple(cast), projects=tuple(projects))
    return life
