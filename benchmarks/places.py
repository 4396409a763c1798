"""Checks `chance_best` and the ranges of places against the truth, with seeded, simulated voters."""

import argparse

import numpy as np

from benchmarks.simulator import World

CASES = (
    ("independent votes, no ties", 6, 475, {}),
    ("20% ties", 6, 475, {"ties": 0.2}),
    ("40% ties", 6, 475, {"ties": 0.4}),
    ("two models, 30% ties", 2, 60, {"ties": 0.3}),
    ("few votes, 20% ties", 10, 150, {"ties": 0.2}),
    ("models close together, 20% ties", 10, 1000, {"ties": 0.2, "spread": 30}),
    ("five friends with tastes, 20% ties", 10, 600, {"ties": 0.2, "voters": [4, 2, 2, 1, 1], "taste": 70}),
)
EDGES = (0.05, 0.2, 0.4, 0.6, 0.8, 0.95)


def measure(models: int, votes: int, runs: int, **people: object) -> tuple[np.ndarray, np.ndarray, float]:
    """Each model's chance of being the best, whether it is, and how often a range holds the true place."""
    chances, bests, covered = [], [], []
    for seed in range(runs):
        world = World(seed, models, **people)
        world.vote_uniformly(votes)
        ratings = world.ratings()
        for true_place, model in enumerate(sorted(world.names, key=world.truth.get, reverse=True), 1):
            place = ratings.place(model)
            chances.append(place.chance_best)
            bests.append(true_place == 1)
            covered.append(place.position_lower <= true_place <= place.position_upper)
    return np.array(chances), np.array(bests), float(np.mean(covered))


def main(runs: int) -> None:
    for name, models, votes, people in CASES:
        chances, bests, covered = measure(models, votes, runs, **people)
        bands = [band for number in range(len(EDGES) + 1) if (band := np.digitize(chances, EDGES) == number).any()]
        said = ", ".join(f"{chances[x].mean():.1%} is {bests[x].mean():.1%} ({x.sum()})" for x in bands)
        worst = max(abs(chances[band].mean() - bests[band].mean()) for band in bands)
        print(f"{name}; {models} models, {votes} votes: places cover {covered:.1%}, off by {worst:.1%}\n  {said}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3000)
    main(parser.parse_args().runs)
