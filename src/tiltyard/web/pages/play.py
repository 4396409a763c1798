"""A player's page: their tally on blind routes, and their latest replies."""

from urllib.parse import urlencode

from fastapi import Response

from tiltyard.actions import play, routes
from tiltyard.web.pages.rendering import page_router
from tiltyard.web.pages.visit import TheVisit, see_other

router = page_router()


@router.get("/play")
async def show(visit: TheVisit, player: str | None = None) -> Response:
    database, caller = visit.app.database, visit.caller
    return visit.page(
        "play.html",
        tally=await play.read_tally(database, caller, player),
        players=await play.other_players(database, caller),
        routes=[each for each in await routes.list_routes(database) if each.blind],
        url=f"{visit.public_url}/v1",
    )


@router.post("/play/{reply_id}/reveal")
async def reveal(visit: TheVisit, reply_id: str) -> Response:
    found = await play.reveal_author(visit.app.database, visit.caller, reply_id, visit.text("player"))
    return see_other(f"/play?{urlencode({'player': visit.text('player')})}#reply-{found.reply_id}")


@router.post("/play/{reply_id}/delete")
async def delete(visit: TheVisit, reply_id: str) -> Response:
    await visit.app.chats.delete_chats(visit.caller, visit.text("player"), None, reply_id)
    return see_other(f"/play?{urlencode({'player': visit.text('player')})}")
