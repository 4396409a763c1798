"""The arena's page. Nothing that names a model is sent before the vote."""

from typing import Annotated

from fastapi import Query, Response
from pydantic import Field

from tiltyard.arena.schemas import BattleInContext, NextMessage, Vote
from tiltyard.errors import TiltyardError, TooMany, Unavailable, parse
from tiltyard.submission.auditions import MOST_MODELS
from tiltyard.submission.jobs import UNFINISHED, JobState
from tiltyard.web.api.dependencies import while_connected
from tiltyard.web.pages.characters import cast, greeting
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import AnyVisit, TheVisit

router = page_router()

JobIds = Annotated[list[Annotated[int, Field(ge=1, lt=2**31)]], Query(max_length=MOST_MODELS)]


@router.get("/arena")
async def enter(visit: AnyVisit) -> Response:
    if visit.caller.is_invited:
        return await next_battle(visit)
    return visit.page("arena_cast.html", cast=await cast(visit.app))


@router.get("/arena/next")
async def next_battle(visit: AnyVisit) -> Response:
    try:
        battle = await while_connected(visit.request, visit.app.battles.next_battle(visit.caller))
    except (TooMany, Unavailable):
        raise
    except TiltyardError as error:
        return visit.page("arena.html", empty=error.problem)
    return visit.page("arena.html", battle=battle, chat=battle.conversation)


@router.get("/arena/finalists")
async def finalists(visit: TheVisit, job: JobIds) -> Response:
    """Waits for an audition's battles. Until two models have answered, the next battle would be between any two."""
    visit.caller.require_admin()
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
    return visit.page("arena.html", chat=chat, send_to=f"/arena/chat?character={character}")


@router.post("/arena/chat")
async def first_message(visit: TheVisit, character: str = "0") -> Response:
    message = parse(NextMessage, {"message": visit.text("message")}).message
    asked = (await greeting(visit.app, character)).then("user", message)
    drawn = await while_connected(visit.request, visit.app.battles.battle(visit.caller, asked, None))
    return visit.page("arena.html", battle=BattleInContext(**dict(drawn), conversation=asked), chat=asked, live=True)


@router.post("/arena/{battle_id}/vote")
async def vote(visit: AnyVisit, battle_id: str, live: bool = False) -> Response:
    ballot = parse(Vote, {"winner": visit.text("winner")})
    battle = await visit.app.battles.recall(visit.caller, battle_id)
    reveal = await visit.app.battles.vote(visit.caller, battle_id, ballot)
    return visit.page(
        "arena.html",
        battle=battle,
        chat=battle.conversation,
        reveal=reveal,
        winner=ballot.winner if reveal.counted else None,
        live=live,
        send_to=None if visit.caller.is_invited else f"/arena/{battle.battle_id}/continue",
    )


@router.post("/arena/{battle_id}/continue")
async def next_message(visit: TheVisit, battle_id: str) -> Response:
    said = parse(NextMessage, {"message": visit.text("message")})
    battle = await while_connected(visit.request, visit.app.battles.continue_battle(visit.caller, battle_id, said))
    return visit.page("arena.html", battle=battle, chat=battle.conversation, live=True)
