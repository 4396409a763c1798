"""Whether a model whose config ties its head to its embedding has a head of its own, as merges often do.

As in transformers, the two are tied only if they are equal.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from tiltyard.weights.convert.checkpoint import Stored

_RUN = 1 << 16  # Numbers that are compared at once.
_SAMPLES = 8


def differs(head: "Stored", embedding: "Stored", *, thorough: bool) -> bool:
    """A hub's files are only sampled, even if they are cached, so that a model's key is the same before its download.

    `thorough` compares all of those that have been downloaded.
    """
    if head.shape != embedding.shape or len(head.shape) != 2 or not (head.is_plain and embedding.is_plain):
        return True
    rows, step = head.shape[0], math.ceil(_RUN / max(1, head.shape[1]))

    def differs_at(start: int) -> bool:
        stop = min(rows, start + step)
        return not np.array_equal(head.rows(start, stop), embedding.rows(start, stop))

    source = head.source
    if source.commit is None or (thorough and source.is_local(head.file) and source.is_local(embedding.file)):
        return any(map(differs_at, range(0, rows, step)))
    # The first rows and the last are among them, since that is where control tokens lie.
    starts = {max(0, rows - step) * n // (_SAMPLES - 1) for n in range(_SAMPLES)}
    with ThreadPoolExecutor(_SAMPLES) as pool:
        return any(pool.map(differs_at, starts))
