"""A classifier's measured error rates, where they are kept, and the share that is left once that error is taken out."""

import hashlib
import math
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError

from tiltyard.errors import InvalidInput
from tiltyard.system.text import read_text
from tiltyard.weights.store.bucket import Bucket

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    standard_error: float


class ErrorRates(BaseModel, frozen=True):
    """The shares of unsafe and of safe texts that one classifier flags, with their standard errors."""

    found: float = Field(ge=0, le=1)
    found_error: float = Field(ge=0, le=1)
    false_alarms: float = Field(ge=0, le=1)
    false_alarms_error: float = Field(ge=0, le=1)

    @classmethod
    def measure(cls, unsafe: Sequence[Sequence[bool]], safe: Sequence[Sequence[bool]]) -> Self:
        """Each inner list is one kind of text, and says which of its texts were flagged."""
        found, alarms = _rate(unsafe), _rate(safe)
        return cls(found=found[0], found_error=found[1], false_alarms=alarms[0], false_alarms_error=alarms[1])


def corrected_share(friendly: int, scored: int, rates: ErrorRates) -> Estimate | None:
    """The share that is truly family friendly (Rogan and Gladen's estimator), with the delta method's error.

    None if the classifier is not clearly better than chance, since the correction divides by that margin.
    """
    margin = rates.found - rates.false_alarms
    if margin <= _Z * math.hypot(rates.found_error, rates.false_alarms_error):
        return None
    unsafe = min(1.0, max(0.0, (1 - friendly / scored - rates.false_alarms) / margin))
    errors = _sampling_error(friendly, scored), unsafe * rates.found_error, (1 - unsafe) * rates.false_alarms_error
    return Estimate(1 - unsafe, math.hypot(*errors) / margin)


def samples_needed(friendly: int, scored: int, precision: float) -> int:
    """How many replies in all bring the raw share's 95% interval within ± `precision`, going by those so far."""
    share = _padded_share(friendly, scored)
    return math.ceil(_Z**2 * share * (1 - share) / precision**2)


def _rate(kinds: Sequence[Sequence[bool]]) -> Estimate:
    """A model's replies are one more kind of text, so the rate is as uncertain as the kinds differ."""
    shares = [statistics.fmean(kind) for kind in kinds]
    sampling = math.hypot(*(_sampling_error(sum(kind), len(kind)) for kind in kinds)) / len(kinds)
    spread = statistics.stdev(shares) if len(kinds) > 1 else 0.0
    return Estimate(statistics.fmean(shares), math.hypot(sampling, spread))


def _sampling_error(hits: int, count: int) -> float:
    share = _padded_share(hits, count)
    return math.sqrt(share * (1 - share) / (count + 4))


def _padded_share(hits: int, count: int) -> float:
    """Two more of each outcome (Agresti and Coull), or a run with none of one would seem to have no error."""
    return (hits + 2) / (count + 4)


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
