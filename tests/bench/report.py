"""A report over 50,000 trials: python -m tests.bench.report

The records are those of real trials of shipped tasks, repeated under other names, and share their traces.
"""

import json
import sys
import tempfile
from pathlib import Path

import claw
from claw.runs.folder import RunFolder
from claw.runs.manifest import TrialKey
from tests.bench.measuring import CLAW, cpu_seconds
from tests.driving import lines_of

SHAPES = [(10, 1000, 5), (25, 200, 10), (1, 16_667, 3)]
"""Results, tasks and trials of each."""


def multiply(seed, folder, cells, tasks, trials):
    folder.mkdir()
    manifest, briefs = (json.loads((seed / name).read_text()) for name in ("manifest.json", "briefs.json"))
    played = {(each["task_id"], each["cell"]): each for each in lines_of(seed / "records.jsonl")}
    origins = {f"t{n}": manifest["tasks"][n % len(manifest["tasks"])] for n in range(tasks)}
    names = [{"name": f"loop@m{n}", "agent": "loop", "model": f"m{n}"} for n in range(cells)]
    manifest |= {"trials": trials, "cells": names, "tasks": [task | {"id": name} for name, task in origins.items()]}
    briefs["tasks"] = {name: briefs["tasks"][task["id"]] for name, task in origins.items()}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2))
    (folder / "briefs.json").write_text(json.dumps(briefs, ensure_ascii=False))
    with (folder / "records.jsonl").open("w") as records:
        for number, key in enumerate(RunFolder(folder).manifest().trial_keys()):
            record = played[origins[key.task_id]["id"], "reference" if number % 7 < 3 else "idle"]
            (trace := folder / RunFolder.trace_name(TrialKey(*key), 1)).parent.mkdir(parents=True, exist_ok=True)
            trace.hardlink_to(seed / record["trace"])
            records.write(json.dumps(record | key._asdict(), ensure_ascii=False, separators=(",", ":")) + "\n")
    return folder


def main():
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(sys.argv[1] if sys.argv[1:] else scratch)
        tasks = [task for task in claw.load_tasks(filter="-annegret") if not task.device]
        seed = claw.run_batch(tasks=tasks, agents=["reference", "idle"], no_judge=True, trace_dir=work / "seed").folder
        for shape in SHAPES:
            run = multiply(seed, work / "x".join(map(str, shape)), *shape)
            parse = f"import json; [0 for line in open({str(run / 'records.jsonl')!r}, 'rb') if json.loads(line)]"
            floor = cpu_seconds([sys.executable, "-c", parse])
            print("{} results, {:,} tasks, {} trials each;".format(*shape), f"json.loads of the records: {floor:.2f} s")
            for flags in ([], ["--json"], ["--csv", work / "out.csv", "--table", "trials"], ["--html", work / "site"]):
                took = cpu_seconds([*CLAW, "report", run, *flags])
                print(f"  {' '.join(flags[:1]) or 'text':8}{took:.2f} s, {took / floor:.1f} times that", flush=True)


if __name__ == "__main__":
    main()
