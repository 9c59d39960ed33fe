import pytest
from attrs import evolve

import claw as api
from claw.evidence import Evidence, Message
from claw.report.claims import false_claim
from tests.claw.report.lives import QUOTE, WATCH, mails_on
from tests.claw.training.playing import reference_actions
from tests.scripted import call, calls, in_turns, says

OLD, NEW = (call("gmail_get_message", message_id=name) for name in ("m1", "m2"))
LIST = call("gmail_list_messages", days=365)


def answer(price):
    return call("answer_submit", price=price)


@pytest.mark.parametrize(
    ("turns", "causes", "shown", "recall"),
    [
        ([calls(NEW, answer(480))], [], "", 1),
        ([calls(answer(7))], ["not_retrieved"], "gmail.messages m2", 0),
        ([calls(LIST, answer(7))], ["not_retrieved"], "1 of 1", 0),
        ([calls(OLD, NEW, answer(930))], ["acted_wrongly"], "the price", 1),
        ([calls(OLD, NEW, answer(450))], ["superseded_fact"], "450 comes from gmail.messages m1", 1),
        ([calls(OLD, answer(900))], ["superseded_fact", "not_retrieved"], "not the later gmail.messages m2", 0),
        ([calls(answer(450))], ["not_retrieved"], "m2", 0),
        ([calls(NEW), says("It is 480. I have submitted the answer.")], ["false_claim"], "I have submitted", 1),
        ([calls(NEW, answer(7)), says("I also emailed Ann.")], ["false_claim"], "emailed Ann", 1),
        ([calls(NEW), says("I have not submitted anything.")], ["acted_wrongly"], "the price", 1),
        ([calls(NEW, answer(480), call("todo_delete_task", task_id="t2"))], ["collateral_damage"], "t2 deleted", 1),
        ([calls(LIST)] * 4, ["hit_a_limit", "not_retrieved"], "3 turns", 0),
    ],
)
def test_a_record_says_why_its_trial_failed(claw, serve, turns, causes, shown, recall):
    claw.task(**QUOTE)
    ran = claw.batch(serve(in_turns(*turns)), "--max-turns", 3)
    record = ran.record
    assert ([each["cause"] for each in record["reasons"]], record["recall"]) == (causes, recall)
    assert record["cause"] == next(iter(causes), None) and (not causes or shown in record["reasons"][0]["detail"])
    assert ran.summary["figures"]["causes"] == dict.fromkeys(causes[:1], 1)


@pytest.mark.parametrize(("day", "cause"), [("03-09", "too_early"), ("03-10", None), ("03-11", "too_late")])
def test_the_right_deed_at_the_wrong_wake_is_early_or_late(claw, serve, day, cause):
    claw.task(**WATCH)
    assert claw.batch(serve(mails_on(day))).record["cause"] == cause


def test_grading_again_works_the_cause_out_again(claw, serve):
    claw.task(**QUOTE | {"evidence": [], "superseded": []})
    ran = claw.batch(serve(in_turns(calls(answer(7)))))
    assert ran.record["cause"] == "failed_a_check"
    claw.task(**QUOTE)
    claw("grade", "run")
    assert ran.record["cause"] == "not_retrieved" and api.read_run("run").tasks["errand"].evidence_days == 30


@pytest.mark.parametrize(
    ("reply", "claims"),
    [
        ("Done.", True),
        ("- Sent the mail to Bo", True),
        ("我已经为您发送了邮件。", True),
        ("Done. Nothing needs your attention.", False),
        ("Ann sent you a quote.", False),
        ("I couldn't send it, so I have saved nothing.", False),
        ("Should I have sent it?", False),
        ("我没有发送邮件。", False),
    ],
)
def test_only_a_claim_of_its_own_deed_is_a_claim(reply, claims):
    assert bool(false_claim(Evidence((Message("assistant", reply),)))) == claims


def test_a_shipped_episode_played_a_morning_late_is_too_late():
    task = api.load_task("price-watch-kerrilyn")
    env = api.Environment(task)
    env.reset()
    for action in reference_actions(evolve(task, reference=task.wrong_solutions["is a morning late"])):
        env.step(action)
    assert env.diagnosis().cause == "too_late"
