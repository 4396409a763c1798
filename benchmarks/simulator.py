"""A seeded arena of imaginary models and voters. It drives the real rating and pairing code, and stores nothing."""

from collections.abc import Iterator, Sequence

import numpy as np

from tiltyard.rating.bradley_terry import POINTS_PER_LOGIT, chance
from tiltyard.rating.pairing import pair_chances
from tiltyard.rating.ratings import BASE, Ratings
from tiltyard.rating.votes import UNKNOWN, Array, VoteLog, Votes

TOP = 5


class World:
    """`voters` gives each voter's share of the votes. `taste` and `suit` are the SDs, in points, of how much more a
    voter likes a model, and of how much better a conversation suits it. Without voters, votes are independent.
    `ties` is the share of votes between equal models that are ties."""

    def __init__(
        self,
        seed: int,
        models: int,
        *,
        spread: float = 100,
        voters: Sequence[float] = (),
        taste: float = 0,
        conversations: int = 0,
        suit: float = 0,
        ties: float = 0,
    ) -> None:
        self.random = np.random.default_rng(seed)
        self.names = [f"simulated-{number}" for number in range(models)]
        self.log = VoteLog()
        self._strengths = self.random.normal(0, spread, models) / POINTS_PER_LOGIT
        self._shares = np.array(voters or [1]) / sum(voters or [1])
        self._tastes = self.random.normal(0, taste, (len(self._shares), models)) / POINTS_PER_LOGIT
        self._suits = self.random.normal(0, suit, (conversations or 1, models)) / POINTS_PER_LOGIT
        self._ties = ties
        self._named = bool(voters), bool(conversations)
        points = _pooled(self._strengths, np.hypot(taste, suit) / POINTS_PER_LOGIT) * POINTS_PER_LOGIT
        self.truth = dict(zip(self.names, BASE + points - points.mean(), strict=True))
        self.best = set(sorted(self.names, key=self.truth.__getitem__)[-TOP:])

    def vote(self, a: np.ndarray, b: np.ndarray) -> None:
        voter = self.random.choice(len(self._shares), len(a), p=self._shares)
        conversation = self.random.integers(len(self._suits), size=len(a))
        seen_a, seen_b = (self._strengths[m] + self._tastes[voter, m] + self._suits[conversation, m] for m in (a, b))
        names, expected, luck = np.array(self.names, object), chance(seen_a - seen_b), self.random.random(len(a))
        half_tied = self._ties * np.minimum(expected, 1 - expected)
        self.log.extend(
            names[a].tolist(),
            names[b].tolist(),
            np.mean([luck < expected - half_tied, luck < expected + half_tied], axis=0),
            voter.tolist() if self._named[0] else None,
            conversation.tolist() if self._named[1] else None,
        )

    def vote_uniformly(self, count: int, among: int | None = None) -> None:
        among = among or len(self.names)
        a = self.random.integers(among, size=count)
        self.vote(a, (a + self.random.integers(1, among, size=count)) % among)

    def vote_adaptively(self, count: int, ratings: Ratings, field: Sequence[str]) -> None:
        chances = pair_chances(field, ratings, TOP).ravel()
        numbers = np.array([self.names.index(model) for model in field])
        self.vote(*numbers[np.array(np.divmod(self.random.choice(len(chances), count, p=chances), len(field)))])

    def ratings(self) -> Ratings:
        return Ratings(self.log.votes())

    def covered(self, ratings: Ratings, models: Sequence[str] | None = None) -> list[bool]:
        return [ratings.of[m].lower <= self.truth[m] <= ratings.of[m].upper for m in models or self.names]

    def found(self, ratings: Ratings) -> float:
        """The share of the true top five that are in the rated top five."""
        return len(self.best.intersection(sorted(ratings.of, key=ratings.of.__getitem__)[-TOP:])) / TOP


def contemporaries(models: int, *, votes_each: int = 100, reach: int = 50, votes_a_voter: int = 0) -> Votes:
    """In the order of time, each model starts `votes_each` battles against those within `reach` of it.

    With `votes_a_voter`, voters come and go, and hold conversations of five battles.
    """
    random, count = np.random.default_rng(0), models * votes_each
    numbers = np.arange(count, dtype=np.int32)
    a, step = numbers // votes_each, random.integers(1, reach + 1, count) * random.choice([-1, 1], count)
    b = np.where((a + step < 0) | (a + step >= models), a - step, a + step).astype(np.int32)
    strengths = random.normal(0, 100 / POINTS_PER_LOGIT, models)
    score = (random.random(count) < chance(strengths[a] - strengths[b])).astype(np.float32)
    sharing = (numbers // votes_a_voter, numbers // 5) if votes_a_voter else [np.full_like(numbers, UNKNOWN)] * 2
    names = [f"simulated_1_v{number}" for number in range(models)]
    return Votes(names, a, b, score, *sharing, random.uniform(-1, 1, (count, 2)).astype(np.float32))


def steps(until: int, growth: float) -> Iterator[tuple[int, int]]:
    """Votes between refits, and the total so far."""
    total = 0
    while total < until:
        count = min(max(50, int(total * growth)), until - total)
        total += count
        yield count, total


def _pooled(strengths: Array, noise: float) -> Array:
    """The strengths that endless voters and conversations would give. Differing tastes draw them together."""
    shifts, weights = np.polynomial.hermite_e.hermegauss(21)
    gaps = strengths[:, None] - strengths
    wins = (chance(gaps[..., None] + np.sqrt(2) * noise * shifts) @ weights / weights.sum()).sum(axis=1)
    pooled = strengths.copy()
    for _ in range(100 if noise else 0):
        pooled += 4 * (wins - chance(pooled[:, None] - pooled).sum(axis=1)) / len(pooled)
    return pooled
