"""Which member of a blind route answers. No member is likelier than another to come first or last in a turn."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

TURNS_IF_SWAPPED = 6  # Loading a 12B model takes about as long as writing one reply.


class Draw(NamedTuple):
    """`order` is the members as they are to be tried."""

    order: list[str]
    stint: int
    round: int


def draw(
    weights: Mapping[str, float], every: int, turn: int, answered: Sequence[str], lineup: str, rng: random.Random
) -> Draw:
    """`turn` counts the route's turns, and `answered` have answered this one. With `every` 1, swipes change too."""
    members, are_even = sorted(weights), len(set(weights.values())) == 1
    if every == 1:
        order = _shuffled(weights, rng)
        # With uneven weights, avoiding a repeat would put the rare members late in a turn, where players give in.
        if are_even and answered:
            order.sort(key=lambda model: (answered.count(model), model == answered[-1]))
        return Draw(order, turn, turn)
    stint = turn // every
    round_, place = divmod(stint, len(members))
    order = _shuffled(weights, random.Random(f"{lineup} {round_ if are_even else stint}"))
    first = answered[-1] if answered and answered[-1] in weights else order[place if are_even else 0]
    return Draw([first, *(each for each in order if each != first)], stint * every, round_ * every * len(members))


def _shuffled(weights: Mapping[str, float], rng: random.Random) -> list[str]:
    return sorted(sorted(weights), key=lambda model: rng.expovariate(weights[model]))
