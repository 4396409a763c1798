"""Successive halving: every variant answers a few conversations, and the better half go on to twice as many."""

import itertools
import math
import statistics
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tiltyard.rating.engagement import Estimate, student

# A variant's score in each conversation that it was given; None where that failed.
Scores = dict[int, float | None]
_FEWEST_CONVERSATIONS = 3


class Placing(NamedTuple):
    variant: int
    scores: Scores
    behind_winner: Estimate  # Over the conversations in which both were scored.


class Halving:
    def __init__(self, variants: int, conversations: int) -> None:
        self.scores: dict[int, Scores] = {variant: {} for variant in range(variants)}
        self._schedule = schedule(variants, conversations)
        self._alive, self._dropped = list(self.scores), list[int]()

    def rounds(self) -> Iterator[list[tuple[int, int]]]:
        """Each round's variants and conversations, a conversation at a time. Put their `scores` in before the next."""
        for done, until in itertools.pairwise([0, *self._schedule]):
            yield [(variant, conversation) for conversation in range(done, until) for variant in sorted(self._alive)]
            order = ranked({variant: self.scores[variant] for variant in self._alive})
            kept = math.ceil(len(order) / 2)
            self._alive, self._dropped = order[:kept], order[kept:] + self._dropped

    def placings(self) -> list[Placing]:
        """Best first."""
        order, scores = self._alive + self._dropped, self.scores
        return [Placing(each, scores[each], shortfall(scores[each], scores[order[0]])) for each in order]


def schedule(variants: int, conversations: int) -> list[int]:
    """How many conversations the survivors have answered by the end of each round."""
    rounds = max(1, math.ceil(math.log2(variants)))
    return [min(conversations, max(_FEWEST_CONVERSATIONS, conversations >> left)) for left in reversed(range(rounds))]


def planned_replies(variants: int, conversations: int) -> int:
    total = done = 0
    for until in schedule(variants, conversations):
        total, done, variants = total + variants * (until - done), until, math.ceil(variants / 2)
    return total


def ranked(scores: Mapping[int, Scores]) -> list[int]:
    """By how far each is above the others in the same conversations. One that mostly fails comes last."""
    known = {variant: {at: x for at, x in own.items() if x is not None} for variant, own in scores.items()}
    places = {at for own in known.values() for at in own}
    usual = {at: statistics.fmean(own[at] for own in known.values() if at in own) for at in places}

    def standing(variant: int) -> tuple[bool, float]:
        leads = [x - usual[at] for at, x in known[variant].items()]
        return len(leads) <= len(scores[variant]) / 2, -statistics.fmean(leads or [-math.inf])

    return sorted(scores, key=standing)


def shortfall(own: Scores, winner: Scores) -> Estimate:
    gaps = [best - x for at, x in own.items() if x is not None and (best := winner.get(at)) is not None]
    if len(gaps) < 2:
        return Estimate(*gaps)
    mean, margin = statistics.fmean(gaps), student(len(gaps)) * statistics.stdev(gaps) / math.sqrt(len(gaps))
    return Estimate(mean, mean - margin, mean + margin)
