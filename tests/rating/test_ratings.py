import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.simulator import World
from tests.support.arenas import tallied
from tiltyard.errors import TiltyardError
from tiltyard.files.votes.reader import read_votes
from tiltyard.rating import style
from tiltyard.rating.bradley_terry import chance
from tiltyard.rating.ratings import Rating, Ratings, compare, ranked, shared_ranks
from tiltyard.rating.votes import Results, VoteLog


def rate(*tallies, **options):
    return Ratings(tallied(*tallies), **options)


def width(rating):
    return rating.upper - rating.lower


def test_30_wins_to_10_is_191_points_less_the_priors_pull():
    ratings = rate(("A", "B", 30, 10)).of
    assert 400 * math.log10(3) - (ratings["A"].rating - ratings["B"].rating) == pytest.approx(2.4, abs=0.1)
    assert ratings["A"].rating + ratings["B"].rating == pytest.approx(2000)
    assert shared_ranks(ratings) == {"A": 1, "B": 2}


def test_a_tie_is_half_a_win_each():
    tied = rate(("A", "B", 3, 1, 4))
    assert tied.of["A"] == pytest.approx(rate(("B", "A", 3, 5)).of["A"])
    assert tied.results["B"] == Results(battles=8, wins=1, ties=4)


@pytest.mark.parametrize("tally", [("A", "B", 3, 0, 0), ("A", "B", 0, 0, 8)])
def test_a_few_votes_give_wide_intervals_and_a_shared_rank(tally):
    ratings = rate(tally).of
    assert 200 < width(ratings["A"]) < 1000
    assert shared_ranks(ratings) == {"A": 1, "B": 1}


counts = st.sampled_from([0, 1, 7, 5000])
tallies = st.builds(lambda pair, *rest: (*pair[:2], *rest), st.permutations("ABCDE"), counts, counts, counts)


@given(st.lists(tallies, min_size=1, max_size=8))
def test_ratings_are_finite_and_ignore_the_order_of_the_votes(votes):
    forwards, backwards = rate(*votes).of, rate(*votes[::-1]).of
    for model, rating in forwards.items():
        assert -math.inf < rating.lower < rating.rating < rating.upper < math.inf
        assert backwards[model] == pytest.approx(rating)


@given(st.lists(st.tuples(st.permutations("ABC"), *[st.sampled_from([0, 0.5, 1])] * 3), min_size=1, max_size=12))
def test_any_sharing_of_voters_and_conversations_gives_finite_intervals(votes):
    log = VoteLog()
    for (a, b, _), score, voter, conversation in votes:
        log.extend([a], [b], [score], [voter or None], [conversation or None])
    assert all(0 < width(rating) < 2000 for rating in Ratings(log.votes()).of.values())


def test_groups_that_never_met_are_named_and_not_compared():
    ratings = rate(("A", "B", 300, 200), ("B", "C", 5, 5), ("X", "Y", 200, 300))
    assert ratings.groups == [["A", "B", "C"], ["X", "Y"]]
    assert "Group 1: A, B, C. Group 2: X, Y" in ratings.caveats()[0]
    for alone in (rate(("A", "B", 300, 200), ("B", "C", 5, 5)), rate(("X", "Y", 200, 300))):
        assert {model: ratings.of[model] for model in alone.of} == {x: pytest.approx(y) for x, y in alone.of.items()}
    assert [(x.model, x.rating_group, x.position, x.rank) for x in ranked(ratings)][3:] == [
        ("Y", 2, 1, 1),
        ("X", 2, 2, 2),
    ]
    assert sum(x.chance_best for x in ranked(ratings)) == pytest.approx(2)
    with pytest.raises(TiltyardError, match="never met"):
        compare(ratings, "A", "X")
    assert rate(("A", "B", 1, 0), ("C", "B", 1, 0)).caveats() == []


def test_an_anchor_stays_at_1000_and_the_others_are_measured_from_it():
    free, anchored = rate(("A", "B", 30, 10)).of, rate(("A", "B", 30, 10), anchor="B").of
    assert anchored["B"] == pytest.approx((1000, 1000, 1000), abs=0.001)
    assert anchored["A"].rating - 1000 == pytest.approx(free["A"].rating - free["B"].rating)
    assert width(anchored["A"]) == pytest.approx(2 * width(free["A"]))


@pytest.mark.parametrize("shared", ["voter", "conversation"])
def test_a_thousand_votes_from_one_source_count_in_full_and_widen_the_interval(shared):
    log = VoteLog()
    log.extend(["A"] * 1000, ["B"] * 1000, np.arange(1000) % 10 < 6, **{shared: ["one"] * 1000})
    alone, crowd = Ratings(log.votes()).of["A"], rate(("A", "B", 600, 400)).of["A"]
    assert alone.rating == pytest.approx(crowd.rating)
    assert width(alone) > 5 * width(crowd)


@pytest.mark.parametrize("people", [{}, {"voters": [4, 2, 2, 1, 1], "taste": 100}, {"conversations": 8, "suit": 100}])
def test_intervals_cover_a_known_truth_95_times_in_100(people):
    covered = []
    for seed in range(150):
        world = World(seed, 10, **people)
        world.vote_uniformly(1000)
        covered += world.covered(world.ratings())
    assert 0.93 <= np.mean(covered) <= 0.97


def test_style_control_takes_out_a_liking_for_length():
    random = np.random.default_rng(0)
    gaps = np.array([style.gaps("x" * a, "x" * b) for a, b in random.integers((50, 10), (400, 200), (4000, 2))])
    log = VoteLog()
    log.extend(["wordy"] * 4000, ["terse"] * 4000, random.random(4000) < chance(2 * gaps[:, 0]), style=gaps)
    assert Ratings(log.votes()).of["wordy"].lower > 1040
    controlled = Ratings(log.votes(), style_control=True).of["wordy"]
    assert controlled.lower < 1000 < controlled.upper


def test_markdown_includes_role_play_actions():
    assert style.gaps("*nods* Yes.", "Yes, truly.") == (0, 1)
    assert style.gaps("", "") == (0, 0)


def test_the_votes_said_to_settle_a_comparison_do_settle_it():
    open_question = compare(rate(("A", "B", 24, 16)), "A", "B")
    assert open_question.chance_a_is_better == pytest.approx(0.9, abs=0.01)
    for share, settled in ((0.8, False), (1.2, True)):
        fifths = round(share * open_question.votes_to_settle / 5)
        later = compare(rate(("A", "B", 24 + 3 * fifths, 16 + 2 * fifths)), "A", "B")
        assert (later.votes_to_settle == 0) is settled


def test_a_rank_counts_only_the_models_that_are_clearly_better():
    ratings = {"A": Rating(1200, 1150, 1250), "B": Rating(1100, 1040, 1160), "C": Rating(1000, 950, 1050)}
    assert shared_ranks(ratings) == {"A": 1, "B": 1, "C": 2}


def test_real_votes_give_the_reference_ratings(public_data):
    ratings = Ratings(read_votes(public_data / "votes/llmfao_votes.csv")).of
    reference = json.loads((public_data / "votes/llmfao_reference_ratings.json").read_bytes())["ratings"]
    assert {model: rating.rating for model, rating in ratings.items()} == pytest.approx(reference, abs=3)
