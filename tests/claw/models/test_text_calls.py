"""Seeded fuzzing of the parser of tool calls that are written as text."""

import json

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claw.evidence import Usage
from claw.models.replies import read_message
from claw.models.text_calls import lift
from mock_services.kernel.records import parse_request

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)
PROPERTIES = {
    "text": {"type": "string"},
    "optional": {"type": ["string", "null"]},
    "either": {"anyOf": [{"type": "string"}, {"type": "array"}]},
    "any": True,
}
TAGS = ["<tool_call>", "</tool_call>", "<think>", "</think>", "<function=f>", "</function>", "</parameter>"]
PIECES = [*TAGS, "<parameter=text>", "<parameter=any>", "<function=", "<parameter=", ">", "\n", "null", "1e999", "\0"]
PIECES += ['{"name": "f"', '{"name": 7', ', "arguments": ', "{", "}", '"', "\\ud800", "[" * 1000 + "]" * 1000, "9" * 30]

texts = st.lists(st.sampled_from([*TAGS[2:], "1042", "true", '"q"', "\n", " ", "<", "面", "\\"]), max_size=4).map(
    "".join
)
arguments = st.fixed_dictionaries(
    {}, optional={"text": texts, "optional": texts, "either": texts | st.just([1]), "any": st.integers(-9, 9)}
)


def read(text):
    said = lift({"content": text}, text, {"f": {"properties": PROPERTIES}})
    orjson.dumps(said)  # as the estimate of its tokens does
    return read_message(said, Usage(), set())


def that_run(text):
    parsed = [parse_request(call.arguments) for call in read(text)[0].tool_calls]
    return [each for each in parsed if each is not None]


def as_json(values):
    return f"<tool_call>\n{json.dumps({'name': 'f', 'arguments': values}, ensure_ascii=False)}\n</tool_call>"


def as_tags(values):
    inner = "".join(f"<parameter={name}>\n{value}\n</parameter>\n" for name, value in values.items())
    return f"<tool_call>\n<function=f>\n{inner}</function>\n</tool_call>"


spellings = st.sampled_from([as_json, as_tags])


@SEEDED
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_history_that_a_server_takes(text):
    _, echo = read(f"<tool_call>{text}")
    assert all(parse_request(each["function"]["arguments"]) is not None for each in echo.get("tool_calls", ()))


@SEEDED
@given(st.lists(arguments, max_size=3), spellings, st.sampled_from(["", "Hm.</think>", "<think><tool_call></think>"]))
def test_calls_come_back_as_they_were_written(made, spelt, thought):
    assert that_run(thought + "On it." + "\n".join(map(spelt, made))) == made


@SEEDED
@given(arguments, spellings, st.floats(0, 1))
def test_a_call_that_is_cut_off_never_runs_with_part_of_a_value(values, spelt, share):
    values = {name: value for name, value in values.items() if "</parameter>" not in str(value)}
    whole = spelt(values)
    assert that_run(whole[: round(len(whole) * share)]) in ([], [values])


@pytest.mark.parametrize("spelt", [as_json, as_tags])
@pytest.mark.parametrize("frame", ["<think>{}", "<think>{}</think>No.", "{}</think>No."])
def test_a_call_in_a_thought_never_runs_even_if_the_thought_is_cut_off(spelt, frame):
    assert that_run(frame.format(spelt({"text": "x"}))) == []


@pytest.mark.parametrize("spelt", [as_json, as_tags])
@pytest.mark.parametrize("tag", TAGS[:2])
def test_a_value_that_holds_the_calls_own_tag_is_never_shortened(spelt, tag):
    assert that_run(spelt({"text": f"a{tag}b"})) == []
