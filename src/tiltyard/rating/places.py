"""The places that models may really hold, found by drawing many boards from a fit's joint uncertainty."""

from typing import NamedTuple

import numpy as np

from tiltyard.rating.elimination import Factors
from tiltyard.rating.fit import Fit
from tiltyard.rating.votes import Array

_NUMBERS_DRAWN, _FEWEST_BOARDS, _MOST_BOARDS, _BOARDS_AT_ONCE = 400_000, 1000, 10_000, 250


class Place(NamedTuple):
    """Within its group. It holds one from `position_lower`, the better end, to `position_upper`, 95 times in 100."""

    position: int
    chance_best: float
    position_lower: int
    position_upper: int


def places(fit: Fit) -> Array:
    """A row for each model, with the fields of a `Place`."""
    count = len(fit.models)
    if not count:
        return np.empty((0, len(Place._fields)))
    # Seeded, so that the same votes always give the same board.
    random = np.random.default_rng(0)
    boards = min(_MOST_BOARDS, max(_FEWEST_BOARDS, _NUMBERS_DRAWN // count))
    at_once = max(_BOARDS_AT_ONCE, min(boards, _NUMBERS_DRAWN // count) // 2)
    hessian, gradient = Factors(fit.hessian), Factors(fit.decisiveness * fit.hessian + fit.tastes)
    drawn = []
    for _ in range(boards // at_once // 2):
        errors = hessian.solve(gradient.correlated(random.standard_normal((fit.hessian.shape[0], at_once))))[:count].T
        errors = errors + np.outer(random.standard_normal(at_once), fit.doubt)
        drawn += [_positions(fit, fit.strengths + errors), _positions(fit, fit.strengths - errors)]
    every = np.concatenate(drawn)
    [position] = _positions(fit, fit.strengths.round(9)[None])
    lower, upper = np.quantile(every, (0.025, 0.975), axis=0, method="inverted_cdf")
    best = (every == 1).mean(axis=0)
    return np.column_stack([position, best, np.minimum(lower, position), np.maximum(upper, position)])


def _positions(fit: Fit, boards: Array) -> Array:
    """One sort orders every group, since each is moved clear of the next."""
    order = np.argsort(fit.groups * (np.ptp(boards) + 1) - boards, axis=1)
    within = np.arange(1, len(fit.groups) + 1) - np.searchsorted(ordered := np.sort(fit.groups), ordered)
    positions = np.empty(boards.shape, np.int32)
    np.put_along_axis(positions, order, within[None], axis=1)
    return np.asarray(positions)
