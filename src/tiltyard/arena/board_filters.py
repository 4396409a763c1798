"""Chooses the leaderboard's rows, for the API and the page alike."""

from collections.abc import Callable

from tiltyard.arena.standings import Standings
from tiltyard.records.outlines import Outline
from tiltyard.submission.board import BoardQuery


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
