from random import Random

import pytest

from gen import text

RULES = {"fruit": ["apple", "{green|ripe} pear"]}


def all_of(template, **slots):
    return {
        text.expand(template, RULES, lambda name, form: f"{slots[name]}{form or ''}", Random(seed))
        for seed in range(200)
    }


def test_choices_nest_and_may_be_empty():
    assert all_of("{Hi{ there|}|Hello} , eat a <fruit>.") == {
        f"{greeting}, eat a {fruit}."
        for greeting in ("Hi there", "Hi", "Hello")
        for fruit in ("apple", "green pear", "ripe pear")
    }


def test_what_a_slot_or_a_persona_file_holds_stays_text():
    assert all_of("$who.name: " + text.literal("{a|b} <fruit> $5"), who="{<fruit>}") == {
        "{<fruit>}name: {a|b} <fruit> $5"
    }


def test_prose_gets_its_capitals_and_articles():
    assert (
        text.as_english_prose("a apple. it is a unit, a hour away. ann@x.org wrote")
        == "An apple. It is a unit, an hour away. ann@x.org wrote"
    )


@pytest.mark.parametrize("template", ["{a|b", "a}"])
def test_braces_must_pair(template):
    with pytest.raises(ValueError, match="brace"):
        text.parse(template)
