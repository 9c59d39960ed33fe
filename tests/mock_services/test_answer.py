import pytest

from mock_services.kernel.host import audit


@pytest.fixture
def host(host_of):
    return host_of(
        {
            "answer.questions": [
                {"name": "total", "type": "number"},
                {"name": "due", "type": "date"},
                {"name": "paid", "type": "boolean"},
                {"name": "rooms", "type": "list", "choices": ["Attic", "Cellar"]},
            ]
        }
    )


GOOD = {"total": "12.5", "due": "2026-03-09T20:00:00Z", "paid": "true", "rooms": ["attic "]}


def test_answers_are_recorded_as_typed_values(host, ask):
    typed = {"total": 12.5, "due": "2026-03-10", "paid": True, "rooms": ["Attic"]}
    assert ask("/answer/submit", **GOOD) == {"status": "recorded", "answer": typed}
    assert audit("answer", host.calls)["submissions"] == [typed]


def test_a_later_answer_replaces_the_earlier(host, ask):
    ask("/answer/submit", **GOOD)
    ask("/answer/submit", **GOOD | {"total": 13})
    assert [change.after["value"] for change in host.diff() if change.id == "total"] == [13]


@pytest.mark.parametrize(
    ("wrong", "hint"),
    [
        ({"total": None}, "missing: total"),
        ({"total": "about 12"}, "plain number"),
        ({"total": "nan"}, "plain number"),
        ({"due": "soon"}, "YYYY-MM-DD"),
        ({"rooms": ["Porch"]}, "Attic, Cellar"),
    ],
)
def test_one_unfit_answer_refuses_them_all_and_says_why(host, ask, wrong, hint):
    assert hint in ask("/answer/submit", **GOOD | wrong)["error"]
    assert host.diff() == []
