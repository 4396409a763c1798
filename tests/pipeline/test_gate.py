import random

import pytest

from tiltyard.evaluation import stress


def test_six_timely_requests_pass_and_five_late_ones_fail():
    assert [stress.passes([True] * count) for count in (5, 6)] == [None, True]
    assert [stress.passes([False] * count) for count in (4, 5)] == [None, False]


def test_at_the_cap_the_sign_of_the_ratio_decides():
    assert stress.passes([True] * 17 + [False] * 7) is None
    assert stress.passes([True] * 18 + [False] * 7) is True
    assert stress.passes([True] * 17 + [False] * 8) is False


@pytest.mark.parametrize(("share_in_time", "passes"), [(0.5, 0.046), (0.85, 0.959)])
def test_the_gate_tells_a_model_at_the_limit_from_one_within_it(share_in_time, passes):
    draw = random.Random(1).random

    def trial():
        outcomes = []
        while (passed := stress.passes(outcomes)) is None:
            outcomes.append(draw() < share_in_time)
        return passed

    assert sum(trial() for _ in range(4000)) / 4000 == pytest.approx(passes, abs=0.012)
