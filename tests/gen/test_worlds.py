"""What holds of every simulated life."""

import functools
import re
from datetime import date, datetime

import pytest

from gen.happening import happenings
from gen.persona import load_persona, shipped
from gen.simulator import Recipe, simulate
from gen.world_folder import write_world
from mock_services import catalog
from tests.gen.measuring import distinct_words, near_duplicate_share

FULL = ["terrence-it-lead", "jiaqi-ecommerce-lead"]
LINKS = ("reply_to_message_id", "parent_message_id", "channel_id", "group_id", "chat_id", "workbook_id", "deck_id")


@functools.cache
def life_of(name, days=None):
    return simulate(load_persona(name), Recipe(days=days, seed=3))


@pytest.fixture(
    params=[*((name, None) for name in FULL), *((name, 45) for name in sorted(set(shipped()) - set(FULL)))],
    ids=lambda each: each[0],
)
def life(request):
    return life_of(*request.param)


def born(table, record):
    appears = catalog.table(table).appears
    return datetime.fromisoformat(record[appears]) if appears and "T" in record[appears] else None


def test_records_fit_their_tables_references_resolve_and_time_runs_forward(life):
    ids = {
        (table.partition(".")[0], row_id): born(table, record)
        for table, rows in life.own.items()
        for row_id, record in rows.items()
    }
    history = life.own["activity.events"].values()
    ids |= {(row["service"], row.get("reference")): None for row in history if row["action"].startswith("delete")}
    for table, rows in life.own.items():
        declared, service = catalog.table(table), table.partition(".")[0]
        assert service in life.outline.services or not rows
        for record in rows.values():
            assert declared.problem(record) is None, record
            assert not re.search(r"<[a-z_]+>|\$[a-z]|\{[^'}]*\|", str(record)), record  # no template shows through
            targets = [(service, record[name]) for name in LINKS if name != declared.key and record.get(name)]
            targets += (
                [(record["service"], record["reference"])]
                if table == "activity.events" and record.get("reference")
                else []
            )
            for target in targets:
                assert target in ids, record
                assert ids[target] is None or born(table, record) is None or ids[target] <= born(table, record), record
            assert record.get("start_time", "") <= record.get("end_time", "9"), record


@pytest.mark.parametrize("name", FULL)
def test_a_default_world_is_large_and_does_not_repeat_itself(name):
    life = life_of(name)
    assert (date.fromisoformat(life.outline.present[:10]) - date.fromisoformat(life.outline.first_day)).days >= 90
    assert len({table.partition(".")[0] for table, rows in life.own.items() if rows} - {"activity"}) >= 14
    assert distinct_words(life) >= 200_000
    assert near_duplicate_share(life) < 0.10


def test_there_are_thirty_kinds_of_noise():
    assert len({each.name for each in happenings("gen.noise") if each.per_week}) >= 30


def test_the_same_seed_gives_the_same_bytes_and_another_seed_another_life(tmp_path):
    def written(seed, folder):
        write_world(simulate(load_persona(FULL[0]), Recipe(days=40, seed=seed)), tmp_path / folder)
        return {path.name: path.read_bytes() for path in (tmp_path / folder).rglob("*.*")}

    assert written(1, "a") == written(1, "b") != written(2, "c")
