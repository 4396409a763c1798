"""Intervals and standings, on simulated scenes."""

import numpy as np
import pytest

from tiltyard.rating.scenes import rate, standings


def counts(random, share, likeness, shape, turns):
    """`likeness` is the correlation between two replies of one scene."""
    size = 1 / likeness - 1
    return random.binomial(turns, random.beta(share * size, (1 - share) * size, shape))


@pytest.mark.parametrize(("scenes", "turns"), [(4, 12), (8, 8), (24, 12)])
@pytest.mark.parametrize("likeness", [0.02, 0.15, 0.3])
def test_intervals_cover_about_95_percent(scenes, turns, likeness):
    random, covered = np.random.default_rng(0), []
    for share in (0.1, 0.3, 0.5, 0.7, 0.9):
        found = [
            rate(each.tolist(), [turns] * scenes) for each in counts(random, share, likeness, (600, scenes), turns)
        ]
        covered.append(np.mean([each.lower <= share <= each.upper for each in found]))
    assert 0.93 <= np.mean(covered) <= 0.97


@pytest.mark.parametrize("models", [2, 10])
def test_of_identical_models_one_is_seldom_called_cleaner(models, monkeypatch):
    monkeypatch.setattr("tiltyard.rating.scenes._DRAWS", 1)
    random, called = np.random.default_rng(0), []
    for _ in range(3000):
        hardness = random.beta(4, 2, 8)
        called.append(any(each.trails for each in standings(random.binomial(8, hardness, (models, 8)) / 8, 8)))
    assert np.mean(called) <= 0.05


def test_a_clear_lead_is_found_and_equals_share_a_position():
    good, poor = [1, 0.9, 1, 0.8, 1, 0.9], [0.3, 0.1, 0.4, 0.2, 0.2, 0.3]
    found = standings(np.array([poor, good, good]), 10)
    assert [(each.position, each.trails) for each in found] == [(3, True), (1, False), (1, False)]
    assert [each.chance_first for each in found] == pytest.approx([0, 0.5, 0.5], abs=0.02)
