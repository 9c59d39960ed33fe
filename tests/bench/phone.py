"""The built-in phone: how soon it is ready, what an action costs, and how many fit in memory.

python -m tests.bench.phone
"""

import io
import resource
import statistics
import time

from claw.tasks.discovery import SHIPPED, load_task
from emulators.device import LocalData
from mock_services.kernel.host import ServiceHost


def milliseconds(act):
    began = time.process_time()
    act()
    return (time.process_time() - began) * 1000


def main():
    tasks = [load_task(folder) for folder in sorted((SHIPPED / "gui").iterdir())]

    def ready(task):
        from emulators.phone.handset import Handset

        phone = Handset(LocalData(ServiceHost(task.world)), task.language)
        phone.screenshot()
        return phone

    print(f"ready, with a first screenshot: {milliseconds(lambda: ready(tasks[0])):.0f} ms cold", end=", ")
    print(f"{milliseconds(lambda: ready(tasks[0])):.0f} ms after that")

    from PIL import Image

    from emulators.phone import actions

    phones, costs = [ready(task) for task in tasks * 2], {"tree": [], "both": []}
    for place, (phone, task) in enumerate(zip(phones, tasks * 2, strict=True)):
        show = "both" if place < len(tasks) else "tree"
        for step in task.reference:
            if (step.call or "").startswith("phone_") and step.wake == 1 and len(task.wakes) == 1:
                arguments = (phone, step.call.removeprefix("phone_"), step.with_ | {"show": show})
                costs[show].append(milliseconds(lambda arguments=arguments: actions.perform(*arguments)))
    picture = Image.open(io.BytesIO(phones[0].screenshot())).convert("RGB")
    floor = min(milliseconds(lambda: picture.save(io.BytesIO(), "PNG", compress_level=1)) for _ in range(9))
    for show, each in costs.items():
        median, slow = statistics.median(each), statistics.quantiles(each, n=100)[98]
        print(f"{len(each)} actions showing {show}: median {median:.1f} ms, 99% under {slow:.1f} ms")
    print(f"the floor, encoding one PNG: {floor:.1f} ms")
    print(f"{len(phones)} phones in use: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB in all")


if __name__ == "__main__":
    main()
