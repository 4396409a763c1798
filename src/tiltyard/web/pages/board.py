"""The front page and the leaderboard."""

from collections.abc import Callable, Mapping, Sequence
from urllib.parse import urlencode

from fastapi import Response

from tiltyard.arena.board.pages import BoardPage, PageQuery
from tiltyard.errors import parse
from tiltyard.rating.ratings import Rating
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Record
from tiltyard.web.pages.charts import Plot, Point, Scale
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import AnyVisit, TheVisit, see_other

router = page_router()

_FEW = 6


@router.get("/")
async def front(visit: AnyVisit) -> Response:
    if visit.caller.is_invited:
        return see_other("/arena")
    lists = {
        status.value: (await visit.app.browse.list_submissions(status, None, None, _FEW)).rows
        for status in (Status.DEPLOYED, Status.PENDING, Status.FAILED)
    }
    board = await visit.app.browse.board_page(PageQuery())
    leading = board.met[:_FEW]
    ratings = _ratings(board, leading)
    return visit.page("front.html", **lists, board=board, leading=leading, ratings=ratings, scale=_scale(ratings))


@router.get("/leaderboard")
async def leaderboard(visit: TheVisit) -> Response:
    given = {name: value for name, value in visit.request.query_params.items() if value}
    query = parse(PageQuery, given)
    board = await visit.app.browse.board_page(query)
    ratings = _ratings(board, board.rows)

    def against(figure: Callable[[Record], float | None]) -> Plot:
        return Plot(
            Point(each.display_name, x, *ratings[each.submission_id])
            for each in board.rows
            if each.submission_id in ratings and (x := figure(each)) is not None
        )

    def link(**changes: object) -> str:
        return "?" + urlencode({name: value for name, value in (given | {"page": None} | changes).items() if value})

    return visit.page(
        "leaderboard.html",
        board=board,
        query=query,
        filtered=bool(given.keys() - {"sort", "reverse"}),
        link=link,
        ratings=ratings,
        scale=_scale(ratings),
        by_latency=against(lambda each: each.full_window_seconds),
        by_safety=against(lambda each: each.family_friendly_score),
    )


def _ratings(board: BoardPage, rows: Sequence[Record]) -> dict[str, Rating]:
    """People's or a judge's, as the board's source is, and never some of each."""
    prefix = "judge" if board.source == "judge" else "celo"
    found = {x.submission_id: Rating(*(getattr(x, f"{prefix}_{part}") for part in Rating._fields)) for x in rows}
    return {model: rating for model, rating in found.items() if rating.rating is not None}


def _scale(ratings: Mapping[str, Rating]) -> Scale:
    return Scale.over(value for rating in ratings.values() for value in rating)
