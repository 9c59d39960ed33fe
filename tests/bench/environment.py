"""Steps a second of claw.Environment on the shipped tasks: python -m tests.bench.environment [PERSONA]

Each episode takes its task's reference solution, a call to a step. Resets and grading are in the time.
"""

import sys
import time
from collections import Counter

import claw
from claw.training import remembering
from mock_services.kernel.host import ServiceHost
from tests.claw.training.playing import reference_actions


def seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def episode(env, actions):
    env.reset()
    for action in actions:
        env.step(action)


def bare(task):
    """The same calls, straight to the services."""
    host = ServiceHost(task.world)
    for number, wake in enumerate(task.wakes, 1):
        host.advance(wake.at)
        for step in task.reference:
            if step.wake == number and step.call:
                host.call(task.tools_by_name[step.call].route, step.with_)


def opens(action):
    return isinstance(action, dict) and "_get" in action["tool_calls"][0]["function"]["name"]


def main():
    tasks = [task for task in claw.load_tasks(filter="".join(sys.argv[1:])) if not task.device and not task.fault_rate]
    spent, steps = Counter(), Counter()
    for task in sorted(tasks, key=lambda task: task.labels["persona"]):
        env, actions = claw.Environment(task), reference_actions(task)
        spent["first episode, which reads the world"] += seconds(episode, env, actions)
        spent["the services alone, no call seen before"] += seconds(bare, task)
        remembering.forget()
        spent["no call seen before"] += seconds(env.reset)
        for action in actions:
            kind = "  of these, " + ("opening a record" if opens(action) else "searching and the rest")
            spent["no call seen before"] += (took := seconds(env.step, action))
            spent[kind], steps[kind] = spent[kind] + took, steps[kind] + 1
        spent["reads seen before"] += min(seconds(episode, env, actions) for _ in range(3))
        assert env.state.reward == 1, task.id
        steps["all"] += len(actions)
        episode(env, actions[: len(actions) // 2])
        spent["forks"] += seconds(env.fork)
    print(f"{len(tasks)} tasks, {steps['all']:,} steps; a fork halfway takes {spent.pop('forks') / len(tasks):.4f} s")
    for name, total in spent.items():
        print(f"{name}: {(steps[name] or steps['all']) / total:,.0f} steps a second")


if __name__ == "__main__":
    main()
