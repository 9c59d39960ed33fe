"""How fast worlds are built and forked: python -m tests.bench.worlds"""

import statistics
import tempfile
import time
from pathlib import Path

from claw.tasks.discovery import SHIPPED, load_task, task_folders
from gen.persona import load_persona, shipped
from gen.simulator import Recipe, simulate
from gen.world_folder import write_world
from mock_services.kernel.host import ServiceHost
from tests.gen.measuring import distinct_words, near_duplicate_share


def built(name, days=None):
    with tempfile.TemporaryDirectory() as folder:
        began = time.process_time()
        write_world(life := simulate(load_persona(name), Recipe(days=days, seed=7)), Path(folder))
        return time.process_time() - began, life


def forked(task):
    ServiceHost(task.world).call("/todo/tasks", {})
    began = time.perf_counter()
    for _ in range(1000):
        ServiceHost(task.world).fork()
    return time.perf_counter() - began


def main():
    rows = []
    for name in shipped():
        seconds, life = built(name)
        services = {table.partition(".")[0] for table, records in life.own.items() if records} - {"activity"}
        rows.append((seconds, distinct_words(life), near_duplicate_share(life), len(services)))
    for label, values in zip(("CPU s", "words", "near-duplicates", "services"), zip(*rows, strict=True), strict=True):
        print(f"{label}: least {min(values):.6g}, median {statistics.median(values):.6g}, most {max(values):.6g}")
    name = next(iter(shipped()))
    small, large = (built(name, days)[0] for days in (120, 1200))
    print(f"120 days {small:.2f} s; 1,200 days {large:.2f} s; ratio {large / small:.1f}")
    print(f"a trial's own copy of a world: {forked(load_task(task_folders(SHIPPED)[0])):.3f} ms")


if __name__ == "__main__":
    main()
