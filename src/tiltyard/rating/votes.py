"""Votes as columns of numbers, so that millions fit in memory and are rated at once."""

import collections
import itertools
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

UNKNOWN = -1
A_WINS, TIE, B_WINS = 1.0, 0.5, 0.0

Codes = NDArray[np.int32]
Array = NDArray[np.float64]


class Results(NamedTuple):
    battles: int = 0
    wins: int = 0
    ties: int = 0


@dataclass(frozen=True)
class Votes:
    """`a` and `b` index `models`. Equal codes in `voter` or `conversation` mean the same one, unless UNKNOWN."""

    models: Sequence[str]
    a: Codes
    b: Codes
    score: NDArray[np.float32]
    voter: Codes
    conversation: Codes
    style: NDArray[np.float32]  # A row for each vote, from `style.gaps`.

    def __len__(self) -> int:
        return len(self.a)

    def where(self, chosen: NDArray[Any] | slice) -> Self:
        return replace(self, **{name: getattr(self, name)[chosen] for name in _COLUMNS})

    def among(self, models: Sequence[str]) -> Self:
        """The same votes, indexing another list that has all of their models."""
        index = {model: position for position, model in enumerate(models)}
        positions = np.array([index.get(model, 0) for model in self.models], np.int32)
        return replace(self, models=models, a=positions[self.a], b=positions[self.b])

    def results(self) -> dict[str, Results]:
        """Of each model that has any."""

        def count(as_a: NDArray[np.bool] | slice, as_b: NDArray[np.bool] | slice) -> NDArray[np.intp]:
            return np.bincount(np.concatenate([self.a[as_a], self.b[as_b]]), minlength=len(self.models))

        every, tied = slice(None), self.score == TIE
        won = count(self.score == A_WINS, self.score == B_WINS)
        counts = np.column_stack([count(every, every), won, count(tied, tied)])
        return {self.models[at]: Results(*counts[at].tolist()) for at in np.flatnonzero(counts[:, 0]).tolist()}


_COLUMNS = ("a", "b", "score", "voter", "conversation", "style")


class VoteLog:
    """Collects votes in batches. What `votes` has returned is never changed by a later batch."""

    def __init__(self) -> None:
        self._models, self._voters, self._conversations = codebook(), codebook(), codebook()
        self._voters[None] = self._conversations[None] = UNKNOWN
        codes = np.empty(0, np.int32)
        self._room = Votes((), codes, codes, np.empty(0, np.float32), codes, codes, np.empty((0, 2), np.float32))
        self._size = 0

    def extend(
        self,
        model_a: Sequence[str],
        model_b: Sequence[str],
        score: ArrayLike,
        voter: Sequence[Hashable] | None = None,
        conversation: Sequence[Hashable] | None = None,
        style: ArrayLike | None = None,
    ) -> None:
        """`score` is A_WINS, TIE or B_WINS. A voter or a conversation that isn't known is None."""
        if not len(model_a):
            return
        end = self._size + len(model_a)
        if end > len(self._room):
            self._room = Votes((), *(grown(getattr(self._room, name), end) for name in _COLUMNS))
        batch = self._room.where(slice(self._size, end))
        batch.a[:], batch.b[:], batch.score[:] = encode(self._models, model_a), encode(self._models, model_b), score
        batch.voter[:] = UNKNOWN if voter is None else encode(self._voters, voter)
        batch.conversation[:] = UNKNOWN if conversation is None else encode(self._conversations, conversation)
        batch.style[:] = 0 if style is None else style
        self._size = end

    def votes(self) -> Votes:
        return replace(self._room.where(slice(self._size)), models=list(self._models))


def codebook() -> dict[Any, int]:
    return collections.defaultdict(itertools.count().__next__)


def encode(codes: dict[Any, int], names: Sequence[Hashable]) -> Codes:
    return np.fromiter(map(codes.__getitem__, names), np.int32, len(names))


def grown(column: NDArray[Any], size: int) -> NDArray[Any]:
    grown = np.empty((max(size, len(column) * 3 // 2), *column.shape[1:]), column.dtype)
    grown[: len(column)] = column
    return grown
