"""Solves and inverts the fit's sparse, symmetric matrices, a block of models at a time.

A model meets only its contemporaries. Taken in the order of their times, a block of models is tied to a small front of
later ones, so the work grows with the number of models and not with its cube. SciPy's sparse solvers don't give the
entries of an inverse, which the intervals need.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import reverse_cuthill_mckee

from tiltyard.rating.votes import Array, Codes

_SMALLEST_BLOCK = 128
_HUB = 4  # A model with this many times the usual number of opponents, such as an anchor.
_NUDGE = 1e-12

Numbers = NDArray[Any]  # Real or complex.


class Block(NamedTuple):
    """Its own rows, and the later ones that are tied to these or to earlier ones."""

    own: slice
    front: NDArray[np.intp]

    @property
    def rows(self) -> NDArray[np.intp]:
        return np.concatenate([np.arange(self.own.start, self.own.stop), self.front])

    def of(self, matrix: csr_array) -> Numbers:
        return np.asarray(matrix[self.own][:, self.rows].toarray())


def narrowest_order(met: csr_array, last_seen: Codes) -> NDArray[np.intp]:
    """By each model's last battle or, for votes that aren't in the order of time, by who met whom."""
    if met.shape[0] <= _SMALLEST_BLOCK:
        return np.arange(met.shape[0])
    opponents = np.diff(met.indptr)
    is_hub = opponents > _HUB * np.median(opponents)
    usual = np.flatnonzero(~is_hub)
    by_graph = usual[reverse_cuthill_mckee(met[usual][:, usual], symmetric_mode=True)]
    orders = np.argsort(last_seen, kind="stable"), np.concatenate([by_graph, np.flatnonzero(is_hub)])
    return min(orders, key=lambda order: sum(len(each.rows) ** 3 for each in blocks_of([met[order][:, order]])))


def blocks_of(matrices: Iterable[csr_array]) -> list[Block]:
    """Blocks that hold every entry of these symmetric matrices."""
    earliest = np.minimum.reduce(list(map(_earliest_columns, matrices)))
    blocks: list[Block] = []
    start = width = 0
    while start < len(earliest):
        end = min(len(earliest), start + max(_SMALLEST_BLOCK, width))
        blocks.append(Block(slice(start, end), end + np.flatnonzero(earliest[end:] < end)))
        start, width = end, len(blocks[-1].front)
    return blocks


def _earliest_columns(matrix: csr_array) -> NDArray[np.intp]:
    earliest, filled = np.arange(matrix.shape[0]), np.flatnonzero(np.diff(matrix.indptr))
    earliest[filled] = np.minimum(filled, np.minimum.reduceat(matrix.indices, matrix.indptr[filled]))
    return earliest


class Inverse(NamedTuple):
    """Only the entries that the blocks hold."""

    blocks: list[Block]
    entries: list[Numbers]

    def diagonal(self) -> Array:
        return np.concatenate([each.diagonal() for each in self.entries])

    def times(self, symmetric: csr_array) -> float:
        """The trace of the product."""
        total = 0.0
        for block, entries in zip(self.blocks, self.entries, strict=True):
            products = block.of(symmetric) * entries
            total += products.sum() + products[:, len(products) :].sum()
        return float(total)


class Factors:
    def __init__(self, matrix: csr_array, blocks: list[Block] | None = None) -> None:
        self._blocks = blocks or blocks_of([matrix])
        # For each block: the inverse of what is left of its own square, and how it leans on its front.
        self._steps: list[tuple[Numbers, Numbers]] = []
        front, carried = np.empty(0, np.intp), np.empty((0, 0))
        for block in self._blocks:
            rows, size = block.rows, block.own.stop - block.own.start
            square = np.zeros((len(rows), len(rows)), matrix.dtype)
            square[:size] = block.of(matrix)
            square[np.ix_(*[rows.searchsorted(front)] * 2)] += carried
            inverse = np.linalg.inv(square[:size, :size])
            self._steps.append((inverse, leaning := inverse @ square[:size, size:]))
            front, carried = block.front, square[size:, size:] - square[:size, size:].T @ leaning

    def solve(self, given: Array) -> Array:
        found, steps = given.copy(), list(zip(self._blocks, self._steps, strict=True))
        for (own, front), (_, leaning) in steps:
            found[front] -= leaning.T @ found[own]
        for (own, front), (inverse, leaning) in reversed(steps):
            found[own] = inverse @ found[own] - leaning @ found[front]
        return found

    def correlated(self, noise: Array) -> Array:
        """From columns of independent standard normals, columns whose covariance is the matrix."""
        found = np.zeros_like(noise)
        for (own, front), (inverse, leaning) in zip(self._blocks, self._steps, strict=True):
            part = np.linalg.cholesky(np.linalg.inv(inverse)) @ noise[own]
            found[own] += part
            found[front] += leaning.T @ part
        return found

    def inverse(self) -> Inverse:
        entries, rows, square = [], np.empty(0, np.intp), np.empty((0, 0))
        for block, (inverse, leaning) in zip(self._blocks[::-1], self._steps[::-1], strict=True):
            later = square[np.ix_(*[rows.searchsorted(block.front)] * 2)]
            across = -leaning @ later
            entries.append(np.hstack([inverse - across @ leaning.T, across]))
            rows, square = block.rows, np.vstack([entries[-1], np.hstack([across.T, later])])
        return Inverse(self._blocks, entries[::-1])


def sandwich(bread: csr_array, filling: csr_array, blocks: list[Block]) -> tuple[Inverse, Inverse]:
    """The inverse of `bread`, and `filling` between two of those.

    The second is how fast the inverse falls as `filling` is added. An imaginary nudge gives that rate exactly.
    """
    both = Factors(bread + 1j * _NUDGE * filling, blocks).inverse().entries
    return Inverse(blocks, [each.real for each in both]), Inverse(blocks, [-each.imag / _NUDGE for each in both])
