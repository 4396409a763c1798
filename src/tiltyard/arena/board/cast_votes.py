"""The votes of one source, kept in memory as they were cast, and the part of them that a scope rates."""

import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sqlalchemy.orm import Session

from tiltyard.rating.influence import Mask
from tiltyard.rating.votes import Codes, Votes, codebook, encode, grown
from tiltyard.records import votes
from tiltyard.records.voters import Credit
from tiltyard.submission.board import RatingScope

_CODES = [(name, np.int32) for name in ("a", "b", "key")]
_NUMBERS = [(name, np.int64) for name in ("id", "voter", "conversation")]
VOTE = np.dtype([*_NUMBERS, *_CODES, ("score", np.float32), ("style", np.float32, 2)])


@dataclass(frozen=True)
class CastVotes:
    """Oldest first. A row's `a` and `b` index `models`, and its `key` the developers in `keys`."""

    rows: NDArray[Any]
    models: list[str]
    keys: list[str]

    def __len__(self) -> int:
        return len(self.rows)

    def where(self, chosen: Mask | slice) -> Self:
        return replace(self, rows=self.rows[chosen])

    def within(self, session: Session, scope: RatingScope) -> Self:
        def position(day: date) -> int:
            first = votes.first_id_from(session, datetime(day.year, day.month, day.day, tzinfo=UTC))
            return len(self) if first is None else int(self.rows["id"].searchsorted(first))

        last_day = scope.votes_until if scope.votes_until != date.max else None
        start = position(scope.votes_since) if scope.votes_since else 0
        return self.where(slice(start, position(last_day + timedelta(days=1)) if last_day else None))

    def key_codes(self, names: Iterable[str]) -> Codes:
        wanted = set(names)
        return np.array([code for code, name in enumerate(self.keys) if name in wanted], np.int32)

    def owner_codes(self, owners: Mapping[str, str]) -> Codes:
        """Each model's owner, as an index of `keys`. Those who never voted come after."""
        codes = {name: code for code, name in enumerate(self.keys)}
        return np.array([codes.setdefault(owners.get(model, ""), len(codes)) for model in self.models], np.int32)

    def are_counted(self, credit: Credit) -> Mask:
        by_key = np.isin(self.rows["key"], self.key_codes(credit.voided_keys))
        return ~(by_key | np.isin(self.rows["voter"], list(credit.voided_voters)))

    def coded(self, untrusted_keys: Iterable[str] = ()) -> Votes:
        """All the voters of an untrusted key are one."""
        rows = self.rows
        voter = np.where(np.isin(rows["key"], self.key_codes(untrusted_keys)), -1 - rows["key"], rows["voter"])
        a, b, score, style = (np.ascontiguousarray(rows[name]) for name in ("a", "b", "score", "style"))
        return Votes(self.models, a, b, score, numbered(voter), numbered(rows["conversation"]), style)


def numbered(values: NDArray[Any]) -> Codes:
    return np.unique(values, return_inverse=True)[1].astype(np.int32)


class VoteLoader:
    """Reads each vote once. What `read` has returned is never changed by a later one."""

    def __init__(self, source: str) -> None:
        self._source, self._loading = source, threading.Lock()
        self._room, self._size, self._models, self._keys = np.empty(0, VOTE), 0, codebook(), codebook()

    def start_from(self, earlier: CastVotes) -> None:
        with self._loading:
            if not self._size:
                encode(self._models, earlier.models)
                encode(self._keys, earlier.keys)
                self._room, self._size = earlier.rows, len(earlier)

    def read(self, session: Session) -> CastVotes:
        with self._loading:
            newest = int(self._room["id"][self._size - 1]) if self._size else 0
            for ids, a, b, score, voter, key, conversation, *gaps in votes.columns_after(session, self._source, newest):
                if (end := self._size + len(ids)) > len(self._room):
                    self._room = grown(self._room, end)
                new = self._room[self._size : end]
                new["id"], new["score"], new["voter"], new["conversation"] = ids, score, voter, conversation
                new["a"], new["b"], new["key"] = (
                    encode(self._models, a),
                    encode(self._models, b),
                    encode(self._keys, key),
                )
                new["style"], self._size = np.column_stack(gaps), end
            return CastVotes(self._room[: self._size], list(self._models), list(self._keys))
