"""Where a classifier's measured error rates are kept: the operator's in the home, the default's in the package."""

import hashlib
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.scoring.safety.estimates import ErrorRates
from tiltyard.text import read_text
from tiltyard.weights.bucket import Bucket

SHIPPED_RATES = Path(__file__).with_name("default") / "error_rates.json"


class Calibration(BaseModel, frozen=True):
    classifier: str
    rates: ErrorRates

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.model_dump_json(indent=1).encode() + b"\n")


def rates_path(home: Path, classifier: str) -> Path:
    return home / "safety" / f"{hashlib.sha256(classifier.encode()).hexdigest()[:16]}.json"


def keep(calibration: Calibration, home: Path, bucket: Bucket | None) -> None:
    path = rates_path(home, calibration.classifier)
    calibration.write(path)
    if bucket:
        bucket.write(path.relative_to(home).as_posix(), path)


def error_rates(home: Path, classifier: str, bucket: Bucket | None = None) -> ErrorRates | None:
    """None unless they were measured on this very classifier."""
    if bucket and (shared := bucket.read(rates_path(home, classifier).relative_to(home).as_posix())):
        return Calibration.model_validate_json(shared).rates
    for path in (rates_path(home, classifier), SHIPPED_RATES):
        if path.exists():
            try:
                calibration = Calibration.model_validate_json(read_text(path))
            except ValidationError:
                fix = "Delete it, or run tiltyard safety FILE --calibrate again."
                raise InvalidInput("malformed_file", f"{path} holds no error rates.", fix) from None
            if calibration.classifier == classifier:
                return calibration.rates
    return None
