"""Keeps the votes in memory and their ratings at hand, so that reading them doesn't slow as votes pile up."""

import bisect
import operator
import threading
import time
from array import array
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.rating.ratings import Ratings
from tiltyard.rating.votes import UNKNOWN, Codes, Results, VoteLog, Votes
from tiltyard.records import voters, votes
from tiltyard.submission.board import RatingScope

ALL_VOTES = RatingScope()
# Up to this many votes, every read is rated afresh. Beyond it, fitting gets a tenth of one core's time.
_RATED_AT_ONCE = 5000
_REST_PER_SECOND_OF_FIT = 9
_SCOPES_KEPT = 8


class RatingSnapshot(NamedTuple):
    """`results` count every vote. On a large board, `ratings` may lack the newest."""

    ratings: Ratings
    results: dict[str, Results]


@dataclass(frozen=True)
class _Selection:
    votes: Votes  # Of voided voters too.
    voided: Codes

    def counted(self, start: int = 0) -> Votes:
        part = self.votes.where(slice(start, None))
        return part.where(~np.isin(part.voter, self.voided)) if len(self.voided) else part


@dataclass(frozen=True)
class _Fit:
    ratings: Ratings
    size: int
    voided: Codes
    rested_at: float

    @property
    def is_rested(self) -> bool:
        return time.monotonic() > self.rested_at


class RatingCache:
    def __init__(self, anchor: str | None, source: str = votes.PERSON, rated_at_once: int = _RATED_AT_ONCE) -> None:
        self._anchor, self._source, self._rated_at_once = anchor, source, rated_at_once
        self._log, self._ids = VoteLog(), array("q")
        self._fits: dict[RatingScope, _Fit] = {}
        self._loading = threading.Lock()
        self._fitting = {True: threading.Lock(), False: threading.Lock()}

    def read(self, session: Session, scope: RatingScope = ALL_VOTES) -> RatingSnapshot:
        selection = self._select(session, scope)
        fit, size = self._fits.get(scope), len(selection.votes)
        may_wait = size <= self._rated_at_once or (fit and fit.is_rested and scope != ALL_VOTES)
        if fit is None or not np.array_equal(fit.voided, selection.voided) or (fit.size < size and may_wait):
            fit = self._refit(scope, selection)
        if fit.size >= size:
            return RatingSnapshot(fit.ratings, fit.ratings.results)
        results = dict(fit.ratings.results)
        for model, newer in selection.counted(fit.size).results().items():
            results[model] = Results(*map(operator.add, results.get(model, Results()), newer))
        return RatingSnapshot(fit.ratings, results)

    def refresh(self, session: Session) -> None:
        """Rates a large board's newest votes, which no reader waits for."""
        if (fit := self._fits.get(ALL_VOTES)) is None or fit.is_rested:
            self._refit(ALL_VOTES, self._select(session, ALL_VOTES))

    def _select(self, session: Session, scope: RatingScope) -> _Selection:
        with self._loading:
            newest = self._ids[-1] if self._ids else 0
            for ids, a, b, score, voter, conversation, *gaps in votes.columns_after(session, self._source, newest):
                self._log.extend(a, b, score, voter, conversation, np.column_stack(gaps))
                self._ids.extend(ids)
            start = self._position(session, scope.votes_since) if scope.votes_since else 0
            last_day = scope.votes_until if scope.votes_until != date.max else None
            end = self._position(session, last_day + timedelta(days=1)) if last_day else None
            voided = self._log.voter_codes(sorted(voters.voided(session)))
            return _Selection(self._log.votes().where(slice(start, end)), voided)

    def _position(self, session: Session, day: date) -> int:
        first = votes.first_id_from(session, datetime(day.year, day.month, day.day, tzinfo=UTC))
        return len(self._ids) if first is None else bisect.bisect_left(self._ids, first)

    def _refit(self, scope: RatingScope, selection: _Selection) -> _Fit:
        # A slow fit of some other scope must not hold up the board.
        with self._fitting[scope == ALL_VOTES]:
            fit = self._fits.get(scope)
            if fit and fit.size >= len(selection.votes) and np.array_equal(fit.voided, selection.voided):
                return fit
            started = time.monotonic()
            counted = selection.counted()
            if self._source == votes.JUDGE:
                # A judge's rating is of its own taste, and doesn't claim to stand for other judges'.
                counted = replace(counted, voter=np.full_like(counted.voter, UNKNOWN))
            ratings = Ratings(counted, anchor=self._anchor, style_control=scope.style_control)
            rested_at = time.monotonic() + max(1, _REST_PER_SECOND_OF_FIT * (time.monotonic() - started))
            self._fits[scope] = fit = _Fit(ratings, len(selection.votes), selection.voided, rested_at)
            for old in [each for each in list(self._fits) if each != ALL_VOTES][:-_SCOPES_KEPT]:
                self._fits.pop(old, None)
            return fit
