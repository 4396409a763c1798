"""Chooses the leaderboard's rows, for the API and the page alike, and reads one page of them in any order."""

import heapq
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field
from sqlalchemy.orm import Session

from tiltyard.arena.board.standings import Leaderboard, Standings
from tiltyard.arena.votes import verdicts
from tiltyard.rating.ratings import Ratings
from tiltyard.rating.verdict import Verdict
from tiltyard.records import submissions
from tiltyard.records.outlines import Outline
from tiltyard.submission.board import BoardQuery, JudgeSummary, Rated, RatingSource
from tiltyard.submission.record import Record

PAGE_SIZE = 50


def filtered(standings: Standings, query: BoardQuery, search: str = "") -> list[Outline]:
    search, start, end = search.strip().casefold(), query.start_date, query.end_date
    filters: list[tuple[object, Callable[[Outline], bool]]] = [
        (query.status, lambda each: each.status == query.status),
        (query.developer_uid, lambda each: each.developer_uid == query.developer_uid),
        (query.ranking_group, lambda each: ("blend" in each.submission_type) == (query.ranking_group == "blended")),
        (start, lambda each: start is None or each.timestamp.date() >= start),
        (end, lambda each: end is None or each.timestamp.date() <= end),
        (search, lambda each: search in f"{each.submission_id} {each.name} {each.developer_uid}".casefold()),
        (query.eligible is not None, lambda each: standings.is_eligible(each.submission_id) == query.eligible),
    ]
    chosen = list(standings.outlines().values())
    for wanted, admits in filters:
        if wanted:
            chosen = list(filter(admits, chosen))
    return chosen


class PageQuery(BoardQuery, frozen=True):
    search: str = Field("", max_length=200, description="Give part of a name, an id or a developer.")
    sort: Literal["rating", "judge", "battles", "kept", "clean", "friendly", "latency", "name", "newest"] = "rating"
    reverse: bool = False
    page: int = Field(1, ge=1, le=10**6, description="Give a page's number.")


@dataclass(frozen=True)
class BoardPage:
    rows: list[Record]
    total: int
    judges: list[JudgeSummary]
    imported: list[Rated]
    imported_answer: str
    notes: list[str]
    source: RatingSource
    verdict: Verdict
    # People's or a judge's, as the source is, and never some of each.
    ratings: Ratings

    @property
    def pages(self) -> int:
        return math.ceil(self.total / PAGE_SIZE)


def read_page(
    session: Session, leaderboard: Leaderboard, query: PageQuery, asker: str = "", size: int = PAGE_SIZE
) -> BoardPage:
    standings = leaderboard.standings(session, query.scope, asker)
    chosen = filtered(standings, query, query.search)
    source = standings.source([each.submission_id for each in chosen])
    ratings = standings.judge_ratings if source == "judge" else standings.ratings
    figure, end = _figure(query.sort, standings, source), query.page * size
    known, unknown = [each for each in chosen if figure(each) is not None], (x for x in chosen if figure(x) is None)
    first = (heapq.nlargest if (query.sort in ("latency", "name")) == query.reverse else heapq.nsmallest)(
        end, known, figure
    )
    if len(first) < end:
        # Those that lack the figure come last, whichever way it is sorted, and in the judges' order.
        judged = standings.judge_ratings.of
        first += sorted(
            unknown, key=lambda x: -judged[x.submission_id].rating if x.submission_id in judged else math.inf
        )
    ids = [each.submission_id for each in first[end - size : end]]
    found = {row.id: standings.record(row) for row in submissions.with_ids(session, ids)}
    rows = [found[model] for model in ids]
    judges, notes = verdicts.summaries(session), query.mistakes() + standings.notes(rows, source)
    answer = standings.verdict([each.submission_id for each in chosen])
    return BoardPage(
        rows, len(chosen), judges, standings.imported(), standings.imported_answer(), notes, source, answer, ratings
    )


def _figure(sort: str, standings: Standings, source: RatingSource) -> Callable[[Outline], Any]:
    def rating_in(ratings: Ratings) -> Callable[[Outline], Any]:
        keys = {model: (-group, -position) for model, (group, position) in ratings.orders.items()}
        return lambda each: keys.get(each.submission_id)

    results = standings.judge_results if source == "judge" else standings.results
    figures: dict[str, Callable[[Outline], Any]] = {
        "rating": rating_in(standings.judge_ratings if source == "judge" else standings.ratings),
        "judge": rating_in(standings.judge_ratings),
        "battles": lambda each: results.get(each.submission_id),
        "kept": lambda each: each.measured.get("keep_rate"),
        "clean": lambda each: each.measured.get("clean_rate"),
        "friendly": lambda each: each.measured.get("family_friendly_score"),
        "latency": lambda each: each.measured.get("latency") or each.measured.get("latency_alone"),
        "name": lambda each: each.name.casefold(),
        "newest": lambda each: each.timestamp,
    }
    return figures[sort]
