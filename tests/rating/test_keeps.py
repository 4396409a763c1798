"""Simulated players. `benchmarks/keeps.py` runs enough of them to pin these figures down."""

import random
from collections import Counter

import pytest

from benchmarks.keeps import CASES, measure
from tiltyard.rating.keeps import KeepSums, Round, compare_keeps, keep_rate
from tiltyard.rating.rotation import draw


@pytest.mark.parametrize("name", ["all three", "players who always read two"])
def test_intervals_cover_and_only_a_real_gap_is_named(name):
    found = measure(CASES[name], runs=100, long_run=40_000)
    assert 0.9 <= found.coverage < 1
    assert abs(found.edge) < 0.015
    assert found.false_winners <= 0.08
    assert found.power >= 0.8


def test_a_model_that_met_the_easy_player_more_gains_nothing_by_it():
    easy, fussy = [Round("easy", 9, 10, 9, 10), Round("easy", 18, 20, 0, 0)], [Round("fussy", 2, 10, 6, 30)]
    assert compare_keeps(10 * (easy + fussy)).difference == pytest.approx(0)
    assert compare_keeps([Round("easy", 9, 10, 0, 0), Round("fussy", 0, 0, 2, 10)]) is None


def test_a_few_replies_settle_nothing():
    found = compare_keeps([Round("ann", 1, 1, 0, 1)] * 3)
    assert (found.difference, found.chance_a_is_kept_more < 0.975, found.replies_to_settle > 0) == (1, True, True)
    assert keep_rate([KeepSums().plus(0, 1, 1)]).lower < 0.1


def test_a_swipe_gets_another_member_and_a_round_has_a_stint_of_each():
    rng, weights, answered = random.Random(0), dict.fromkeys("abc", 1), []
    for _ in range(6):
        answered.append(draw(weights, 1, 0, answered, "", rng).order[0])
    assert (set(answered[:3]), set(answered[3:]), answered[2] != answered[3]) == (set("abc"), set("abc"), True)
    slow = [draw(weights, 6, turn, [], "", rng).order[0] for turn in range(36)]
    assert Counter(slow[:18]) == Counter(slow[18:]) == dict.fromkeys("abc", 6)
    assert all(len(set(slow[start : start + 6])) == 1 for start in range(0, 36, 6))
