import io
from datetime import date, time
from random import Random

import pytest
from PIL import Image

from emulators.phone import actions
from emulators.phone.apps import INSTALLED
from emulators.phone.thumb import Thumb
from emulators.phone.tree import as_xml, elements, from_xml
from mock_services import catalog
from tests.phoning import ANN, CONTENT, phone_of


@pytest.fixture
def phone():
    handset, handset.host = phone_of()
    return handset


@pytest.fixture
def thumb(phone):
    return Thumb(phone)


def screen(phone):
    return "\n".join(each.line for each in elements(phone.tree()))


def changed(phone):
    return {
        (change.table, change.kind): {name: change.record.get(name) for name in change.fields}
        for change in phone.host.diff()
    }


def test_a_notification_leads_to_its_conversation_and_the_future_is_out_of_sight(phone, thumb):
    phone.swipe(300, 10, 300, 900, 300)
    assert all(words in screen(phone) for words in ("What is the door", "Voicemail", "Dentist"))
    thumb.enter("Ann Lee", "What is the door")
    assert "What is the door code?" in screen(phone) and "Never mind" not in screen(phone)
    thumb.do("key", key="back")
    assert "Start chat" in screen(phone) and "•" not in screen(phone)
    phone.host.advance("2026-03-10T09:00")
    assert "Never mind" in screen(phone)


def test_the_screen_shows_what_a_tool_has_changed_behind_it(phone, thumb):
    thumb.open("Clock")
    assert "Ferry" not in screen(phone)
    assert phone.host.call("/phone_clock/create_alarm", {"time": "04:00", "label": "Ferry"}).ok
    assert "Ferry" in screen(phone)


def test_an_edit_changes_only_the_fields_that_were_touched(phone, thumb):
    thumb.open("Calendar")
    thumb.enter("Dentist")
    thumb.press("Edit")
    thumb.fill("Location", "Mill Road")
    thumb.press("Save")
    assert changed(phone) == {("phone_calendar.events", "updated"): {"location": "Mill Road"}}


def test_an_event_is_made_with_the_pickers_in_the_zone_of_its_day(phone, thumb):
    thumb.open("Calendar")
    thumb.press("New event", "Save")
    assert "Title is required" in screen(phone)
    for field, value in {"Title": "Swim", "Date": date(2026, 4, 2), "Starts": time(17, 8)}.items():
        thumb.fill(field, value)
    assert "Ends | 18:08" in screen(phone)
    thumb.fill("Ends", time(9))
    thumb.press("Save")
    assert "cannot end before" in screen(phone) and not changed(phone)
    thumb.fill("Ends", time(18, 30))
    thumb.press("Save")
    (made,) = changed(phone).values()
    assert (made["start_time"], made["end_time"]) == ("2026-04-02T17:08:00+01:00", "2026-04-02T18:30:00+01:00")


def test_back_closes_the_keyboard_then_asks_before_dropping_a_form(phone, thumb):
    thumb.open("Notes")
    thumb.press("New note")
    thumb.write("Title", "Half")
    thumb.do("key", key="back")
    assert "focused" not in screen(phone) and "Half" in screen(phone)
    thumb.do("key", key="back")
    thumb.press("Discard")
    assert "House" in screen(phone) and not changed(phone)


def test_home_keeps_an_apps_place_and_recents_returns_to_it(phone, thumb):
    thumb.open("Contacts")
    thumb.enter("Person 39")
    thumb.do("key", key="home")
    assert phone.tree().package == "com.android.launcher3"
    thumb.do("key", key="recents")
    thumb.tap("Contacts")
    assert "412-555-0139" in screen(phone)


def test_each_app_writes_what_its_screens_were_told(phone, thumb):
    thumb.open("Clock")
    thumb.tap("Up 07:00")
    thumb.open("Notes", search="门禁")
    thumb.enter("House")
    thumb.tap("Milk")
    thumb.open("Expenses")
    thumb.press("Add expense")
    thumb.fill("Amount", "1,250.5")
    thumb.fill("Category", "Food")
    thumb.press("Save")
    thumb.open("Habits")
    thumb.tap("Run, Mar 8")
    thumb.do("type", text="7.5")
    thumb.press("OK")
    thumb.open("Mail")
    thumb.enter("Hello")
    thumb.press("Reply", "Send")
    thumb.open("Shop", "Cart")
    thumb.press("Checkout", "Place order")
    thumb.open("Contacts", search="4125550101")
    thumb.enter("Ann Lee")
    thumb.press("Call", "End call", "Delete", "Delete")
    made = changed(phone)
    assert made["phone_clock.alarms", "updated"] == {"enabled": False}
    assert made["phone_notes.notes", "updated"]["checked"] == ["Milk"]
    assert made["phone_expenses.transactions", "created"].items() >= {"amount": 1250.5, "category": "Food"}.items()
    assert made["phone_habits.completions", "updated"] == {"value": 7.5}
    assert made["phone_mail.sent", "created"].items() >= {"to": "bo@example.com", "subject": "Re: Hello"}.items()
    assert made["phone_shop.orders", "created"].items() >= {"total": 20, "address": "1 Mill Road"}.items()
    assert made["phone_dialer.calls", "created"]["phone_number"] == ANN
    assert made["phone_contacts.contacts", "deleted"]["name"] == "Ann Lee"


@pytest.mark.parametrize(
    ("action", "arguments", "complaint"),
    [
        ("tap", {}, "either label"),
        ("tap", {"label": "Nowhere"}, "0 elements"),
        ("tap", {"x": 900, "y": 5}, "off the screen"),
        ("tap", {"x": "left", "y": 5}, "x: "),
        ("type", {"text": "hi"}, "no field has the focus"),
        ("type", {"text": "x" * 10_001}, "At most"),
        ("swipe", {"x": 1}, "either direction"),
        ("open_app", {"app": "Maps"}, "It has: Contacts"),
    ],
)
def test_a_call_that_cannot_be_carried_out_says_why(phone, action, arguments, complaint):
    assert complaint in actions.perform(phone, action, arguments)["error"]


def test_the_picture_has_ink_where_the_tree_has_words_and_the_xml_is_the_same_tree(phone, thumb):
    thumb.open("Contacts")
    thumb.do("swipe", direction="up")
    picture, nodes = Image.open(io.BytesIO(phone.screenshot())).convert("L"), [phone.tree()]
    for node in nodes:
        nodes += node.children
    worded = [node for node in nodes if node.text and node.box[3] - node.box[1] > 30]
    assert picture.size == phone.size and len(worded) > 8
    assert all(picture.crop(node.box).getextrema()[0] < 140 for node in worded)
    assert from_xml(as_xml(phone.tree())) == phone.tree()


def _bare(content):
    """Every record also with its id alone, and with odd text in every text field."""
    odd = 'a\x00<b>&"\n😀' + "长" * 300

    def shapes(table):
        texts = {name: odd for name, kind in table.fields.items() if kind is str}
        return [{table.key: "bare"}, texts | {table.key: "odd"}]

    return {
        service: {name: [*records, *shapes(catalog.table(f"{service}.{name}"))] for name, records in own.items()}
        for service, own in content.items()
    }


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("app", INSTALLED, ids=lambda app: app.name)
def test_no_touching_at_random_breaks_an_app_or_its_data(app, language):
    (phone, host), dice = phone_of(_bare(CONTENT), language), Random(app.name + language)
    for step in range(250):
        if phone.app is not app or step % 25 == 0:
            phone.open_app(app.package)
        touchable = [each for each in elements(phone.tree()) if each.node.clickable]
        x, y = dice.choice(touchable).centre
        dice.choice(
            [
                *[lambda: phone.tap(x, y)] * 8,  # noqa: B023
                lambda: phone.swipe(x, y, x, y, 900),  # noqa: B023
                lambda: phone.swipe(360, 800, dice.randrange(720), dice.randrange(1600), 300),
                lambda: phone.type(dice.choice(["7", "12.5", "a@b.example", "你好\n", " "])),
                lambda: phone.key(dice.choice([4, 61, 66, 67, 83, 187])),
            ]
        )()
        if step % 125 == 60:
            assert phone.screenshot().startswith(b"\x89PNG") and from_xml(as_xml(phone.tree()))
    assert all(call.request is not None for call in host.calls)
    assert all(catalog.table(change.table).problem(change.record) is None for change in host.diff())
