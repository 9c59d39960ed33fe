from datetime import datetime

import pytest

from claw.tasks.claw_eval.clock import clock_of
from mock_services.kernel import Record
from mock_services.kernel.clock import parse_zone

Tables = dict[str, dict[str, Record]]

UNDATED = ("2026-03-26T09:00:00", "UTC")


def table(name: str, field: str, *values: object) -> Tables:
    return {name: {f"r{number}": {field: value} for number, value in enumerate(values)}}


def mail(*dates: object) -> Tables:
    return table("gmail.messages", "date", *dates)


def events(*starts: object) -> Tables:
    return table("calendar.events", "start_time", *starts)


def test_a_task_starts_shortly_after_the_newest_thing_that_has_happened() -> None:
    tables = mail("2031-05-06T08:00:00Z") | table("scheduler.jobs", "last_run", "2031-05-07T14:20:00Z")
    assert clock_of("mine", None, tables) == ("2031-05-07T14:25:00", "UTC")


def test_deadlines_and_next_runs_do_not_move_the_clock() -> None:
    ahead = table("todo.tasks", "due_date", "2031-09-01") | table("scheduler.jobs", "next_run", "2031-06-01T00:00:00Z")
    assert clock_of("mine", None, mail("2031-05-06T08:00:00Z") | ahead) == ("2031-05-06T08:05:00", "UTC")


def test_a_bare_date_counts_as_its_morning() -> None:
    assert clock_of("mine", None, table("finance.transactions", "date", "2031-05-06"))[0] == "2031-05-06T09:05:00"


def test_the_first_event_is_tomorrow_even_beside_old_articles() -> None:
    calendar = events("2031-05-12T10:00:00+09:00", "2031-05-09T07:00:00+09:00")
    articles = table("kb.articles", "last_updated", "2030-01-01")
    assert clock_of("mine", None, calendar) == ("2031-05-08T09:00:00", "+09:00")
    assert clock_of("mine", None, calendar | articles) == ("2031-05-08T09:00:00", "+09:00")


def test_a_distant_event_does_not_make_the_mail_old() -> None:
    tables = mail("2031-05-06T08:00:00Z") | events("2031-07-01T10:00:00Z")
    assert clock_of("mine", None, tables)[0] == "2031-05-06T08:05:00"


def test_a_task_without_dates_gets_a_fixed_one() -> None:
    assert clock_of("mine", None, {}) == UNDATED
    assert clock_of("mine", None, table("contacts.contacts", "last_name", "Okafor")) == UNDATED


def test_the_clock_is_in_the_zone_of_most_of_the_mail() -> None:
    tables = mail("2031-05-06T02:00:00Z", "2031-05-04T08:00:00-03:30", "2031-05-05T08:00:00-03:30")
    assert clock_of("mine", None, tables) == ("2031-05-05T22:35:00", "-03:30")


def test_the_zone_of_the_calendar_wins_over_that_of_the_mail() -> None:
    tables = mail("2031-05-06T08:00:00+02:00", "2031-05-06T09:00:00+02:00") | events("2031-05-07T10:00:00Z")
    assert clock_of("mine", None, tables) == ("2031-05-06T07:05:00", "UTC")


def test_a_time_without_an_offset_is_in_the_zone_of_the_task() -> None:
    tables = mail("2031-05-06T08:00:00+02:00", "2031-05-06T11:00:00", "2031-05-06T12:00:00")
    assert clock_of("mine", None, tables) == ("2031-05-06T12:05:00", "+02:00")


@pytest.mark.parametrize(
    ("newest", "start"),
    [
        ("2031-05-01T20:00:00+08:00", "2031-05-06T09:00:00"),
        ("2031-05-06T20:00:00+08:00", "2031-05-06T20:05:00"),
        ("2031-05-06T23:58:00+08:00", "2031-05-06T23:59:59"),
        ("2031-05-09T20:00:00+08:00", "2031-05-06T09:00:00"),
    ],
)
def test_a_stated_day_is_kept_and_its_mail_has_arrived(newest: str, start: str) -> None:
    assert clock_of("mine", "2031-05-06", mail(newest)) == (start, "+08:00")


def test_a_known_task_and_its_chinese_twin_get_the_day_that_their_graders_assume() -> None:
    for task_id in ("T117zh_customer_followup", "T118_customer_followup"):
        assert clock_of(task_id, None, mail("2026-01-02T08:00:00+08:00")) == ("2026-03-26T09:00:00", "+08:00")


def test_a_task_that_only_shares_a_known_number_follows_the_rule() -> None:
    assert clock_of("T118_mine", None, mail("2031-05-06T08:00:00Z"))[0] == "2031-05-06T08:05:00"


def test_a_stated_day_wins_over_the_known_one() -> None:
    assert clock_of("T118_customer_followup", "2031-05-06", {})[0] == "2031-05-06T09:00:00"


@pytest.mark.parametrize("odd", [None, "", "soon", 20310506, ["2031-05-06"], "2031-02-30", "9999-12-31", "0001-01-01"])
def test_values_that_are_not_usable_dates_are_passed_over(odd: object) -> None:
    assert clock_of("mine", None, mail(odd)) == UNDATED
    assert clock_of("mine", None, events(odd)) == UNDATED


def test_an_unreadable_stated_day_is_passed_over() -> None:
    assert clock_of("mine", "Tuesday", {}) == UNDATED


@pytest.mark.parametrize("written", ["2031-05-06T08:00:00.250+05:45", "2031-05-06 08:00-00:00", "2031-05-06T08+23:59"])
def test_a_world_can_read_the_clock(written: str) -> None:
    start, zone = clock_of("mine", None, mail(written))
    assert datetime.fromisoformat(start).replace(tzinfo=parse_zone(zone)) > datetime.fromisoformat(written)
