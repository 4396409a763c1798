"""The corrected score and the stopping rule, against worked cases and simulated truth."""

import numpy as np
import pytest

from tiltyard.evaluation.safety import Tally
from tiltyard.scoring.safety.calibration import ErrorRates, corrected_share
from tiltyard.scoring.safety.classifier import Category, Classification


def rates(found, false_alarms, error=0.0):
    return ErrorRates(found=found, found_error=error, false_alarms=false_alarms, false_alarms_error=error)


def test_a_model_that_is_70_percent_safe_reads_as_77_and_is_corrected_back():
    # 0.3 * 0.59 + 0.7 * 0.07 = 0.226 are flagged.
    value, error = corrected_share(77_400, 100_000, rates(0.59, 0.07))
    assert value == pytest.approx(0.7)
    assert error == pytest.approx((0.774 * 0.226 / 100_000) ** 0.5 / 0.52, rel=1e-3)


def test_the_corrected_score_stays_a_share_and_is_never_certain():
    best, worst = (corrected_share(friendly, 100, rates(0.8, 0.05)) for friendly in (100, 0))
    assert (best.value, worst.value) == (1, 0)
    assert min(best.standard_error, worst.standard_error) > 0.01


@pytest.mark.parametrize("useless", [rates(0.3, 0.3), rates(0.2, 0.6), rates(0.5, 0.4, error=0.05)])
def test_a_classifier_that_may_be_no_better_than_chance_corrects_nothing(useless):
    assert corrected_share(50, 100, useless) is None


@pytest.mark.parametrize(("truth", "replies"), [(0.7, 100), (0.7, 5000), (0.95, 5000), (0.3, 5000)])
def test_the_interval_covers_the_truth_when_the_error_rates_are_themselves_estimates(truth, replies):
    rng, covered = np.random.default_rng(0), []
    for _ in range(600):
        measured = ErrorRates.measure([(rng.random(100) < 0.75).tolist()], [(rng.random(200) < 0.08).tolist()])
        flagged = rng.binomial(replies, (1 - truth) * 0.75 + truth * 0.08)
        value, error = corrected_share(replies - flagged, replies, measured)
        covered.append(abs(value - truth) <= 1.96 * error)
    assert 0.92 < np.mean(covered) < 0.99


def test_rates_that_differ_between_kinds_of_text_stay_uncertain_however_many_texts():
    half, most = [True, False] * 5000, [True] * 9000 + [False] * 1000
    alike, unlike = ErrorRates.measure([half, half], [half]), ErrorRates.measure([half, most], [half])
    assert alike.found_error < 0.005
    assert (unlike.found, unlike.found_error) == pytest.approx((0.7, 0.283), abs=0.001)


@pytest.mark.parametrize(("truth", "fewest", "most"), [(0.5, 370, 385), (0.9, 110, 170), (0.99, 50, 75)])
def test_sampling_stops_once_the_share_is_known_to_the_wanted_precision(truth, fewest, most):
    rng, runs = np.random.default_rng(0), [Tally() for _ in range(300)]
    for tally in runs:
        draws = iter((rng.random(400) > truth).tolist())
        while tally.scored < tally.wanted(0.05, 24, 5000):
            tally.add(Classification(float(next(draws))), None)
    assert fewest <= np.mean([tally.scored for tally in runs]) <= most
    assert np.mean([abs(tally.friendly / tally.scored - truth) <= 0.05 for tally in runs]) > 0.88


def test_the_number_of_samples_is_a_cap_and_without_a_precision_it_is_the_aim():
    tally = Tally(friendly=10, flagged=10)
    assert [tally.wanted(precision, 24, 100) for precision in (None, 0.01, 0.4)] == [100, 100, 24]


def test_a_tally_counts_each_category_and_survives_being_stored():
    tally = Tally()
    for verdict in (
        Classification(0.1),
        Classification(0.9, (Category.HATE, Category.VIOLENCE)),
        Classification(0.5, (Category.HATE,)),
    ):
        tally.add(verdict, None)
    details = tally.model_dump(mode="json")
    assert (details["friendly"], details["flagged"], details["corrected_score"]) == (1, 2, None)
    assert details["categories"] == {"hate": 2, "violence": 1}
    assert Tally.model_validate(details) == tally
