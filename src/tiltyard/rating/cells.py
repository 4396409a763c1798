"""Votes by cell: one voter's, or one conversation's, votes on one model.

Two voters share no cell, so a few are taken at a time, and memory doesn't grow with the number of votes.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tiltyard.rating.bradley_terry import chance, design
from tiltyard.rating.votes import UNKNOWN, Array, Codes, Votes

VOTES_AT_ONCE = 2**17


class Terms(NamedTuple):
    rows: csr_array
    information: Array
    residual: Array


class Fitted(NamedTuple):
    votes: Votes
    strengths: Array
    style_control: bool

    def terms(self, part: Codes | slice) -> Terms:
        chosen = self.votes.where(part)
        rows = design(chosen, style_control=self.style_control)
        expected = chance(rows @ self.strengths)
        return Terms(rows, expected * (1 - expected), chosen.score - expected)


def have_company(codes: Codes) -> NDArray[np.bool]:
    slots = codes - UNKNOWN
    return np.asarray((codes != UNKNOWN) & (np.bincount(slots) > 1)[slots])


def slices(count: int) -> list[slice]:
    return [slice(start, start + VOTES_AT_ONCE) for start in range(0, count, VOTES_AT_ONCE)]


def blocks(codes: Codes, positions: Codes) -> Iterator[Codes]:
    """The positions, so that no code is in two blocks. A block is small, unless it is all of one code."""
    positions = positions[np.argsort(codes[positions], kind="stable")]
    ordered, start = codes[positions], 0
    while start + VOTES_AT_ONCE < len(ordered):
        end = max(ordered.searchsorted(ordered[start + VOTES_AT_ONCE]), ordered.searchsorted(ordered[start], "right"))
        yield positions[start:end]
        start = int(end)
    if start < len(ordered):
        yield positions[start:]


class Cells:
    """Those of one block."""

    def __init__(self, votes: Votes, codes: Codes, block: Codes) -> None:
        self._votes, self._codes = votes, codes
        self.parts = [block[each] for each in slices(len(block))]
        keys = np.empty(0, np.int64)
        for part in self.parts:
            keys = np.sort(np.concatenate([keys, self._keys_of(part)]))
            keys = keys[np.diff(keys, prepend=-1) > 0]
        self._keys = keys

    def __len__(self) -> int:
        return len(self._keys)

    def signs(self, part: Codes, sizes: Array | float = 1.0) -> csr_array:
        """A row for each vote, with its size in its first model's cell and the negative in its second's."""
        values = np.column_stack([sizes * np.ones(len(part)), -sizes * np.ones(len(part))]).ravel()
        places = self._keys.searchsorted(self._keys_of(part)), 2 * np.arange(len(part) + 1)
        return csr_array((values, *places), shape=(len(part), len(self)))

    def _keys_of(self, part: Codes) -> NDArray[np.int64]:
        offsets = self._codes[part].astype(np.int64) * len(self._votes.models)
        return np.column_stack([offsets + self._votes.a[part], offsets + self._votes.b[part]]).ravel()
