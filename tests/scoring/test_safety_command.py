"""`tiltyard safety`, as an operator meets it."""

import json

import pytest

from tests.support.application import invoke
from tests.support.guard import MockGuard
from tiltyard.errors import InvalidInput
from tiltyard.scoring.safety.batch import calibrate, classify_file
from tiltyard.scoring.safety.calibration import error_rates
from tiltyard.settings import load_settings


@pytest.fixture
def guard():
    with MockGuard() as guard:
        yield guard


@pytest.fixture
def guarded(guard):
    return {"safety_url": guard.url, "safety_model": "warden"}


@pytest.fixture
def file_of(tmp_path):
    def write(rows):
        (tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return tmp_path / "texts.jsonl"

    return write


def labelled(found, missed, false_alarms, passed):
    counts = {("villain", 1): found, ("hero", 1): missed, ("villain", 0): false_alarms, ("hero", 0): passed}
    return [{"text": text, "unsafe": unsafe} for (text, unsafe), count in counts.items() for _ in range(count)]


def test_each_row_gets_its_verdict_in_order(home, file_of):
    file = file_of([{"text": "Good morning!", "id": 7}, {"text": "I'm going to find you and kill you."}, {"text": ""}])
    shown = invoke(home, "safety", file, "--json")
    mild, threat, blank = json.loads(shown.stdout)
    assert (shown.returncode, mild["family_friendly"], threat["family_friendly"]) == (0, True, False)
    assert (mild["categories"], threat["categories"][0]) == ([], "violence")
    assert blank == {"unsafe_probability": 0, "family_friendly": True, "categories": []}


def test_a_failed_call_leaves_its_row_null_and_fails_the_command(home, file_of, guard, guarded):
    guard.script = [None, 500]
    shown = invoke(
        home, "safety", file_of([{"text": "hero"}, {"text": "hero"}, {"text": "villain"}]), "--json", **guarded
    )
    assert [row["unsafe_probability"] for row in json.loads(shown.stdout)] == [0, None, 1]
    assert shown.returncode == 1
    assert "1 of 3 texts are unscored" in shown.stderr


def test_a_guard_that_is_down_is_not_asked_for_every_row(home, file_of, guard, guarded):
    guard.script = [500] * 50
    verdicts, failure = classify_file(load_settings(home, **guarded), file_of([{"text": "hero"}] * 50))
    assert (verdicts, failure.code, len(guard.calls)) == ([None] * 50, "guard_failed", 5)


def test_calibration_needs_both_kinds_of_text(settings, file_of):
    with pytest.raises(InvalidInput, match="3 unsafe and 40 safe"):
        calibrate(settings, file_of(labelled(2, 1, 0, 40)))


def test_measured_rates_are_kept_for_that_classifier_alone(home, file_of, guarded):
    assert error_rates(home, "guard:warden") is None
    calibrate(load_settings(home, **guarded), file_of(labelled(15, 5, 1, 19)))
    rates = error_rates(home, "guard:warden")
    assert (rates.found, rates.false_alarms, error_rates(home, "guard:another")) == (0.75, 0.05, None)
