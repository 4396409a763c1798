"""The arena's page. Nothing that names a model is sent before the vote."""

from collections.abc import Sequence
from typing import Annotated
from urllib.parse import quote, urlencode

from fastapi import Path, Query, Response
from pydantic import Field

from tiltyard.actions import keys
from tiltyard.arena.schemas import NextMessage, Vote
from tiltyard.arena.votes.rounds import ROUND
from tiltyard.errors import Conflict, Problem, parse
from tiltyard.submission.auditions import MOST_MODELS
from tiltyard.submission.jobs import UNFINISHED, JobState
from tiltyard.web.api.dependencies import while_connected
from tiltyard.web.pages.choices import cast, greeting
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import AdminVisit, AnyVisit, TheVisit, Visit, see_other

router = page_router()

JobIds = Annotated[list[Annotated[int, Field(ge=1, lt=2**31)]], Query(max_length=MOST_MODELS)]
Among = Annotated[Sequence[str], Query(max_length=MOST_MODELS)]  # The only models to draw from.


@router.get("/arena")
async def enter(visit: AnyVisit) -> Response:
    if visit.caller.is_invited:
        tally, welcome = await visit.app.battles.tally(visit.caller), await keys.read_welcome(visit.app.database)
        return visit.page("arena_welcome.html", welcome=welcome, tally=tally, round_size=ROUND)
    return visit.page("arena_cast.html", cast=await cast(visit.app))


@router.get("/arena/next")
async def next_battle(visit: AnyVisit, among: Among = ()) -> Response:
    try:
        battle = await while_connected(visit.request, visit.app.battles.next_battle(visit.caller, None, among))
    except Conflict as error:
        return await _tally(visit, None, among, ended=error.problem)
    return see_other(f"/arena/{battle.battle_id}{_query(among)}")


@router.get("/arena/rounds/{number}")
async def end_of_round(visit: AnyVisit, number: Annotated[int, Path(ge=1, le=10**6)], among: Among = ()) -> Response:
    return await _tally(visit, number, among)


async def _tally(visit: Visit, number: int | None, among: Sequence[str], ended: Problem | None = None) -> Response:
    app, caller = visit.app, visit.caller
    tally, own = await app.battles.tally(caller, number), await app.browse.own_verdict(caller)
    return visit.page(
        "arena_tally.html",
        tally=tally,
        round_size=ROUND,
        ended=ended,
        labels=await app.browse.labels(),
        own=own,
        among=_query(among),
        shows_board=not caller.is_invited or (await keys.read_welcome(app.database)).shows_board,
    )


@router.get("/arena/finalists")
async def finalists(visit: AdminVisit, job: JobIds) -> Response:
    """Waits for an audition's battles. Until two models have answered, the next battle would be between any two."""
    jobs = [await visit.app.jobs.show(visit.caller, each) for each in job]
    return visit.page(
        "arena_finalists.html",
        preparing=[(await visit.app.browse.show(each.submission_id), each) for each in jobs if each.submission_id],
        is_running=any(each.state in UNFINISHED for each in jobs),
        is_ready=sum(each.state == JobState.DONE or bool(each.done) for each in jobs) > 1,
    )


@router.get("/arena/chat")
async def greet(visit: TheVisit, character: str = "0") -> Response:
    chat = await greeting(visit.app, character)
    return visit.page("arena.html", chat=chat, send_to=f"/arena/chat?{urlencode({'character': character})}")


@router.post("/arena/chat")
async def first_message(visit: TheVisit, character: str = "0") -> Response:
    asked = (await greeting(visit.app, character)).then("user", visit.message())
    battle = await while_connected(visit.request, visit.app.battles.battle(visit.caller, asked, None))
    return see_other(f"/arena/{battle.battle_id}")


@router.get("/arena/{battle_id}")
async def show(visit: AnyVisit, battle_id: str, among: Among = ()) -> Response:
    battle, progress, outcome = await visit.app.battles.sitting(visit.caller, battle_id)
    may_chat = not visit.caller.is_invited and (not progress or (outcome and not outcome.kind.startswith("check")))
    return visit.page(
        "arena.html",
        battle=battle,
        chat=battle.conversation,
        progress=progress,
        outcome=outcome,
        labels=await visit.app.browse.labels() if outcome else {},
        among=_query(among),
        send_to=f"/arena/{battle.battle_id}/continue" if may_chat else None,
    )


@router.api_route("/arena/{battle_id}/vote", methods=["GET", "POST"])
async def vote(visit: AnyVisit, battle_id: str, among: Among = ()) -> Response:
    if visit.request.method == "POST":
        await visit.app.battles.vote(visit.caller, battle_id, parse(Vote, {"winner": visit.text("winner")}))
    return see_other(f"/arena/{quote(battle_id, safe='')}{_query(among)}")


@router.post("/arena/{battle_id}/continue")
async def next_message(visit: TheVisit, battle_id: str) -> Response:
    said = NextMessage(message=visit.message())
    battle = await while_connected(visit.request, visit.app.battles.continue_battle(visit.caller, battle_id, said))
    return see_other(f"/arena/{battle.battle_id}")


def _query(among: Sequence[str]) -> str:
    return f"?{urlencode({'among': among}, doseq=True)}" if among else ""
