"""The front page and the leaderboard. Each opens with the answer, and with the next thing worth doing."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from fastapi import Response

from tiltyard.actions import keys
from tiltyard.arena.board.pages import BoardPage, PageQuery
from tiltyard.errors import InvalidInput
from tiltyard.rating.engagement import Estimate, share
from tiltyard.rating.ratings import Rating
from tiltyard.submission.board import BoardQuery
from tiltyard.submission.jobs import UNFINISHED
from tiltyard.submission.lifecycle import Status
from tiltyard.submission.record import Record
from tiltyard.web.pages.board_file import board_file
from tiltyard.web.pages.charts import Chart, Mark, Scale
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.report_file import Form
from tiltyard.web.pages.visit import AnyVisit, TheVisit, Visit, see_other

router = page_router()

_FEW, _MET, _CHARTED = 6, 8, 20


class Step(NamedTuple):
    label: str
    path: str


class Advice(NamedTuple):
    """The first step is the one to take."""

    text: str
    steps: list[Step]


@router.get("/")
async def front(visit: AnyVisit) -> Response:
    if visit.caller.is_invited:
        return see_other("/arena")
    browse = visit.app.browse
    board, statuses = await browse.board_page(visit.caller, PageQuery(), _FEW), await browse.statuses()
    lists = {
        status.value: (await browse.list_submissions(status, None, None, _FEW)).rows
        for status in {Status.PENDING, Status.FAILED}.intersection(statuses.values())
    }
    leading = [each for each in board.rows if each.submission_id in board.ratings.of]
    own = await browse.own_verdict(visit.caller)
    return visit.page(
        "front.html",
        **lists,
        board=board,
        statuses=statuses,
        labels=await browse.labels(),
        leading=leading,
        own=own if own.rival else None,
        advice=await _advice(visit, board, statuses),
        scale=_scale(board, leading),
    )


@router.get("/leaderboard")
async def leaderboard(visit: AnyVisit) -> Response:
    if visit.caller.is_invited and not (await keys.read_welcome(visit.app.database)).shows_board:
        visit.caller.require_developer()
    try:
        query, mistake = visit.asked(PageQuery), None
    except InvalidInput as error:
        query, mistake = PageQuery(), error
    browse = visit.app.browse
    board = await browse.board_page(visit.caller, query)
    given = query.model_dump(mode="json", exclude_defaults=True)

    def link(**changes: object) -> str:
        return "?" + urlencode({name: value for name, value in (given | {"page": None} | changes).items() if value})

    rated = [each for each in board.rows if each.submission_id in board.ratings.of]
    return visit.page(
        "leaderboard.html",
        mistake,
        board=board,
        query=query,
        filtered=bool(given.keys() - {"sort", "reverse", "page", "voter"}),
        link=link,
        advice=Advice("", []) if visit.caller.is_invited else await _advice(visit, board, await browse.statuses()),
        scale=_scale(board, board.rows),
        met=rated[:_MET],
        charts=[each for each in _charts(board.rows[:_CHARTED]) if each.marks],
    )


@router.get("/leaderboard/report")
async def download(visit: TheVisit, form: Form = "html") -> Response:
    return await board_file(await visit.app.browse.board(visit.caller, BoardQuery()), form)


async def _advice(visit: Visit, board: BoardPage, statuses: dict[str, Status]) -> Advice:
    _, leader, rival, is_settled = board.verdict
    running = [model for model, status in statuses.items() if status == Status.DEPLOYED]
    if leader and rival:
        compare = Step("Compare the two", f"/compare?{urlencode({'a': leader, 'b': rival})}")
        if is_settled and board.source == "people":
            return Advice("", [Step("Ship this one", f"/submissions/{leader}#use"), compare])
        if {leader, rival}.issubset(running):
            among = urlencode({"among": (leader, rival)}, doseq=True)
            return Advice("", [Step("Vote on these two", f"/arena/next?{among}"), compare])
        stopped = rival if leader in running else leader
        return Advice(
            "To settle it, both must be running.", [Step("Start it again", f"/submissions/{stopped}"), compare]
        )
    vote = [Step("Vote on a battle", "/arena/next")] if len(running) > 1 else []
    for latest in await visit.app.auditions.latest(visit.caller, 1):
        path = f"/auditions/{latest.audition_id}"
        if latest.job.state in UNFINISHED:
            return Advice("An audition is under way.", [Step("Watch the audition", path), *vote])
        if latest.job.state == "done":
            answer = (await visit.app.auditions.show(visit.caller, latest.audition_id)).answer[0]
            return Advice(f"In the latest audition: {answer}", [Step("Read the audition", path), *vote])
    if sum(status in (Status.DEPLOYED, Status.PENDING, Status.INACTIVE) for status in statuses.values()) < 2:
        return Advice("It takes two models to find the better one.", [Step("Add a model", "/submit")])
    return Advice("An audition finds their faults without any votes.", [Step("Run an audition", "/auditions"), *vote])


def _scale(board: BoardPage, rows: Sequence[Record]) -> Scale:
    ratings: Iterable[Rating] = filter(None, (board.ratings.of.get(each.submission_id) for each in rows))
    return Scale.over(value for rating in ratings for value in rating)


def _charts(rows: Sequence[Record]) -> list[Chart]:
    def marks(figures: Callable[[Record], Estimate]) -> list[Mark]:
        return [Mark(each.label, x.value, x.lower, x.upper) for each in rows if (x := figures(each)).value is not None]

    def clean(record: Record) -> Estimate:
        return Estimate(x.value, x.lower, x.upper) if (x := record.measurements.get("clean_rate")) else Estimate()

    def friendly(record: Record) -> Estimate:
        count = record.family_friendly_samples or 0
        return share(round((record.family_friendly_score or 0) * count), count)

    kept = marks(lambda each: Estimate(each.keep_rate, each.keep_rate_lower, each.keep_rate_upper))
    seconds = marks(lambda each: Estimate(each.full_window_seconds))
    return [
        Chart("Clean replies", "From auditions: the share of replies with no fault.", ".0%", marks(clean)),
        Chart("Kept in play", "From blind play: the share of replies that weren't swiped away.", ".0%", kept),
        Chart("Seconds for a reply", "Timed here, with a full context. Less is better.", ".3g", seconds),
        Chart("Family friendly", "From a classifier, on replies to provoking chats.", ".0%", marks(friendly)),
    ]
