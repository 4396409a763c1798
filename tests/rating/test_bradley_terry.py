import collections
import csv
import itertools
import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiltyard.rating.bradley_terry import Rating, Tally, fit
from tiltyard.rating.ranks import shared_ranks


def test_30_wins_to_10_is_191_points_less_the_priors_pull():
    ratings = fit([Tally("A", "B", 30, 10, 0)])
    assert 400 * math.log10(3) - (ratings["A"].rating - ratings["B"].rating) == pytest.approx(2.4, abs=0.1)
    assert ratings["A"].rating + ratings["B"].rating == pytest.approx(2000)
    assert shared_ranks(ratings) == {"A": 1, "B": 2}


def test_a_tie_is_half_a_win_each():
    assert fit([Tally("A", "B", 3, 1, 4)]) == fit([Tally("B", "A", 3, 5, 0)])


@pytest.mark.parametrize("tally", [Tally("A", "B", 3, 0, 0), Tally("A", "B", 0, 0, 8)])
def test_a_few_votes_give_wide_intervals_and_a_shared_rank(tally):
    ratings = fit([tally])
    assert 200 < ratings["A"].upper - ratings["A"].lower < 1000
    assert shared_ranks(ratings) == {"A": 1, "B": 1}


counts = st.sampled_from([0, 1, 7, 1_000_000])
tallies = st.builds(lambda pair, *rest: Tally(*pair[:2], *rest), st.permutations("ABCDE"), counts, counts, counts)


@given(st.lists(tallies, min_size=1, max_size=8))
def test_ratings_are_finite_and_ignore_the_order_of_the_votes(votes):
    forwards, backwards = fit(votes), fit(votes[::-1])
    for model, rating in forwards.items():
        assert -math.inf < rating.lower < rating.rating < rating.upper < math.inf
        assert backwards[model] == pytest.approx(rating)


def test_intervals_cover_a_known_truth_95_times_in_100():
    random = np.random.default_rng(1)
    covered = []
    for _ in range(300):
        truth = random.normal(0, 100, 6)
        truth += 1000 - truth.mean()
        votes = []
        for a, b in itertools.combinations(range(6), 2):
            wins = random.binomial(20, 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)))
            votes.append(Tally(str(a), str(b), wins, 20 - wins, 0))
        covered += [rating.lower <= truth[int(model)] <= rating.upper for model, rating in fit(votes).items()]
    assert 0.93 <= np.mean(covered) <= 0.97


def test_a_rank_counts_only_the_models_that_are_clearly_better():
    ratings = {"A": Rating(1200, 1150, 1250), "B": Rating(1100, 1040, 1160), "C": Rating(1000, 950, 1050)}
    assert shared_ranks(ratings) == {"A": 1, "B": 1, "C": 2}


def test_real_votes_give_the_reference_ratings(public_data):
    with (public_data / "votes/llmfao_votes.csv").open(encoding="utf-8") as file:
        counted = collections.Counter((row["left"], row["right"], row["winner"]) for row in csv.DictReader(file))
    sides = ("left", "right", "tie")
    ratings = fit([Tally(a, b, *(n * (winner == side) for side in sides)) for (a, b, winner), n in counted.items()])
    reference = json.loads((public_data / "votes/llmfao_reference_ratings.json").read_bytes())["ratings"]
    assert {model: rating.rating for model, rating in ratings.items()} == pytest.approx(reference, abs=3)
