import numpy as np
import pytest

from benchmarks.places import measure
from tests.support.arenas import tallied
from tiltyard.rating.ratings import Ratings, compare
from tiltyard.rating.verdict import verdict


@pytest.mark.parametrize("tally", [(24, 16, 0), (14, 6, 20)])
def test_with_two_models_the_chance_of_being_best_is_that_of_being_better(tally):
    ratings = Ratings(tallied(("A", "B", *tally)))
    assert ratings.place("A").chance_best == pytest.approx(compare(ratings, "A", "B").chance_a_is_better, abs=0.01)


def test_ties_make_a_lead_surer_than_split_votes_do():
    tied, split = (Ratings(tallied(("A", "B", *tally))).place("A") for tally in ((14, 6, 20), (24, 16, 0)))
    assert (tied.chance_best, split.chance_best) == (pytest.approx(0.955, abs=0.015), pytest.approx(0.9, abs=0.015))


def test_chances_and_ranges_hold_for_simulated_voters_who_often_tie():
    chances, bests, covered = measure(6, 475, 200, ties=0.3)
    assert covered >= 0.93
    assert chances[chances > 0.5].mean() == pytest.approx(bests[chances > 0.5].mean(), abs=0.05)


@pytest.mark.parametrize(
    ("tallies", "words"),
    [
        ([], "Nobody has voted on these models yet."),
        ([("A", "B", 24, 16)], "A leads. It is 89% likely to be better than B; about 59 more votes would settle it."),
        ([("A", "B", 60, 20)], "A leads, and that is settled. It is over 99% likely to be better than B."),
        ([("A", "B", 101, 100)], "A and B are too close to call."),
        # The third is hardly known, and so is a greater threat than the second.
        ([("A", "B", 600, 400), ("A", "C", 2, 1)], "likely to be better than C; about"),
    ],
)
def test_the_answer_in_words(tallies, words):
    ratings = Ratings(tallied(*tallies))
    assert words in verdict(ratings, ratings.of).text
    assert np.isfinite(ratings.drawn).all()
