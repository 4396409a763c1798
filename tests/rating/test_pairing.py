import itertools

import numpy as np
import pytest

from tests.support.arenas import tallied
from tiltyard.rating.pairing import clear_losers, draw_pairs, pair_chances
from tiltyard.rating.ratings import Ratings

POINTS = {"best": 200, "close": 195, "middling": 0, "poor": -100, "worst": -200}
RATINGS = Ratings(
    tallied(
        *(
            (a, b, wins := round(200 / (1 + 10 ** ((POINTS[b] - POINTS[a]) / 400))), 200 - wins)
            for a, b in itertools.combinations(POINTS, 2)
        )
    )
)


def test_battles_go_to_the_open_question_and_a_fifth_to_everyone():
    chances = pair_chances(list(POINTS), RATINGS, top=5)
    assert chances.sum() == pytest.approx(1)
    assert not chances.diagonal().any()
    assert chances[0, 1] + chances[1, 0] == pytest.approx(0.8 + 0.2 / 10, abs=0.01)
    assert chances[3, 4] + chances[4, 3] == pytest.approx(0.2 / 10, abs=0.001)


def test_a_newcomer_is_in_most_battles_until_it_is_placed():
    assert 2 * pair_chances([*POINTS, "new"], RATINGS, top=5)[-1].sum() > 0.7


def test_every_pair_is_drawn_once_on_either_side():
    draws = [list(draw_pairs(list(POINTS), RATINGS, 5, np.random.default_rng(seed))) for seed in range(200)]
    assert all(sorted(map(sorted, draw)) == sorted(map(sorted, itertools.combinations(POINTS, 2))) for draw in draws)
    firsts = [draw[0] for draw in draws]
    assert 60 < firsts.count(("best", "close")) < 105
    assert 60 < firsts.count(("close", "best")) < 105


def test_only_clear_losers_retire_and_never_the_protected_or_the_last_two():
    assert list(clear_losers(list(POINTS), RATINGS, 1)) == ["worst", "poor", "middling"]
    assert list(clear_losers(list(POINTS), RATINGS, 3, protected={"poor"})) == ["worst"]
    assert list(clear_losers(["best", "poor", "worst"], RATINGS, 1)) == ["worst"]
    assert clear_losers(list(POINTS), RATINGS, 5) == {}


def test_a_model_is_not_retired_by_a_group_that_it_never_met():
    ratings = Ratings(tallied(("A", "B", 5000, 0), ("B", "C", 5000, 0), ("X", "Y", 50, 50)))
    assert set(clear_losers("ABCXY", ratings, 1)) == {"B", "C"}
