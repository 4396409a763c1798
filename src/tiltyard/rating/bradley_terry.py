"""Bradley-Terry ratings on the Elo scale, fitted by Newton's method, with 95% intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MEAN = 1000.0
PRIOR_SD = 400.0
_POINTS_PER_LOGIT = 400 / math.log(10)
_PRIOR_PRECISION = (_POINTS_PER_LOGIT / PRIOR_SD) ** 2
_Z_95 = 1.959964

Array = NDArray[np.float64]


class Tally(NamedTuple):
    """The votes between two models. A pair may have several tallies, in either order."""

    model_a: str
    model_b: str
    a_wins: int
    b_wins: int
    ties: int


class Rating(NamedTuple):
    rating: float
    lower: float
    upper: float


def fit(tallies: Sequence[Tally]) -> dict[str, Rating]:
    models = sorted({model for tally in tallies for model in (tally.model_a, tally.model_b)})
    if not models:
        return {}
    index = {model: position for position, model in enumerate(models)}
    wins = np.zeros((len(models), len(models)))
    for tally in tallies:
        a, b = index[tally.model_a], index[tally.model_b]
        wins[a, b] += tally.a_wins + tally.ties / 2
        wins[b, a] += tally.b_wins + tally.ties / 2

    strengths, hessian = _maximise(wins)
    # Votes say nothing about the common level, so the intervals are of each model's distance from the mean.
    centring = np.eye(len(models)) - 1 / len(models)
    margins = _Z_95 * _POINTS_PER_LOGIT * np.sqrt(np.diag(centring @ np.linalg.inv(hessian) @ centring))
    ratings = MEAN + _POINTS_PER_LOGIT * (centring @ strengths)
    return {
        model: Rating(float(rating), float(rating - margin), float(rating + margin))
        for model, rating, margin in zip(models, ratings, margins, strict=True)
    }


def _maximise(wins: Array) -> tuple[Array, Array]:
    games = wins + wins.T
    strengths = np.zeros(len(wins))
    while True:
        chance = np.exp(_log_chance(strengths))
        gradient = (wins - games * chance).sum(axis=1) - _PRIOR_PRECISION * strengths
        information = games * chance * chance.T
        hessian = np.diag(information.sum(axis=1) + _PRIOR_PRECISION) - information
        step = np.linalg.solve(hessian, gradient)
        # A full step can overshoot when results are lopsided.
        current = _log_posterior(wins, strengths)
        while np.abs(step).max() >= 1e-8 and _log_posterior(wins, strengths + step) <= current:
            step /= 2
        if np.abs(step).max() < 1e-8:
            return strengths, hessian
        strengths = strengths + step


def _log_chance(strengths: Array) -> Array:
    """Of the row's model beating the column's."""
    return np.asarray(-np.logaddexp(0, strengths[None, :] - strengths[:, None]))


def _log_posterior(wins: Array, strengths: Array) -> float:
    return float((wins * _log_chance(strengths)).sum() - _PRIOR_PRECISION * (strengths @ strengths) / 2)
