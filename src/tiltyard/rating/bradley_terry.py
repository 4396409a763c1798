"""Bradley-Terry strengths, in log-odds, fitted by Newton's method under a normal prior."""

import math

import numpy as np
from scipy.sparse import csr_array, eye_array, triu

from tiltyard.rating.elimination import Factors
from tiltyard.rating.votes import Array, Votes

POINTS_PER_LOGIT = 400 / math.log(10)
PRIOR_SD = 400.0
PRIOR_PRECISION = (POINTS_PER_LOGIT / PRIOR_SD) ** 2


def design(votes: Votes, *, style_control: bool) -> csr_array:
    """A row for each vote, whose product with the strengths is a's log-odds. Style takes the last columns."""
    columns, values = [votes.a, votes.b], [np.ones(len(votes)), -np.ones(len(votes))]
    for offset, gap in enumerate(votes.style.T if style_control else ()):
        columns.append(np.full(len(votes), len(votes.models) + offset, np.int32))
        values.append(gap)
    starts = np.arange(len(votes) + 1) * len(columns)
    shape = (len(votes), len(votes.models) + len(columns) - 2)
    return csr_array((np.column_stack(values).ravel(), np.column_stack(columns).ravel(), starts), shape=shape)


def fit(votes: Votes, won: csr_array, start: Array, *, style_control: bool) -> tuple[Array, csr_array]:
    """The strengths and their Hessian, from the votes and their `wins`. A `start` near them only saves time."""
    if style_control:
        rows = design(votes, style_control=True)
        start = np.pad(start, (0, rows.shape[1] - len(start)))
        return _maximise(rows, votes.score.astype(float), np.ones(len(votes)), start)
    # Without style, all the votes on one pair are one row.
    met = triu(csr_array((np.ones(won.nnz), won.indices, won.indptr), won.shape), format="coo")
    a, b = met.coords
    signs = np.tile([1.0, -1.0], len(a)), np.column_stack([a, b]).ravel(), 2 * np.arange(len(a) + 1)
    return _maximise(csr_array(signs, shape=(len(a), len(start))), won[a, b], won[a, b] + won[b, a], start)


def wins(votes: Votes) -> csr_array:
    """Each row's wins over each column, with a tie as half. Every pair that met has both entries, even if zero."""
    # Both sides' shares are summed in one pass, as the parts of a complex number.
    shape = (len(votes.models),) * 2
    met = csr_array((votes.score + 1j * (1 - votes.score.astype(float)), (votes.a, votes.b)), shape=shape).tocoo()
    places = np.concatenate(met.coords), np.concatenate(met.coords[::-1])
    return csr_array((np.concatenate([met.data.real, met.data.imag]), places), shape=shape)


def chance(log_odds: Array) -> Array:
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)


def weighted_square(rows: csr_array, weights: Array) -> csr_array:
    """The transpose of `rows`, times a diagonal of `weights`, times `rows`."""
    scaled = csr_array((rows.data * np.repeat(weights, np.diff(rows.indptr)), rows.indices, rows.indptr), rows.shape)
    return csr_array(rows.T) @ scaled


def _maximise(rows: csr_array, won: Array, games: Array, strengths: Array) -> tuple[Array, csr_array]:
    def log_posterior(strengths: Array) -> float:
        log_odds = rows @ strengths
        fitted = won @ log_odds - games @ np.logaddexp(0, log_odds)
        return float(fitted - PRIOR_PRECISION * (strengths @ strengths) / 2)

    prior = PRIOR_PRECISION * eye_array(len(strengths), format="csr")
    while True:
        expected = chance(rows @ strengths)
        gradient = rows.T @ (won - games * expected) - PRIOR_PRECISION * strengths
        hessian = weighted_square(rows, games * expected * (1 - expected)) + prior
        step = Factors(hessian).solve(gradient)
        if np.abs(step).max() < 1e-7:
            return strengths + step, hessian
        # A long step can overshoot when results are lopsided.
        while np.abs(step).max() > 0.25 and log_posterior(strengths + step) < log_posterior(strengths):
            step /= 2
        strengths = strengths + step
