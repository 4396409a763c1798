"""The record's figures, from raw measurements."""

import itertools
import math
from collections.abc import Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

import numpy as np

from tiltyard.submission.record import LoadLevel

CHAIVERSE_LATENCY_LIMIT = 3.7
_PERCENTILES = (5, *range(10, 100, 10), 95, 99)


def percentiles(seconds: Sequence[float]) -> dict[int, float]:
    return {level: float(np.percentile(seconds, level)) for level in _PERCENTILES} if seconds else {}


def load_level(batch_size: int, seconds: Sequence[float], elapsed: float) -> LoadLevel:
    spread = percentiles(seconds)
    return LoadLevel(
        batch_size=batch_size,
        throughput=len(seconds) / elapsed,
        latency_mean=float(np.mean(seconds)),
        latency_p50=spread[50],
        latency_p90=spread[90],
    )


def throughput_at(levels: Sequence[LoadLevel], limit: float) -> float | None:
    """Replies a second at the load where the mean latency first reaches the limit; null if it never crosses it."""
    for low, high in itertools.pairwise(levels):
        if low.latency_mean <= limit <= high.latency_mean:
            batch_size = np.interp(limit, (low.latency_mean, high.latency_mean), (low.batch_size, high.batch_size))
            return round(float(batch_size) / limit, 2)
    return None


def standard_error(share: float, samples: int) -> float:
    return math.sqrt(share * (1 - share) / samples)


def win_ratio(wins: int, battles: int) -> float | None:
    return wins / battles if battles else None


def model_size(parameters: int) -> str:
    for unit, letter in ((10**9, "B"), (10**6, "M"), (10**3, "K")):
        if parameters >= 0.9995 * unit:
            return f"{round(parameters / unit, 1 if parameters < 3 * unit else 0):g}{letter}"
    return str(parameters)


def us_pacific_date(moment: datetime) -> date:
    return moment.astimezone(ZoneInfo("America/Los_Angeles")).date()


def in_words(seconds: float) -> str:
    if seconds < 50:
        return "under a minute"
    minutes = round(seconds / 60)
    return f"about {seconds / 3600:.1f} hours" if minutes >= 100 else f"about {counted(minutes, 'minute')}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def with_interval(value: float | None, lower: float | None, upper: float | None, form: str) -> str | None:
    if value is None:
        return None
    is_exact = lower is None or lower == upper
    return f"{value:{form}}" if is_exact else f"{value:{form}} ({lower:{form}} to {upper:{form}})"


def as_odds(chance: float) -> str:
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{chance:.0%}"
