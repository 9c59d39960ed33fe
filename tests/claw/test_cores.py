import os

import pytest

from claw import cores


@pytest.mark.parametrize(("quota", "usable"), [("max 100000", 16), ("250000 100000", 3), ("6400000 100000", 16)])
def test_a_job_counts_only_the_cores_that_it_may_use(tmp_path, monkeypatch, quota, usable):
    (file := tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(cores, "_CPU_QUOTA", file)
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(16)), raising=False)
    assert cores.usable_cores() == usable
