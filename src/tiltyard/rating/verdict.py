"""What the ratings come to, in words."""

from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from tiltyard.rating.ratings import Ratings, compare
from tiltyard.submission.figures import as_odds, counted

Whose = Literal["many", "few", "you", "judge"]

_TOO_CLOSE = 0.6
# What opens it, and what would settle it.
_WORDS: dict[Whose, tuple[str, str, str]] = {
    "many": ("", "more vote", ""),
    "few": ("", "more vote", " from other people"),
    "you": ("By your votes alone, ", "more vote", " of yours"),
    "judge": ("By the verdicts of a judge, which is a model, ", "more verdict", ""),
}


class Verdict(NamedTuple):
    """The `rival` is the likeliest to overtake the leader."""

    text: str
    leader: str | None = None
    rival: str | None = None
    is_settled: bool = False


def verdict(
    ratings: Ratings, models: Collection[str], name: Callable[[str], str] = str, whose: Whose = "many"
) -> Verdict:
    """Among those of the `models` that are in the largest group."""
    rated = sorted(ratings.of.keys() & models, key=ratings.order)
    if not rated:
        return Verdict(f"{'You have not' if whose == 'you' else 'Nobody has'} voted on these models yet.")
    leader, (opening, more, by) = rated[0], _WORDS[whose]
    if not (others := [model for model in rated[1:] if ratings.links(leader, model)]):
        return Verdict(f"{name(leader)} has not met any of the others here.", leader)
    threats = dict.fromkeys([others[0], max(others, key=lambda model: ratings.place(model).chance_best)])
    closest = min((compare(ratings, leader, model) for model in threats), key=lambda each: each.chance_a_is_better)
    first, second, odds = name(leader), name(closest.model_b), as_odds(closest.chance_a_is_better)
    needed = f"about {counted(closest.votes_to_settle, more)}{by}"
    if not closest.votes_to_settle:
        text = f"{first} leads, and that is settled. It is {odds} likely to be better than {second}."
    elif closest.chance_a_is_better < _TOO_CLOSE:
        text = f"{first} and {second} are too close to call. The chance that {first} is better is {odds}."
    else:
        text = f"{first} leads. It is {odds} likely to be better than {second}; {needed} would settle it."
    if 2 < (count := len(others) + 1) == len(ratings.groups[ratings.group_of[leader] - 1]):
        text += f" Its chance of being the best of all {count:,} is {as_odds(ratings.place(leader).chance_best)}."
    return Verdict(opening + text, leader, closest.model_b, not closest.votes_to_settle)
