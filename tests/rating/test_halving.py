import numpy as np
import pytest

from tiltyard.rating.halving import Halving, planned_replies


def halve(variants, conversations, score):
    halving = Halving(variants, conversations)
    for cells in halving.rounds():
        for variant, conversation in cells:
            halving.scores[variant][conversation] = score(variant, conversation)
    return halving.placings()


def test_16_variants_take_under_40_percent_of_the_grid_and_find_its_winner_or_a_near_one():
    random, near = np.random.default_rng(0), []
    for _ in range(100):
        grid = random.normal(0, 0.5, (16, 1)) + random.normal(0, 3, 64) + random.normal(0, 1, (16, 64))
        placings = halve(16, 64, lambda variant, conversation, grid=grid: grid[variant, conversation])
        assert sum(len(each.scores) for each in placings) == planned_replies(16, 64) == 320
        near.append(grid.mean(axis=1).max() - grid[placings[0].variant].mean() < 1.96 * np.sqrt(2 / 64))
    assert np.mean(near) >= 0.95


def test_a_failure_is_no_score_and_a_variant_that_mostly_fails_cannot_win():
    def score(variant, conversation):
        # The first fails where scores are high; the last does well when it works.
        return [None if conversation == 0 else 1, 100 * (conversation == 0), 9 if conversation == 1 else None][variant]

    best, second, worst = halve(3, 8, score)
    assert [best.variant, second.variant, worst.variant] == [0, 1, 2]
    assert second.behind_winner == pytest.approx((1, 1, 1))
