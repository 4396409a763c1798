"""How the votes of one key, or of one voter, differ from everyone else's. Nothing here needs another fit."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiltyard.rating.bradley_terry import POINTS_PER_LOGIT, PRIOR_PRECISION, chance
from tiltyard.rating.votes import TIE, Array, Codes, Votes

Mask = NDArray[np.bool]

# The variance, in log-odds, of an honest difference in taste, and how many standard errors beyond it are suspect.
_TASTE, _SUSPECT = 0.4, 3.0
_FEWEST_VOTES = 10
# For a model that hardly anyone else has voted on: its owner's wins, and the others' that would bear them out.
_FEWEST_OWN, _NEVER_WAVERS, _BORNE_OUT = 20, 0.95, 0.75
_PRIOR_WINS = 2 * PRIOR_PRECISION  # The prior pulls like this many wins and losses against an average model.


class _Tally(NamedTuple):
    battles: Array
    wins: Array
    expected: Array

    def surprise(self) -> tuple[Array, Array]:
        """How much better than the fit expects, in log-odds, and the variance of that."""
        wins, losses = self.wins + 1, self.battles - self.wins + 1
        expected = (self.expected + 1) / (self.battles - self.expected + 1)
        return np.log(wins / losses / expected), 1 / wins + 1 / losses


class _Cells:
    """One for each source and each model that it voted on. `others` has all other sources' counted votes."""

    def __init__(self, votes: Votes, strengths: Mapping[str, float], sources: Codes, counted: Mask) -> None:
        count, sides = len(votes.models), np.concatenate([votes.a, votes.b])
        self.strengths = np.array([strengths.get(model, 0.0) for model in votes.models])
        keys, self.of_side = np.unique(np.tile(sources, 2).astype(np.int64) * count + sides, return_inverse=True)
        self.source, self.model = np.divmod(keys, count)
        expected, counts = chance(self.strengths[votes.a] - self.strengths[votes.b]), np.tile(counted, 2)
        shares: list[Array] = [votes.score.astype(float), expected]
        figures: list[Array] = [np.ones(len(sides)), *(np.concatenate([each, 1 - each]) for each in shares)]
        self.own = _Tally(*(_sums(self.of_side, each) for each in figures))
        self.others = _Tally(*(_sums(sides, x * counts)[self.model] - _sums(self.of_side, x * counts) for x in figures))


def suspects(votes: Votes, strengths: Mapping[str, float], keys: Codes, owners: Codes, untrusted: Codes) -> list[int]:
    """The keys that treat a model as nobody else does. `keys` has each vote's, and `owners` each model's."""
    found: list[int] = []
    while np.isin(keys, left := np.setdiff1d(untrusted, found)).any():
        # A rigger's votes make honest keys look odd too, so one is set aside at a time: the most lopsided.
        cells = _Cells(votes, strengths, keys, ~np.isin(keys, found))
        own, others = cells.own, cells.others
        (ours, our_variance), (theirs, their_variance) = own.surprise(), others.surprise()
        differs = np.abs(ours - theirs) > _SUSPECT * np.sqrt(our_variance + their_variance + _TASTE)
        is_odd = differs & (own.battles >= _FEWEST_VOTES) & (others.battles > 0)
        against_others = np.tile(owners[votes.a] != owners[votes.b], 2)
        battles = _sums(cells.of_side, against_others)
        wins = _sums(cells.of_side, against_others * np.concatenate([votes.score, 1 - votes.score]))
        is_partial = (
            (owners[cells.model] == cells.source) & (battles >= _FEWEST_OWN) & (wins >= _NEVER_WAVERS * battles)
        )
        is_odd |= is_partial & (others.wins + 1 < _BORNE_OUT * (others.battles + 2)) & (battles > others.battles)
        if not (odd := np.flatnonzero(is_odd & np.isin(cells.source, left))).size:
            break
        lopsided = np.abs(np.log((own.wins + 1) / (own.battles - own.wins + 1)))
        found.append(int(cells.source[odd[lopsided[odd].argmax()]]))
    return found


class Influences(NamedTuple):
    """By source. It moves one `model` most, by about so many `points`.

    Of its votes that chose a side, `compared` are on models that others have rated, and `agreed` chose the higher.
    """

    model: NDArray[np.int64]
    points: Array
    agreed: Array
    compared: Array


def influences(votes: Votes, strengths: Mapping[str, float], sources: Codes, counted: Mask) -> Influences:
    """`sources` count from 0, with none left out."""
    cells = _Cells(votes, strengths, sources, counted)
    others, prior = cells.others, 2 * _PRIOR_WINS * chance(cells.strengths[cells.model])
    seen = (others.wins + _PRIOR_WINS) / (others.battles - others.wins + _PRIOR_WINS)
    expected = (others.expected + prior) / (others.battles - others.expected + 2 * _PRIOR_WINS - prior)
    # What one model gains the others lose, which is a part of the gap between them.
    shift = np.log(expected / seen) * np.where(others.battles > 0, 1 - 1 / max(2, len(strengths)), 1)
    shift *= _sums(sources, counted)[cells.source] > 0
    order = np.lexsort((np.abs(shift), cells.source))
    largest = order[np.diff(cells.source[order], append=-1) != 0]

    a, b = np.split(cells.of_side, 2)
    without = cells.strengths[cells.model] - shift
    compared = (votes.score != TIE) & (others.battles[a] > 0) & (others.battles[b] > 0)
    agreed = compared & ((without[a] > without[b]) == (votes.score > TIE))
    shares = (_sums(sources, each) for each in (agreed, compared))
    return Influences(cells.model[largest], POINTS_PER_LOGIT * shift[largest], *shares)


def _sums(codes: NDArray[np.integer], values: Array | Mask) -> Array:
    return np.asarray(np.bincount(codes, values), float)
