"""Runs the real rotation and statistics of blind routes on seeded, simulated players.

A model's true keep rate is what it gets from the same players over very long play. Fussiness is added to every
model's chance of being kept, so it leaves the gap between two models as it is.
"""

import argparse
import math
import random
from collections import Counter, defaultdict
from typing import NamedTuple

from tiltyard.rating import rotation
from tiltyard.rating.keeps import KeepSums, Round, compare_keeps, keep_rate


class Case(NamedTuple):
    every: int = 1  # Turns between changes of model.
    fussiness: tuple[float, ...] = (0,)  # Of each player.
    drift: float = 0  # How far each one's fussiness swings, once in about 150 turns.
    tiring: float = 0  # What each swipe adds to the next reply's chance.
    reads_two: bool = False  # They always swipe once, and then go back if the first was better.
    weight: float = 1  # The first model's.


CASES = {
    "one steady player": Case(),
    "fussy and easy players": Case(fussiness=(-0.25, 0, 0.2)),
    "fussiness that drifts": Case(drift=0.2),
    "a change every six turns": Case(every=6),
    "all three": Case(6, (-0.2, 0, 0.1), 0.15),
    "players who give in after a swipe": Case(fussiness=(-0.2,), tiring=0.2),
    "the same, with weights of 3 to 1": Case(fussiness=(-0.2,), tiring=0.2, weight=3),
    "players who always read two": Case(reads_two=True),
}


def play(case: Case, rates: tuple[float, float], replies: int, rng: random.Random):
    """Gives each model's sums, and the rounds. Players take the route in turn, for twenty to forty turns each."""
    sums, rounds = defaultdict(KeepSums), defaultdict(lambda: [0] * 4)
    weights, lineup = {"a": case.weight, "b": 1}, str(rng.random())
    phases, turns = [rng.random() for _ in case.fussiness], [0] * len(case.fussiness)
    turn = served = player = left = 0
    while served < replies:
        if not left:
            player, left = (player + 1) % len(turns), rng.randint(20, 40)
        mood = case.fussiness[player] + case.drift * math.sin(math.tau * (phases[player] + turns[player] / 150))
        answered, margins = [], []
        while max(margins, default=-1) <= 0 or len(answered) < 1 + case.reads_two:
            drawn = rotation.draw(weights, case.every, turn, answered, lineup, rng)
            margins.append(rates[drawn.order[0] == "b"] + mood + case.tiring * len(answered) - rng.random())
            answered.append(drawn.order[0])
        kept = answered[margins.index(max(margins))]
        for model, count in Counter(answered).items():
            sums[model, player] = sums[model, player].plus(drawn.stint, model == kept, count)
            rounds[player, drawn.round][2 * (model == "b")] += model == kept
            rounds[player, drawn.round][2 * (model == "b") + 1] += count
        turn, served, left, turns[player] = turn + 1, served + len(answered), left - 1, turns[player] + 1
    by_model = [[each for (model, _), each in sums.items() if model == name] for name in weights]
    return by_model, [Round(player, *counts) for (player, _), counts in rounds.items()]


class Result(NamedTuple):
    coverage: float
    edge: float  # Of the first of two equal models, on average.
    false_winners: float
    power: float


def measure(case: Case, runs: int, replies: int = 800, long_run: int = 400_000) -> Result:
    rng, unequal = random.Random(0), (0.7, 0.55)
    truths = [keep_rate(each).value for each in play(case, unequal, long_run, rng)[0]]
    covered = named = false = edge = 0
    for _ in range(runs):
        models, rounds = play(case, unequal, replies, rng)
        covered += sum(x.lower <= truth <= x.upper for x, truth in zip(map(keep_rate, models), truths, strict=True))
        named += compare_keeps(rounds).chance_a_is_kept_more >= 0.975
        equal = compare_keeps(play(case, (0.625, 0.625), replies, rng)[1])
        false, edge = false + (equal.replies_to_settle == 0), edge + equal.difference
    return Result(covered / runs / 2, edge / runs, false / runs, named / runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--replies", type=int, default=800)
    options = parser.parse_args()
    print("| case | intervals cover | edge between equal models | equal models get a winner | 70% beats 55% |")
    for name, each in CASES.items():
        found = measure(each, options.runs, options.replies)
        print(
            f"| {name} | {found.coverage:.1%} | {found.edge:+.1%} | {found.false_winners:.1%} | {found.power:.0%} |",
            flush=True,
        )
