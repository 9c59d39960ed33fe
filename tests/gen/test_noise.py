"""Noise reads as people write: its lists fit together, and its numbers suit their items."""

import re
from datetime import datetime
from pathlib import Path

import pytest

import gen
from gen.casting import outline_of
from gen.life import lexicon
from gen.noise import exchanges
from gen.noise.decks import dealt
from gen.noise.prices import lot
from gen.persona import load_persona, shipped
from gen.scene import Scene

GROUPS = (exchanges.INSIGHT, exchanges.REMARK, exchanges.QUERY, exchanges.PROGRESS, exchanges.HOME_NEWS)


def scene_of(name):
    life = outline_of(load_persona(name), 0, 30)
    return Scene(life, datetime.fromisoformat(life.outline.present), "test")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_question_of_a_conversation_has_its_answer(language):
    for group in GROUPS:
        assert len({len(lexicon(language)[rule]) for rule in group}) == 1, group


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_list_of_sentences_is_unused(language):
    code = "".join(path.read_text() for path in Path(gen.__file__).parent.rglob("*.py"))
    used = set(re.findall(r'[<"]([cr]_[a-z_]+)[>"]', code + str(list(lexicon(language).values()))))
    assert {name for name in lexicon(language) if name[:2] in ("c_", "r_")} == used


@pytest.mark.parametrize("name", shipped())
def test_a_persona_prices_each_supply_and_gives_each_project_its_work(name):
    words = load_persona(name).life.vocabulary
    assert [entry.partition("=")[0] for entry in words["price"]] == list(words["supply"])
    work = dict(entry.split("=") for entry in words["project_work"])
    assert list(work) == list(words["project"])
    assert {each for listed in work.values() for each in listed.split("/")} <= {*words["topic"], *words["deliverable"]}


@pytest.mark.parametrize(("item", "least", "most"), [("monitors", 150, 220), ("asset tags", 0.3, 0.5), ("yaks", 4, 35)])
def test_an_order_costs_what_its_item_does(item, least, most):
    scene = scene_of("terrence-it-lead")
    for count, amount in (lot(scene, item, 90, 1500) for _ in range(50)):
        assert least <= amount / count <= most


def test_a_deck_repeats_nothing_until_all_has_been_dealt():
    scene = scene_of("terrence-it-lead")
    for _ in range(3):
        assert sorted(dealt(scene, "abcdefg") for _ in range(7)) == list("abcdefg")
