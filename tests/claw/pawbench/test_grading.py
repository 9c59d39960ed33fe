import base64
import io
import json
import shutil

import pytest
from PIL import Image

from tests.claw.sandbox.test_conformance import flags  # noqa: F401
from tests.driving import bash
from tests.markdown_tasks import PROMPT, write
from tests.scripted import call, calls, fails, in_turns, says, verdict

SOLUTION = "awk -F, '{s += $2} END {print s}' stock.csv > total.txt"


@pytest.fixture
def play(claw, serve, sandbox):
    def run(*commands, judge=None, more=()):
        judging = ["--judge-model", "j", "--judge-base-url", judge.url] if judge else []
        return claw.batch(serve(in_turns(*(calls(bash(each)) for each in commands))), *judging, *more)

    return run


def test_a_solution_gets_full_marks_on_every_runtime(claw, serve, flags):  # noqa: F811
    write(claw)
    checks = "import subprocess, yaml\nout = subprocess.run(['sh', 'a.sh'], cwd=workspace_path, capture_output=True)\n"
    write(claw, checks + "return yaml.safe_load(out.stdout)", id="runs", file="T002_orchard_runs")
    ran = claw.batch(serve(in_turns(calls(bash(f"{SOLUTION}; echo 'echo ran: 1' > a.sh")))), *flags)
    assert [(each["grade"]["passed"], each["grade"]["breakdown"]) for each in ran.records] == [
        (True, {"written": 1, "right": 1}),
        (True, {"ran": 1}),
    ]


def test_the_score_is_the_mean_of_the_numbers_and_only_full_marks_pass(claw, play):
    write(claw, "return {'a': 1, 'b': True, 'c': 0.97, 'why': 'text'}")
    grade = play().grade
    assert (grade["score"], grade["passed"]) == (0.99, False)
    assert [(each["name"], each["found"]) for each in grade["findings"] if not each["holds"]] == [("c", "0.97")]


@pytest.mark.parametrize(
    ("file", "checked", "score"),
    [
        ("T001_orchard_a", 0.75, 0.6),
        ("T001_orchard_a", 0.7, 0.28),
        ("task_00001_a", 0.7, 0.28),
        ("task_01_a", 0.7, 0.58),
    ],
)
def test_a_hybrid_task_is_weighted_and_gated_as_in_its_suite(claw, play, serve, file, checked, score):
    weights = {"automated": 2, "llm_judge": 3}
    write(claw, f"return {{'a': {checked}}}", file=file, grading_type="hybrid", grading_weights=weights)
    grade = play(judge=serve(lambda _: verdict(0.5))).grade
    assert (grade["score"], grade["completion"]) == (score, pytest.approx(0.4 * checked + 0.3))
    assert grade["breakdown"] == {"automated.a": checked, "llm_judge.total": 0.5}


def test_the_judge_sees_the_files_produced_and_the_agent_sees_only_the_prompt(claw, play, serve):
    write(claw, grading_type="llm_judge", rubric=None)
    judge = serve(lambda _: verdict(1))
    ran = play(
        "expr 6000 + 789 > total.txt; seq 90000 > long.txt; mkdir .git; expr 900000 + 1 > .git/HEAD", judge=judge
    )
    shown = judge.requests[0]["messages"][-1]["content"]
    assert all(each in shown for each in (PROMPT, "It finds 42.", "The sum is right", "6789", "characters left out"))
    assert "900001" not in shown and "For people only" not in shown and len(shown) < 90_000
    assert ran.grade["passed"] and [each["text"] for each in ran.said("user")] == [PROMPT]


@pytest.mark.parametrize(("modalities", "pictures"), [(["text"], 0), (["text", "image"], 1)])
def test_a_judge_that_takes_images_sees_the_pictures_produced(claw, play, serve, modalities, pictures):
    write(claw, grading_type="llm_judge")
    claw.write("config.yaml", {"judge": {"input_modalities": modalities}})
    Image.new("RGB", (9, 9)).save(chart := io.BytesIO(), "PNG")
    judge = serve(lambda _: verdict(1))
    play(f"echo {base64.b64encode(chart.getvalue()).decode()} | base64 -d > a.png; echo no > b.png", judge=judge)
    assert json.dumps(judge.requests[0]).count("data:image/png") == pictures


def test_a_judge_that_is_down_gives_no_score(claw, play, serve):
    write(claw, grading_type="hybrid")
    ran = play(SOLUTION, judge=serve(lambda _: fails(500)))
    assert (ran.code, ran.record["outcome"], ran.record["grade"]) == (1, "judge_failure", None)


@pytest.mark.parametrize(
    ("checks", "problem"),
    [("return 1 / 0", "ZeroDivisionError"), ("return 1", "must return a dict"), ("return {'a': 1e999}", "a is inf")],
)
def test_checks_that_fail_give_no_score(claw, play, checks, problem):
    file = write(claw, checks)
    record = play().record
    assert (record["outcome"], record["grade"]) == ("grader_failure", None) and problem in record["detail"]
    if "/" in checks:
        assert f"({file.name}, line {file.read_text().splitlines().index('    ' + checks) + 1})" in record["detail"]


def test_checks_read_calls_by_arguments_or_by_params(claw, serve, sandbox):
    checks = (
        "import json\nreturn {json.dumps([each['message'] for each in transcript if each['type'] == 'message']): 1}"
    )
    write(claw, checks)
    ran = claw.batch(serve(in_turns(calls(bash("echo hi"), reasoning_content="Hm."), says("Said."))))
    user, calling, result, reply = json.loads(*ran.grade["breakdown"])
    command = {"command": "echo hi"}
    assert user == {"role": "user", "content": [{"type": "text", "text": PROMPT}]}
    assert calling["content"] == [
        {"type": "text", "text": "[thinking]\nHm."},
        {"type": "toolCall", "name": "Bash", "arguments": command, "params": command, "input": command},
    ]
    assert result["role"] == "toolResult" and "hi" in result["content"][0]["text"]
    assert (reply["role"], reply["content"][0]["text"], reply["usage"]["prompt_tokens"]) == ("assistant", "Said.", 200)


@pytest.mark.parametrize(
    "sought", ['call["name"] == "read_file" and call["params"]["files"] == ["stock.csv"]', 'call["type"] == "tool_use"']
)
def test_checks_that_know_a_call_in_another_shape_find_it(claw, serve, sandbox, sought):
    write(claw, f'call = transcript[1]["message"]["content"][0]\nreturn {{"read": {sought}}}')
    assert claw.batch(serve(in_turns(calls(call("Read", file_path="stock.csv"))))).grade["passed"]


@pytest.mark.parametrize(
    ("file", "command", "score"),
    [
        ("T001_orchard_a", "echo 7 > total.txt; mkdir output; echo 42 > output/total.txt", 1),
        ("T001_orchard_a", "touch total.txt; mkdir workspace; echo 42 > workspace/total.txt", 1),
        ("T001_orchard_a", "echo 7 > total.txt; mkdir workspace; echo 42 > workspace/total.txt", 0.5),
        ("T001_orchard_a", "echo 42 > total.txt; mkdir -p output/total.txt; touch output/total.txt/a", 1),
        ("task_01_a", "mkdir output; echo 42 > output/total.txt", 0),
    ],
)
def test_pawbench_finds_results_in_output_and_in_a_nested_workspace(claw, play, file, command, score):
    write(claw, file=file)
    assert play(command).grade["score"] == score


def test_the_copy_has_empty_folders_and_modes(claw, play):
    modes = "{name: Path(workspace_path, name).stat().st_mode & 0o777 for name in ('safe', 'go.sh')}"
    write(claw, f"return {{'modes': {modes} == {{'safe': 0o700, 'go.sh': 0o750}}}}")
    assert play("mkdir -m 700 safe; touch go.sh; chmod 750 go.sh").grade["passed"]


def test_sessions_share_the_workspace_and_only_a_new_one_forgets(claw, serve, sandbox):
    write(claw, sessions=[{"prompt": "one"}, {"prompt": "two"}, {"prompt": "three", "new_session": True}])
    steps = {"one": calls(bash("echo 42 > note")), "three": calls(bash("cp note total.txt"))}
    model = serve(lambda request: steps.get(request["messages"][-1]["content"], says("Done.")))
    assert claw.batch(model).grade["passed"]
    heard = [[each["content"] for each in request["messages"] if each["role"] == "user"] for request in model.requests]
    assert heard == [["one"], ["one"], ["one", "two"], ["three"], ["three"]]


def test_regrading_reads_the_frozen_copy_on_the_day_of_the_trial(claw, play):
    write(claw, "Path(workspace_path, 'total.txt').unlink()\nreturn {'a': 0}")
    ran = play(SOLUTION)
    trace = ran.folder / ran.record["trace"]
    trace.write_text(trace.read_text().replace(ran.events("woke")[0]["at"], "2020-02-29T09:00:00+00:00"))
    today = "'day': str(date.today()) == f'{datetime.now():%F}' == '2020-02-29'"
    write(
        claw,
        f"from datetime import date, datetime\nreturn {{{today}, 'a': Path(workspace_path, 'total.txt').exists()}}",
    )
    shutil.move("tasks", "moved")
    assert claw("grade", ran.folder, "--tasks-dir", "moved").exit_code == 0
    assert ran.grade["breakdown"] == {"day": 1, "a": 1}

    shutil.rmtree(trace.with_suffix(".files"))
    result = claw("grade", ran.folder, "--tasks-dir", "moved")
    assert "workspace.tar.gz is gone" in result.output and ran.grade["passed"]


def test_a_package_that_checks_need_is_an_unmet_need_until_it_is_provided(claw, play):
    file = write(claw, "try:\n    import orchard\nexcept ImportError:\n    return {'a': 0}\nreturn {'a': orchard.MARK}")
    result = claw("run", "--task", file, "--agent", "idle")
    assert result.exit_code == 2 and "the Python module orchard" in result.output

    claw.write("packages/orchard.py", "MARK = 1")
    claw.write("config.yaml", {"container": {"packages": "packages"}})
    ran = play("python3 -c 'import orchard, yaml; print(orchard.MARK)'")
    assert ran.grade["passed"] and ran.results[0]["stdout"] == "1\n"


def test_checks_that_run_the_agents_code_see_no_other_trial(claw, play):
    others = "[each for each in Path('/tmp').iterdir() if each != Path(workspace_path).parent]"
    write(claw, f"import subprocess, time\ntime.sleep(0.3)\nreturn {{'alone': not {others}}}")
    assert [each["grade"]["passed"] for each in play(more=["--trials", 2]).records] == [True, True]


@pytest.mark.parametrize(("prompt", "seen", "score"), [(PROMPT, "", 0), ("Correct gt/sum.txt.", "42", 1)])
def test_the_ground_truth_is_kept_from_the_agent_unless_it_is_referred_to(claw, play, prompt, seen, score):
    same = "Path(workspace_path, 'gt/sum.txt').read_text() == Path(workspace_path, 'total.txt').read_text()"
    write(claw, f"return {{'a': {same}}}", prompt, workspace_files=[{"path": "gt/sum.txt", "content": "42"}])
    ran = play("cat gt/sum.txt; mkdir -p gt; echo 7 | tee gt/sum.txt > total.txt")
    assert (ran.results[0]["stdout"], ran.grade["score"]) == (seen, score)
