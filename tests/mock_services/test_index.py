"""Indexes and kept views answer as reading every record would."""

import gc
import math
import random
import re
import weakref
from collections import Counter
from datetime import timedelta

import pytest

from mock_services import catalog
from mock_services.kernel import Context, Selection, index, openings, snippet
from mock_services.kernel.state import State
from mock_services.kernel.terms import UNSPACED, asked, names_in, terms_of
from mock_services.kernel.world import World

NOTES = catalog.table("notes.notes")
WEIGHTS = {"title": 3, "tags": 2, "content": 1}
WORDS = re.findall(r"\S+", "the IT it plan plans budget Straße ﬁle file INV-204 copies 会议 会 议程， 预算会议 a,plan")


def prose(dice, most):
    return dice.choice([" ", " ", "", "\n"]).join(dice.choices(WORDS, k=dice.randrange(most)))


def note(dice, note_id):
    fields = {"title": prose(dice, 3), "tags": [prose(dice, 2)], "content": prose(dice, 6) or None}
    return {"note_id": note_id, "created_at": f"2026-03-{dice.randint(1, 14):02}T09:00", **fields}


def world_of(rows, corpora=()):
    return World("2026-03-10T12:00", "UTC", ("notes",), {NOTES.name: rows}, corpora=dict(corpora))


def scanned(records, query, keep_order):
    """BM25 as a textbook has it, with mere parts of Chinese names last."""
    terms, telling = asked(query)
    counts = []
    for record in records:
        fields = [record["title"]] * 3 + record["tags"] * 2 + [record["content"] or ""]
        counts.append(Counter(term for field in fields for term in terms_of(field)))
    mean = sum(each.total() for each in counts) / max(len(counts), 1)
    holders = Counter(term for each in counts for term in each)

    def score(own):
        total = 0
        for term in terms:
            worth = math.log(1 + (len(counts) - holders[term] + 0.5) / (holders[term] + 0.5))
            worth *= 1 if term in telling else 0.3
            total += worth * own[term] / (own[term] + 1.2 * (0.25 + 0.75 * own.total() / mean))
        return total

    def only_parts(own):
        names = names_in(query)
        return not any(name <= own.keys() for name in names) and not telling.difference(*names) & own.keys()

    hits = [(record, own) for record, own in zip(records, counts, strict=True) if telling & own.keys()]
    hits.sort(key=lambda hit: (not telling <= hit[1].keys(), keep_order or (only_parts(hit[1]), -score(hit[1]))))
    return [record for record, _ in hits]


@pytest.mark.parametrize("seed", range(12))
def test_a_search_ranks_as_a_scan_does_through_overlays_writes_forks_and_time(seed):
    dice = random.Random(seed)
    base = {f"n{number}": note(dice, f"n{number}") for number in range(40)}
    corpora = {NOTES.name: index.Corpus(base)}
    overlays = [{key: note(dice, key) for key in (f"n{dice.randrange(60)}" for _ in range(8))} for _ in range(2)]
    states = [State(world) for world in (world_of(base | each, corpora) for each in overlays) for _ in range(2)]
    compared = 0
    for _ in range(100):
        state, roll, key = dice.choice(states), dice.random(), f"n{dice.randrange(70)}"
        if roll < 0.2:
            state.put(NOTES.name, key, note(dice, key) if roll < 0.15 else None)
        elif roll < 0.25:
            state.advance(state.now + timedelta(days=1))
        elif roll < 0.3:
            states.append(state.fork())
        query, keep_order, since = prose(dice, 4), dice.random() < 0.3, dice.choice(["", "2026-03-04", "2026-03-09"])
        rows = [row for row in state.rows(NOTES.name).values() if since < row["created_at"] < state.now.isoformat()]
        rows = sorted(rows, key=lambda row: row["created_at"])[::-1]
        found = Selection(Context(state), NOTES).days(since, None, "created_at").newest_first("created_at")
        assert list(found.records) == rows
        if expected := scanned(rows, query, keep_order):
            assert list(found.search(query, WEIGHTS, keep_order=keep_order).records) == expected
            compared += 1
    assert compared > 30


def test_a_snippet_begins_where_a_scan_finds_the_most_words():
    dice = random.Random(0)
    for _ in range(300):
        text, query = (
            " ".join((prose(dice, 2) + " so on" * dice.randrange(40) + prose(dice, 30)).split()),
            prose(dice, 4),
        )
        places = [
            (word.start(), term) for word in re.finditer(rf"[^\W_{UNSPACED}]+", text) for term in terms_of(word[0])
        ]
        places += [
            (at, text[at : at + n]) for at in range(len(text)) for n in (1, 2) if "\u3400" <= text[at] <= "\u9fff"
        ]
        places = sorted(place for place in places if place[1] in asked(query)[1])
        starts = [0] + [text.find(" ", max(at - 30, 0), at) + 1 or max(at - 30, 0) for at, _ in places]
        shown = [len({term for at, term in places if start <= at <= start + 150 - len(term)}) for start in starts]
        start = starts[shown.index(max(shown))]
        assert snippet(text, query).strip(".") == text[start : start + 150]


def test_tasks_on_one_base_read_its_records_once(monkeypatch):
    dice, read, fields = random.Random(0), [], index._fields
    monkeypatch.setattr(index, "_fields", lambda record, weights: read.append(record) or fields(record, weights))
    base = {f"n{number}": note(dice, f"n{number}") for number in range(100)}
    corpora = {NOTES.name: index.Corpus(base)}
    for number in range(5):
        own = note(dice, f"own{number}") | {"created_at": "2026-03-01T09:00"}
        world = world_of(base | {own["note_id"]: own}, corpora)
        for query in ("plan", "budget", "file"):
            Selection(Context(State(world)), NOTES).search(query, WEIGHTS)
    assert len(read) == 105


def test_views_are_bounded_and_do_not_keep_their_worlds(monkeypatch):
    monkeypatch.setattr(openings, "MOST_ROWS", 3000)
    dice = random.Random(0)
    rows = {f"n{number}": note(dice, f"n{number}") | {"created_at": "2026-03-01"} for number in range(1000)}
    worlds = [world_of(rows) for _ in range(6)]
    assert [len(State(world).view(NOTES)) for world in worlds] == [1000] * 6
    assert [len(world.views) for world in worlds] == [0, 0, 0, 1, 1, 1]
    last = weakref.ref(worlds.pop())
    gc.collect()
    assert last() is None
