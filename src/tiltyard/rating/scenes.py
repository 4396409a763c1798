"""Figures from scenes. Replies in one scene resemble each other, so it is the scenes that count as independent."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tiltyard.rating.engagement import Estimate, student, wilson
from tiltyard.rating.ratings import Z_95

_DRAWS = 20_000
_USUAL_LIKENESS = 0.15  # The correlation of two replies in one scene, assumed where every scene gave the same share.


class Standing(NamedTuple):
    """`trails` is whether the leader is clearly ahead of it."""

    position: int
    chance_first: float
    trails: bool


def rate(counts: Sequence[int], totals: Sequence[int]) -> Estimate:
    """Wilson's interval, on as many independent replies as the differences between scenes leave."""
    scenes, replies = sum(map(bool, totals)), sum(totals)
    if not replies:
        return Estimate()
    share = sum(counts) / replies
    if scenes < 2:
        return wilson(share, Z_95**2)  # It counts as one trial, since nothing shows how scenes differ.
    if replies == scenes:
        return wilson(share, Z_95**2 / replies)
    if (variance := _ratio_error(counts, totals) ** 2) > 1e-12:
        trials = share * (1 - share) / variance
    else:
        trials = replies / (1 + (replies / scenes - 1) * _USUAL_LIKENESS)
    return wilson(share, student(scenes) ** 2 / max(scenes, trials))


def ratio(amounts: Sequence[float], totals: Sequence[float]) -> Estimate:
    """Of things that can't be negative, such as words in a reply."""
    if not sum(totals):
        return Estimate()
    value, scenes = sum(amounts) / sum(totals), sum(map(bool, totals))
    # Scenes that happen to agree show nothing of how far others would differ.
    if scenes < 2 or _ratio_error(amounts, totals) < 1e-9:
        return Estimate(value)
    margin = student(scenes) * _ratio_error(amounts, totals)
    return Estimate(value, max(0.0, value - margin), value + margin)


def jackknife(value: float, without_each: Sequence[float]) -> Estimate:
    """Of a figure from 0 to 1, given what it is with each part of the scenes left out."""
    if (parts := len(without_each)) < 3:
        return Estimate(value)
    margin = student(parts) * math.sqrt((parts - 1) * float(np.var(without_each)))
    return Estimate(value, max(0.0, value - margin), min(1.0, value + margin))


def standings(shares: NDArray[np.float64], turns: int) -> list[Standing]:
    """`shares` has a row for each model, of its clean share in each scene. Higher is better.

    The leader is chosen from many, so the test against it is corrected for the number of pairs.
    """
    from scipy.special import stdtrit

    models, scenes = shares.shape
    means = shares.mean(axis=1).round(12)
    positions = [1 + int((means > each).sum()) for each in means]
    if scenes < 2:
        return [Standing(position, 1 / models, False) for position in positions]
    spread = (shares - means[:, None]) / math.sqrt(scenes * (scenes - 1))
    # A few scenes may agree by luck, so each model gets the doubt of one more reply gone the other way.
    floor = 1 / (turns * math.sqrt(scenes * (scenes - 1)))

    random = np.random.default_rng(0)
    noise = spread @ random.standard_normal((scenes, _DRAWS)) + floor * random.standard_normal((models, _DRAWS))
    draws = means[:, None] + noise / np.sqrt(random.chisquare(scenes - 1, _DRAWS) / (scenes - 1))
    chances = np.bincount(draws.argmax(axis=0), minlength=models) / _DRAWS

    leader = int(means.argmax())
    errors = np.sqrt(((spread - spread[leader]) ** 2).sum(axis=1) + 2 * floor**2)
    bar = stdtrit(scenes - 1, 1 - 0.05 / max(2, models * (models - 1)))
    trailing = means[leader] - means > bar * errors
    return [Standing(*each) for each in zip(positions, chances.tolist(), trailing.tolist(), strict=True)]


def _ratio_error(amounts: Sequence[float], totals: Sequence[float]) -> float:
    value, scenes = sum(amounts) / sum(totals), sum(map(bool, totals))
    scatter = sum((amount - value * total) ** 2 for amount, total in zip(amounts, totals, strict=True))
    return math.sqrt(scatter * scenes / (scenes - 1)) / sum(totals)
