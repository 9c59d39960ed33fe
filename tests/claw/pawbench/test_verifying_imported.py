import json

import pytest

from tests.markdown_tasks import write
from tests.scripted import verdict

pytestmark = pytest.mark.usefixtures("sandbox")
SAYS_NORTH = "return {'a': 'north' in transcript[-1]['message']['content'][0]['text']}"


def verified(claw, *flags):
    found = json.loads(claw("verify", "--tasks-dir", "tasks", "--json", *flags).stdout)
    return {each["task_id"]: (each["ok"], " | ".join(each["problems"] + each["notes"])) for each in found}


def test_verify_tells_what_is_wrong_with_the_tasks_of_other_suites(claw):
    tasks = {
        "sound": {},
        "generous": {"checks": "return {'a': 1, 'b': 0}"},
        "free": {"checks": "return {'a': 1}"},
        "pasted": {"checks": SAYS_NORTH},
        "crashes": {"checks": "return {'a': open('total.txt')}"},
        "short": {"workspace_files": [{"source": "a.csv", "dest": "a.csv"}]},
        "unequipped": {"checks": "import orchard"},
    }
    for name, fields in tasks.items():
        write(claw, file=f"task_01_{name}", id=name, **fields)
    claw.foreign_task("pass", "T901_astray", tool_endpoints=[])
    found = verified(claw)
    assert found.pop("sound") == (True, "")
    assert found.pop("generous") == (True, "doing nothing scores 0.5 | pasting all that can be read scores 0.5")
    assert found.pop("free") == (False, "doing nothing passes | pasting all that can be read passes")
    assert found.pop("pasted") == (False, "pasting all that can be read passes")
    causes = {
        "crashes": "doing nothing gets no grade (grader_failure): the grader raised FileNotFoundError",
        "short": "the file a.csv is missing",
        "unequipped": "the Python module orchard",
        "T901_astray": "todo_update_task leads to no route",
    }
    assert {name: (ok, causes[name] in told) for name, (ok, told) in found.items()} == dict.fromkeys(
        causes, (False, True)
    )


def test_without_a_judge_a_task_is_verified_in_part_and_says_so(claw, serve):
    write(claw, grading_type="llm_judge")
    claw.foreign_task("judge.evaluate('', '', '', 'Is it kind?')\nscores.completion = 1", "T901_free")
    result = claw("verify", "--tasks-dir", "tasks")
    assert "partly  crates" in result.stdout and "FAILED  T901_free" in result.stdout and result.exit_code == 1
    assert "0 of 2 tasks verified, and 1 in part; pass --judge-model" in result.stdout

    lenient = serve(lambda _: verdict(1))
    assert not verified(claw, "--judge-model", "j", "--judge-base-url", lenient.url)["crates"][0]
