"""Ratings on the Elo scale with 95% intervals, the ranks that those support, and comparisons of two models."""

import bisect
import collections
import functools
import math
from collections.abc import Callable, Mapping
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from tiltyard.errors import Conflict, InvalidInput
from tiltyard.rating.bradley_terry import POINTS_PER_LOGIT, PRIOR_PRECISION
from tiltyard.rating.elimination import Factors
from tiltyard.rating.fit import Fit, fit
from tiltyard.rating.places import Place, places
from tiltyard.rating.votes import Array, Results, Votes
from tiltyard.submission.board import Comparison, Rated

BASE = 1000.0
Z_95 = 1.959964
_NAMED = 12


class Rating(NamedTuple):
    rating: float
    lower: float
    upper: float

    def rounded(self) -> "Rating":
        return Rating(*(round(points, 2) for points in self))


class Ratings:
    """Of the models that have votes. Each group's mean is 1000, or the anchor is, in the group that has it."""

    def __init__(
        self, votes: Votes | Fit, *, anchor: str | None = None, style_control: bool = False, drawn: Array | None = None
    ) -> None:
        """`drawn` are the places that were found for this fit before."""
        self.fit = found = votes if isinstance(votes, Fit) else fit(votes, style_control=style_control)
        self._drawn = drawn
        self._index = {model: position for position, model in enumerate(found.models)}
        self.results = dict(zip(found.models, map(Results._make, found.results.tolist()), strict=True))
        self.anchor = anchor if anchor in self._index else None
        # Votes say nothing about a group's common level, so only a distance from some reference has an error.
        variances = found.variances - 1 / (PRIOR_PRECISION * np.bincount(found.groups)[found.groups])
        self._errors = errors = _in_points(variances + found.doubt**2)
        strengths = found.strengths
        if self.anchor:
            at = self._index[self.anchor]
            is_linked, shared = found.groups == found.groups[at], self._covariance_with({at: 1})
            from_anchor = found.variances + found.doubt**2 - 2 * shared + shared[at]
            errors = np.where(is_linked, _in_points(from_anchor), errors)
            strengths = strengths - is_linked * strengths[at]
        points, margins = (BASE + POINTS_PER_LOGIT * strengths).tolist(), (Z_95 * errors).tolist()
        self.of = {x: Rating(y, y - z, y + z) for x, y, z in zip(found.models, points, margins, strict=True)}
        members = collections.defaultdict(list)
        for model, group in sorted(zip(found.models, found.groups.tolist(), strict=True)):
            members[group].append(model)
        # Models that are linked by a chain of battles, the largest group first.
        self.groups: list[list[str]] = sorted(members.values(), key=lambda group: (-len(group), group))
        self.group_of = {model: number for number, group in enumerate(self.groups, 1) for model in group}

    @property
    def drawn(self) -> Array:
        if self._drawn is None:
            self._drawn = places(self.fit)
        return self._drawn

    def place(self, model: str) -> Place:
        position, chance_best, lower, upper = self.drawn[self._index[model]].tolist()
        return Place(int(position), round(chance_best, 4), int(lower), int(upper))

    def strengths(self) -> dict[str, float]:
        return dict(zip(self.fit.models, self.fit.strengths.tolist(), strict=True))

    def order(self, model: str) -> tuple[float, float]:
        """Sorts by group and then best first, with the unrated last."""
        return self.orders.get(model, (math.inf, math.inf))

    @functools.cached_property
    def orders(self) -> dict[str, tuple[float, float]]:
        return {x: (self.group_of[x], at) for x, at in zip(self.fit.models, self.drawn[:, 0].tolist(), strict=True)}

    def ranks(self, is_eligible: Callable[[str], bool] = bool) -> dict[str, int]:
        within = ({model: self.of[model] for model in group if is_eligible(model)} for group in self.groups)
        return {model: rank for group in within for model, rank in shared_ranks(group).items()}

    def error(self, model: str) -> float:
        """The standard error of its distance from its group's mean, whatever the anchor."""
        return float(self._errors[self._index[model]])

    def links(self, a: str, b: str) -> bool:
        """Whether a chain of battles joins the two."""
        return a in self.group_of and self.group_of[a] == self.group_of.get(b)

    def error_between(self, a: str, b: str) -> float:
        """Unlike a rating's own interval, it allows for ties, which vary less than wins and losses."""
        i, j = self._index[a], self._index[b]
        shared = self._covariance_with({i: 1, j: -1}, self.fit.decisiveness)
        return float(_in_points(shared[i] - shared[j]))

    def head_to_head(self, a: str, b: str) -> tuple[float, int]:
        """a's wins over b, with a tie as half of one, and their battles."""
        i, j, wins = self._index[a], self._index[b], self.fit.wins
        return float(wins[i, j]), round(wins[i, j] + wins[j, i])

    def caveats(self, name: Callable[[str], str] = str) -> list[str]:
        if len(self.groups) < 2:
            return []

        def some(group: list[str]) -> str:
            return ", ".join(map(name, group[:_NAMED])) + (f" and {more} more" if (more := len(group[_NAMED:])) else "")

        named = ". ".join(f"Group {number}: {some(group)}" for number, group in enumerate(self.groups[:_NAMED], 1))
        return [
            f"These {len(self.groups)} groups never met, so each is rated on its own and they don't compare. {named}."
        ]

    @functools.cached_property
    def _factors(self) -> Factors:
        return Factors(self.fit.hessian)

    def _covariance_with(self, weights: Mapping[int, float], decisiveness: float = 1) -> Array:
        """Of each strength, with a weighted sum of some."""
        given, count = np.zeros(self.fit.hessian.shape[0]), len(self._index)
        given[list(weights)] = list(weights.values())
        plain = self._factors.solve(given)
        whole = decisiveness * plain + self._factors.solve(self.fit.tastes @ plain)
        return np.asarray(whole[:count] + self.fit.doubt * (self.fit.doubt @ given[:count]))


def _in_points(variances: Array) -> Array:
    return np.asarray(POINTS_PER_LOGIT * np.sqrt(np.maximum(0, variances)))


def shared_ranks(ratings: Mapping[str, Rating]) -> dict[str, int]:
    """One more than the number of models whose interval lies wholly above a model's own."""
    lowers = sorted(rating.lower for rating in ratings.values())
    return {model: 1 + len(lowers) - bisect.bisect_right(lowers, rating.upper) for model, rating in ratings.items()}


def ranked(ratings: Ratings) -> list[Rated]:
    """By group, and best first."""
    ranks = ratings.ranks()
    return [
        Rated(
            model=model,
            **ratings.of[model].rounded()._asdict(),
            **ratings.place(model)._asdict(),
            rank=ranks[model],
            battles=ratings.results[model].battles,
            rating_group=ratings.group_of[model],
        )
        for model in sorted(ratings.of, key=ratings.order)
    ]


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
    information_per_vote = (
        2 * POINTS_PER_LOGIT * math.cosh(gap / POINTS_PER_LOGIT / 2)
    ) ** -2 / ratings.fit.decisiveness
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
