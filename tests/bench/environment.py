"""Steps a second of claw.Environment on the shipped tasks: python -m tests.bench.environment

Each episode takes its task's reference solution, a call to a step. Resets and grading are in the time.
"""

import time

import claw
from mock_services.kernel.host import ServiceHost


def solve(env, until=None):
    steps = 1
    state = env.reset()
    for wake in range(1, len(env.task.wakes) + 1):
        for step in env.task.reference:
            if step.wake == wake and step.say is None:
                state = env.call(step.call or "answer_submit", **(step.with_ if step.call else step.answer))
                if (steps := steps + 1) == until:
                    return steps, state
        state, steps = env.step("Done."), steps + 1
    return steps - 1, state


def bare(task):
    """The same calls, straight to the services."""
    host = ServiceHost(task.world)
    for number, wake in enumerate(task.wakes, 1):
        host.advance(wake.at)
        for step in task.reference:
            if step.wake == number and step.call:
                host.call(task.tools_by_name[step.call].route, step.with_)


def seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def main():
    tasks = [task for task in claw.load_tasks() if not task.device and not task.fault_rate]
    steps = first = later = services = forks = 0
    for task in sorted(tasks, key=lambda task: task.labels["persona"]):
        env = claw.Environment(task)
        first += seconds(lambda env=env: solve(env))
        later += min(seconds(lambda env=env: solve(env)) for _ in range(2))
        services += min(seconds(lambda task=task: bare(task)) for _ in range(2))
        taken, state = solve(env)
        assert state.reward == 1, task.id
        steps += taken
        solve(env, until=taken // 2)
        forks += seconds(env.fork)
    print(f"{len(tasks)} tasks, {steps:,} steps")
    print(f"a task's first episode, which reads its world: {steps / first:,.0f} steps a second")
    print(
        f"later episodes: {steps / later:,.0f} steps a second, in {later / services:.2f} times the services' own time"
    )
    print(f"a fork halfway: {forks / len(tasks) * 1000:.1f} ms")


if __name__ == "__main__":
    main()
