"""A planted task must not stand out from its world."""

import re

import pytest

from claw import documents
from claw.tasks.discovery import load_task
from gen import generation
from gen.persona import load_persona
from gen.simulator import Recipe, simulate
from gen.world_folder import write_world
from mock_services.kernel.host import ServiceHost


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("world")
    write_world(
        simulate(load_persona("maeve-landscape-architect"), Recipe(days=60, storylines=["invoices_on_hold"])), folder
    )
    return folder


def made(world, folder, difficulty):
    assert (
        generation.make(generation.Order(world, "invoices_on_hold", "1", difficulty, folder / difficulty)).problems
        == ()
    )
    return load_task(folder / difficulty)


def test_evidence_has_the_ids_fields_and_places_of_the_records_around_it(world, tmp_path):
    before = {path: path.read_bytes() for path in world.rglob("*.*")}
    task = made(world, tmp_path, "hard")
    assert before == {path: path.read_bytes() for path in world.rglob("*.*")}
    for pointer in task.evidence:
        rows = task.world.tables[pointer.table]
        others = {
            row_id: record for row_id, record in rows.items() if row_id not in {each.id for each in task.evidence}
        }
        assert re.sub(r"\d", "0", pointer.id) in {re.sub(r"\d", "0", row_id) for row_id in others}
        assert tuple(rows[pointer.id]) in set(map(tuple, others.values()))
        assert list(rows) == sorted(rows)


def test_difficulty_changes_how_much_evidence_there_is_and_how_far_back_it_lies(world, tmp_path):
    simple, hard = (made(world, tmp_path, each).evidence for each in ("simple", "hard"))
    assert len(simple) < len(hard) and min(each.at for each in hard) < min(each.at for each in simple)


def test_neither_the_services_nor_the_logs_show_the_future(world, tmp_path):
    task = made(world, tmp_path, "simple")
    now, events = task.world.start, task.world.tables["activity.events"].values()
    assert any(event["time"] > now for event in events)
    past = sum(event["time"] <= now for event in events)
    assert ServiceHost(task.world).call("/activity/search", {}).result["total"] == past
    logs = [content.decode().count("\n| 20") for name, content in task.workspace.items() if "timeline" in name]
    assert sum(logs) == past


def test_a_second_draft_in_one_place_is_verified_for_itself(world, tmp_path):
    made(world, tmp_path, "simple")
    good = documents.read(tmp_path / "simple" / "task.yaml")
    shelf = generation.opened(world)[1]
    assert generation.admit(good | {"reference": good["reference"][:1]}, tmp_path / "again", shelf)
    assert generation.admit(good, tmp_path / "again", shelf) == ()
