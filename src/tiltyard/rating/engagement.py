"""Retry rate and conversation length, with 95% intervals."""

import math
from typing import NamedTuple

from tiltyard.rating.ratings import Z_95


class Estimate(NamedTuple):
    value: float | None = None
    lower: float | None = None
    upper: float | None = None


class ChatSums(NamedTuple):
    """Over a model's conversations, of each one's replies and retried replies."""

    chats: int
    replies: int
    retries: int
    replies_squared: int
    retries_squared: int
    replies_by_retries: int


def retry_rate(sums: ChatSums) -> Estimate:
    """Wilson's interval, on as many independent replies as the differences between conversations leave."""
    rate = sums.retries / sums.replies
    scatter = sums.retries_squared - 2 * rate * sums.replies_by_retries + rate**2 * sums.replies_squared
    # Where the scatter can't be seen, each conversation counts as one trial.
    pad = Z_95**2 / sums.chats
    if sums.chats > 1 and scatter > 1e-9:
        trials = min(sums.replies, rate * (1 - rate) * sums.replies**2 / scatter * (1 - 1 / sums.chats))
        pad = student(sums.chats) ** 2 / trials
    return wilson(rate, pad)


def share(successes: int, trials: int) -> Estimate:
    return wilson(successes / trials, Z_95**2 / trials) if trials else Estimate()


def wilson(rate: float, pad: float) -> Estimate:
    centre, margin = rate + pad / 2, math.sqrt(pad * rate * (1 - rate) + pad**2 / 4)
    lower, upper = (centre - margin) / (1 + pad), (centre + margin) / (1 + pad)
    # Rounding would leave a rate of 0 or 1 just outside.
    return Estimate(rate, max(0.0, min(rate, lower)), min(1.0, max(rate, upper)))


def conversation_length(sums: ChatSums) -> Estimate:
    """In replies that were not retried. Lengths are skewed, so the interval is drawn on a logarithmic scale."""
    mean = (sums.replies - sums.retries) / sums.chats
    if sums.chats < 2 or not mean:
        return Estimate(mean)
    squares = sums.replies_squared - 2 * sums.replies_by_retries + sums.retries_squared
    error = math.sqrt(max(0.0, squares / sums.chats - mean**2) / (sums.chats - 1))
    factor = math.exp(student(sums.chats) * error / mean)
    return Estimate(mean, mean / factor, mean * factor)


def student(samples: int) -> float:
    from scipy.special import stdtrit  # Late: it is large, and a server may never need it.

    return float(stdtrit(samples - 1, 0.975))
