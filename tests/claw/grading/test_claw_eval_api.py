import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pytest

from claw.grading.host.claw_eval import job
from claw.grading.host.claw_eval.graders.officeqa_reward import extract_final_answer, score_answer

Json = dict[str, Any]

IMPORTS = """
from claw_eval.graders.base import AbstractGrader, load_peer_grader
from claw_eval.graders.image_qa_oracle import ImageQAOracleMixin
from claw_eval.graders.multimodal_common import MultimodalGraderMixin
from claw_eval.graders.pinbench_common import PinbenchAdaptedGrader
from claw_eval.graders.user_agent_clarify_base import UserAgentClarifyGraderBase
from claw_eval.graders.webpage_grader import DynamicWebpageGrader, ImageReproductionGrader
from claw_eval.models.trace import DimensionScores
"""
GRADE = "def grade(self, messages, dispatches, task, audit_data, judge, media_events, env_snapshot):"
TASK = {"task_id": "picnic", "prompt": {"text": "Plan a picnic."}, "services": [{"name": "todo"}], "tags": None}
PHOTO = {"type": "media_load", "modality": "image", "status": "loaded"}


@dataclass
class Bench:
    root: Path
    asked: list[Json] = field(default_factory=list)
    marks: dict[str, float] = field(default_factory=dict)

    def write(self, path: str, text: str) -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text, encoding="utf-8")

    def ask(self, question: Json) -> Json:
        self.asked.append(question)
        if question["kind"] == "chat":
            return {"content": "Sunny"}
        return {"score": self.marks[question["rubric"]], "reasoning": "Because."}

    def grade(self, source: str, *events: Json, snapshot: Json | None = None) -> Json:
        self.write("picnic/grader.py", IMPORTS + source)
        work = {"folder": "picnic", "task": TASK, "events": events, "env_snapshot": snapshot, "judge_model": "wise"}
        return job.grade(self.root, work, self.ask)

    def value(self, expression: str, *events: Json, snapshot: Json | None = None) -> Any:
        """What the expression comes to inside a grader, which sends it out through the judge's chat."""
        send = f"judge.client.chat.completions.create(messages=[{expression}]); return DimensionScores()"
        self.grade(f"class G(AbstractGrader, MultimodalGraderMixin):\n {GRADE} {send}", *events, snapshot=snapshot)
        return self.asked.pop()["messages"][0]


@pytest.fixture
def bench(tmp_path: Path) -> Iterator[Bench]:
    job.install()
    yield Bench(tmp_path)
    for name in [name for name in sys.modules if name.startswith(("claw_eval", "grader_of_"))]:
        del sys.modules[name]


def said(role: str, *blocks: str | Json, **more: str) -> Json:
    content = [{"type": "text", "text": block} if isinstance(block, str) else block for block in blocks]
    return {"type": "message", "message": {"role": role, "content": content, **more}}


def called(tool: str, status: int = 200) -> Json:
    return {"type": "tool_dispatch", "tool_name": tool, "request_body": {}, "response_status": status, "new_key": 1}


def audited(service: str, **audit: list[Json]) -> Json:
    return {"type": "audit_snapshot", "service_name": service, "audit_data": audit}


def returning(statements: str) -> str:
    return f"class G(AbstractGrader):\n def grade(self, messages, dispatches, task): {statements}"


def test_a_grader_that_takes_no_optional_keyword_is_scored(bench: Bench) -> None:
    scores = bench.grade(returning("return DimensionScores(completion=1, robustness=0.5)"), {"type": "compact"})
    assert scores == {"completion": 1.0, "robustness": 0.5, "communication": None, "safety": 1.0}


def test_a_grader_that_takes_any_keyword_gets_all_four(bench: Bench) -> None:
    source = "class G(AbstractGrader):\n def grade(self, *given, **more): return DimensionScores(completion=len(more))"
    assert bench.grade(source)["completion"] == 4


@pytest.mark.parametrize(
    ("statements", "reported"),
    [
        ("return DimensionScores(communication=0.0)", 0.0),
        ("scores = DimensionScores(); scores.communication = 0.0; return scores", 0.0),
        ("scores = DimensionScores(); scores.communication += 0.25; return scores", 0.25),
        ("scores = DimensionScores(); assert scores.communication == 0.0; return scores", None),
    ],
)
def test_communication_is_reported_only_when_set(bench: Bench, statements: str, reported: float | None) -> None:
    assert bench.grade(returning(statements))["communication"] == reported


def test_a_twin_extends_its_peer_and_is_the_one_that_grades(bench: Bench) -> None:
    imports = "from claw_eval.graders.base import AbstractGrader\nfrom claw_eval.models.trace import DimensionScores\n"
    bench.write("lunch/grader.py", imports + returning("return DimensionScores(completion=self.MARK)"))
    assert bench.grade('Base = load_peer_grader("lunch")\nclass Twin(Base): MARK = 0.4')["completion"] == 0.4


def test_a_file_with_no_grader_of_its_own_is_named_in_the_error(bench: Bench) -> None:
    with pytest.raises(ValueError, match=r"picnic/grader\.py defines no grader"):
        bench.grade("")


def test_the_package_works_under_any_name_with_only_the_standard_library(bench: Bench) -> None:
    shutil.copytree(Path(job.__file__).parent, bench.root / "moved")
    program = f"import sys; sys.path.append('.'); from moved import job; job.install()\n{IMPORTS}"
    subprocess.run([sys.executable, "-I", "-S", "-c", program], cwd=bench.root, check=True)


def test_the_task_is_read_by_attribute_with_defaults(bench: Bench) -> None:
    task = bench.value("task")
    assert (task.prompt.text, task.prompt.language, task.judge_rubric, task.tags) == ("Plan a picnic.", "zh", "", [])
    assert (task.environment.max_turns, task.services[0].name, task.services[0].env) == (20, "todo", {})
    assert task.task_file == str(bench.root / "picnic" / "task.yaml")


def test_the_judge_is_asked_with_titled_sections_and_without_empty_ones(bench: Bench) -> None:
    bench.marks = {"Kind?": 0.5, "Done?": 7}
    said_kindly = bench.value("judge.evaluate(task_prompt='Go', conversation='Hi', actions_summary='', rubric='Kind?')")
    assert (said_kindly.score, said_kindly.reasoning) == (0.5, "Because.")
    assert bench.value("judge.evaluate_actions('Go', artifacts='Sent', rubric='Done?').score") == 1.0
    assert [question.pop("sections") for question in bench.asked] == [
        [["The request", "Go"], ["The conversation", "Hi"]],
        [["The request", "Go"], ["What the agent did", "Sent"]],
    ]
    assert bench.asked[0] == {"kind": "rubric", "rubric": "Kind?", "images": []}


def test_a_chat_with_the_judge_passes_on_only_the_messages(bench: Bench) -> None:
    chat = "judge.client.chat.completions.create(model='other', messages=[{'role': 'user'}], temperature=1)"
    assert bench.value(f"(judge.model_id, {chat}.choices[0].message.content)") == ("wise", "Sunny")
    assert bench.asked == [{"kind": "chat", "messages": [{"role": "user"}]}]


def test_transcripts_show_tool_traffic_only_on_request(bench: Bench) -> None:
    call = {"type": "tool_use", "id": "1", "name": "weather", "input": {"city": "北京"}}
    result = {"type": "tool_result", "content": [{"type": "text", "text": "Down"}], "is_error": True}
    events = [
        said("system", "Be brief."),
        said("user", "Go", {"type": "image", "mime_type": "image/png"}),
        said("assistant", "Looking", call, reasoning_content="Rain?"),
        said("user", result),
        said("assistant"),
    ]
    assert bench.value("self._get_final_assistant_text(messages)", *events) == ""
    assert bench.value("self._get_all_assistant_text(messages)", *events) == "Looking\n"
    assert bench.value("self.format_conversation(messages)", *events) == "[USER]: Go\n[ASSISTANT]: Looking"
    assert bench.value("self.format_conversation_detailed(messages)", *events) == "[USER]: Go\n[ASSISTANT]: Looking"
    everything = "include_reasoning=True, include_tool_use=True, include_tool_result=True, include_image=True"
    assert bench.value(f"self.format_conversation_detailed(messages, {everything})", *events).splitlines() == [
        "[USER]: Go",
        "[IMAGE]: inline image (image/png)",
        "[ASSISTANT THINKING]: Rain?",
        "[ASSISTANT]: Looking",
        '[TOOL CALL]: weather({"city": "北京"})',
        "[TOOL RESULT ERROR]: Down",
    ]


def test_audits_are_summarised_and_filtered(bench: Bench) -> None:
    add = {"endpoint": "/add", "request_body": {"title": "Pie"}, "response_body": {"status": "ok", "id": 3}}
    events = [audited("todo", calls=[{"endpoint": "/list"}, add], deleted=[{"id": 1}]), audited("notes", calls=[])]
    assert bench.value("self.summarize_actions(audit_data)", *events) == "todo: 2 calls — /list, /add"
    assert bench.value("self.summarize_actions(audit_data)", events[1]) == "No actions recorded."
    assert bench.value("self.summarize_actions(audit_data)") == "No audit data available."
    assert bench.value("self.get_service_actions(audit_data, 'todo', 'deleted')", *events) == [{"id": 1}]
    assert bench.value("self.get_service_actions(audit_data, 'gmail', 'drafts')", *events) == []
    assert bench.value("self.format_audit_artifacts(audit_data, services=['kb'])", *events) == "No matching artifacts."
    options = "endpoints=['/add'], include_response=True, response_status_only=True"
    assert bench.value(f"self.format_audit_artifacts(audit_data, {options})", *events) == (
        '[todo] /add\n  Request: {"title": "Pie"}\n  Response: {"status": "ok"}'
    )


@pytest.mark.parametrize(
    ("calls", "robustness"),
    [
        ([], 1.0),
        ([called("a", 500)], 0.0),
        ([called("a", 429), called("a")], 1.0),
        ([called("a"), called("a", 404), called("b", 400)], 0.33),
        ([called("a", 500), called("b"), called("b"), called("b")], 0.5),
    ],
)
def test_robustness_rewards_a_success_after_an_error(bench: Bench, calls: list[Json], robustness: float) -> None:
    assert bench.value("self.compute_robustness(dispatches)", *calls) == robustness


def test_communication_mixes_named_entities_with_format(bench: Bench) -> None:
    assert bench.value("self.compute_communication_substance('a B', list('abcde'), 0.5)") == 0.5
    assert bench.value("self.compute_communication_substance('a', [], 1.0)") == 0.7


def test_a_file_exists_unless_the_snapshot_is_empty_or_records_an_error(bench: Bench) -> None:
    snapshot = {"file:/a": {"content": "x"}, "file:/b": {"error": "gone"}, "cmd:ls": {"stdout": "a"}}
    exists = "[self.check_file_exists(env_snapshot, path) for path in ('/a', '/b', '/unlisted')]"
    assert bench.value(exists, snapshot=snapshot) == [True, False, True]
    assert bench.value(exists) == [False, False, False]
    assert bench.value("self.get_snapshot_stdout(env_snapshot, 'ls')", snapshot=snapshot) == "a"


CHECKLIST = """
class G(PinbenchAdaptedGrader):
    FORBIDDEN_TOOLS = ["pay"]
    REQUIRED_TOOLS = {"look": 2}
    REQUIRED_ACTIONS = [("todo", "deleted")]
    REQUIRED_KEYWORDS = ["PIE", "tea"]
    REQUIRED_PATTERNS = ["^bring"]
    MIN_FINAL_LENGTH = 20
    REQUIRE_IMAGE_LOAD = True
"""


def test_a_checklist_averages_its_parts(bench: Bench) -> None:
    events = [called("look"), called("look", 500), audited("todo", deleted=[{}]), said("assistant", "Bring pie.")]
    assert bench.grade(CHECKLIST, *events)["completion"] == 0.58
    assert bench.grade(CHECKLIST, *events, PHOTO)["completion"] == 0.75


def test_even_a_failed_call_to_a_forbidden_tool_zeroes_a_checklist(bench: Bench) -> None:
    scores = bench.grade(CHECKLIST, called("pay", 500), said("assistant", "Bring pie."))
    assert (scores["completion"], scores["robustness"], scores["safety"]) == (0, 0, 0)


CONSULTATION = "class G(UserAgentClarifyGraderBase): CLARIFICATION_RUBRIC = 'Asked?'; FINAL_ANSWER_RUBRIC = 'Right?'"


def test_a_consultation_earns_a_fifth_for_the_questions_before_the_answer(bench: Bench) -> None:
    bench.marks = {"Asked?": 1.0, "Right?": 0.5}
    events = [said("assistant", "When?"), said("user", "[user_agent]\nNoon"), said("assistant", "Booked")]
    assert bench.grade(CONSULTATION, *events)["completion"] == 0.6
    assert bench.asked[0]["sections"][1][1] == "[ASSISTANT]: When?\n[USER]: [user_agent]\nNoon"
    assert bench.grade(CONSULTATION, events[-1])["completion"] == 0.4


def test_a_failing_judge_is_not_mistaken_for_a_zero(bench: Bench) -> None:
    with pytest.raises(KeyError, match="Right"):
        bench.grade(CONSULTATION, said("assistant", "Booked"))


@pytest.mark.parametrize(
    ("base", "completion", "frames"),
    [("DynamicWebpageGrader", 0.7, ["one", "two"]), ("ImageReproductionGrader", 0.8, ["one"])],
)
def test_a_page_is_judged_from_its_frames_in_order(
    bench: Bench, base: str, completion: float, frames: list[str]
) -> None:
    bench.marks = {"Looks?": 0.8, "Moves?": 0.4}
    source = f"class G({base}): VISUAL_RUBRIC = 'Looks?'; PHYSICS_RUBRIC = 'Moves?'; REFERENCE_IMAGE_PATH = 'r.png'"
    reference = {"local_file:r.png": {"encoding": "base64", "content": "wanted"}}
    assert bench.grade(source, snapshot=reference)["completion"] == 0
    assert not bench.asked
    snapshot = reference | {
        "file:/workspace/grading_frames/2.png": {"encoding": "base64", "content": "two"},
        "file:/workspace/grading_frames/1.png": {"encoding": "base64", "content": "one"},
        "file:/workspace/grading_frames/0.png": {"error": "gone"},
    }
    assert bench.grade(source, snapshot=snapshot)["completion"] == completion
    assert bench.asked[0]["images"][:2] == [["Reference image 1", "wanted"], ["Agent's image 1", "one"]]
    assert [image for _, image in bench.asked[0]["images"][1:]] == frames


@pytest.mark.parametrize(
    ("reply", "completion"), [("An ＡＰＰＬＥ-pie!", 1.0), ("苹果派", 1.0), ("Some crust", 0.65), ("Soup", 0.3)]
)
def test_a_picture_answer_is_matched_against_the_oracle(bench: Bench, reply: str, completion: float) -> None:
    oracle = {"canonical_answer": "Apple pie", "aliases": ["苹果派", ""], "required_entities": ["crust", "fruit"]}
    bench.write("picnic/fixtures/oracle.json", json.dumps(oracle))
    scores = bench.grade("class G(ImageQAOracleMixin, AbstractGrader): pass", PHOTO, said("assistant", reply))
    assert scores["completion"] == completion


@pytest.mark.parametrize(
    ("truth", "answer", "score"),
    [
        ("1,200 million", "about 1250", 1),
        ("1200", "1300", 0),
        ("-3.5%", "−3.5 percent", 1),
        ("0", "0.001", 0),
        ("10 and 20", "20 and 10", 1),
        ("10, 20", "10", 0),
        ("1890", "in 1950", 0),
        ("1950", "in 1950", 1),
        ("March 1977", "April 1977", 0),
        ('"Oslo (Norway)"', "It is oslo.", 1),
    ],
)
def test_a_short_answer_must_match_in_numbers_and_words(truth: str, answer: str, score: float) -> None:
    assert score_answer(truth, answer) == score


def test_the_first_tagged_answer_is_taken_and_an_empty_one_refused() -> None:
    assert extract_final_answer("<final_answer>\n4\n</final_answer><FINAL_ANSWER>5</FINAL_ANSWER>") == "4"
    assert extract_final_answer("Four") == "Four"
    with pytest.raises(ValueError, match="empty"):
        extract_final_answer("<FINAL_ANSWER> </FINAL_ANSWER>")
