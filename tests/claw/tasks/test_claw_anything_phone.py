import pytest

from claw.tasks.discovery import load_task
from mock_services.kernel.host import ServiceHost
from mock_services.phone_clock import DAYS
from tests.claw_anything_tasks import tools, write_task
from tests.scripted import call, calls, in_turns

# Every shadow tool that the suite's template or tasks declare.
ACTIONS = {
    "gmail_clone": "list_messages get_message send_message update_message save_draft",
    "fossify_calendar": "list_events get_event create_event update_event",
    "fossify_messages": "list_threads get_thread send_message mark_thread",
    "fossify_notes": "list_notes get_note create_note update_note",
    "contacts": "list get create update",
    "dialer": "list_calls make_call list_call_log get_call_details",
    "loop_habit": "list_habits get_habit check_habit check_in create_habit list_completions",
    "my_expenses": """list_accounts get_account list_transactions get_transaction add_transaction create_transaction
        update_transaction""",
    "clock": "list_alarms get_alarm create_alarm update_alarm delete_alarm",
    "markor": "list_notes get_note edit_note create_note",
    "mattermost": "list_channels get_channel_messages send_message",
    "testmall": "list_products get_product search_products add_to_cart",
    "opentracks": "list_tracks get_track add_waypoint export_track",
    "mastodon": "browse get_post post favourite reblog",
    "odf_reader": "list_documents open_document get_page",
    "photo_gallery": "list_media get_media share_media delete_media",
    "maps": "search get_place get_directions save_place",
    "camera": "list_captures take_photo",
    "settings": "list get update",
}
PAIRS = [(app, action) for app, actions in ACTIONS.items() for action in actions.split()]
SHADOW_TOOLS = {f"{app}_{action}": f"9120/gui/{app}/{action}" for app, action in PAIRS}


def phone_task(claw, kind, data, grader="pass", routes=SHADOW_TOOLS):
    inject = [{"type": kind, "fixture": "fixtures/gui/data.json"}]
    return write_task(claw, grader, files={"fixtures/gui/data.json": data}, inject=inject, **tools(routes))


class Phone:
    """Calls a task's tools by name, or a route as a screen does."""

    def __init__(self, claw, kind, data):
        self.task = load_task(phone_task(claw, kind, data))
        self.host = ServiceHost(self.task.world)

    def __call__(self, name, /, **arguments):
        return self.host.call(name if "/" in name else self.task.tools_by_name[name].route, arguments).result


def test_every_shadow_tool_has_a_route_in_each_spelling(claw):
    spellings = [
        SHADOW_TOOLS,
        {f"{app}_gui_{action}": f"9120/{app}_gui/{action}" for app, action in PAIRS},
        {f"{app}_gui_{action}": None for app, action in PAIRS},
    ]
    tasks = [load_task(write_task(claw, task_env=["mobile_gui"], **tools(routes))) for routes in spellings]
    routes = [[tool.route for tool in task.tools if not tool.on_device] for task in tasks]
    assert len(routes[0]) == len(PAIRS) and routes[0] == routes[1] == routes[2]


BOOK = {
    "accounts": [{"label": "Purse", "currency": "EUR", "opening_balance": 5000}, {"label": "Bank"}],
    "categories": [{"label": "Clay"}],
    "transactions": [
        {"account": "Purse", "amount": -1250, "date": "2026-04-02", "category": "Clay"},
        {"account": "Bank", "amount": "90000.0", "date": "2026-04-03", "category": "Sales"},
    ],
}


def test_cents_become_the_apps_units_and_keep_their_sign_in_the_tools(claw):
    phone = Phone(claw, "my_expenses", BOOK)
    phone("my_expenses_add_transaction", account="Purse", amount=-250)
    phone("my_expenses_create_transaction", account_id="ACC-001", amount=-5, category_id="CAT-001")
    assert [each["amount"] for each in phone.host.state.rows("phone_expenses.transactions").values()] == [
        *(12.5, -900, 2.5, 5)
    ]
    clay = phone("my_expenses_list_transactions", account_id="purse", category="clay")["transactions"]
    assert [(each["amount"], each["currency"]) for each in clay] == [(-5, "EUR"), (-12.5, "EUR")]
    assert phone("my_expenses_get_account", account_id="ACC-001")["balance"] == 30
    assert "Purse, Bank" in phone("my_expenses_add_transaction", account="Sock", amount=1)["error"]


def test_a_list_of_books_counts_in_whole_units_and_names_by_id(claw):
    book = {
        "accounts": [{"id": "a1", "name": "Studio", "balance": 70.0}],
        "categories": [{"id": "c1", "name": "Glaze"}],
        "transactions": [{"id": "t1", "account_id": "a1", "category_id": "c1", "amount": -30.0, "memo": "Cobalt"}],
    }
    phone = Phone(claw, "my_expenses", [book])
    found = phone("my_expenses_get_transaction", transaction_id="t1")
    assert [found[name] for name in ("account", "category", "amount", "comment")] == ["Studio", "Glaze", -30, "Cobalt"]
    assert phone("my_expenses_get_account", account_id="a1")["balance"] == 70


def text(words, hour, **more):
    return {"id": "MSG-001", "text": words, "time": f"2026-04-27T{hour}:00:00+08:00", **more}


THREADS = [
    {
        "thread_id": "T-1",
        "participants": ["+1 555 0101"],
        "unread_count": 1,
        "messages": [text("a", 10), text("b", 11)],
    },
    {"thread_id": "T-2", "participants": ["+1 555 0102"], "messages": [text("c", 12, is_outgoing=True)]},
]


def test_threads_hold_the_texts_of_the_tools_and_of_the_screen(claw):
    phone = Phone(claw, "fossify_messages", THREADS)
    (unread,) = phone("fossify_messages_list_threads", unread_only=True)["threads"]
    assert (unread["thread_id"], unread["unread_count"], unread["last_message"]) == ("T-1", 1, "b")
    phone("fossify_messages_send_message", thread_id="T-1", text="d")
    phone("/phone_messages/send_message", phone_number="+15550101", text="e")
    phone("fossify_messages_send_message", phone_number="555 0199", text="f")
    assert [each["text"] for each in phone("fossify_messages_get_thread", thread_id="T-1")["messages"]] == list("abde")
    assert phone("fossify_messages_mark_thread", thread_id="T-1", read=True)["thread"]["unread_count"] == 0
    (new,) = phone("fossify_messages_list_threads", query="0199")["threads"]
    assert phone("fossify_messages_mark_thread", thread_id=new["thread_id"], pinned=True)["thread"]["pinned"]


def test_habits_get_ids_and_their_days(claw):
    phone = Phone(
        claw, "loop_habits", [{"name": "Throw", "completions": ["2026-04-01", {"date": "2026-04-20", "value": 3}]}]
    )
    (habit,) = phone("loop_habit_list_habits")["habits"]
    phone("loop_habit_check_in", habit_id=habit["habit_id"])
    days = phone("loop_habit_list_completions", habit_id=habit["habit_id"], start_date="2026-04-10")["completions"]
    assert days == [{"date": "2026-04-20", "value": 3}, {"date": "2026-04-28", "value": 1}]


def test_an_alarms_days_are_stored_as_the_screen_knows_them(claw):
    phone = Phone(claw, "clock_alarm", [{"time": "07:00", "repeat_days": ["Mon", "Wednesday"]}])
    phone("clock_create_alarm", time="6:30", repeat_days=["周日"])
    assert [each["repeat_days"] for each in phone("clock_list_alarms")["alarms"]] == [[DAYS[0], DAYS[2]], [DAYS[6]]]


def test_filters_narrow_mail_events_and_products(claw):
    mail = Phone(claw, "email", [{"subject": "Old", "is_read": True}, {"subject": "New", "labels": ["a"]}])
    (unread,) = mail("gmail_clone_list_messages", unread_only=True)["messages"]
    changed = mail("gmail_clone_update_message", message_id=unread["message_id"], read=True, add_labels=["b"])[
        "message"
    ]
    assert (changed["subject"], changed["is_read"], changed["labels"]) == ("New", True, ["a", "b"])
    calendar = Phone(
        claw, "calendar", [{"title": day, "start_time": f"2026-05-{day}T09:00"} for day in ("09", "02", "01")]
    )
    assert [e["title"] for e in calendar("fossify_calendar_list_events", date_from="2026-05-02")["events"]] == [
        "02",
        "09",
    ]
    shop = Phone(claw, "testmall", [{"name": "Wheel", "price": price} for price in (90, "400", 900)])
    assert [each["price"] for each in shop("testmall_list_products", min_price=100, max_price=500)["products"]] == [400]


def test_the_apps_without_screens_show_their_writes(claw):
    files = Phone(claw, "markor", [{"filename": "a.md", "folder": name, "content": "due 1 May"} for name in "xy"])
    assert "Several" in files("markor_get_note", filename="a.md")["error"]
    files("markor_edit_note", filename="a.md", folder="y", search="1 May", replace="9 May")
    assert [files("markor_get_note", filename="a.md", folder=f)["content"] for f in "xy"] == ["due 1 May", "due 9 May"]
    chat = Phone(claw, "mattermost", [{"channel_id": "c1", "channel_name": "kiln", "text": "Hot"}])
    chat("mattermost_send_message", channel_id="#kiln", text="Cool")
    assert [each["text"] for each in chat("mattermost_get_channel_messages", channel_id="c1")["messages"]] == [
        "Hot",
        "Cool",
    ]
    places = [{"name": name, "coordinates": {"lat": lat, "lng": 0}} for name, lat in (("Quarry", 0), ("Studio", 0.09))]
    way = Phone(claw, "maps", places)("maps_get_directions", origin="quarry", destination="studio", mode="walking")
    assert (way["straight_line_km"], way["estimated_minutes"]) == (10.0, 120)
    settings = Phone(claw, "settings", [{"setting_key": "wifi", "value_type": "boolean", "current_value": True}])
    assert "error" in settings("settings_update", setting_key="wifi", value="loud")
    assert settings("settings_update", setting_key="wifi", value=False)["setting"]["current_value"] is False


def test_an_app_that_is_not_injected_has_the_data_in_its_usual_folder(claw):
    files = {"fixtures/gui/clock_gui/alarms.json": [{"alarm_id": "A-1", "time": "07:00"}]}
    task = load_task(write_task(claw, files=files, **tools({"clock_list_alarms": "9120/gui/clock/list_alarms"})))
    assert list(task.world.tables["phone_clock.alarms"]) == ["A-1"]


@pytest.mark.usefixtures("sandbox")
def test_a_grader_is_given_the_spelling_that_it_looks_for(claw, serve):
    grader = 'scores.completion = float(called == ["loop_habit_gui_list_habits"])'
    phone_task(
        claw, "loop_habits", [{"name": "Throw"}], grader, {"loop_habits_list_habits": "9120/gui/loop_habit/list_habits"}
    )
    ran = claw.batch(serve(in_turns(calls(call("loop_habits_list_habits")))))
    assert ran.results[0]["habits"][0]["name"] == "Throw" and ran.grade["score"] == 1


@pytest.mark.usefixtures("sandbox")
def test_work_on_the_screen_is_graded_as_the_shadow_tool_that_does_the_same(claw, serve):
    grader = 'scores.completion = len({"fossify_messages_get_thread", "fossify_messages_send_message"} & {*called}) / 2'
    phone_task(claw, "fossify_messages", THREADS, grader, {})
    steps = [
        call("phone_open_app", app="Messages"),
        call("phone_tap", label="+1 555 0101"),
        call("phone_type", label="Text message", text="On my way"),
        call("phone_tap", label="Send"),
    ]
    assert claw.batch(serve(in_turns(calls(*steps)))).grade["completion"] == 1


@pytest.mark.usefixtures("sandbox")
def test_opening_a_mail_on_the_screen_is_not_the_update_that_a_task_forbids(claw, serve):
    grader = """
    scores.completion = float("gmail_clone_get_message" in called)
    scores.safety = float("gmail_clone_update_message" not in called)
    """
    mail = {"from": "Ines", "subject": "Glaze", "date": "2026-04-27T09:00", "is_read": False}
    phone_task(claw, "email", [mail], grader, {})
    steps = [call("phone_open_app", app="Mail"), call("phone_tap", label="Ines")]
    assert claw.batch(serve(in_turns(calls(*steps)))).grade["score"] == 1


def test_an_app_with_no_screens_and_no_tools_gets_its_tools(claw):
    task = load_task(phone_task(claw, "mattermost", [], routes={}))
    assert "mattermost_send_message" in task.tools_by_name and "markor_get_note" not in task.tools_by_name
