"""One fit of some votes: the strengths, their joint uncertainty, and which models are linked by battles."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from tiltyard.errors import InvalidInput
from tiltyard.rating import bradley_terry, tastes
from tiltyard.rating.elimination import Factors, blocks_of, narrowest_order, sandwich
from tiltyard.rating.votes import TIE, Array, Codes, Votes

# Memory grows with the square of this: 5,000 take about 2 GB.
MOST_CONTEMPORARIES = 5000
# A few ties prove little, so they are diluted as if by eight votes that chose a side.
_NO_TIES, _LEAST_DECISIVE = 2, 0.45


class Fit(NamedTuple):
    """In log-odds. The covariance is H⁻¹ + H⁻¹ T H⁻¹ + d dᵀ, for the `hessian`, the `tastes` and the `doubt`.

    The two matrices end with the style terms, if there are any.
    """

    models: list[str]
    results: NDArray[np.int64]  # Battles, wins and ties.
    wins: csr_array
    groups: Codes
    strengths: Array
    variances: Array  # Without the doubt.
    hessian: csr_array
    tastes: csr_array
    decisiveness: float  # A vote's variance, as a share of what it would be if nobody ever voted a tie.
    doubt: Array  # How far suspect votes have moved each strength.


def fit(votes: Votes, *, style_control: bool = False, start: Mapping[str, float] = {}) -> Fit:
    """`start` has the strengths of an earlier fit."""
    if not len(votes):
        nothing, empty = np.empty(0), csr_array((0, 0))
        codes = np.empty(0, np.int32)
        return Fit([], np.empty((0, 3), np.int64), empty, codes, nothing, nothing, empty, empty, 1, nothing)
    results = votes.results()
    (votes, wins), count = _in_order(votes, results), len(results)
    first = np.array([start.get(model, 0.0) for model in votes.models])
    strengths, hessian = bradley_terry.fit(votes, wins, first, style_control=style_control)
    information = (hessian.diagonal()[:count] - bradley_terry.PRIOR_PRECISION).sum() / 2
    decisiveness = max(_LEAST_DECISIVE, 1 - float((votes.score == TIE).sum() / 4 / (information + _NO_TIES)))
    shared = tastes.shared_error(votes, strengths, hessian, decisiveness, style_control=style_control)
    parts = sandwich(hessian, shared, blocks_of([hessian, shared])) if shared.nnz else [Factors(hessian).inverse()]
    return Fit(
        models=list(votes.models),
        results=np.array([results[model] for model in votes.models]),
        wins=wins,
        groups=connected_components(wins, directed=False)[1],
        strengths=strengths[:count],
        variances=np.sum([each.diagonal()[:count] for each in parts], axis=0),
        hessian=hessian,
        tastes=shared,
        decisiveness=decisiveness,
        doubt=np.zeros(count),
    )


def doubting(found: Fit, believed: Votes, *, style_control: bool) -> Fit:
    """The same strengths, with an error that allows for all votes but the `believed` being made up."""
    believed = believed.among(found.models)
    others, _ = bradley_terry.fit(believed, bradley_terry.wins(believed), found.strengths, style_control=style_control)
    return found._replace(doubt=found.strengths - others[: len(found.models)])


def require_fittable(votes: Votes, field: str) -> None:
    if len(votes.models) <= MOST_CONTEMPORARIES:
        return
    if max(len(each.front) for each in blocks_of([_in_order(votes, votes.results())[1]])) > MOST_CONTEMPORARIES:
        message = f"more than {MOST_CONTEMPORARIES:,} of its models are in battles with each other at one time."
        fix = "Check that the columns hold models' names, or rate a part of the votes."
        raise InvalidInput("too_many_models", message, fix, field=field)


def _in_order(votes: Votes, rated: Iterable[str]) -> tuple[Votes, csr_array]:
    """With their wins. The order depends only on the `rated` models' votes, so voiding restores a fit exactly."""
    votes = votes.among(sorted(rated))
    last_seen, wins = np.zeros((2, len(votes.models)), np.int32), bradley_terry.wins(votes)
    last_seen[0, votes.a] = last_seen[1, votes.b] = np.arange(len(votes), dtype=np.int32)
    order = narrowest_order(wins, last_seen.max(axis=0))
    return votes.among([votes.models[position] for position in order.tolist()]), wins[order][:, order]
