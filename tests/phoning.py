"""A phone with something in every app, and a task on it."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from emulators.device import LocalData
from emulators.phone import SERVICES
from emulators.phone.handset import Handset
from mock_services import catalog
from mock_services.kernel.host import ServiceHost
from mock_services.kernel.world import World, index_rows

NOW, EARLIER = "2026-03-09T08:30:00", "2026-03-09T07:10:00"
ANN = "412-555-0101"
CONTENT = {
    "phone_contacts": {
        "contacts": [
            {"contact_id": "c1", "name": "Ann Lee", "phone": ANN, "company": "Fernhill"},
            *({"contact_id": f"c{n}", "name": f"Person {n}", "phone": f"412-555-01{n}"} for n in range(10, 40)),
        ]
    },
    "phone_messages": {
        "messages": [
            {"message_id": "m1", "phone_number": "(412) 555 0101", "text": "What is the door code?", "time": EARLIER}
            | {"is_read": False},
            {"message_id": "m2", "phone_number": ANN, "text": "Never mind.", "time": "2026-03-10T09:00:00"},
        ]
    },
    "phone_dialer": {
        "calls": [
            {"call_id": "k1", "phone_number": ANN, "call_type": "missed", "timestamp": EARLIER}
            | {"voicemail": "Ring me.", "is_read": False}
        ]
    },
    "phone_calendar": {
        "events": [
            {"event_id": "e1", "title": "Dentist", "start_time": "2026-03-09T09:00:07", "end_time": "2026-03-10T10:00"}
            | {"reminder_minutes": 35}
        ]
    },
    "phone_notes": {
        "notes": [
            {"note_id": "n1", "title": "House", "content": "门禁 4711", "checklist": ["Milk"], "created_at": EARLIER}
        ]
    },
    "phone_clock": {"alarms": [{"alarm_id": "a1", "time": "07:00", "label": "Up", "repeat_days": ["mon"]}]},
    "phone_expenses": {
        "accounts": [{"account_id": "w1", "label": "Cash", "currency": "EUR"}],
        "categories": [{"category_id": "g1", "label": "Food"}],
        "transactions": [{"transaction_id": "x1", "amount": 4.5, "payee": "Bakery", "date": "2026-03-02"}],
    },
    "phone_habits": {
        "habits": [{"habit_id": "h1", "name": "Stretch"}, {"habit_id": "h2", "name": "Run", "unit": "km"}],
        "completions": [{"completion_id": "d1", "habit_id": "h2", "date": "2026-03-08", "value": 5}],
    },
    "phone_mail": {
        "messages": [{"message_id": "l1", "from": "Bo <bo@example.com>", "subject": "Hello", "date": EARLIER}]
    },
    "phone_shop": {
        "products": [{"product_id": "p1", "name": "Kettle", "price": 20, "currency": "EUR", "stock_count": 2}],
        "addresses": [{"address_id": "r1", "label": "Home", "address": "1 Mill Road"}],
        "cart": [{"line_id": "i1", "product_id": "p1", "quantity": 1}],
        "orders": [{"order_id": "o1", "product_id": "p1", "name": "Kettle", "status": "placed", "ordered_at": EARLIER}],
    },
}
TASK = {
    "prompt": "Answer Ann's text.",
    "phone": True,
    "world": {"now": NOW, "timezone": "Europe/Lisbon", "services": CONTENT | {"todo": {}}},
    "checks": [
        {
            "name": "told",
            "created": "phone_messages.messages",
            "where": {"phone_number": ANN, "text": {"contains": 4711}},
        }
    ],
    "reference": [
        {"call": "phone_open_app", "with": {"app": "Notes"}},
        {"call": "phone_open_app", "with": {"app": "Messages"}},
        {"call": "phone_tap", "with": {"label": "Ann Lee", "show": "both"}},
        {"call": "phone_type", "with": {"label": "Text message", "text": "4711"}},
        {"call": "phone_tap", "with": {"label": "Send"}},
    ],
}


def phone_of(content=CONTENT, language="en"):
    """The handset, and the services behind it."""
    tables = {
        f"{service}.{name}": index_rows(catalog.table(f"{service}.{name}"), records)
        for service, own in content.items()
        for name, records in own.items()
    }
    host = ServiceHost(World(NOW, "Europe/Lisbon", SERVICES, tables))
    return Handset(LocalData(host), language), host


@contextmanager
def adb_server(folder):
    """The environment for the real client, with a server of its own that looks for no other device."""
    from tests.conftest import unavailable

    if not shutil.which("adb"):
        unavailable("needs adb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    own = {"HOME": str(folder), "ANDROID_ADB_SERVER_PORT": port, "ADB_LOCAL_TRANSPORT_MAX_PORT": "0", "ADB_MDNS": "0"}
    environment = os.environ | own | {"ADB_EMU": "0", "ADB_USB": "0", "TMPDIR": str(folder)}
    subprocess.run(["adb", "start-server"], env=environment, check=True, capture_output=True)
    try:
        yield environment
    finally:
        subprocess.run(["adb", "kill-server"], env=environment, capture_output=True)
