"""The ratings from imported votes, fitted once for each change to the imports."""

import threading
from typing import NamedTuple

from sqlalchemy.orm import Session

from tiltyard.rating.imported import joined
from tiltyard.rating.ratings import Ratings
from tiltyard.records import imported_votes, imports

_RATED_AT_ONCE = 20_000


class _Fit(NamedTuple):
    import_ids: frozenset[str]
    ratings: Ratings


class ImportedRatings:
    def __init__(self) -> None:
        self._fit = _Fit(frozenset(), Ratings(joined([]).coded()))
        self._fitting = threading.Lock()

    def read(self, session: Session) -> Ratings | None:
        """None while many votes wait for `refresh`, which no reader does."""
        if (fit := self._fit).import_ids == imports.ids(session, "votes"):
            return fit.ratings
        return self._refit(session) if imports.count_votes(session) <= _RATED_AT_ONCE else None

    def refresh(self, session: Session) -> None:
        with self._fitting:
            if self._fit.import_ids != imports.ids(session, "votes"):
                self._refit(session)

    def _refit(self, session: Session) -> Ratings:
        import_ids = imports.ids(session, "votes")
        self._fit = fit = _Fit(import_ids, Ratings(joined(imported_votes.every(session)).coded()))
        return fit.ratings
