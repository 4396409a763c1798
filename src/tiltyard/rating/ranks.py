"""Ranks that claim no more than the intervals support."""

import bisect
from collections.abc import Mapping

from tiltyard.rating.ratings import Rating, Ratings
from tiltyard.submission.board import Rated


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
