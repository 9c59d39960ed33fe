"""Ranked search."""

import math
from collections.abc import Iterable, Mapping

from mock_services.kernel.index import Concordance
from mock_services.kernel.records import Record
from mock_services.kernel.terms import asked, names_in
from mock_services.kernel.views import View

# The usual constants of BM25: how soon repeats of a term stop counting, and how much a long text is discounted.
_SATURATION = 1.2
_LENGTH_DISCOUNT = 0.75
_CHARACTER_WEIGHT = 0.3


def rank(records: Iterable[Record], query: str, weights: Mapping[str, int]) -> list[Record]:
    """The records that share a term with the query, best first. `weights` says how much each field counts."""
    complete, partial = matches(records, query, weights)
    return complete + partial


def matches(
    records: Iterable[Record], query: str, weights: Mapping[str, int], *, keep_order: bool = False
) -> tuple[list[Record], list[Record]]:
    """The records that have all the words of the query, and those that have only some.

    Each list is best first, or with `keep_order` in the order given, which also settles ties.
    """
    view, (terms, telling) = View.of(records), asked(query)
    concordance = view.concordance(tuple(weights.items()))
    holders = {term: concordance.holders(term) for term in terms}
    hits = set[int]().union(*(holders[term] for term in telling))
    places = sorted(hits)
    if not keep_order:
        places.sort(key=_scores(hits, holders, telling, concordance).__getitem__, reverse=True)
        if names := names_in(query):  # many halves of other names must not outweigh one whole name
            words = [*names, *({term} for term in telling.difference(*names))]
            whole = set[int]().union(*(hits.intersection(*map(holders.__getitem__, word)) for word in words))
            places.sort(key=whole.__contains__, reverse=True)
    complete = hits.intersection(*(holders[term] for term in telling))
    return [view[at] for at in places if at in complete], [view[at] for at in places if at not in complete]


def _scores(
    hits: set[int], holders: Mapping[str, Mapping[int, int]], telling: frozenset[str], concordance: Concordance
) -> dict[int, float]:
    scores = dict.fromkeys(hits, 0.0)
    lengths, mean_length = concordance.lengths, concordance.mean_length
    for term, counts in holders.items():
        rarity = math.log(1 + (len(lengths) - len(counts) + 0.5) / (len(counts) + 0.5))
        worth = rarity if term in telling else rarity * _CHARACTER_WEIGHT
        for at in hits.intersection(counts):
            damping = _SATURATION * (1 - _LENGTH_DISCOUNT + _LENGTH_DISCOUNT * lengths[at] / mean_length)
            scores[at] += worth * counts[at] / (counts[at] + damping)
    return scores
