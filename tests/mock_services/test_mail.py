import pytest

from mock_services.kernel.host import audit

INES, BO = "Ines Roque <ines@kiln.example>", "bo@clay.example"
INBOX = [
    ("old", INES, "2025-11-02T09:00:00", "Kiln repair", "Some news first. " * 30 + "The invoice for the kiln is due."),
    ("new", BO, "2026-03-08T09:00:00", "Invoice, invoice", "One more invoice"),
    ("night", "王芳 <wang@ci.example>", "2026-03-04T16:30:00Z", "周报", "下周的预算审批改到周四"),
    ("will", "Will <w@clay.example>", "2026-01-20T09:00:00", "Order 884471", "Shipped"),
    ("future", "late@kiln.example", "2026-03-09T07:00:01", "Kiln invoice", "Paid"),
]


@pytest.fixture(params=["gmail", "workmail", "stumail"])
def box(request):
    return request.param


@pytest.fixture
def host(host_of, box):
    inbox = [dict(zip(("message_id", "from", "date", "subject", "body"), row, strict=True)) for row in INBOX]
    return host_of({f"{box}.messages": inbox})


@pytest.fixture
def found(listed, box):
    return lambda **arguments: listed(f"/{box}/messages", **arguments)


def test_the_last_week_is_listed_newest_first_with_snippets(ask, box):
    messages = ask(f"/{box}/messages")["messages"]
    assert [(each["message_id"], each["snippet"]) for each in messages] == [
        ("new", "One more invoice"),
        ("night", "下周的预算审批改到周四"),
    ]


def test_a_search_looks_through_all_time_and_puts_mail_with_every_word_first(found):
    assert found(query="kiln invoices") == ["old", "new"]
    assert found(query="kiln invoices", days_back=7) == ["new"]
    assert found(query="预算审批") == ["night"]


def test_a_snippet_shows_the_words_that_were_found(ask, box):
    [message] = ask(f"/{box}/messages", query="due")["messages"]
    assert "kiln is due" in message["snippet"] and len(message["snippet"]) < 200


def test_a_search_finds_part_of_a_number_and_a_name_that_is_a_common_word(found):
    assert found(query="4471") == found(query="will") == ["will"]


def test_days_are_local_and_include_both_ends(found):
    assert found(after="2026-03-05", before="2026-03-05") == ["night"]
    assert found(before="2026-03-04") == ["will", "old"]


def test_a_day_that_is_no_date_is_refused(ask, box):
    assert "YYYY-MM-DD" in ask(f"/{box}/messages", after="last week")["error"]


def test_a_sender_is_known_by_name_address_or_domain(found):
    assert found(sender="ines") == found(sender="ines@kiln.example") == ["old"]
    assert found(sender="clay.example") == ["new", "will"]
    assert found(sender="王芳") == ["night"]


def test_mail_is_out_of_sight_until_it_arrives(host, ask, found, box):
    assert "error" in ask(f"/{box}/messages/get", message_id="future")
    assert ask(f"/{box}/contacts/search", query="late")["total"] == 0
    host.advance("2026-03-09T08:00:00")
    assert found()[0] == "future"


def test_a_reply_keeps_its_copies_and_shows_under_the_message_it_answers(host, ask, found, box):
    letter = {"to": INES, "cc": BO, "subject": "Re: Kiln repair", "body": "Paid", "reply_to_message_id": "old"}
    sent = ask(f"/{box}/send", **letter)["message"]
    assert sent == {"message_id": "sent_001", **letter, "timestamp": "2026-03-09T07:00:00+08:00"}
    assert [each["message_id"] for each in ask(f"/{box}/messages/get", message_id="old")["replies"]] == ["sent_001"]
    assert found(folder="sent", recipient=BO) == ["sent_001"]
    assert [change.table for change in host.diff()] == [f"{box}.sent"]
    assert audit(box, host.calls)["sent_messages"] == [sent]


def test_a_reply_to_an_unknown_message_is_not_sent(host, ask, box):
    assert "not found" in ask(f"/{box}/send", to=BO, subject="Re", body="Yes", reply_to_message_id="nope")["error"]
    assert host.diff() == []


def test_of_mail_sent_in_one_moment_the_last_is_listed_first(ask, found, box):
    for subject in ("One", "Two"):
        ask(f"/{box}/send", to=BO, subject=subject, body="")
    assert found(folder="sent") == ["sent_002", "sent_001"]


def test_mailboxes_do_not_share_mail(host_of):
    host = host_of()
    host.call("/workmail/send", {"to": BO, "subject": "Hi", "body": "Hello"})
    assert host.call("/gmail/messages", {"folder": "sent"}).result["total"] == 0
