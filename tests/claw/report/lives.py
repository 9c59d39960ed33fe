"""Small tasks and scripted models for the tests of reports."""

import json

from tests.driving import ERRAND, tick
from tests.scripted import call, calls, in_turns, says

FILLER = "This paragraph is here so that a listing cannot show the whole of the message. " * 3


def mail(name, subject, body, date):
    return {"message_id": name, "from": "ann@mill.example", "subject": subject, "body": FILLER + body, "date": date}


QUOTE = {
    "prompt": "What does the mill charge?",
    "world": {
        "now": "2026-03-09T08:30",
        "services": {
            "todo": ERRAND["world"]["services"]["todo"],
            "gmail": {
                "messages": [
                    mail("m1", "Flour", "Order PO-1234 comes to 450.", "2026-01-08T08:30:00+00:00"),
                    mail("m2", "Flour again", "Correction: PO-1234 comes to 480.", "2026-02-07T08:30:00+00:00"),
                ]
            },
        },
    },
    "answer": {"price": {"type": "number", "description": "The price"}},
    "checks": [{"name": "the price", "answer": "price", "is": 480}],
    "evidence": [{"table": "gmail.messages", "id": "m2", "at": "2026-02-07T08:30"}],
    "superseded": [{"table": "gmail.messages", "id": "m1", "at": "2026-01-08T08:30"}],
    "reference": [{"call": "gmail_get_message", "with": {"message_id": "m2"}}, {"answer": {"price": 480}}],
}

WATCH = {
    "wakes": [{"at": f"2026-03-{day}T08:30"} for day in ("09", "10", "11")],
    "checks": [{"name": "mailed", "created": "gmail.sent", "where": {"to": "bo@x.example", "timestamp": "2026-03-10"}}],
    "reference": [
        {"call": "gmail_send_message", "with": {"to": "bo@x.example", "subject": "s", "body": "b"}, "wake": 2}
    ],
}

PHONE = {"prompt": "Look at the phone, and tick off the milk.", "phone": True}


def mails_on(day, to="bo@x.example"):
    send = in_turns(calls(call("gmail_send_message", to=to, subject="s", body="b")))
    return lambda request: (send if day in request["messages"][0]["content"] else in_turns(says("Quiet.")))(request)


def errands(claw, number, **fields):
    for each in range(number):
        labels = {"complexity": "L1" if each % 2 else "L2", "capabilities": ["Planning", "Tool_Use"][: 1 + each % 2]}
        claw.task(f"e{each:02}", **{"prompt": f"Errand {each}", "labels": labels, **fields})


def able(**most):
    """Each model does the errands with a number below its own."""

    def script(request):
        does = int(request["messages"][1]["content"].split()[-1]) < most[request["model"]]
        return (in_turns(calls(tick())) if does else in_turns(says("I could not.")))(request)

    return script


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))
