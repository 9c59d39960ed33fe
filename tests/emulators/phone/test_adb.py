import io
import re
import struct
import subprocess
from xml.etree import ElementTree

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from emulators.phone.adb.commands import COMMANDS
from emulators.phone.adb.daemon import HEADER, Connection
from emulators.phone.adb.shell import Shell
from emulators.phone.tree import elements
from tests.driving import CLAW, Ran
from tests.phoning import TASK, adb_server, phone_of


@pytest.mark.real
def test_the_real_client_solves_a_task(claw, tmp_path):
    command = [*CLAW, "serve", "--task", claw.task(**TASK), "--trace-dir", "run", "--device-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as served:
        try:
            url, _, serial = (served.stderr.readline().split()[1] for _ in range(3))
            httpx2.get(url)
            with adb_server(tmp_path) as environment:

                def adb(*words, check=True):
                    return subprocess.run(
                        ["adb", *words], env=environment, capture_output=True, check=check, timeout=30
                    )

                def tap(words):
                    adb("shell", "uiautomator", "dump")
                    adb("pull", "/sdcard/window_dump.xml", "dump.xml")
                    nodes = ElementTree.parse("dump.xml").iter("node")
                    node = next(each for each in nodes if words in (each.get("text"), each.get("content-desc")))
                    left, top, right, bottom = map(int, re.findall(r"\d+", node.get("bounds")))
                    adb("shell", "input", "tap", str((left + right) // 2), str((top + bottom) // 2))

                assert b"connected to" in adb("connect", serial).stdout
                assert adb("shell", "getprop", "sys.boot_completed").stdout == b"1\n"
                assert adb("shell", "wm", "size").stdout == b"Physical size: 720x1600\n"
                assert Image.open(io.BytesIO(adb("exec-out", "screencap", "-p").stdout)).size == (720, 1600)
                adb("shell", "screencap -p /sdcard/s.png")
                adb("pull", "/sdcard/s.png", "s.png")
                Image.open("s.png").load()
                assert adb("shell", "content query --uri content://sms", check=False).returncode == 127
                assert adb("pull", "/data/data/org.fossify.notes/databases/notes.db", check=False).returncode
                assert adb("push", "s.png", "/sdcard/t.png", check=False).returncode

                adb("shell", "monkey", "-p", "org.fossify.notes", "-c", "android.intent.category.LAUNCHER", "1")
                code = re.search("门禁 (\\d+)", adb("exec-out", "uiautomator", "dump", "/dev/tty").stdout.decode())[1]
                adb("shell", "input", "keyevent", "KEYCODE_HOME")
                adb("shell", "am", "start", "-n", "org.fossify.messages/.MainActivity")
                assert b"org.fossify.messages" in adb("shell", "dumpsys window | grep mCurrentFocus").stdout
                tap("Ann Lee")
                tap("Text message")
                adb("shell", "input", "text", "It%sis%s")
                adb("shell", f"am broadcast -a ADB_INPUT_TEXT --es msg '{code}; 好'")
                tap("Send")
            assert httpx2.post(url + "finish", json={}).json()["passed"]
            served.wait(30)
        finally:
            served.kill()
    assert Ran(claw.folder / "run").results[-1]["message"]["text"] == "It is 4711; 好"


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("echo 'a;b' \"c|d\" e\\ f", (b"a;b c|d e f\n", b"", 0)),
        ("nope 2>/dev/null || echo no && echo yes", (b"no\nyes\n", b"", 0)),
        ("true || echo no | cat; echo a > /sdcard/a; cat /sdcard/a", (b"a\n", b"", 0)),
        ("cat /data/x", (b"", b"/data/x: No such file or directory\n", 1)),
        ("echo 'open", (b"", b'/system/bin/sh: syntax error: unexpected "\'"\n', 2)),
    ],
)
def test_the_shell_quotes_and_joins_commands(line, result):
    assert Shell(phone_of()[0]).run(line) == result


def test_an_intent_cannot_fill_in_a_form():
    phone, host = phone_of()
    shell = Shell(phone)
    assert shell.run("am start -a android.intent.action.SENDTO -d sms:5550101 --es sms_body 4711")[2] == 1
    assert shell.run("am start -d sms:5550101 --es sms_body 4711 -n org.fossify.messages/.Compose")[2] == 0
    assert "4711" not in str(list(elements(phone.tree()))) and not host.calls


WORDS = [
    *sorted(COMMANDS.keys() - {"screencap"}),
    *("tap", "swipe", "text", "keyevent", "keycombination", "dump", "start", "broadcast", "force-stop", "list"),
    *("packages", "-p", "-n", "-a", "-S", "--es", "msg", "ADB_INPUT_B64", "ADB_INPUT_CODE", "com.gmailclone"),
    *("; ", "|", "&&", ">", "2>&1", "'", '"', "\\", "\n", "²", "é"),
    *("0", "66", "360", "1400", "-5", "nan", "1e999", "9" * 5000),
]
LINES = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)
SYNC = st.builds(
    lambda verb, length, path: verb + struct.pack("<I", length) + path,
    st.sampled_from([b"STAT", b"RECV", b"SEND", b"QUIT"]),
    st.sampled_from([0, 3, 2**32 - 1]),
    st.binary(max_size=4),
)
MESSAGES = st.tuples(
    st.sampled_from([b"CNXN", b"OPEN", b"OPEN", b"OKAY", b"WRTE", b"CLSE", b"AUTH"]),
    st.sampled_from([0, 1, 2, 2**32 - 1]),
    st.sampled_from([0, 1, 2, 2**32 - 1]),
    st.one_of(
        st.binary(max_size=20),
        SYNC,
        st.just(b"sync:\0"),
        st.builds("{}:{}".format, st.sampled_from(["shell", "shell,v2,raw", "exec", "tcp"]), LINES).map(str.encode),
    ),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(MESSAGES, max_size=12))
def test_any_messages_get_well_formed_replies(messages):
    connection = Connection(Shell(phone_of()[0]))
    for each in messages:
        for reply in connection.answer(*each):
            command, _, _, length, _, _ = HEADER.unpack_from(reply)
            assert command in (b"CNXN", b"OKAY", b"WRTE", b"CLSE") and length == len(reply) - HEADER.size


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.sampled_from(sorted(COMMANDS.keys() - {"screencap"})), LINES)
def test_any_command_line_ends_with_an_exit_code(command, rest):
    assert Shell(phone_of()[0]).run(f"{command} {rest}")[2] in (0, 1, 2, 127)


def test_a_stream_that_the_client_closes_is_closed_in_return():
    connection = Connection(Shell(phone_of()[0]))
    list(connection.answer(b"OPEN", 7, 0, b"sync:\0"))
    assert [HEADER.unpack(reply)[:3] for reply in connection.answer(b"CLSE", 7, 7, b"")] == [(b"CLSE", 7, 7)]
