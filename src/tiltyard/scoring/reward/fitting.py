"""Fits a linear reward model: Bradley-Terry by penalised logistic regression.

Pairs become a table with a row for each distinct reply, and blocks of columns for its form, meaning and words.
Cross-validation, on folds that keep each conversation whole, chooses how far each block may move.
"""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from tiltyard.prompt.conversation import Conversation
from tiltyard.scoring.encoder import DIMENSIONS, Encoder
from tiltyard.scoring.reward.default import BLANK_SCORE
from tiltyard.scoring.reward.features import Scene
from tiltyard.scoring.reward.linear import (
    BASICS,
    ENCODER,
    FEATURE_SET,
    FORM,
    STYLE,
    TERMS,
    LinearWeights,
    Traits,
    read_traits,
)
from tiltyard.scoring.reward.pairs import Pair, Progress, distinct_replies

# SciPy is imported where it is used, here and in `report`: a server that only reads reports is spared its memory.
if TYPE_CHECKING:
    from scipy.sparse.linalg import LinearOperator

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]
OnRead = Callable[[Conversation, list[str]], None]  # Hears each conversation and its replies, as they are read.

# Each weight ends within `gtol` of its best value, since the prior alone gives the loss a curvature of 1.
_SOLVER = {"gtol": 0.1, "initial_trust_radius": 100}


def fit(
    gaps: "Floats | LinearOperator",
    *,
    counts: Floats | float = 1.0,
    offsets: Floats | float = 0.0,
    start: Floats | None = None,
) -> Floats:
    """The likeliest weights under a standard normal prior.

    A row of `gaps` is the chosen reply's features less the rejected one's. It counts `counts` times, and
    `offsets` is its margin before any weight is added.
    """
    from scipy.optimize import minimize
    from scipy.sparse.linalg import aslinearoperator
    from scipy.special import expit

    matrix = aslinearoperator(gaps)
    curvatures: dict[bytes, Floats] = {}

    def loss(weights: Floats) -> tuple[float, Floats]:
        margins = matrix.matvec(weights) + offsets
        value = (counts * log_loss(margins)).sum() + (weights**2).sum() / 2
        return float(value), weights - matrix.rmatvec(counts * expit(-margins))

    def curve(weights: Floats, direction: Floats) -> Floats:
        # The solver asks many times at one point.
        if (key := weights.tobytes()) not in curvatures:
            chances = expit(matrix.matvec(weights) + offsets)
            curvatures[key] = counts * chances * (1 - chances)
        return np.asarray(direction + matrix.rmatvec(curvatures[key] * matrix.matvec(direction)))

    first = np.zeros(matrix.shape[1]) if start is None else start
    found: Floats = minimize(loss, first, jac=True, hessp=curve, method="trust-ncg", options=_SOLVER).x
    return found


def log_loss(margins: Floats) -> Floats:
    return np.logaddexp(0, -margins)


def numbered(groups: Sequence[str]) -> Indices:
    """A number for each pair's conversation, shuffled in a way that owes nothing to the order of the pairs."""
    names = sorted(set(groups), key=lambda name: hashlib.sha256(ascii(name).encode()).digest())
    numbers = {name: number for number, name in enumerate(names)}
    return np.array([numbers[name] for name in groups], np.intp)


def folds(groups: Indices, among: Mask, most: int = 5) -> list[Mask]:
    """The pairs that each fold holds out. There are no folds of a single conversation."""
    sizes = np.bincount(groups[among], minlength=groups.max() + 1)
    filled, fold_of = np.zeros(min(most, int(np.count_nonzero(sizes)))), np.zeros_like(sizes)
    # Largest first, to even the folds out.
    for group in np.argsort(-sizes, kind="stable"):
        fold_of[group] = filled.argmin()
        filled[fold_of[group]] += sizes[group]
    return [among & (fold_of[groups] == fold) for fold in range(len(filled))] if len(filled) > 1 else []


def standard_error(groups: Indices, values: Floats) -> float:
    """Of the mean, with conversations and not pairs as the independent draws."""
    sums, count = np.bincount(groups, values - values.mean()), len(np.unique(groups))
    return float(np.sqrt((sums**2).sum() * count / (count - 1)) / len(values))


BLOCKS = ("basics", "style", "meaning", "words")
_LEAST_SPREAD = 0.2  # A trait that hardly varies in training would take a huge weight, and sway unusual replies.


class Table:
    """Replies are held once and subtracted on demand, since one reply may be in many pairs."""

    def __init__(
        self, encoder: Encoder, pairs: Sequence[Pair], progress: Progress, on_read: OnRead = lambda *_: None
    ) -> None:
        from scipy import sparse

        replies, sides = _read(encoder, pairs, progress, on_read)
        self.chosen, self.rejected = sides.T
        self.groups = numbered([pair.group for pair in pairs])
        self.has_blank = np.array([not (pair.chosen.strip() and pair.rejected.strip()) for pair in pairs])
        self._dense = np.array([np.concatenate([reply.form, reply.meaning]) for reply in replies])

        hashes = np.concatenate([reply.terms for reply in replies])
        starts = np.cumsum([0, *(len(reply.terms) for reply in replies)])
        terms = sparse.csr_array((np.ones(len(hashes)), hashes, starts), shape=(len(replies), TERMS))
        differences = abs(terms[self.chosen] - terms[self.rejected])
        members = sparse.csr_array((np.ones(len(pairs)), (self.groups, np.arange(len(pairs)))))
        tells_apart = (members @ differences).sign()
        # A term that only one conversation has says nothing about the next.
        self._least_groups = min(2, tells_apart.shape[0])
        self._hashes = np.flatnonzero(tells_apart.sum(axis=0) >= self._least_groups)
        self._terms, self._tells_apart = terms[:, self._hashes], tells_apart[:, self._hashes]

        self.sizes = len(BASICS), len(STYLE), DIMENSIONS, len(self._hashes)
        squares = ((self._dense[self.chosen] - self._dense[self.rejected]) ** 2).mean(axis=0)
        form, meaning = np.split(squares, [len(FORM)])
        self._spreads = np.concatenate(
            [
                np.sqrt(form).clip(_LEAST_SPREAD) * np.sqrt(np.repeat(self.sizes[:2], self.sizes[:2])),
                np.full(DIMENSIONS, max(np.sqrt(meaning.sum()), _LEAST_SPREAD)),
                np.full(len(self._hashes), max(np.sqrt(differences[:, self._hashes].nnz / len(pairs)), 1)),
            ]
        )

    def units(self, taught: Mask) -> Floats:
        """Scales that give a typical pair a gap of length 1 in each block; 0 for terms too rare in `taught`."""
        shared = self._tells_apart[np.unique(self.groups[taught])].sum(axis=0) >= self._least_groups
        units: Floats = np.concatenate([np.ones(self._dense.shape[1]), shared]) / self._spreads
        return units

    def margins(self, weights: Floats, pairs: Mask) -> Floats:
        dense, terms = np.split(weights, [self._dense.shape[1]])
        scores = self._dense @ dense + self._terms @ terms
        return np.asarray(scores[self.chosen[pairs]] - scores[self.rejected[pairs]])

    def gaps(self, scales: Floats, pairs: Mask) -> "LinearOperator":
        """Each pair's chosen row less its rejected one, in the columns whose scale is not zero."""
        from scipy.sparse.linalg import LinearOperator

        chosen, rejected, rows = self.chosen[pairs], self.rejected[pairs], len(self._dense)
        in_dense, in_terms = np.split(scales != 0, [self._dense.shape[1]])
        dense, terms, scales = self._dense[:, in_dense], self._terms[:, in_terms], scales[scales != 0]
        by_term, width = terms.T, dense.shape[1]

        def forward(weights: Floats) -> Floats:
            scaled = scales * weights
            scores = dense @ scaled[:width] + terms @ scaled[width:]
            return np.asarray(scores[chosen] - scores[rejected])

        def backward(values: Floats) -> Floats:
            sums = np.bincount(chosen, values, rows) - np.bincount(rejected, values, rows)
            return np.asarray(scales * np.concatenate([sums @ dense, by_term @ sums]))

        return LinearOperator((len(chosen), len(scales)), forward, backward, dtype=float)

    def named(self, weights: Floats) -> LinearWeights:
        form, meaning, terms = (part.tolist() for part in np.split(weights.round(6), np.cumsum(self.sizes)[1:3]))
        return LinearWeights(
            feature_set=FEATURE_SET,
            encoder=ENCODER,
            form=dict(zip(FORM, form, strict=True)),
            meaning=meaning,
            terms={term: weight for term, weight in zip(self._hashes.tolist(), terms, strict=True) if weight},
        )


def _read(encoder: Encoder, pairs: Sequence[Pair], progress: Progress, on_read: OnRead) -> tuple[list[Traits], Indices]:
    """The distinct replies, and each pair's two places among them."""
    replies: list[Traits] = []
    places = {}
    for conversation, texts in distinct_replies(pairs, progress):
        scene = Scene.read(encoder, conversation.texts())
        places[conversation] = {text: len(replies) + number for number, text in enumerate(texts)}
        replies += [read_traits(encoder, scene, text) for text in texts]
        on_read(conversation, texts)
    sides = [[places[pair.conversation][side] for side in (pair.chosen, pair.rejected)] for pair in pairs]
    return replies, np.array(sides)


# For each block, the prior's standard deviation of its part in a pair's log-odds. 0 leaves the block out.
Freedoms = tuple[float, ...]

_LADDER = (0, 0.1, 0.3, 1, 3, 10)
_SIMPLEST: Freedoms = (0.3, 0, 0, 0)
_UNTUNED: Freedoms = (1, 1, 1, 1)
_LEAST_GAIN = 1e-3  # In mean log loss.
# In log-odds, until the pairs say otherwise. An arena's replies were already picked by a reward model, so its votes
# seldom show a fault, and a model that started from zero would let faults through.
_FAULTS = {"loops": -3.0, "copies": -2.0, "echoes": -2.0, "unfinished": -1.0, "blank": -3.0}


class Fitter:
    """Fits one set of pairs under any freedoms, each time starting from the last answer."""

    def __init__(self, table: Table, taught: Mask) -> None:
        self._table, self._taught, self._units = table, taught, table.units(taught)
        self._prior, self._last = np.zeros(len(self._units)), np.zeros(len(self._units))
        self._prior[: len(FORM)] = [_FAULTS.get(name, 0) for name in FORM]
        # A blank is so unlike any text that only pairs which hold one can say where it stands.
        if not table.has_blank[taught].any():
            self._prior[FORM.index("blank")] = BLANK_SCORE
        self._offsets = table.margins(self._prior, taught)

    def weights(self, freedoms: Freedoms) -> Floats:
        scales = self._units * np.repeat(freedoms, self._table.sizes)
        if (free := scales != 0).any():
            gaps = self._table.gaps(scales, self._taught)
            self._last[free] = fit(gaps, offsets=self._offsets, start=self._last[free])
        weights: Floats = self._prior + scales * self._last
        return weights


def tune(table: Table, taught: Mask) -> Freedoms:
    """From the simplest model, takes the best step along the ladder until none is left.

    More freedom must gain more than the gain's standard error over conversations: a thousand votes on ten prompts
    show many patterns that an eleventh won't have.
    """
    inner = [(Fitter(table, taught & ~held), held) for held in folds(table.groups, taught)]
    if not inner:
        return _UNTUNED

    @cache
    def losses(freedoms: Freedoms) -> Floats:
        margins = np.zeros(len(taught))
        for fitter, held in inner:
            margins[held] = table.margins(fitter.weights(freedoms), held)
        return log_loss(margins[taught])

    best = _SIMPLEST
    while True:
        gains = {}
        for block in range(len(BLOCKS)):
            rung = _LADDER.index(best[block])
            # One telling word among hundreds gains too little from the lowest rung to be noticed there.
            for freedom in _LADDER[rung - 1 : rung + 2 : 2] if rung else (_LADDER[1], 1):
                tried = (*best[:block], freedom, *best[block + 1 :])
                gain = losses(best) - losses(tried)
                doubt = standard_error(table.groups[taught], gain) if freedom > best[block] else 0
                if gain.mean() > max(doubt, _LEAST_GAIN):
                    gains[tried] = gain.mean()
        if not gains:
            return best
        best = max(gains, key=gains.__getitem__)
