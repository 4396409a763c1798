"""The error that comes from votes sharing a voter or a conversation.

Each voter has a taste for each model, and each conversation suits each model more or less: a normal shift in log-odds
that all their votes share. Only the two variances are estimated, from all models at once. A sandwich estimate for each
model would collapse when there are five voters, and be zero when there is one.

A cell is one voter's, or one conversation's, votes on one model. Two voters share no cell, so a few are taken at a
time, and memory doesn't grow with the number of votes.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from tiltyard.rating.bradley_terry import chance, design, weighted_square
from tiltyard.rating.elimination import blocks_of, sandwich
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


# Each variance has a half-normal prior. Where the votes can't tell, as with a lone voter, tastes are about 110 points.
_PRIOR_SD = 0.5
# Cells are weighted as is best for this variance. Any other is still estimated without bias.
_TYPICAL = 0.1
_ROUNDS = 8
# Voters who never waver come to about 2. Below that, the covariance is sure to be positive.
_LARGEST = 1.9


_Sharing = tuple[Codes, NDArray[np.bool]]  # The votes' voters or conversations, and which votes have company there.


def shared_error(
    votes: Votes, strengths: Array, hessian: csr_array, decisiveness: float, *, style_control: bool
) -> csr_array:
    """What tastes add to the variance of the gradient. Between two inverse Hessians, it is their covariance."""
    sharing = [(codes, shared) for codes in (votes.voter, votes.conversation) if (shared := have_company(codes)).any()]
    if not sharing:
        return csr_array(hessian.shape)
    fitted = Fitted(votes, strengths, style_control)
    sums = [(each.residual @ each.residual, each.information.sum()) for each in map(fitted.terms, slices(len(votes)))]
    dispersion = float(np.divide(*np.sum(sums, axis=0)))
    others = sharing[::-1] if len(sharing) == 2 else [None]
    kinds = [_Kind(fitted, own, other, hessian, dispersion) for own, other in zip(sharing, others, strict=True)]
    variances = dict.fromkeys(kinds, 0.0)
    for _ in range(_ROUNDS):
        for kind in kinds:
            variances[kind] = kind.variance(sum(variances[x] for x in kinds if x is not kind), variances[kind])
    return min(1, _LARGEST * decisiveness / sum(variances.values())) * sum(
        variances[kind] * kind.reach for kind in kinds
    )


class _Kind:
    """The tastes of voters, or of conversations. They make the residuals in a cell agree."""

    def __init__(
        self, fitted: Fitted, own: _Sharing, other: _Sharing | None, hessian: csr_array, dispersion: float
    ) -> None:
        self._fitted = fitted
        self._pulls, self._weighted_pulls, self._own_pulls, self._absorbed, self._crossed = (
            csr_array(hessian.shape) for _ in range(5)
        )
        self._agreement = self._unfitted = self._spill = self._shares = 0.0
        self._noise = np.zeros(3)  # A polynomial in the variance.
        for block in blocks(own[0], np.flatnonzero(own[1]).astype(np.int32)):
            cells = Cells(fitted.votes, own[0], block)
            weights = self._add(cells)
            if other:
                self._add_spill(cells, weights, other[0], block[other[1][block]])
        # A vote's own variance is in the Hessian already, so only pairs of votes count.
        self.reach: csr_array = self._pulls - self._own_pulls
        crossed = csr_array(self._crossed + self._crossed.T)
        inverse, pulled = sandwich(hessian, self._pulls, blocks_of([hessian, self._pulls, crossed]))
        # The fit absorbs part of any agreement; with one voter, all of it.
        self._evidence = self._agreement + dispersion * inverse.times(self._weighted_pulls - self._absorbed)
        lost = inverse.times(crossed) - pulled.times(self._weighted_pulls)
        self._sensitivity = max(0.0, float(self._unfitted - lost))
        self._surviving = self._sensitivity / self._unfitted if self._unfitted > 1e-9 else 0.0

    def _add(self, cells: Cells) -> Array:
        """Gives the cells' weights."""
        # How a cell's residuals answer to each cell's taste, and how each cell's taste pulls on the strengths.
        response, pull = csr_array((len(cells),) * 2), csr_array((len(cells), len(self._fitted.strengths)))
        residuals, residual_squares, own_squares = np.zeros((3, len(cells)))
        for part in cells.parts:
            (rows, information, residual), signs = self._fitted.terms(part), cells.signs(part)
            informed = csr_array(signs.T * information)
            response, pull = response + informed @ signs, pull + informed @ rows
            residuals += residual @ signs
            residual_squares += residual**2 @ abs(signs)
            own_squares += 2 * information**2 @ abs(signs)
            self._own_pulls += weighted_square(rows, 2 * information**2)
        squares = response.power(2).sum(axis=1)
        size = squares / np.maximum(response.diagonal(), 1e-12)
        weights: Array = (1 + _TYPICAL * size) ** -2
        self._pulls += weighted_square(pull, np.ones(len(weights)))
        self._weighted_pulls += weighted_square(pull, weights)
        self._agreement += float(weights @ (residuals**2 - residual_squares))
        self._unfitted += weights @ (squares - own_squares)
        self._crossed += csr_array(pull.T * weights) @ (response @ pull)
        self._shares += weights @ squares
        self._noise += [(weights**2 * squares) @ term for term in (size**2, 2 * size, np.ones(len(size)))]
        for part in cells.parts:
            rows, information, _ = self._fitted.terms(part)
            vote_weights = abs(cells.signs(part)) @ weights
            self._absorbed += weighted_square(rows, vote_weights * information**2)
        return weights

    def _add_spill(self, cells: Cells, weights: Array, other_codes: Codes, positions: Codes) -> None:
        """Conversations often belong to one voter, so each kind's evidence holds some of the other's effect."""
        for block in blocks(other_codes, positions):
            others = Cells(self._fitted.votes, other_codes, block)
            response = csr_array((len(cells), len(others)))
            for part in others.parts:
                informed = cells.signs(part, self._fitted.terms(part).information)
                response += informed.T @ others.signs(part)
                self._spill -= 2 * (informed.power(2) @ weights).sum()
            self._spill += weights @ response.power(2).sum(axis=1)

    def variance(self, other_variance: float, guess: float) -> float:
        """The posterior mean. The evidence is noisier when tastes are strong, hence the guess."""
        noise = float(2 * np.polyval(self._noise, guess) / max(self._shares, 1e-12))
        if not (self._surviving and noise):
            return _positive_mean(0.0, _PRIOR_SD)
        precision = self._sensitivity / noise + _PRIOR_SD**-2
        unexplained = float(self._evidence - self._surviving * self._spill * other_variance)
        return _positive_mean(unexplained / noise / precision, precision**-0.5)


def _positive_mean(mean: float, sd: float) -> float:
    """Of a normal distribution, cut at zero."""
    z = mean / sd
    if z < -20:
        return sd / -z
    return mean + sd * math.sqrt(2 / math.pi) * math.exp(-z * z / 2) / math.erfc(-z / math.sqrt(2))
