import itertools
import json
import random
import statistics
from collections import Counter

import pytest

from claw.report.statistics import estimate, paired, pass_at_least
from tests.driving import solver
from tests.scripted import fails, says


@pytest.mark.parametrize(("k", "passed", "trials"), [(1, 2, 3), (2, 2, 3), (3, 2, 3), (3, 4, 7), (2, 0, 2)])
def test_pass_at_k_and_pass_hat_k_are_shares_of_all_draws_of_k_trials(k, passed, trials):
    draws = list(itertools.combinations([True] * passed + [False] * (trials - passed), k))
    assert pass_at_least(1, k, passed, trials) == pytest.approx(statistics.mean(map(any, draws)))
    assert pass_at_least(k, k, passed, trials) == pytest.approx(statistics.mean(map(all, draws)))


@pytest.mark.parametrize(("tasks", "a", "b"), [(150, 0.5, 1), (50, 0.3, 2), (200, 2, 2)])
def test_intervals_cover_the_truth_95_times_in_100_when_trials_of_a_task_are_alike(tasks, a, b):
    dice, covered = random.Random(1), 0
    for _ in range(1500):
        chances = [dice.betavariate(a, b) for _ in range(tasks)]
        found = estimate([sum(dice.random() < chance for _ in range(3)) / 3 for chance in chances])
        covered += found.low <= a / (a + b) <= found.high
    assert 0.93 <= covered / 1500 <= 0.97


def test_every_interval_of_a_report_covers_the_truth_at_the_suites_size():
    """A task's chance is Beta(1, 1) or, for the weaker agent, the square of that. Its score is of four checks."""
    truths = {"score": 0.625, "pass@3": 0.75, "2 of 3": 0.5, "pass^3": 0.25, "difference": -1 / 6, "none": 0}
    dice, covered, false_alarms = random.Random(2), Counter(), 0
    for _ in range(1500):
        chances = [dice.random() for _ in range(150)]
        one, again, weaker = (
            [(c > r()) + (c > r()) + (c > r()) for c in each]
            for r in [dice.random]
            for each in (chances, chances, [c * c for c in chances])
        )
        found = {
            "score": estimate([(passed + (3 - passed) * dice.randrange(3) / 4) / 3 for passed in one]),
            "difference": paired([(b - a) / 3 for a, b in zip(one, weaker, strict=True)]),
            "none": paired([(b - a) / 3 for a, b in zip(one, again, strict=True)]),
        }
        for least, name in enumerate(("pass@3", "2 of 3", "pass^3"), 1):
            found[name] = estimate([pass_at_least(least, 3, passed, 3) for passed in one])
        covered.update(name for name, truth in truths.items() if found[name].low <= truth <= found[name].high)
        false_alarms += found["none"].p <= 0.05
    assert all(0.93 <= covered[name] / 1500 <= 0.97 for name in truths) and 0.03 <= false_alarms / 1500 <= 0.07


def test_a_few_tasks_that_move_alike_are_no_proof():
    assert (paired([-1] * 4 + [0] * 146).p, paired([-1] * 8).p, paired([0] * 8).p) == (0.125, 0.007812, 1)
    assert paired([0] * 8).low < -0.3


def test_agreement_of_a_few_tasks_is_not_certainty():
    assert estimate([1.0] * 8).low == pytest.approx(0.6756, abs=1e-4)


def test_a_figure_is_over_all_tasks_and_says_how_many_had_a_result(claw, serve):
    for number in range(150):
        claw.task(f"t{number:03}", prompt="up" if number < 49 else "down")
    ran = claw.batch(
        serve(lambda request: solver()(request) if request["messages"][1]["content"] == "up" else fails(400))
    )
    assert ran.code == 1 and "49 of 150 trials graded" in ran.output and "INCOMPLETE" in ran.output
    assert (ran.summary["avg_score"], ran.summary["errored"], ran.summary["complete"]) == (0.3267, 101, False)
    report = claw("report", "run", "--json")
    assert report.exit_code == 1 and json.loads(report.stdout)["summaries"][0]["pass_at"]["1"]["value"] == 0.3267


def test_batch_files_hold_each_trial_and_the_totals(claw, serve):
    claw.task()
    server = serve(lambda request: says("No.") if len(server.requests) == 1 else solver()(request))
    ran = claw.batch(server, "--trials", 3, "--parallel", 1)
    (task,) = json.loads((ran.folder / "batch_results.json").read_text())
    assert [(trial["passed"], trial["tokens"], trial["robustness"]) for trial in task["trials"]] == [
        (False, 110, None),
        (True, 220, None),
        (True, 220, None),
    ]
    assert (task["pass_at_1"], task["pass_hat_k"], task["error"]) == (0.6667, 0, None)
    assert (ran.summary["pass_at_3"], ran.summary["pass_hat_3"], ran.summary["total_tokens"]) == (1, 0, 550)
    regraded = claw("grade", "--trace", task["trials"][1]["trace"], "--task", "tasks/errand", "--json")
    assert json.loads(regraded.stdout)["passed"]


def test_each_agent_and_subset_has_its_own_pair_of_files(claw):
    claw.task("skill/a")
    claw.task("tool/b")
    folder = claw.batch(None, "--agent", "reference", "idle").folder
    scores = {
        str(path.parent.relative_to(folder)): json.loads(path.read_text())["avg_score"]
        for path in folder.rglob("batch_summary.json")
    }
    assert scores == {
        f"{agent}{subset}": score
        for agent, score in [("reference", 1), ("idle", 0)]
        for subset in ("", "/skill", "/tool")
    }
