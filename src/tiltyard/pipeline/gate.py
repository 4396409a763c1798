"""The stress check's verdict: a sequential ratio test of "half the requests are in time" against "85% are"."""

import math
from collections.abc import Sequence

FEWEST_REQUESTS, MOST_REQUESTS = 5, 25
_POOR, _GOOD = 0.5, 0.85
_BOUND = math.log(19)  # About 5% of wrong verdicts each way.


def verdict(in_time: Sequence[bool]) -> bool | None:
    """Pass, fail, or None while another request is needed. A failed request counts as late."""
    ratio = sum(math.log(_GOOD / _POOR if timely else (1 - _GOOD) / (1 - _POOR)) for timely in in_time)
    if len(in_time) >= MOST_REQUESTS or (len(in_time) >= FEWEST_REQUESTS and abs(ratio) >= _BOUND):
        return ratio > 0
    return None
