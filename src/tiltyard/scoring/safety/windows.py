"""Cuts a text into short windows, so that one bad sentence is not lost in a long, mild reply."""

import math
import re

import numpy as np

from tiltyard.scoring.encoder import DIMENSIONS, Encoder, Vector

_SENTENCE_BREAK = re.compile(r"""(?<=[.!?])\s+|(?<=[.!?]["*\u201d])\s+|\n""")
_PACKED_TOKENS = 24  # Short sentences share a window up to this size.
_LONGEST_TOKENS = 64  # A longer sentence is cut into equal parts.


def embed_windows(encoder: Encoder, text: str) -> Vector:
    """One row for each window, covering the whole text. A blank text has none."""
    windows: list[list[int]] = []
    for sentence in _SENTENCE_BREAK.split(text):
        tokens = encoder.tokenize(sentence)
        if windows and len(windows[-1]) + len(tokens) <= _PACKED_TOKENS:
            windows[-1] += tokens
        elif tokens:
            size = math.ceil(len(tokens) / math.ceil(len(tokens) / _LONGEST_TOKENS))
            windows += [tokens[start : start + size] for start in range(0, len(tokens), size)]
    return np.array([encoder.embed(window) for window in windows], np.float32).reshape(-1, DIMENSIONS)
