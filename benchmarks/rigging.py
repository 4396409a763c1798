"""How often the board flags a key, with seeded, simulated voters. The real fit runs; nothing is stored."""

import argparse
from typing import NamedTuple

import numpy as np

from tiltyard.arena.board import fitting
from tiltyard.arena.board.cast_votes import VOTE, CastVotes
from tiltyard.rating.bradley_terry import POINTS_PER_LOGIT, chance
from tiltyard.rating.ratings import compare
from tiltyard.records.voters import Credit

MODELS, KEYS = [f"simulated-{number}" for number in range(6)], ["friends", "app", "rigger"]


class Case(NamedTuple):
    """The numbers of votes. The rigger owns the worst model, and knows its reply that share of the time."""

    name: str
    friends: int
    app: int
    rigger: int
    recognises: float = 1.0
    taste: float = 0  # The SD, in points, by which the app's users all differ from the friends.


CASES = (
    Case("an honest app", 300, 3000, 0),
    Case("an honest app whose users share a taste of SD 70", 300, 3000, 0, taste=70),
    Case("a rigger with 30 votes", 300, 0, 30),
    Case("a rigger with 100 votes", 300, 0, 100),
    Case("a rigger with 3,000 votes", 300, 0, 3000),
    Case("the same, beside an honest app", 300, 3000, 3000),
    Case("the same, with hardly any other votes", 15, 0, 3000),
    Case("a rigger who knows its model's reply half the time", 300, 0, 3000, recognises=0.5),
)


def run(seed: int, case: Case) -> tuple[list[str], bool]:
    """The flagged keys, and whether the board says for sure that the worst model is better than the best."""
    random = np.random.default_rng(seed)
    strengths, tastes = np.sort(random.normal(0, 100, 6)), random.normal(0, case.taste, 6)
    keys = np.repeat([0, 1, 2], case[1:4])
    rows = np.zeros(len(keys), VOTE)
    rows["key"], rows["conversation"] = keys, np.arange(len(keys))
    rows["voter"] = np.where(keys == 0, np.arange(len(keys)) % 5, 5 + np.arange(len(keys)))
    a = rows["a"] = np.where(keys == 2, 0, random.integers(6, size=len(keys)))
    b = rows["b"] = (a + random.integers(1, 6, len(keys))) % 6
    gaps = strengths[a] - strengths[b] + (keys == 1) * (tastes[a] - tastes[b])
    is_rigged = (keys == 2) & (random.random(len(keys)) < case.recognises)
    rows["score"] = is_rigged | (random.random(len(keys)) < chance(gaps / POINTS_PER_LOGIT))
    credit = Credit(frozenset(), frozenset(), frozenset(KEYS[1:]))
    found = fitting.rate(CastVotes(rows, MODELS, KEYS), credit, {MODELS[0]: "rigger"}, fitting.Method(), None)
    return found.suspects, found.ratings.links(MODELS[0], MODELS[-1]) and compare(found.ratings, *MODELS[::5]).lower > 0


def main(runs: int) -> None:
    for case in CASES:
        outcomes = [run(seed, case) for seed in range(runs)]
        rigger, app = (np.mean([key in flagged for flagged, _ in outcomes]) for key in ("rigger", "app"))
        fooled = np.mean([is_fooled for _, is_fooled in outcomes])
        print(f"{case.name}: rigger flagged {rigger:.1%}, app flagged {app:.1%}, worst called better {fooled:.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300)
    main(parser.parse_args().runs)
