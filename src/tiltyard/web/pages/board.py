"""The front page and the leaderboard."""

from collections.abc import Callable, Sequence
from urllib.parse import urlencode

from fastapi import Response

from tiltyard.arena.board.pages import PageQuery
from tiltyard.errors import parse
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
    return visit.page("front.html", **lists, listed=board.total, leading=leading, scale=_rating_scale(leading))


@router.get("/leaderboard")
async def leaderboard(visit: TheVisit) -> Response:
    given = {name: value for name, value in visit.request.query_params.items() if value}
    query = parse(PageQuery, given)
    board = await visit.app.browse.board_page(query)

    def link(**changes: object) -> str:
        return "?" + urlencode({name: value for name, value in (given | {"page": None} | changes).items() if value})

    return visit.page(
        "leaderboard.html",
        board=board,
        query=query,
        filtered=bool(given.keys() - {"sort", "reverse"}),
        link=link,
        scale=_rating_scale(board.rows),
        by_latency=_against(board.rows, lambda each: each.full_window_seconds),
        by_safety=_against(board.rows, lambda each: each.family_friendly_score),
    )


def _rating_scale(rows: Sequence[Record]) -> Scale:
    return Scale.over(value for each in rows for value in (each.celo_lower, each.celo_upper))


def _against(rows: Sequence[Record], figure: Callable[[Record], float | None]) -> Plot:
    return Plot(
        Point(each.display_name, x, each.celo_rating, each.celo_lower, each.celo_upper)
        for each in rows
        if each.celo_rating is not None and (x := figure(each)) is not None
    )
