"""In simulation: whether intervals cover the truth, what pairing saves, and whom retirement wrongs."""

import argparse

import numpy as np

from benchmarks.simulator import World, steps
from tiltyard.rating.pairing import clear_losers

FIVE_FRIENDS = [0.4, 0.2, 0.15, 0.1, 0.05, *[0.002] * 50]


def newcomers(scale: float) -> None:
    covered = []
    for seed in range(round(60 * scale)):
        world = World(seed, 200)
        world.vote_uniformly(997_000, among=170)
        world.vote(np.repeat(np.arange(170, 200), 100), world.random.integers(170, size=3000))
        covered += world.covered(world.ratings(), world.names[170:])
    print(f"newcomers with 100 votes among a million: {np.mean(covered):.1%} of {len(covered)} intervals")


def tastes(scale: float) -> None:
    for label, models, votes, people in (
        ("five voters cast 90%, tastes 100", 10, 2000, {"voters": FIVE_FRIENDS, "taste": 100}),
        ("five voters cast 90%, tastes 50", 10, 2000, {"voters": FIVE_FRIENDS, "taste": 50}),
        ("five voters cast 90%, tastes 150", 30, 10_000, {"voters": FIVE_FRIENDS, "taste": 150}),
        ("five voters cast 90%, no tastes", 10, 2000, {"voters": FIVE_FRIENDS}),
        ("five voters alone, tastes 100", 3, 300, {"voters": [1] * 5, "taste": 100}),
        ("and 24 conversations, 80", 10, 600, {"voters": [1] * 5, "taste": 100, "conversations": 24, "suit": 80}),
    ):
        covered = []
        for seed in range(round(3000 * scale / models)):
            world = World(seed, models, **people)
            world.vote_uniformly(votes)
            covered += world.covered(world.ratings())
        print(f"{label} ({models} models, {votes} votes): {np.mean(covered):.1%} of {len(covered)} intervals")


def pairing(scale: float) -> None:
    needed = {}
    for adaptive, until in ((False, 400_000), (True, 60_000)):
        totals = [total for _, total in steps(until, 0.1)]
        found, covered = [], []
        for seed in range(round(150 * scale)):
            world = World(seed, 50)
            ratings = world.ratings()
            for count, _ in steps(until, 0.1):
                world.vote_adaptively(count, ratings, world.names) if adaptive else world.vote_uniformly(count)
                ratings = world.ratings()
                found.append(world.found(ratings))
                covered.append(np.mean(world.covered(ratings, list(ratings.of))))
        recall, coverage = (np.reshape(each, (-1, len(totals))).mean(axis=0) for each in (found, covered))
        for share in (0.9, 0.95):
            # The point from which it stays found.
            needed[adaptive, share] = totals[min(np.flatnonzero(recall < share)[-1] + 1, len(totals) - 1)]
        if adaptive:
            for votes in (1000, 5000, 20_000, 60_000):
                print(f"adaptive pairing, about {votes} votes: {coverage[np.searchsorted(totals, votes)]:.1%} covered")
    for share in (0.9, 0.95):
        ours, uniform = needed[True, share], needed[False, share]
        print(f"{share:.0%} of the top five found: {ours} votes, against {uniform} uniform ({uniform / ours:.1f}x)")


def retirement(scale: float) -> None:
    runs, wronged, left = round(400 * scale), 0, []
    for seed in range(runs):
        world = World(seed, 50)
        field, ratings = world.names, world.ratings()
        for count, _ in steps(20_000, 0.05):
            world.vote_adaptively(count, ratings, field)
            ratings = world.ratings()
            losers = clear_losers(field, ratings, 5)
            field = [model for model in field if model not in losers]
        wronged += not world.best <= set(field)
        left.append(len(field))
    print(f"a true top-five model was retired in {wronged} of {runs} runs; {np.mean(left):.1f} of 50 models were left")


if __name__ == "__main__":
    experiments = {each.__name__: each for each in (newcomers, tastes, pairing, retirement)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=experiments, default=list(experiments))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of runs")
    options = parser.parse_args()
    for name in options.only:
        experiments[name](options.scale)
