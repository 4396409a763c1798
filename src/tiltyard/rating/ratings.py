"""Ratings on the Elo scale with 95% intervals, the ranks that those support, and comparisons of two models."""

import bisect
import functools
import math
from collections.abc import Mapping
from dataclasses import replace
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from tiltyard.errors import Conflict, InvalidInput
from tiltyard.rating import bradley_terry, tastes
from tiltyard.rating.bradley_terry import POINTS_PER_LOGIT
from tiltyard.rating.votes import Array, Votes
from tiltyard.submission.board import Comparison, Rated

BASE = 1000.0
Z_95 = 1.959964


class Rating(NamedTuple):
    rating: float
    lower: float
    upper: float

    def rounded(self) -> "Rating":
        return Rating(*(round(points, 2) for points in self))


class Ratings:
    """Of the models that have votes. The mean is 1000, or the anchor is, if it is one of them."""

    def __init__(self, votes: Votes, *, anchor: str | None = None, style_control: bool = False) -> None:
        self.results = votes.results()
        self._index = {model: position for position, model in enumerate(self.results)}
        self.anchor = anchor if anchor in self._index else None
        self.of: dict[str, Rating] = {}
        # Models that are linked by a chain of battles, the largest group first.
        self.groups: list[list[str]] = []
        self.group_of: dict[str, int] = {}
        if not len(votes):
            return
        positions = np.array([self._index.get(model, 0) for model in votes.models], np.int32)
        votes = replace(votes, models=list(self._index), a=positions[votes.a], b=positions[votes.b])
        self._votes = votes
        strengths, inverse = bradley_terry.fit(votes, style_control=style_control)
        covariance = inverse + tastes.shared_error(votes, strengths, inverse, style_control=style_control)
        count = len(self._index)
        self._covariance = POINTS_PER_LOGIT**2 * covariance[:count, :count]
        self._errors = self._errors_from(mean := np.full(count, 1 / count))
        reference = (np.arange(count) == self._index[self.anchor]).astype(float) if self.anchor else mean
        points = BASE + POINTS_PER_LOGIT * (strengths[:count] - reference @ strengths[:count])
        margins = Z_95 * self._errors_from(reference)
        for model, rating, margin in zip(self._index, points.tolist(), margins.tolist(), strict=True):
            self.of[model] = Rating(rating, rating - margin, rating + margin)
        self.groups = _groups(votes)
        self.group_of = {model: number for number, group in enumerate(self.groups, 1) for model in group}

    def error(self, model: str) -> float:
        """The standard error of its distance from the mean, whatever the anchor."""
        return float(self._errors[self._index[model]])

    def links(self, a: str, b: str) -> bool:
        """Whether a chain of battles joins the two."""
        return a in self.group_of and self.group_of[a] == self.group_of.get(b)

    def error_between(self, a: str, b: str) -> float:
        i, j = self._index[a], self._index[b]
        return math.sqrt(self._covariance[i, i] + self._covariance[j, j] - 2 * self._covariance[i, j])

    def head_to_head(self, a: str, b: str) -> tuple[float, int]:
        """a's wins over b, with a tie as half of one, and their battles."""
        i, j = self._index[a], self._index[b]
        return float(self._wins[i, j]), round(self._wins[i, j] + self._wins[j, i])

    @functools.cached_property
    def _wins(self) -> csr_array:
        a, b, score = self._votes.a, self._votes.b, self._votes.score.astype(float)
        places = np.concatenate([a, b]), np.concatenate([b, a])
        return csr_array((np.concatenate([score, 1 - score]), places), shape=(len(self._index),) * 2)

    def caveats(self) -> list[str]:
        if len(self.groups) < 2:
            return []
        named = ". ".join(f"Group {number}: {', '.join(group)}" for number, group in enumerate(self.groups, 1))
        return [f"These groups never met, so their ratings are not comparable with each other's. {named}."]

    def _errors_from(self, reference: Array) -> Array:
        """Votes say nothing about the common level, so only a distance from some reference has an error."""
        shared = self._covariance @ reference
        return np.asarray(np.sqrt(np.maximum(0, np.diag(self._covariance) - 2 * shared + reference @ shared)))


def _groups(votes: Votes) -> list[list[str]]:
    met = np.zeros((len(votes.models),) * 2, bool)
    met[votes.a, votes.b] = met[votes.b, votes.a] = True
    groups, left = [], np.ones(len(met), bool)
    while left.any():
        group = frontier = np.arange(len(met)) == left.argmax()
        while (frontier := met[frontier].any(axis=0) & ~group).any():
            group = group | frontier
        groups.append(sorted(votes.models[position] for position in np.flatnonzero(group).tolist()))
        left &= ~group
    return sorted(groups, key=lambda group: (-len(group), group))


def shared_ranks(ratings: Mapping[str, Rating]) -> dict[str, int]:
    """One more than the number of models whose interval lies wholly above a model's own."""
    lowers = sorted(rating.lower for rating in ratings.values())
    return {model: 1 + len(lowers) - bisect.bisect_right(lowers, rating.upper) for model, rating in ratings.items()}


def ranked(ratings: Ratings) -> list[Rated]:
    """Best first."""
    ranks = shared_ranks(ratings.of)
    rows = [
        Rated(model=model, **rating.rounded()._asdict(), rank=ranks[model], battles=ratings.results[model].battles)
        for model, rating in ratings.of.items()
    ]
    return sorted(rows, key=lambda row: (-row.rating, row.model))


# A smaller gap is a win in under 51.5% of battles, and would take tens of thousands of votes to show.
_SMALLEST_GAP = 10.0


def compare(ratings: Ratings, a: str, b: str) -> Comparison:
    """The votes to settle it are between the two, from fresh voters, if the gap is as it now seems."""
    if a == b:
        raise InvalidInput("invalid_field", "a model can't be compared with itself.", "Name another.", field="b")
    for model in (a, b):
        if model not in ratings.of:
            raise Conflict("not_comparable", f"{model} has no votes yet.", "Vote on some of its battles first.")
    if not ratings.links(a, b):
        message = f"{a} and {b} have never met, even through other models."
        raise Conflict("not_comparable", message, "Deploy both, and vote on some battles between them.")
    difference, error = ratings.of[a].rating - ratings.of[b].rating, ratings.error_between(a, b)
    gap = max(abs(difference), _SMALLEST_GAP)
    information_per_vote = (2 * POINTS_PER_LOGIT * math.cosh(gap / POINTS_PER_LOGIT / 2)) ** -2
    needed = max(1, math.ceil(((Z_95 / gap) ** 2 - error**-2) / information_per_vote))
    return Comparison(
        model_a=a,
        model_b=b,
        chance_a_is_better=NormalDist().cdf(difference / error),
        difference=difference,
        lower=difference - Z_95 * error,
        upper=difference + Z_95 * error,
        votes_to_settle=0 if abs(difference) > Z_95 * error else needed,
    )
