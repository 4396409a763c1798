import numpy as np
import pytest

from tiltyard.rating import tastes
from tiltyard.rating.ratings import Ratings
from tiltyard.rating.votes import Votes


@pytest.mark.parametrize(("voters", "conversations"), [(1, 2), (8, 300), (300, 3)])
@pytest.mark.parametrize("style_control", [False, True])
def test_intervals_do_not_depend_on_how_many_votes_are_taken_at_once(monkeypatch, voters, conversations, style_control):
    random = np.random.default_rng(0)
    a, step, voter, conversation = (random.integers(-1, end, 600, np.int32) for end in (5, 4, voters, conversations))
    score, style = random.integers(3, size=600) / np.float32(2), random.uniform(-1, 1, (600, 2))
    votes = Votes(list("uvwxyz"), a + 1, (a + step + 3) % 6, score, voter, conversation, style)
    whole = Ratings(votes, style_control=style_control).of
    monkeypatch.setattr(tastes, "VOTES_AT_ONCE", 100)
    assert Ratings(votes, style_control=style_control).of == {model: pytest.approx(x) for model, x in whole.items()}
