"""Ratings, eligibility and ranks, derived from the votes each time that they are read."""

import collections
from collections.abc import Sequence

from sqlalchemy.orm import Session

from tiltyard.arena.describe import Results, describe
from tiltyard.rating.bradley_terry import fit
from tiltyard.rating.ranks import shared_ranks
from tiltyard.records import battles, submissions
from tiltyard.records.tables import SubmissionRow
from tiltyard.settings import Settings
from tiltyard.submission.eligibility import ineligible_reason, parse_rules
from tiltyard.submission.record import Record


class Standings:
    def __init__(self, session: Session, settings: Settings) -> None:
        self._latency_limit = settings.latency_limit
        self._rules = parse_rules(settings.board_rules)
        self._results: dict[str, Results] = collections.defaultdict(Results)
        tallies = battles.tallies(session)
        for tally in tallies:
            for model, wins in ((tally.model_a, tally.a_wins), (tally.model_b, tally.b_wins)):
                self._results[model].battles += tally.a_wins + tally.b_wins + tally.ties
                self._results[model].wins += wins
                self._results[model].ties += tally.ties
        ratings = fit(tallies)
        for model, rating in ratings.items():
            self._results[model].rating = rating
        rated = map(self._unranked, submissions.with_ids(session, ratings))
        eligible = [record.submission_id for record in rated if record.ineligible_reason is None]
        self._ranks = shared_ranks({model: ratings[model] for model in eligible})

    def record(self, row: SubmissionRow) -> Record:
        return self._unranked(row).model_copy(update={"rank": self._ranks.get(row.id)})

    def board(self, rows: Sequence[SubmissionRow]) -> list[Record]:
        """Best first; those with no votes come last."""
        return sorted(map(self.record, rows), key=lambda each: (each.celo_rating is None, -(each.celo_rating or 0)))

    def _unranked(self, row: SubmissionRow) -> Record:
        record = describe(row, self._results[row.id], self._latency_limit)
        return record.model_copy(update={"ineligible_reason": ineligible_reason(self._rules, dict(record))})
