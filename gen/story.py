"""What a storyline is written with: it plants its facts, and returns the request with what is right and wrong."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, Literal, TypeVar, get_args

from attrs import field, frozen

from claw.errors import InputError, unknown
from claw.tasks.native.spec import Capability
from gen.cast import Person
from gen.life import Life, Row
from gen.phone.apps import Apps
from gen.phone.touches import Touches
from gen.scene import ACTIVITY, CHATS, Room, Scene, stamp

T = TypeVar("T")

Difficulty = Literal["simple", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("simple", "medium", "hard")
Step = dict[str, Any]
Check = dict[str, Any]
Kind = Literal[
    "info_triage",
    "info_aggregation",
    "scheduling",
    "multi_d_tradeoff",
    "constraint_solving",
    "conflict_detection",
    "risk_safety",
    "workflow_execution",
    "proactive_patrol",
]

_REACH_DAYS = {"simple": 12, "medium": 45, "hard": 105}

# table: the tool that searches it, and the tool that reads one record if a search does not show all of it
_LOOKUPS = {
    "activity.events": ("activity_search", None),
    "calendar.events": ("calendar_list_events", None),
    "claw_feishu.docs": ("claw_feishu_list_docs", "claw_feishu_get_doc"),
    "claw_feishu.messages": ("claw_feishu_search_messages", None),
    "claw_news.posts": ("claw_news_search", "claw_news_get_post"),
    "claw_notion.pages": ("claw_notion_search", "claw_notion_get_page"),
    "claw_obsidian.notes": ("claw_obsidian_search", "claw_obsidian_get_note"),
    "claw_slack.messages": ("claw_slack_search_messages", None),
    "claw_wechat.messages": ("claw_wechat_search_messages", None),
    "contacts.contacts": ("contacts_search", None),
    "crm.customers": ("crm_list_customers", "crm_get_customer"),
    "finance.transactions": ("finance_list_transactions", None),
    "helpdesk.tickets": ("helpdesk_list_tickets", "helpdesk_get_ticket"),
    "inventory.products": ("inventory_list_products", None),
    "kb.articles": ("kb_search", "kb_get_article"),
    "meeting.meetings": ("meeting_list", "meeting_get"),
    "notes.notes": ("notes_list", "notes_get"),
    "rss.articles": ("rss_list_articles", "rss_get_article"),
    "sheet.workbooks": ("sheet_list_workbooks", "sheet_open"),
    "slide.decks": ("slide_list_decks", "slide_open"),
    "todo.tasks": ("todo_list_tasks", None),
}


def plain(value: Any) -> Any:
    """As it goes into a task: a record as its id, a person as their address, a time in ISO 8601."""
    if isinstance(value, Mapping):
        return {name: plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, Row):
        return value.id
    return value.email if isinstance(value, Person) else stamp(value) if isinstance(value, date) else value


@frozen(kw_only=True)
class Ask:
    """Rows, people, days and times may stand anywhere in checks and steps."""

    prompt: str
    evidence: Sequence[Row]
    """The records without which the right result cannot be known. The reference must retrieve each."""
    checks: Sequence[Check]
    reference: Sequence[Step]
    wrong: Mapping[str, Sequence[Step]]
    superseded: Sequence[Row] = ()
    """Records that look like evidence, and are out of date."""
    answer: Mapping[str, Mapping[str, Any]] = field(factory=dict)
    allow: Sequence[str] = ()
    instructions: str = ""
    wakes: Sequence[datetime] = ()
    """For an always-on episode: when the agent is woken, with `prompt` and the standing `instructions`."""
    clarification: str | None = None
    """What the person replies if the agent asks them with notify_ask."""
    faults: float = 0.0
    """The share of service calls that fail."""


class Story(Scene):
    """`now` is the moment of the request."""

    def __init__(self, life: Life, now: datetime, seed: str, difficulty: Difficulty) -> None:
        super().__init__(life, now, seed)
        self.difficulty = difficulty

    @cached_property
    def phone(self) -> Apps:
        """For a storyline that is declared with `phone`."""
        return Apps(self)

    @cached_property
    def touch(self) -> Touches:
        return Touches(self.phone)

    def level(self, simple: T, medium: T, hard: T) -> T:
        """For the number of items, hops, distractors and conflicts."""
        return {"simple": simple, "medium": medium, "hard": hard}[self.difficulty]

    def timeline(self, count: int, *, within: int | None = None) -> list[datetime]:
        """Rising moments in working hours, from as far back as the difficulty reaches (or `within` days)."""
        history = (self.today - date.fromisoformat(self.outline.first_day)).days
        reach = max(min(within or _REACH_DAYS[self.difficulty], history), 1)
        days = [day for back in range(reach, 0, -1) if (day := self.today - timedelta(days=back)).weekday() < 5]
        days = days or [self.workday(-1)]
        chosen = (days[int((n + self.dice.random()) * len(days) / count)] for n in range(count))
        return sorted(self.during(day) for day in chosen)

    # Steps of a solution

    def call(self, tool: str, /, *, derived_from: Sequence[object] = (), **arguments: object) -> Step:
        """`derived_from` names the records from which a number or a time in the arguments was worked out."""
        return {"call": tool, "with": arguments, "derived_from": derived_from}

    def find(self, query: str, *rows: Row) -> list[Step]:
        """Search for records with words that the agent has by then, and read them."""
        steps: list[Step] = []
        for row in rows:
            service, _, table = row.table.partition(".")
            search, read = _LOOKUPS.get(row.table) or (f"{service}_list_messages", f"{service}_get_message")
            narrowed = (
                {"folder": table} if table in ("sent", "drafts") else {"status": "all"} if service == "helpdesk" else {}
            )
            if (searching := self.call(search, query=query, **narrowed)) not in steps:
                steps.append(searching)
            if read and row.table != ACTIVITY:
                steps.append(self.call(read, **{next(iter(row.fields)): row.id}))
        return steps

    def send(
        self, to: Person | Sequence[Person], subject: str, body: str, *, derived_from: Sequence[object] = ()
    ) -> Step:
        people = [to] if isinstance(to, Person) else to
        addresses = ", ".join(person.email for person in people)
        return self.call(
            f"{self.mailbox_for(people[0])}_send_message",
            to=addresses,
            subject=subject,
            body=body,
            derived_from=derived_from,
        )

    def post(self, room: Room, words: str, *, derived_from: Sequence[object] = ()) -> list[Step]:
        """Find a chat, and write in it as the person."""
        service, room_id = self.room(room)
        listing, writing, arguments = {
            "claw_slack": (
                "list_channels",
                "post_message",
                {"channel_id": room_id, "sender": self.me.name, "text": words},
            ),
            "claw_feishu": (
                "list_groups",
                "send_message",
                {"group_id": room_id, "sender": self.me.name, "text": words},
            ),
            "claw_wechat": ("list_chats", "send_message", {"chat_id": room_id, "content": words}),
        }[service]
        return [
            self.call(f"{service}_{listing}", max_results=500),
            self.call(f"{service}_{writing}", **arguments, derived_from=derived_from),
        ]

    def notify(
        self, title: str, message: str, references: Sequence[Row], *, derived_from: Sequence[object] = ()
    ) -> Step:
        return self.call("notify_send", title=title, message=message, references=references, derived_from=derived_from)

    def submit(self, *, derived_from: Sequence[object] = (), **answer: object) -> Step:
        return {"answer": answer, "derived_from": derived_from}

    def in_wake(self, number: int, *steps: Step) -> list[Step]:
        """Wakes count from 1. Each starts afresh, so it must find again what it uses."""
        return [step | {"wake": number} for step in steps]

    # Checks that depend on the person's services

    def mailed(self, name: str, to: object, **where: object) -> Check:
        """Exactly one mail to those recipients, from any of the person's mailboxes."""
        return {"name": name, "created": "*mail.sent", "where": {"to": to, **where}}

    def posted(self, name: str, room: Room, text: object) -> Check:
        service, room_id = self.room(room)
        room_field, text_field = CHATS[service][1:]
        return {"name": name, "created": f"{service}.messages", "where": {room_field: room_id, text_field: text}}


@frozen
class Storyline:
    name: str
    title: str
    tell: Callable[[Story], Ask]
    kind: Kind
    scenario: str
    capabilities: tuple[Capability, ...]
    needs: tuple[str, ...]
    """Services beyond those that every life has."""
    always_on: bool
    phone: bool = False


def storyline(
    *,
    kind: Kind,
    scenario: str,
    capabilities: Sequence[Capability],
    needs: Sequence[str] = (),
    always_on: bool = False,
    phone: bool = False,
) -> Callable[[Callable[[Story], Ask]], Storyline]:
    """Declare a module's storyline, as its function `tell`. The module gives its name, and the docstring its title."""

    if kind not in get_args(Kind):
        raise InputError(f"a storyline's kind: {unknown('kind', kind, get_args(Kind))}")

    def declare(tell: Callable[[Story], Ask]) -> Storyline:
        title = (tell.__doc__ or "").strip().splitlines()[0].rstrip(".")
        name = tell.__module__.rpartition(".")[2]
        return Storyline(name, title, tell, kind, scenario, tuple(capabilities), tuple(needs), always_on, phone)

    return declare
