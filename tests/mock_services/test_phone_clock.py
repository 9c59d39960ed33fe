import pytest


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("7:30", "07:30"),
        ("7:30 PM", "19:30"),
        ("7:30:00p.m.", "19:30"),
        ("19:30 pm", "19:30"),
        ("12:05 am", "00:05"),
        ("12:05 pm", "12:05"),
        ("2026-03-09T12:05:00", "12:05"),
    ],
)
def test_an_alarm_rings_in_the_half_of_the_day_that_was_asked_for(host_of, typed, stored):
    assert host_of().call("/phone_clock/create_alarm", {"time": typed}).result["alarm"]["time"] == stored
