"""The phone's apps by the names that these tasks use, and the shadow tools that reach them without a screen."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from attrs import field, frozen

from claw.tasks.claw_anything import phone_fixtures
from claw.tasks.claw_anything.fixtures import Filler, filling
from mock_services import catalog

SHADOW = "phone_shadow"
_SHADOW_PORT = ":9120"
_RECORDING = ["add_transaction", "create_transaction"]  # they differ in their unit of money
_ONE_DEED = dict.fromkeys(_RECORDING, _RECORDING)


@frozen
class App:
    name: str
    """Ours. Its service is phone_NAME."""
    spellings: tuple[str, ...]
    """Theirs, in tool names and URLs, with or without _gui. The first is that of its folder of fixtures."""
    fill: Filler
    actions: dict[str, str] = field(factory=dict)
    """Ours for theirs, where they differ."""
    inject_type: str = ""
    """One more name, which only `inject` uses."""

    @property
    def service(self) -> str:
        return f"phone_{self.name}"

    def route(self, action: str) -> str | None:
        ours = self.actions.get(action, action)
        routes = (f"/{SHADOW}/{self.name}/{ours}", f"/{self.service}/{ours}")
        return next((route for route in routes if catalog.tool_at(route, (SHADOW, self.service))), None)

    def tool_names(self, action: str) -> Iterator[str]:
        """Every name that a grader may know one of our actions by."""
        for theirs in [action, *(theirs for theirs, ours in self.actions.items() if ours == action)]:
            for spelling in self.spellings:
                yield from (f"{spelling}_{theirs}", f"{spelling}_gui_{theirs}")


def _screenless(name: str, table: str) -> App:
    return App(name, (name,), filling(f"phone_{name}.{table}"))


APPS = (
    App("mail", ("gmail_clone",), filling("phone_mail.messages"), inject_type="email"),
    App("calendar", ("fossify_calendar",), filling("phone_calendar.events"), inject_type="calendar"),
    App("messages", ("fossify_messages",), phone_fixtures.threads),
    App("notes", ("fossify_notes",), phone_fixtures.notes),
    App(
        "contacts",
        ("contacts",),
        filling("phone_contacts.contacts"),
        {"create": "create_contact", "update": "update_contact", "delete": "delete_contact", "search": "list"},
    ),
    App(
        "dialer",
        ("dialer",),
        filling("phone_dialer.calls"),
        {"list_call_log": "list_calls", "get_call_details": "get_call"},
    ),
    App("habits", ("loop_habit", "loop_habits"), phone_fixtures.habits, {"check_in": "check_habit"}),
    App("expenses", ("my_expenses",), phone_fixtures.expenses),
    App("clock", ("clock",), phone_fixtures.alarms, inject_type="clock_alarm"),
    App("shop", ("testmall",), filling("phone_shop.products"), {"search_products": "list_products"}),
    _screenless("camera", "captures"),
    _screenless("maps", "places"),
    _screenless("markor", "notes"),
    _screenless("mastodon", "posts"),
    _screenless("mattermost", "messages"),
    _screenless("odf_reader", "documents"),
    _screenless("opentracks", "tracks"),
    _screenless("photo_gallery", "media"),
    _screenless("settings", "settings"),
)
BY_NAME = {name: app for app in APPS for name in filter(None, (*app.spellings, app.inject_type))}


def app_named(name: str) -> App | None:
    return BY_NAME.get(name.removesuffix("_gui").removeprefix("gui_"))


def shadow_action(tool_name: str, url: str | None) -> tuple[App, str] | None:
    """The app and action that a tool stands for: by its URL, or with no URL by its name."""
    if url:
        address = urlsplit(url)
        *_, name, action = ["", "", *address.path.strip("/").split("/")]
        app = app_named(name) if address.netloc.endswith(_SHADOW_PORT) else None
        return (app, action) if app else None
    for app in APPS:
        for spelling in app.spellings:
            if tool_name.startswith(f"{spelling}_"):
                return app, tool_name.removeprefix(f"{spelling}_").removeprefix("gui_")
    return None


def names_of(route: str) -> list[str]:
    """The shadow tools that do what a call of that route does, whether a tool or the screen makes it."""
    folder, _, action = route.rpartition("/")
    apps = [app for app in APPS if folder in (f"/{app.service}", f"/{SHADOW}/{app.name}")]
    return [name for app in apps for each in _ONE_DEED.get(action, [action]) for name in app.tool_names(each)]
