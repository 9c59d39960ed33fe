from itertools import permutations
from pathlib import Path

import pytest

import gen
from claw import documents
from gen import text
from gen.life import lexicon
from gen.persona import load_persona, shipped
from mock_services import catalog

LEXICON = Path(gen.__file__).with_name("lexicon")


def test_at_least_twenty_personas_load_and_no_two_share_an_id():
    ids = [load_persona(name).persona_id for name in shipped()]
    assert len(ids) >= 20
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("name", shipped())
def test_a_persona_names_only_lists_and_services_that_exist(name):
    persona = load_persona(name)
    assert set(persona.life.vocabulary) <= set(lexicon(persona.language))
    assert {*persona.primary_services, *persona.secondary_services} <= set(catalog.names())
    assert persona.life.email.endswith(".example")


@pytest.mark.parametrize("name", shipped())
def test_a_search_for_one_project_does_not_find_another(name):
    projects = [project.lower() for project in load_persona(name).life.vocabulary["project"]]
    assert not [(one, other) for one, other in permutations(projects, 2) if one in other]


def test_both_languages_have_the_same_basic_lists():
    assert set(documents.read(LEXICON / "basics.en.yaml")) == set(documents.read(LEXICON / "basics.zh.yaml"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_template_parses(language):
    for name, entries in lexicon(language).items():
        assert entries, name
        for entry in entries:
            text.parse(entry)
