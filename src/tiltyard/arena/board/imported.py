"""The ratings from imported votes, fitted once for each change to the imports."""

import threading
from typing import NamedTuple

from sqlalchemy import Connection, Engine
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
        """None while many votes are being rated, which no reader waits for."""
        if (fit := self._fit).import_ids == imports.ids(session, "votes"):
            return fit.ratings
        if imports.count_votes(session) <= _RATED_AT_ONCE:
            return self._refit(session)
        if not self._fitting.locked():
            threading.Thread(target=self._refresh_behind, args=[session.get_bind()], daemon=True).start()
        return None

    def refresh(self, session: Session) -> None:
        with self._fitting:
            if self._fit.import_ids != imports.ids(session, "votes"):
                self._refit(session)

    def _refresh_behind(self, bind: Engine | Connection) -> None:
        with Session(bind.engine) as session:
            self.refresh(session)

    def _refit(self, session: Session) -> Ratings:
        import_ids = imports.ids(session, "votes")
        self._fit = fit = _Fit(import_ids, Ratings(joined(imported_votes.every(session)).coded()))
        return fit.ratings
