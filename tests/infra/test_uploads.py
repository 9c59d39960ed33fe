"""Archives and options that are past the limits, sent to a controller on loopback."""

import gzip
import json
import tarfile

import pytest

from infra.controller import uploads
from tests.driving import ERRAND
from tests.infra.test_deployed_controller import archive, deployed, model  # noqa: F401


def announcing(size, kind=tarfile.REGTYPE):
    entry = tarfile.TarInfo("big")
    entry.size, entry.type = size, kind
    return gzip.compress(entry.tobuf(tarfile.GNU_FORMAT)) + gzip.compress(b"a" * 2**20) * 200


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (lambda: announcing(5 * 2**30), "the archive is over 4 GB"),
        (lambda: announcing(5 * 2**30, tarfile.GNUTYPE_LONGNAME), "over 64 KB of headers"),
        (lambda: announcing(5 * 2**30, tarfile.XHDTYPE), "over 64 KB of headers"),
        (lambda: announcing(-(2**40)), "archive"),
        (lambda: archive(**{"/absolute": b"x"}), "not a plain file"),
        (lambda: archive(**{"a/" * 1500 + "x": b"x"}), "over 100 folders deep"),
        (lambda: archive(**{"a" * 300: b"x"}), "cannot be made"),
        (lambda: archive(**{"a": b"x", "a/b": b"x"}), "cannot be made"),
        (lambda: archive(**{"t/task.yaml": b"a: &a [*a]"}), "aliases repeat"),
    ],
    ids=range(9),
)
def test_it_is_refused_and_leaves_nothing(deployed, content, problem):  # noqa: F811
    reply = deployed.post("/uploads", content=content())
    assert reply.status_code == 400 and problem in reply.text
    assert not list((deployed.folder / "data/uploads").iterdir())


def test_tasks_that_are_too_large_are_refused_on_either_side(claw, deployed, monkeypatch):  # noqa: F811
    monkeypatch.setattr(uploads, "MAX_PACKED_BYTES", 100)
    assert "the upload is over" in claw.batch(None, "--controller", deployed.url).output
    for content in (bytes(200), iter([bytes(60)] * 3)):
        assert "the upload is over" in deployed.post("/uploads", content=content).text


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"trials": 10**12}, "a run holds"),
        ({"parallel": -1}, "--parallel: must be"),
        ({"timeout": 0}, "--timeout: must be"),
        ({"seed": 10**30}, "--seed: must"),
    ],
)
def test_numbers_past_their_range_start_no_run(deployed, given, problem):  # noqa: F811
    upload = deployed.post("/uploads", content=archive(**{"t/task.yaml": json.dumps(ERRAND).encode()})).json()["upload"]
    reply = deployed.post("/runs", json={"tasks_dir": upload} | given)
    assert reply.status_code == 400 and problem in reply.text
