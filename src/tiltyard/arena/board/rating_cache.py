"""Keeps the ratings at hand, so that reading them doesn't slow as votes pile up."""

import contextlib
import operator
import threading
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sqlalchemy.orm import Session

from tiltyard.arena.board import fitting
from tiltyard.arena.board.cast_votes import CastVotes, VoteLoader
from tiltyard.arena.board.fitting import Fitted, Method
from tiltyard.errors import InvalidInput, NotFound
from tiltyard.rating.ratings import Ratings
from tiltyard.rating.votes import Results
from tiltyard.records import names, submissions, voters, votes
from tiltyard.records.voters import Credit
from tiltyard.submission.board import RatingScope

ALL_VOTES = RatingScope()
# Up to this many votes, every read is rated afresh. Beyond it, fitting gets a tenth of one core's time.
_RATED_AT_ONCE = 5000
_REST_PER_SECOND_OF_FIT = 9
_SCOPES_KEPT = 8
_SAVED_AFTER = 1.02  # The growth in votes.

_Key = tuple[RatingScope, int | None]  # With the voter, if only theirs are rated.
_EVERYONE: _Key = ALL_VOTES, None


class RatingSnapshot(NamedTuple):
    """`results` count every vote. On a large board, `ratings` may lack the newest."""

    ratings: Ratings
    results: dict[str, Results]
    suspects: list[str]
    voters: int


class _Kept(NamedTuple):
    fitted: Fitted
    rested_at: float

    @property
    def is_rested(self) -> bool:
        return time.monotonic() > self.rested_at

    def counts_as(self, credit: Credit) -> bool:
        """A key that has yet to vote in this fit makes no difference to it."""
        then, keys = self.fitted.credit, self.fitted.cast.keys
        changed = (then.voided_keys ^ credit.voided_keys) | (then.untrusted_keys ^ credit.untrusted_keys)
        return then.voided_voters == credit.voided_voters and changed.isdisjoint(keys)


class RatingCache:
    """A large fit is saved in `file`, if there is one, and the next start goes on from it."""

    def __init__(
        self,
        anchor: str | None,
        source: str = votes.PERSON,
        rated_at_once: int = _RATED_AT_ONCE,
        file: Path | None = None,
    ) -> None:
        self._anchor, self._source, self._rated_at_once, self._file = anchor, source, rated_at_once, file
        self._loader, self._saved_size = VoteLoader(source), rated_at_once
        self._kept: dict[_Key, _Kept] = {}
        self._fitting_all, self._opening, self._is_open = threading.Lock(), threading.Lock(), file is None

    def read(self, session: Session, scope: RatingScope = ALL_VOTES, asker: str = "") -> RatingSnapshot:
        """It may wait for a fit."""
        cast, credit = self.cast(session).within(session, scope), voters.credit(session)
        voter = None
        if scope.voter:
            voter = row.id if (row := voters.find(session, asker, None)) else 0
            cast = cast.where(cast.rows["voter"] == voter)
        credit = credit._replace(
            voided_keys=credit.voided_keys.union(filter(None, [scope.without_key])),
            voided_voters=credit.voided_voters.union(filter(None, [scope.without_voter])),
        )
        kept = self._kept.get(key := (scope, voter))
        may_wait = len(cast) <= self._rated_at_once or (kept and kept.is_rested and key != _EVERYONE)
        if kept is None or not kept.counts_as(credit) or (len(kept.fitted.cast) < len(cast) and may_wait):
            kept = self._refit(session, key, cast, credit)
        return _snapshot(kept.fitted, cast, credit)

    def at_hand(self, session: Session) -> RatingSnapshot | None:
        """For chats and battles, which never wait for a large fit. None until the first of those is done."""
        kept = self._kept.get(_EVERYONE)
        if (len(kept.fitted.cast) if kept else votes.newest_id(session, self._source)) < self._rated_at_once:
            return self.read(session)
        return kept and _snapshot(kept.fitted, kept.fitted.cast, kept.fitted.credit)

    def cast(self, session: Session) -> CastVotes:
        with self._opening:
            if (
                not self._is_open
                and self._file
                and (saved := fitting.load(session, self._file, self._anchor_id(session)))
            ):
                self._loader.start_from(saved.cast)
                self._kept[_EVERYONE], self._saved_size = _Kept(saved, 0), len(saved.cast)
            self._is_open = True
        return self._loader.read(session)

    def refresh(self, session: Session) -> None:
        """Rates a large board's newest votes, which no reader waits for."""
        cast, credit, kept = self.cast(session), voters.credit(session), self._kept.get(_EVERYONE)
        if kept is None or kept.is_rested or not kept.counts_as(credit):
            self._refit(session, _EVERYONE, cast, credit)

    def save(self, session: Session) -> None:
        kept = self._kept.get(_EVERYONE)
        if self._file and kept and len(kept.fitted.cast) > _SAVED_AFTER * self._saved_size:
            self._saved_size = len(kept.fitted.cast)
            fitting.save(session, self._file, kept.fitted)

    def _anchor_id(self, session: Session) -> str | None:
        with contextlib.suppress(InvalidInput, NotFound):
            return self._anchor and names.resolve(session, self._anchor)
        return None

    def _refit(self, session: Session, key: _Key, cast: CastVotes, credit: Credit) -> _Kept:
        with self._fitting_all if key == _EVERYONE else contextlib.nullcontext():
            kept, main = self._kept.get(key), self._kept.get(_EVERYONE)
            if kept and len(kept.fitted.cast) >= len(cast) and kept.counts_as(credit):
                return kept
            started, scope = time.monotonic(), key[0]
            # A judge's rating is of its own taste too, and doesn't claim to stand for other judges'.
            how = Method(
                self._anchor_id(session),
                scope.style_control,
                own_taste=bool(scope.voter) or self._source == votes.JUDGE,
            )
            fitted = fitting.rate(cast, credit, submissions.owners(session), how, main and main.fitted.ratings)
            if len(cast) > self._rated_at_once:
                _ = fitted.ratings.drawn  # Now, so that no reader has to.
            rested_at = time.monotonic() + max(1, _REST_PER_SECOND_OF_FIT * (time.monotonic() - started))
            self._kept[key] = kept = _Kept(fitted, rested_at)
            for old in [each for each in list(self._kept) if each != _EVERYONE][:-_SCOPES_KEPT]:
                self._kept.pop(old, None)
            return kept


def _snapshot(fitted: Fitted, cast: CastVotes, credit: Credit) -> RatingSnapshot:
    results = fitted.ratings.results
    if len(newer := cast.where(np.s_[len(fitted.cast) :])):
        results = dict(results)
        for model, more in newer.where(newer.are_counted(credit)).coded().results().items():
            results[model] = Results(*map(operator.add, results.get(model, Results()), more))
    return RatingSnapshot(fitted.ratings, results, fitted.suspects, fitted.voters)
