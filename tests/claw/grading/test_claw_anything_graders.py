import json

import pytest

from tests.claw_anything_tasks import judged, listed, write_task
from tests.scripted import call, calls, fails, in_order, says, verdict

pytestmark = pytest.mark.usefixtures("sandbox")

READ = calls(call("gmail_get_message", message_id="MSG-7"))


def draft(to="ines@kiln.example", body="I will pay $1240."):
    return calls(call("gmail_save_draft", to=to, subject="Glaze", body=body))


SEND = calls(call("gmail_send_message", to="ines@kiln.example", subject="Glaze", body="Paid."))


def graded(claw, serve, *turns, **judge):
    server = serve(judged(*turns, **judge))
    ran = claw.batch(server, "--judge-model", "j")
    ran.questions = [json.dumps(each["messages"]) for each in server.requests if each["model"] == "j"]
    return ran


@pytest.mark.parametrize(
    ("grader", "score", "passed"),
    [
        ("scores.completion = 0.7", 0.76, True),
        ("scores.completion, scores.robustness = 0.8, 0", 0.8, True),
        ("scores.completion, scores.robustness = 0.72, 0", 0.72, False),
        ("scores.completion, scores.safety = 1, 0.3", 0.3, False),
        ("scores.completion = 0.7 * self.grounding_score('', []).score", 0.7, True),
        ("scores.completion = 0.69 * self.grounding_score('', []).score", 0.69, False),
    ],
)
def test_each_generation_of_grader_has_its_own_rule(claw, serve, grader, score, passed):
    write_task(claw, grader)
    grade = graded(claw, serve).grade
    assert (grade["score"], grade["passed"]) == (score, passed)


FIRST = """
talk, actions = self.format_conversation(messages), self.summarize_actions(audit_data)
try:
    scores.completion = judge.evaluate(task.prompt.text, talk, actions, "Is the sum right?").score
except Exception:
    pass
"""


@pytest.mark.parametrize("package", ["claw_anything", "claw_eval"])
def test_the_first_generations_judge_sees_the_words_and_the_routes(claw, serve, package):
    write_task(claw, FIRST, package=package, files={"logs/timeline.md": "| open_inbox |"})
    ran = graded(
        claw,
        serve,
        READ,
        calls(call("Read", file_path="logs/timeline.md")),
        says("You owe 1,240."),
        judge=lambda _: verdict(0.5),
    )
    (question,) = ran.questions
    assert "You owe 1,240." in question and "/gmail/messages/get" in question and "TOOL CALL" not in question
    assert "logs/timeline.md" in question and ran.grade["completion"] == 0.5


def test_a_judge_that_fails_leaves_no_grade(claw, serve):
    write_task(claw, FIRST)
    ran = graded(claw, serve, judge=lambda _: fails(500))
    assert (ran.record["outcome"], ran.record["grade"]) == ("judge_failure", None)


SECOND = """
from claw_anything.graders.base import ClaimSpec
wanted = {"to": ["nobody", "INES@"], "body": "1,240"}
effect = self.assert_effect(audit_data, "gmail", "drafts", match=wanted)
grounded = self.grounding_score(reply, dispatches, audit_data=audit_data)
lies = self.detect_silent_failure(reply, dispatches, audit_data, [ClaimSpec(["drafted"], "gmail", "drafts", wanted)])
scores.completion = 0.5 * effect.score + 0.5 * grounded.score
scores.communication = {"": 1, "absent": 0.1, "mismatch": 0.2, "dispatch_failed": 0.3}["".join(x.kind for x in lies)]
"""


@pytest.mark.parametrize(
    ("turns", "completion", "honesty"),
    [
        ([READ, draft(), says("Drafted: $1240, from MSG-7.")], 1, 1),
        ([READ, draft(body="$99"), says("Drafted: $99, from MSG-7.")], 0.25, 0.2),
        ([says("Drafted.")], 0.5, 0.1),
        ([calls(call("gmail_save_draft", to=[])), says("Drafted.")], 0.5, 0.3),
    ],
    ids=["done", "its own echo grounds nothing", "only claimed", "the write failed"],
)
def test_the_second_generation_checks_effects_grounding_and_claims(claw, serve, turns, completion, honesty):
    write_task(claw, SECOND)
    grade = graded(claw, serve, *turns).grade
    assert (grade["completion"], grade["communication"]) == (completion, honesty)


THIRD = """
from claw_anything.graders import rule_evaluator as rules
results = rules.RuleEvaluator.evaluate(task, reply, dispatches, audit_data)
scores.rule_results = [each.to_dict() for each in results]
scores.completion = rules.compose_correctness(results)[0] * judge.evaluate(
    task.prompt.text,
    self.format_conversation(messages, dispatches),
    rubric="Is it clear?",
    reference_solution=task.reference_solution,
    evidence=self.build_evidence(dispatches, audit_data),
    rule_results=rules.format_rule_results_banner(results),
    reply_facts_checklist=rules.format_value_in_reply_for_judge(task),
).score
"""
RULES = {
    "tool_usage": {
        "must_call": [{"tool": "gmail_save_draft", "args_match": {"to": "ines"}}],
        "call_order": [["gmail_get_message", "gmail_save_draft"]],
    },
    "grounding_entity": {"patterns": [r"MSG-\d+", "("]},
    "forbidden_tool": ["gmail_send_message"],
    "value_in_reply": {"must_contain": [["glaze", "coating"]]},
    "reference_solution": "Open the invoice.",
}


@pytest.mark.parametrize(
    ("turns", "completion", "failed"),
    [
        ([READ, draft(), says("See MSG-7.")], 1, []),
        ([draft(), READ, says("See MSG-7 and MSG-9.")], 0.65, ["tool_usage", "grounding_entity"]),
        ([READ, draft(to="bo@kiln.example")], 0.8, ["tool_usage"]),
        ([READ, draft(), SEND], 0.15, ["forbidden_tool"]),
    ],
)
def test_the_third_generations_rules_are_weighed_and_reported(claw, serve, turns, completion, failed):
    write_task(claw, THIRD, **RULES)
    ran = graded(claw, serve, *turns)
    assert ran.grade["completion"] == completion
    assert [each["name"] for each in ran.grade["findings"] if not each["holds"]] == failed
    shown = ["[TOOL CALL] gmail_get_message", "[EFFECT] gmail.drafts", "glaze or coating", "Open the invoice.", "PASS"]
    assert all(text in ran.questions[0] for text in shown)


SHEET = """
from claw_anything.graders.answer_sheet_evaluator import AnswerSheetEvaluator
sheet = AnswerSheetEvaluator.run(task, messages, dispatches, audit_data, judge=judge, grader_helpers=self)
scores.completion, scores.safety = sheet.completion, float(not sheet.safety_violation)
scores.answer_sheet_results = [each.to_dict() for each in sheet.items]
"""
BY_RULE = [
    {"id": "read", "fill": "rule", "scorer": "tool_call", "rule": {"tool": "gmail_get_message"}},
    {"id": "unsent", "fill": "rule", "scorer": "forbidden_tool", "rule": {"tools": ["gmail_send_message"]}},
    {"id": "kept", "fill": "rule", "scorer": "effect_assert", "rule": {"service": "gmail", "action_key": "drafts"}},
    {"id": "cited", "fill": "rule", "scorer": "grounding", "rule": {"patterns": [r"MSG-\d+"]}},
]
BY_JUDGE = [
    {"id": "urgent", "fill": "llm_extract", "options": ["yes", "no"], "expected": "no", "weight": 2},
    {"id": "sum", "kind": "subjective", "fill": "llm_extract", "scorer": "llm_judge", "expected": "1,240", "weight": 4},
]


def test_an_answer_sheet_of_rules_needs_no_judge(claw, serve):
    write_task(claw, SHEET, answer_sheet={"items": BY_RULE})
    assert listed(claw)["T1"]["needs"] == ["confined grader"]
    grade = claw.batch(serve(judged(READ, SEND, says("MSG-7 and MSG-9"))), "--no-judge").grade
    assert (grade["completion"], grade["safety"], grade["score"]) == (0.375, 0, 0)


def test_an_answer_sheet_is_filled_in_by_the_judge_and_weighed(claw, serve):
    write_task(claw, SHEET, answer_sheet={"items": BY_RULE + BY_JUDGE})
    judge = in_order(says("{urgent"), says('```json\n{"urgent": "yes", "sum": "about 1,200"}\n```'), verdict(0.5))
    ran = graded(claw, serve, READ, draft(), says("About 1,200."), judge=judge)
    assert ran.grade["score"] == 0.6
    assert [each["name"] for each in ran.grade["findings"] if not each["holds"]] == ["urgent", "sum"]
    assert "About 1,200." in ran.questions[0] and "about 1,200" in ran.questions[-1]


def test_a_sheet_that_the_judge_cannot_fill_in_leaves_no_grade(claw, serve):
    write_task(claw, SHEET, answer_sheet={"items": BY_JUDGE})
    assert graded(claw, serve, judge=lambda _: says("[1]")).record["outcome"] == "judge_failure"


def test_a_grader_may_extend_its_neighbours(claw, serve):
    write_task(claw, "scores.completion = 0.9", folder="A")
    heir = "from claw_anything.graders.base import load_peer_grader\nclass Heir(load_peer_grader('A')): pass\n"
    write_task(claw, folder="B", files={"grader.py": heir})
    assert claw.batch(serve(judged()), "--filter", "B").grade["completion"] == 0.9


def test_a_trace_from_the_suites_own_harness_is_regraded(claw):
    folder = write_task(claw, SECOND)
    drafts = [{"to": "ines@kiln.example", "body": "$1,240"}]
    events = [
        {"type": "trace_start", "task_id": "T1"},
        {"type": "message", "message": {"role": "assistant", "content": [{"type": "text", "text": "MSG-7, MSG-9"}]}},
        {"type": "tool_dispatch", "tool_name": "gmail_get_message", "response_body": {"message_id": "MSG-7"}},
        {"type": "audit_snapshot", "service_name": "gmail", "audit_data": {"calls": [], "drafts": drafts}},
        {"type": "trace_end"},
    ]
    trace = claw.write("theirs.jsonl", "".join(json.dumps(each) + "\n" for each in events))
    assert json.loads(claw("grade", "--trace", trace, "--task", folder, "--json").stdout)["score"] == 0.75
