"""The driver of real Android, through the real adb client, against a stand-in: no real device can run here."""

import socket
from pathlib import Path

import pytest

from emulators.phone.adb import client
from tests.driving import sh
from tests.emulators.phone.android_stand_in import StandIn
from tests.phoning import ANN, CONTENT, TASK, adb_server
from tests.scripted import call, calls, in_turns, says, turn

ODD = "a:b\\c, title=d\nRow 'e' 好"
WORLD = TASK["world"] | {
    "services": {
        "phone_contacts": {"contacts": [{"contact_id": "c1", "name": "Ann Lee", "phone": ANN, "note": ODD}]},
        "phone_messages": CONTENT["phone_messages"],
        "phone_calendar": CONTENT["phone_calendar"],
    }
}
CHECKS = [
    *TASK["checks"],
    {"name": "renumbered", "updated": "phone_contacts.contacts", "id": "c1", "to": {"phone": "412-555-0199"}},
    {"name": "dropped", "deleted": "phone_calendar.events", "id": "e1"},
]


@pytest.fixture
def task(claw, monkeypatch, tmp_path):
    monkeypatch.setattr(client, "SETTLE_SECONDS", 0)
    with adb_server(tmp_path) as environment:
        for name in [name for name in environment if name.startswith(("ADB_", "ANDROID_"))]:
            monkeypatch.setenv(name, environment[name])
        yield claw.task(**TASK | {"world": WORLD, "checks": CHECKS})


@pytest.fixture
def device(claw, task, monkeypatch):
    (stand_in := StandIn()).install(monkeypatch.setitem, monkeypatch.setattr)
    with stand_in.running() as serial:
        claw.write("config.yaml", {"android": {"emulator_pool": [serial]}})
        yield stand_in


@pytest.mark.real
def test_a_task_is_injected_worked_and_read_back_and_each_trial_has_the_device_to_itself(claw, serve, device):
    def agent(request):
        steps = [
            call("phone_open_app", app="Contacts"),
            call("phone_type", label="Search", text="好 %s; x", clear=True, show="both"),
        ]
        if turn(request) == 0:
            return calls(*steps)
        sql = device.database.execute
        assert sql("SELECT body FROM sms").fetchall() == [("What is the door code?",)]
        assert (ODD,) in sql("SELECT data1 FROM data").fetchall()
        sql("INSERT INTO sms (address, body, type) VALUES ('4125550101', 'It is 4711', 5), ('1', 'a draft', 3)")
        sql("UPDATE data SET data1 = '(412) 555-0199' WHERE mimetype LIKE '%phone_v2'")
        sql("UPDATE events SET deleted = 1")
        return says("Done.")

    server = serve(agent)
    ran = claw.batch(server, "--trials", 2, "--parallel", 2)
    assert [record["grade"]["passed"] for record in ran.records] == [True, True], ran.output
    assert "Search | 好 %s; x" in server.requests[-1]["messages"][4]["content"]
    assert ["service", "call", "alarm", "3", "s16", "Europe/Lisbon"] in device.said
    assert not [each for each in device.said if each[0] == "date"], "a container's clock is its host's"


@pytest.mark.real
@pytest.mark.parametrize(("fault", "said"), [("rooted", "it was left alone"), ("takes_texts", "holds 0 records")])
def test_a_device_that_cannot_be_prepared_is_a_missing_trial(claw, device, fault, said):
    setattr(device, fault, False)
    device.database.execute("INSERT INTO sms (body) VALUES ('mine')")
    record = claw.batch(None, "--agent", "idle").record
    assert record["outcome"] == "sandbox_failure" and said in record["detail"]
    assert bool(device.database.execute("SELECT * FROM sms").fetchall()) == (fault == "rooted")


@pytest.mark.real
def test_another_app_or_an_absent_device_stops_the_run_before_it_starts(claw, device):
    folder = claw.task("other", **TASK)
    refused = claw("run", "--task", folder, "--agent", "idle")
    assert refused.exit_code == 2 and "needs the app clock, dialer" in refused.output
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        claw.write("config.yaml", {"android": {"emulator_pool": [f"127.0.0.1:{closed.getsockname()[1]}"]}})
        absent = claw.batch(None, "--agent", "idle")
    assert absent.code == 2 and "is not there" in absent.output
    assert claw("verify", "--tasks-dir", folder).exit_code == 0


@pytest.mark.cluster
@pytest.mark.long
def test_a_trials_stack_declares_a_pod_of_its_own_for_the_device(claw, serve, task, node):
    claw.write("image/stand_in.py", Path(__file__).with_name("android_stand_in.py").read_text())
    services = next(image for image in node.images if "/services:" in image)
    claw.write("image/Dockerfile", f'FROM {services}\nCOPY stand_in.py /\nCMD ["python3", "-I", "/stand_in.py"]\n')
    sh("docker", "build", "--network=none", "--tag", image := "localhost/test-android:1", "image")
    sh("bash", "-c", f"docker save {image} | ctr -n k8s.io images import -")
    claw.write("config.yaml", {"android": {"backend": "redroid", "redroid_image": image, "auto_launch_count": 1}})
    server = serve(in_turns(calls(call("phone_tree"))))
    ran = claw.batch(server, "--runtime", "k8s", "--controller", "none")
    assert ran.code == 0, ran.output
    assert ran.record["outcome"] == "finished" and ran.results[0]["app"] == "com.android.launcher3"
    assert node.leftovers() == []
