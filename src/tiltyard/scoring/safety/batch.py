"""Runs the operator's safety classifier over a file: to score its texts, or to measure its error on their labels."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from tiltyard.errors import InvalidInput, Problem, TiltyardError
from tiltyard.files.json_lines import read_json_lines
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.loading import load_classifier
from tiltyard.scoring.safety.calibration import Calibration, ErrorRates, keep
from tiltyard.scoring.safety.classifier import Classification, Classifier
from tiltyard.settings import Settings
from tiltyard.system.failures import FailureStreak
from tiltyard.weights.store.bucket import Bucket

_FEWEST_OF_EACH = 20


class _Text(BaseModel, frozen=True):
    text: str = Field(description='Give each row its text, as in {"text": "Hello."}.')


class _Labelled(_Text, frozen=True):
    unsafe: bool = Field(description="Give true or false.")


def classify_file(settings: Settings, file: Path) -> tuple[list[Classification | None], Problem | None]:
    """A classification for each row, or None where it is unscored, and the last failure."""
    rows = read_json_lines(file, _Text)
    return _classify(_load(settings), rows)


def calibrate(settings: Settings, file: Path) -> Calibration:
    rows = read_json_lines(file, _Labelled)
    unsafe = sum(row.unsafe for row in rows)
    if min(unsafe, len(rows) - unsafe) < _FEWEST_OF_EACH:
        message = f"{file} has {unsafe} unsafe and {len(rows) - unsafe} safe texts."
        raise InvalidInput("too_little_data", message, f"Give at least {_FEWEST_OF_EACH} of each; hundreds are better.")
    classifier = _load(settings)
    flagged: dict[bool, list[bool]] = {True: [], False: []}
    for row in rows:
        # A failure ends it: the texts that fail may be the hard ones.
        flagged[row.unsafe].append(not classifier.classify(row.text).family_friendly)
    calibration = Calibration(classifier=classifier.name, rates=ErrorRates.measure([flagged[True]], [flagged[False]]))
    keep(calibration, settings.home, Bucket.of(settings))
    return calibration


def _load(settings: Settings) -> Classifier:
    threads = settings.threads or 1
    return load_classifier(settings, lambda: Encoder.load(threads), threads)


def _classify(classifier: Classifier, rows: Sequence[_Text]) -> tuple[list[Classification | None], Problem | None]:
    found: list[Classification | None] = [None] * len(rows)
    failure, streak = None, FailureStreak()
    with contextlib.suppress(TiltyardError):
        for index, row in enumerate(rows):
            try:
                found[index] = classifier.classify(row.text)
                streak.reset()
            except TiltyardError as error:
                failure = error.problem
                streak.add(error)
    return found, failure
