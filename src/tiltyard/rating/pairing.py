"""Which two models should battle next, and which have clearly lost."""

import itertools
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from tiltyard.rating.bradley_terry import POINTS_PER_LOGIT, PRIOR_SD, chance
from tiltyard.rating.ratings import BASE, Z_95, Ratings
from tiltyard.rating.votes import Array

UNIFORM_SHARE = 0.2
PLACING_BATTLES = 30  # With fewer, a model is a newcomer.
_WEIGHTED_DRAWS = 200  # The pairs that these miss follow in any order.


class _Field:
    """Battles go to the models that may be on the wrong side of the line under the top `top`, and to newcomers.

    In a small field that line would leave nothing to settle, so it is drawn under the top third.
    """

    def __init__(self, field: Sequence[str], ratings: Ratings, top: int) -> None:
        self._points = points = np.array([ratings.of[x].rating if x in ratings.of else BASE for x in field])
        errors = np.array([ratings.error(model) if model in ratings.of else PRIOR_SD for model in field])
        top = min(top, max(1, len(field) // 3))
        line = np.sort(points)[::-1][top - 1 : top + 1].mean()
        # A normal tail would drop an unlucky model before its luck evened out, and the intervals would cover only 91%.
        doubt = errors / (1 + 1.5 * ((points - line) / errors) ** 2)
        doubt[[x not in ratings.of or ratings.results[x].battles < PLACING_BATTLES for x in field]] = doubt.max()
        self.firsts: Array = doubt / doubt.sum()

    def opponents(self, first: int) -> Array:
        wins = chance((self._points[first] - self._points) / POINTS_PER_LOGIT)
        weights = self.firsts * np.maximum(wins * (1 - wins), 1e-9)
        weights[first] = 0
        return np.asarray(weights / weights.sum())


def pair_chances(field: Sequence[str], ratings: Ratings, top: int) -> Array:
    """The chance that each ordered pair is the first that `draw_pairs` gives."""
    models, others = _Field(field, ratings, top), 1 - np.eye(len(field))
    focused = np.array([share * models.opponents(first) for first, share in enumerate(models.firsts)])
    return np.asarray((1 - UNIFORM_SHARE) * (focused + focused.T) / 2 + UNIFORM_SHARE * others / others.sum())


def draw_pairs(
    field: Sequence[str], ratings: Ratings, top: int, random: np.random.Generator
) -> Iterator[tuple[str, str]]:
    """Every pair once, each in a random order. None is worked out until it is asked for."""
    if len(field) < 2:
        return
    models, given = _Field(field, ratings, top), set[frozenset[int]]()

    def drawn() -> Iterator[Sequence[int]]:
        for _ in range(min(_WEIGHTED_DRAWS, 2 * len(field) ** 2)):
            if random.random() < UNIFORM_SHARE:
                yield random.choice(len(field), 2, replace=False).tolist()
            else:
                first = int(random.choice(len(field), p=models.firsts))
                yield first, int(random.choice(len(field), p=models.opponents(first)))
        yield from itertools.combinations(random.permutation(len(field)).tolist(), 2)

    for a, b in drawn():
        if (pair := frozenset((a, b))) not in given:
            given.add(pair)
            yield (field[a], field[b]) if random.random() < 0.5 else (field[b], field[a])


_FEWEST_LEFT = 2
# The board is looked at after every few votes, so a 95% interval would sooner or later wrong a good model.
_Z_99_5 = 2.807


def clear_losers(field: Sequence[str], ratings: Ratings, top: int, protected: Collection[str] = ()) -> dict[str, str]:
    """The reason for each model whose 99.5% interval lies wholly below those of `top` others, the worst first."""
    losers = {}
    for group in ratings.groups:
        placed = (
            model for model in set(field).intersection(group) if ratings.results[model].battles >= PLACING_BATTLES
        )
        spans = {model: _wide_interval(ratings, model) for model in placed}
        lowers = sorted((lower for lower, _ in spans.values()), reverse=True)
        for model, (lower, upper) in spans.items():
            if len(lowers) > top and upper < lowers[top - 1] and model not in protected:
                losers[model] = (
                    f"after {ratings.results[model].battles} battles its 99.5% interval is {lower:.0f} to {upper:.0f}, "
                    f"and the top {top} are above {lowers[top - 1]:.0f}"
                )
    worst_first = sorted(losers, key=lambda model: ratings.of[model].rating)
    return {model: losers[model] for model in worst_first[: max(0, len(field) - _FEWEST_LEFT)]}


def _wide_interval(ratings: Ratings, model: str) -> tuple[float, float]:
    rating, _, upper = ratings.of[model]
    margin = (upper - rating) * _Z_99_5 / Z_95
    return rating - margin, rating + margin
