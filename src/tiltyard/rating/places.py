"""The places that models may really hold, found by drawing many boards from a fit's joint uncertainty."""

from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from tiltyard.rating.bradley_terry import POINTS_PER_LOGIT, PRIOR_PRECISION
from tiltyard.rating.elimination import Factors
from tiltyard.rating.fit import Fit
from tiltyard.rating.votes import Array

_NUMBERS_DRAWN, _FEWEST_BOARDS, _MOST_BOARDS, _BOARDS_AT_ONCE = 400_000, 1000, 10_000, 250
_TAIL, _LEAST_LEFT = 0.025, 0.5
# The standard deviations that the models' true ratings may have, each as likely as the next before any votes.
_SPREADS = np.geomspace(40, 400, 24) / POINTS_PER_LOGIT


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
    order = np.argsort(fit.groups, kind="stable")
    groups, drawn, firsts = np.split(order, np.flatnonzero(np.diff(fit.groups[order])) + 1), [], np.zeros(count)
    for _ in range(boards // at_once // 2):
        errors = hessian.solve(gradient.correlated(random.standard_normal((fit.hessian.shape[0], at_once))))[:count].T
        errors = errors + np.outer(random.standard_normal(at_once), fit.doubt)
        errors = np.concatenate([errors, -errors])
        drawn.append(_positions(fit, fit.strengths + errors))
        for group in groups:
            firsts[group] += _firsts(fit.strengths[group], errors[:, group], random)
    every = np.concatenate(drawn)
    [position], best = _positions(fit, fit.strengths.round(9)[None]), firsts / len(every)
    lower, upper = np.quantile(every, (_TAIL, 1 - _TAIL), axis=0, method="inverted_cdf")
    lower = np.where(best > _TAIL, 1, np.minimum(lower, position))
    return np.column_stack([position, best, lower, np.maximum(upper, position)])


def _firsts(strengths: Array, errors: Array, random: np.random.Generator) -> Array:
    """How often each model of one group comes first.

    The leader of several has usually been lucky. So each board draws how far apart the models really are, and pulls
    the ratings together by as much as their errors would explain.
    """
    count, errors = len(strengths), errors - errors.mean(axis=1, keepdims=True)
    kept: Array | float = 1.0
    if count > 2:
        noise = errors.var(axis=0) * count / (count - 1)
        # This takes the place of the fit's own prior, whose pull is undone first.
        left = np.maximum(1 - PRIOR_PRECISION * noise, _LEAST_LEFT)
        strengths, noise, errors = strengths / left, noise / left, errors / np.sqrt(left)
        seen = _SPREADS[:, None] ** 2 + noise
        likelihood = -(np.log(seen) * (count - 1) / count + strengths**2 / seen).sum(axis=1) / 2
        spread = random.choice(_SPREADS, (len(errors), 1), p=softmax(likelihood))
        kept = spread**2 / (spread**2 + noise)
    return np.bincount((kept * strengths + np.sqrt(kept) * errors).argmax(axis=1), minlength=count).astype(float)


def _positions(fit: Fit, boards: Array) -> Array:
    """One sort orders every group, since each is moved clear of the next."""
    order = np.argsort(fit.groups * (np.ptp(boards) + 1) - boards, axis=1)
    within = np.arange(1, len(fit.groups) + 1) - np.searchsorted(ordered := np.sort(fit.groups), ordered)
    positions = np.empty(boards.shape, np.int32)
    np.put_along_axis(positions, order, within[None], axis=1)
    return np.asarray(positions)
